"""What falls, drifts and rises over a world. None of it has the dark edge that things have."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import at, faded, flat, glow, layers, line, loop, move
from tools.art.toybox.palette import CREAM, ORANGE, WHITE, YELLOW
from tools.art.toybox.shapes import cloud, oval, polar, polyline, wave


def rain(density: float, opacity: float) -> dict[str, Drawing]:
    streak = line("M1.6 -8L-1.6 8", "#cfe6ff", 0.7, opacity)
    rings = loop(
        lambda age: line(
            oval(0, 0, 1 + age * 5, 0.5 + age * 2.6), "#cfe6ff", 0.6, opacity * (1 - age)
        ),
        5,
    )
    return {
        "weather.rain": Drawing(6, 18, [[streak]], 3, density=density, drift=(-64, 320)),
        "weather.splashes": Drawing(14, 8, [rings], 3, 12, loop=False, density=density / 3),
    }


def mist() -> Drawing:
    wisps = (glow(x, y, 15, "#e4f5e6", 0.17) for x, y in ((-7, 1), (0, -2), (7, 2)))
    markup = f'<g transform="scale(3 1)">{layers(wisps)}</g>'
    return Drawing(132, 36, [[markup]], 1, density=0.02, drift=(7, 0), sway=6)


def fireflies() -> Drawing:
    def draw(phase: float) -> str:
        return faded(
            0.62 + wave(phase) * 0.38, glow(0, 0, 5, "#e9ff7a", 0.7), flat(oval(0, 0, 1), CREAM)
        )

    return Drawing(10, 10, [loop(draw, 8)], 3, 4, density=0.07, drift=(2, -1.5), sway=16)


def snow() -> dict[str, Drawing]:
    def flake(radius: float) -> str:
        # The blue rim shows it against the snow on the ground.
        return flat(oval(0.2, 0.3, radius + 0.4), "#8fa9d6", 0.5) + flat(oval(0, 0, radius), WHITE)

    arms = "".join(polyline([polar(3, turn), polar(-3, turn)]) for turn in (30, 90, 150))
    crystal = line(arms, "#8fa9d6", 1.7, 0.5) + line(arms, WHITE, 0.9)
    return {
        "weather.snow": Drawing(
            6, 6, [[flake(1)], [flake(1.4)]], 3, density=0.16, drift=(-9, 22), sway=7
        ),
        "weather.flakes": Drawing(
            9, 9, [[flake(2)], [crystal]], 3, density=0.06, drift=(-20, 42), sway=12
        ),
    }


def steam() -> Drawing:
    def draw(age: float) -> str:
        puffs = (
            move(
                flat(cloud(7, 5, n * 20), WHITE),
                x=wave(n / 3 + age / 2) * 3,
                y=14 - n * 10 * age - 6 * age,
                size=0.3 + age * (0.7 + n * 0.3),
            )
            for n in range(3)
        )
        return faded(0.42 * wave(age / 2 + 0.03), puffs)

    return Drawing(30, 44, [loop(draw, 14)], 2, 9, loop=False, density=0.03, drift=(3, -9))


def sparks() -> Drawing:
    def draw(age: float) -> str:
        def place(n: int, when: float) -> complex:
            return polar(20 * when, -160 + n * 27) * (0.7 + n % 2 * 0.3) + 17j * when**2

        trails = (
            line(polyline([place(n, age), place(n, age + 0.14)]), (YELLOW, ORANGE)[n % 2], 0.9)
            + at(place(n, age + 0.14), flat(oval(0, 0, 0.6), WHITE))
            for n in range(6)
        )
        return faded(min(1, 2.2 * (1 - age)), trails)

    return Drawing(40, 32, [loop(draw, 9)], 2, 12, loop=False, density=0.01)
