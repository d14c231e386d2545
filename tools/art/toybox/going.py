"""What lies on a derby's track: mud, water, slopes, carrots and the air behind a horse."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.ground import patch
from tools.art.toybox.paint import flat, layers, line, loop, move, rimmed, rod, solid, within
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    GREEN,
    INK,
    LIME,
    ORANGE,
    RED,
    WATER,
    WHITE,
    WOOD,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import box, oval, wave

_MUD = mix(dark(WOOD, 0.42), "#5a3a22", 0.5)


def _mud(seed: int) -> str:
    dice = Random(seed)
    ends = "M-48 -24Q-60 -22 -55 -13Q-63 -5 -56 2Q-62 12 -54 16Q-57 24 -46 24"
    shape = f"{ends}H48Q60 22 55 13Q63 5 56 -2Q62 -12 54 -16Q57 -24 46 -24Z"
    puddles = [
        move(
            flat(patch(seed + n, 15, 5.5), dark(_MUD, 0.35)),
            line("M-6 -1h7M4 1h3", light(_MUD, 0.45), 1, 0.8),
            x=x + dice.uniform(-3, 3),
            y=y + dice.uniform(-4, 4),
        )
        for n, (x, y) in enumerate(((-22, -12), (20, -3), (-10, 13)))
    ]
    prints = [
        move(
            line("M-2 -1.6a2 1.6 0 1 1 0 3.2", light(_MUD, 0.2), 1),
            x=dice.uniform(-36, 36),
            y=dice.uniform(-20, 20),
        )
        for _ in range(10)
    ]
    return flat(shape, _MUD) + within(shape, puddles, prints)


def _water(phase: float) -> str:
    ripples = (
        line(f"M{x + 2 * wave(phase + y / 30):.1f} {y}q2.5 -2 5 0t5 0", CYAN, 1.1, 0.9)
        for x, y in ((-12, -16), (1, -6), (-10, 5), (2, 16))
    )
    boards = (flat(box(-30, y, 4.5, 6), RED) for y in range(-24, 24, 12))
    return layers(
        flat(box(-30, -24, 60, 48), WATER),
        flat(box(-26, -24, 6, 48), INK, 0.25),
        ripples,
        flat(box(-30, -24, 4.5, 48) + box(27, -24, 3, 48), WHITE),
        boards,
        line("M-25.5 -24V24M27 -24V24", INK, 0.8, 0.6),
    )


def _slope(*, up: bool) -> str:
    """A wash of shade or light over the course's own turf, and an arrow."""
    wash = flat(box(-50, -24, 100, 48), INK if up else CREAM, 0.2 if up else 0.13)
    arrow = line("M-11 0H10M3 -7L11 0L3 7", ORANGE if up else LIME, 3.4, 0.6)
    return wash + move(arrow, turn=-32 if up else 32)


def _carrot(phase: float) -> str:
    leaves = (rod(f"M0 -6L{x} {y}", GREEN, 2.4, 0.5) for x, y in ((-4, -12), (0, -14), (4, -12)))
    ridges = line("M-4 -2h3.4M1 2h3M-2 6h2", dark(ORANGE, 0.3), 0.8)
    root = solid("M-5 -4Q-5 -8 0 -8T5 -4Q4 5 0 13Q-4 5 -5 -4Z", ORANGE, ridges, depth=1)
    return rimmed(move(leaves, root, turn=32 + 8 * wave(phase), y=wave(phase), size=0.85))


def _wake(phase: float) -> str:
    def streak(y: float, start: float) -> str:
        along = (phase + start) % 1
        x, opacity = 34 - 56 * along, 4 * along * (1 - along)
        return line(f"M{x:.1f} {y}h-14", WHITE, 1.6, opacity)

    streaks = (streak(y, start) for y, start in ((-11, 0), (-4, 0.55), (3, 0.25), (10, 0.75)))
    return layers(flat(oval(4, 0, 33, 15), WHITE, 0.14), streaks)


def drawings() -> dict[str, Drawing]:
    return {
        "mud": Drawing(124, 48, [[_mud(n)] for n in (1, 5, 9)], scale=3, fit="stretch", cap=20),
        "water_jump": Drawing(60, 48, [loop(_water, 4)], scale=3, fps=5, fit="stretch", cap=12),
        "uphill": Drawing(100, 48, [[_slope(up=True)]], scale=2, fit="stretch", cap=4),
        "downhill": Drawing(100, 48, [[_slope(up=False)]], scale=2, fit="stretch", cap=4),
        "carrot": Drawing(28, 30, [loop(_carrot, 6)], fps=8, shadow=True),
        "wake": Drawing(76, 32, [loop(_wake, 6)], scale=2, fps=16),
    }
