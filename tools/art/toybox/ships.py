"""The shooter's hero, with its helpers, its fire and its power-ups."""

from functools import partial

from tools.art.sheet import Drawing
from tools.art.toybox.effects import HEART
from tools.art.toybox.paint import (
    at,
    eye,
    flat,
    gleam,
    glow,
    layers,
    line,
    loop,
    move,
    rod,
    solid,
)
from tools.art.toybox.palette import (
    BLUE,
    CYAN,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SILVER,
    SLATE,
    TEAL,
    WHITE,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    SIDES,
    blob,
    box,
    on_side,
    oval,
    polar,
    polygon,
    symmetric,
    wave,
)

SCALE = 3


def flame(phase: float, length: float, colour: str = ORANGE) -> str:
    """A jet that streams to the left of the origin."""
    reach = length * (0.85 + wave(phase) * 0.15)
    belly, neck, tip = -reach * 0.4, -reach * 0.7, f"{-reach} {wave(phase + 0.25)}"
    tongue = f"M0 -3C{belly} -4.6 {neck} -1.4 {tip}C{neck} 1.4 {belly} 4.6 0 3Z"
    cores = ((colour, 1), (YELLOW, 0.72), (WHITE, 0.42))
    return layers(move(flat(tongue, heat), size=size) for heat, size in cores)


def hero(phase: float, bank: int = 0) -> str:
    """The frog's rocket. `bank` is -1 as it climbs and 1 as it dives."""
    hull = blob(symmetric("18,0 14,-3.8 5,-6.6 -5,-6.4 -12,-4 -13,0"))
    livery = layers(
        flat(oval(19, 0, 7, 8), RED),
        line("M-9.5 -7q-1.4 7 0 14", BLUE, 2),
        (flat(oval(x, 2.4, 0.9), BLUE) for x in (3, 6, 9)),
    )
    pilot = layers(
        solid(
            oval(1, -2.6, 4, 3.2),
            LIME,
            line("M1.5 -2q1.6 0.8 3.2 -0.4", INK, 0.5),
            depth=0.5,
            edge=0.4,
        ),
        eye(0, -5.8, 1.6, 0.3),
        eye(3, -5.6, 1.6, 0.3),
    )
    dome = "M-5.4 -2C-6.4 -12 8.4 -12 7.6 -2Q1 0.6 -5.4 -2Z"
    fins = (
        polygon(
            on_side(
                f"-2,4 -11,{11 + side * bank * -1.5} -16,{11.5 + side * bank * -1.5} -12,2", side
            ),
            1.3,
        )
        for side in SIDES
    )
    ship = layers(
        move(flame(phase, 12), x=-14.5),
        (solid(fin, RED, depth=1) for fin in fins),
        solid(box(-15.5, -3.4, 5, 6.8, 1.2), SLATE, depth=1),
        solid(hull, WHITE, livery, depth=2),
        solid(dome, mix(CYAN, BLUE, 0.35), pilot, depth=0.5, edge=0.6),
        gleam(-2.6, -6.6, 1.4),
        solid(
            polygon(f"1,2.4 -8,{6 - bank * 2} -11,{5.6 - bank * 2} -8,1.6", 0.8),
            RED,
            depth=0.7,
            edge=0.55,
        ),
    )
    return move(ship, turn=bank * 9)


def _wingman(phase: float) -> str:
    return layers(
        move(flame(phase, 10), x=-7, size=0.65),
        solid(polygon(symmetric("2,0 -6,-6.4 -9.4,-6.4 -6.5,0"), 1), BLUE, depth=0.8),
        solid(
            blob(symmetric("10,0 6,-3.2 -2,-4.2 -7,0")),
            WHITE,
            flat(oval(11, 0, 4.5), BLUE),
            depth=1.3,
        ),
        solid(oval(1, -0.8, 2.6, 2.1), CYAN, depth=0.6, edge=0.5),
    )


def _bubble(phase: float) -> str:
    motes = (at(polar(22.5, (n + phase) * 120), flat(oval(0, 0, 1.2), WHITE)) for n in range(3))
    return layers(
        flat(oval(0, 0, 22.5), CYAN, 0.1),
        line(oval(0, 0, 21), CYAN, 4, 0.2 + wave(phase) * 0.07),
        line(oval(0, 0, 22.5), CYAN, 1, 0.9),
        line("M-17 -8A19 19 0 0 1 -6 -18", WHITE, 1.6, 0.8),
        motes,
    )


def _shot() -> str:
    bolt = "M-10 0L3 -2.4Q7.5 -2.4 7.5 0T3 2.4Z"
    return (
        line(bolt, CYAN, 2.4, 0.3)
        + flat(bolt, CYAN)
        + flat(box(-6, -1, 12.4, 2, 1), WHITE)
        + line("M-5 0H4", CYAN, 3, 0.4)
    )


def _bullet(phase: float) -> str:
    hot = mix(RED, PINK, 0.35)
    return layers(
        glow(0, 0, 7.5 + wave(phase) * 0.5, hot, 0.95),
        solid(oval(0, 0, 4), hot, depth=0, edge=0.4),
        flat(oval(0, 0, 2.9), light(YELLOW, 0.2)),
        flat(oval(0, 0, 2 + wave(phase) * 0.4), WHITE),
    )


def capsule(colour: str, pictogram: str, phase: float) -> str:
    shell = box(-11.5, -11, 23, 22, 8)
    return layers(
        line(shell, colour, 5.5 + wave(phase) * 1.5, 0.3),
        solid(shell, SILVER, line(shell, WHITE, 2), depth=1),
        solid(box(-9.6, -9.1, 19.2, 18.2, 6.4), dark(colour, 0.22), depth=1.3, edge=0.4),
        move(pictogram, size=1 + wave(phase) * 0.05),
    )


def _power_ups() -> dict[str, tuple[str, str]]:
    def token(shape: str, *decals: str) -> str:
        return solid(shape, WHITE, decals, depth=0, edge=0.4)

    arrow = token(polygon(symmetric("14.4,0 10,-2.6 10,-1.1 3.4,-0.6")))
    crest = "M0 -6.6Q3 -4.6 5.6 -4.8Q6.2 3.6 0 7Q-6.2 3.6 -5.6 -4.8Q-3 -4.6 0 -6.6Z"
    ship = token(
        polygon(symmetric("7.4,0 4,-2.4 -1,-2.8 -5,-5.6 -6.6,-5.6 -4.6,0"), 0.8),
        flat(oval(2, 0, 1.4), TEAL),
    )
    plus = rod("M-2 0H2M0 -2V2", YELLOW, 1.5, 0.4)
    return {
        "spread": (ORANGE, layers(move(arrow, x=-7.4, turn=turn) for turn in (-29, 29, 0))),
        "rapid": (PURPLE, token(polygon("2.6,-7.4 -5,1.2 -0.8,1.2 -2.6,7.4 5,-1.6 0.8,-1.6"))),
        "shield": (BLUE, token(crest, flat(box(0, -8, 8, 16), CYAN))),
        "ally": (mix(TEAL, GREEN, 0.4), move(ship, y=1.4) + move(plus, x=4, y=-4.6)),
        "life": (RED, move(token(HEART), size=0.72)),
    }


def drawings() -> dict[str, Drawing]:
    banks = {"": 0, ".up": -1, ".down": 1}
    heroes = {name + state: bank for name in ("hero", "ship") for state, bank in banks.items()}
    return {
        **{
            name: Drawing(54, 36, [loop(partial(hero, bank=bank), 4)], scale=SCALE, fps=18)
            for name, bank in heroes.items()
        },
        **{
            name: Drawing(32, 32, [loop(partial(capsule, *look), 4)], scale=SCALE, fps=6)
            for name, look in _power_ups().items()
        },
        "wingman": Drawing(28, 16, [loop(_wingman, 4)], scale=SCALE, fps=18),
        "bubble": Drawing(50, 50, [loop(_bubble, 4)], scale=SCALE, fps=10),
        "shot": Drawing(24, 8, [[_shot()]], scale=SCALE, turn="rotate"),
        "bullet": Drawing(16, 16, [loop(_bullet, 4)], scale=SCALE, fps=12),
    }
