"""What floats, swims, slithers and buzzes across Frogger's lanes."""

from functools import partial
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    at,
    eye,
    faded,
    flat,
    gleam,
    glow,
    layers,
    line,
    loop,
    move,
    solid,
    wrapped,
)
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    GREEN,
    INK,
    LIME,
    PURPLE,
    RED,
    SAND,
    TYRE,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    SIDES,
    blob,
    box,
    disc,
    limb,
    oval,
    polar,
    polygon,
    polyline,
    star,
    symmetric,
    wave,
)

_CELL = 30
_SHELLS = ("#ee6238", "#e0483e", "#f08a34")


def log(colour: str, feature: str, seed: int = 0) -> str:
    """Its bark and its bends repeat every cell, so that the ends meet the middle and each other."""
    dice = Random(seed)

    def side(y: float, way: int) -> list[complex]:
        phase = dice.random()
        return [complex(x, y + wave(x / _CELL + phase) * 0.9) for x in range(-25, 26, 5)][::way]

    grooves = "".join(
        f"M{dice.uniform(-15, 15):.1f} {y}q6 {dice.uniform(-1.6, 1.6):.1f} {dice.randint(11, 22)} 0"
        for y in (-6, -2.6, 1, 4.4, 7)
    )
    bark = layers(
        move(line(grooves, light(colour, 0.3), 0.9), y=0.9),
        line(grooves, dark(colour, 0.42), 0.9),
        feature,
    )
    splinters = [complex(-27.4 - n % 2 * dice.uniform(1, 2.2), 7.5 - n * 3) for n in range(6)]
    trunk = polygon([*side(-10, 1), *side(10, -1), *splinters], 1.2)
    rings = (line(oval(25, 0, 4 * share, 10 * share), WOOD, 0.6) for share in (0.2, 0.48, 0.75))
    stub = solid(limb("-19,-5 -20.6,-9 -22,-12", (3, 2.3, 2)), colour, depth=0.6) + flat(
        oval(-22, -12.2, 1.7, 1.2), SAND
    )
    shoot = solid(blob("19,-9 16,-13.4 12,-13.6 14.6,-10"), GREEN, depth=0.5, edge=0.5)
    return layers(
        line(box(-28, -7, 56, 19, 6), WHITE, 2, 0.45),
        solid(trunk, colour, wrapped(_CELL, bark), depth=2.8),
        solid(oval(25, 0, 4.1, 10.4), SAND, rings, depth=0.8, edge=0.7),
        ("", stub, shoot, stub + shoot)[seed % 4],
    )


def _logs() -> list[list[str]]:
    moss = solid(blob("-10,-11 1,-11 0,-7.5 -3,-7 -5,-5.4 -8,-7.4"), "#86b83f", depth=0.7, edge=0)
    kinds = ((WOOD, ""), (light(WOOD, 0.1), moss), (dark(WOOD, 0.1), ""), (light(WOOD, 0.18), ""))
    return [[log(colour, feature, seed)] for seed, (colour, feature) in enumerate(kinds)]


def _turtle(phase: float, sunk: float = 0, colour: str = _SHELLS[0]) -> str:
    skin, shell = mix(light(LIME, 0.2), WATER, 0.15 + sunk * 0.7), mix(colour, WATER, sunk * 0.6)
    stroke = wave(phase) * 22
    flipper = solid(blob("0,-1.8 4.6,-2.4 7.6,-1 7.2,1.8 4,2.2 0,1.8"), skin, depth=0.6, edge=0.65)
    plate = [polar(4.4, n * 60) for n in range(6)]
    seams = polygon(plate) + "".join(polyline([corner, corner * 2]) for corner in plate)
    pattern = layers(
        line(oval(0, 0, 10.2, 9.6), mix(YELLOW, WATER, sunk * 0.6), 3.4),
        flat(polygon(plate), light(shell, 0.28)),
        line(seams + oval(0, 0, 8.6, 8), dark(shell, 0.45), 0.7),
    )
    return layers(
        (move(flipper, x=4, y=side * 5.5, turn=side * (62 + stroke)) for side in SIDES),
        (move(flipper, x=-7, y=side * 5, turn=side * (138 - stroke)) for side in SIDES),
        solid(polygon("-10,-1.8 -15,0 -10,1.8", 0.4), skin, depth=0.4, edge=0.6),
        solid(oval(10.4, 0, 4.4, 3.8), skin, depth=0.9),
        (eye(11.8, side * 2, 1.3, 0.25) for side in SIDES),
        move(solid(oval(0, 0, 10.2, 9.8), shell, pattern, depth=2), gleam(-3.4, -5, 2), x=-2),
    )


def _bubbles(phase: float) -> str:
    spots = (polar(4 + (phase + n / 4) % 1 * 8, n * 100 + 20) for n in range(4))
    return layers(flat(disc(s, 1.4), CYAN, 0.5) + line(disc(s, 1.4), WHITE, 0.6) for s in spots)


def _diving(phase: float) -> str:
    rocking = move(_turtle(phase, 0.5 + wave(phase) * 0.2), turn=wave(phase + 0.25) * 7)
    return layers(
        rocking,
        line(oval(-1, 0, 11.6 + phase * 3, 11 + phase * 3), WHITE, 1.3, 1 - phase * 0.7),
        _bubbles(phase),
    )


def _submerged(phase: float) -> str:
    shade = flat(oval(-1.5, 0, 8, 7) + oval(8, 0, 3, 2.4), dark(WATER, 0.6))
    return faded(0.25, shade) + faded(0.7, _bubbles(phase))


def _snake(phase: float) -> str:
    spine = [
        complex(-14 + n * 2, wave(n / 7 + phase) * 3.2 * min(1, (12.5 - n) / 4)) for n in range(12)
    ]
    radii = [min(2.6, 0.7 + n * 0.5) for n in range(12)]
    bands = (line(polyline([p - 4j, p + 4j]), YELLOW, 1.5) for p in spine[1::2])
    head = layers(
        line("M3 0h2.6l1 -1m-1 1l1 1", RED, 0.7) if phase < 0.5 else "",
        solid(blob(symmetric("4.4,0 2.8,-2.8 -1.4,-4 -3.8,-2")), PURPLE, depth=0.9),
        (eye(0.6, side * 2.1, 1.5, 0.3, RED) for side in SIDES),
    )
    return solid(limb(spine, radii), PURPLE, bands, depth=1) + at(spine[-1] + 1.4, head)


def _fly(phase: float) -> str:
    wing = solid(
        oval(4.6, 0, 4.4, 2.5), light(CYAN, 0.7), line("M1 0h5", CYAN, 0.5), depth=0.4, edge=0.45
    )
    spread = 55 + wave(phase * 2 + 0.25) * 16
    body = layers(
        line("M-5 1L5 6M5 1L-5 6", INK, 0.8),
        solid(oval(0, 2.6, 3.4, 5), TYRE, line("M-4 3h8M-4 5.6h8", GREEN, 1), depth=0.8, edge=0.5),
        (move(wing, y=-1, turn=90 + side * spread) for side in SIDES),
        solid(oval(0, -2.6, 3), TYRE, depth=0.6, edge=0.5),
        (eye(side * 2.2, -4.8, 2.2, 0.2j, RED) for side in SIDES),
    )
    twinkle = flat(polygon(star(4, 2.2, 0.6)), CREAM)
    return (
        glow(0, 0, 13, YELLOW, 1)
        + move(body, y=wave(phase) * 0.4, size=1.15)
        + at(polar(9, phase * 360 - 45), twinkle)
    )


def drawings() -> dict[str, Drawing]:
    return {
        "log": Drawing(60, 30, _logs(), 3, fit="stretch", cap=15, shadow=True),
        "turtle": Drawing(
            32,
            30,
            [loop(partial(_turtle, colour=each), 6) for each in _SHELLS],
            3,
            fps=7,
            turn="mirror",
            shadow=True,
        ),
        "turtle.warning": Drawing(32, 30, [loop(_diving, 4)], fps=10, turn="mirror"),
        "turtle.under": Drawing(32, 30, [loop(_submerged, 4)], fps=6, turn="mirror"),
        "snake": Drawing(34, 16, [loop(_snake, 6)], fps=10, turn="mirror", shadow=True),
        "fly": Drawing(26, 26, [loop(_fly, 4)], fps=14),
    }
