"""Outer Belt: sunrise over a blue planet, and tumbling rocks."""

from functools import partial
from random import Random

from tools.art.sheet import Drawing
from tools.art.starfall.backdrops import backdrop, scattered, starfield, streaks, wash
from tools.art.toybox.garrison import barrel, exhaust
from tools.art.toybox.menace import enemy, glare
from tools.art.toybox.paint import at, flat, glow, layers, line, move, solid, within
from tools.art.toybox.palette import BLUE, CREAM, CYAN, GOLD, INK, SILVER, STEEL, WHITE, dark, mix
from tools.art.toybox.shapes import blob, box, lump, oval, polar, polygon, star, wave
from tools.art.toybox.terrain import rocky, slabs

_ROCK = "#a8806c"
_BOULDER = "#a7a2b4"


def _planet() -> str:
    dice, globe = Random(8), oval(0, 0, 760)
    lands = (
        at(
            polar(dice.uniform(640, 745), turn),
            flat(blob(lump(turn, dice.uniform(30, 70), dice.uniform(9, 20), 11)), "#1f5f63"),
            turn=turn + 90,
        )
        for turn in range(-130, -50, 6)
    )
    clouds = (
        at(
            polar(dice.uniform(630, 752), turn),
            line(f"M0 0h{dice.uniform(20, 70):.0f}m-14 6h30", "#446ca6", 4.4, 0.6),
            turn=turn + 92,
        )
        for turn in range(-132, -50, 4)
    )
    air = (flat(oval(0, 0, 760 + reach), "#3f7fd0", 0.12) for reach in (34, 20, 11, 5))
    night = move(glow(0, 0, 520, "#0c1233", 0.85), x=-330, y=-560)
    return layers(
        air,
        flat(globe, "#1a4688"),
        within(globe, lands, clouds, night),
        line(globe, "#426eb4", 2.4),
    )


def _dawn() -> str:
    rays = (
        move(flat("M0 0L1100 -58V58Z", "#c98a6a", 0.05), turn=turn) for turn in range(-176, 0, 19)
    )
    sun = layers(
        glow(0, 0, 330, "#8a4a6a", 0.75),
        rays,
        glow(0, 0, 130, "#9c4c3c", 0.9),
        flat(oval(0, 0, 44), "#ac4a2c"),
        flat(oval(0, 0, 35), "#b85620"),
    )
    craters = flat(oval(-9, -8, 7) + oval(12, 4, 5) + oval(-3, 15, 4), "#343a6c")
    moon = flat(oval(0, 0, 30), "#474c84") + within(
        oval(0, 0, 30), craters, flat(oval(-11, -7, 31), "#151838", 0.6)
    )
    return layers(
        wash("#0d1030", "#1a1c4c", "#33285e", "#40305e"),
        starfield(150, SILVER),
        move(sun, x=215, y=128),
        move(moon, x=-270, y=-135),
        move(_planet(), x=-20, y=862),
        move(flat(polygon(star(4, 15, 1.6)), CREAM, 0.55), x=215, y=136, turn=18, stretch=1.9),
    )


def _far_rock(seed: int, radius: float, colour: str) -> str:
    shape = polygon(lump(seed, radius, radius * 0.75, 8), radius / 4)
    pit = flat(oval(-radius * 0.2, 0, radius * 0.24, radius * 0.18), INK, 0.2)
    return flat(shape, mix(colour, "#9a6a70", 0.4)) + within(
        shape, move(flat(shape, colour), x=-radius * 0.14, y=-radius * 0.12), pit
    )


def _boulder(radius: float, phase: float) -> str:
    corners = lump(5, radius * 1.04, radius * 1.04, 7)
    facets = (
        flat(
            polygon([a, b, b * 0.66, a * 0.66]),
            INK if (a + b).imag > 0 else WHITE,
            0.12 + n % 3 * 0.08,
        )
        for n, (a, b) in enumerate(zip(corners, [*corners[1:], corners[0]], strict=True))
    )
    ore = move(flat(polygon("0.5,0.1 0.72,0.2 0.6,0.46 0.4,0.34"), GOLD), size=radius)
    eyes = (
        glare(x * radius, -0.1 * radius, r * radius, _BOULDER) for x, r in ((-0.46, 0.2), (0, 0.26))
    )
    mouth = move(line("M-0.52 0.4l0.16 -0.1l0.16 0.08l0.2 -0.06", INK, 0.07), size=radius)
    rock = solid(polygon(corners, 1.5), _BOULDER, facets, ore, depth=1, edge=1)
    return move(rock, eyes, mouth, turn=wave(phase) * 7)


def _picket(phase: float) -> str:
    return layers(
        exhaust(phase, 13, 2),
        move(barrel(-19 + wave(phase) * 0.6, 14, 2.8), y=7),
        solid(box(-11, -9, 26, 23, 8), SILVER, flat(box(-12, 9, 30, 6), BLUE), depth=2),
        glare(-2, 0.6, 5, STEEL),
        solid("M-11 -5C-11 -19 15 -19 15 -4Z", BLUE, flat(oval(-2, -10, 2.2), GOLD)),
        solid(polygon("-16,-3.4 -10,-7 16,-5.6 16,-3", 1), dark(BLUE, 0.45), depth=0),
    )


def drawings() -> dict[str, Drawing]:
    pits = [
        flat(oval(0, 0, 6, 4.4), INK, 0.25) + line("M-5 3q5 4 10 -1", _ROCK, 0.9, 0.5),
        flat(oval(0, 0, 2) + oval(6, 3, 1.3), INK, 0.3),
        flat(polygon("0,-3 3,0 0,2.6 -3,1"), GOLD, 0.45),
    ]
    return {
        **backdrop(
            "dawn",
            _dawn(),
            0,
            far=scattered((20, 16), 16, 12, [_far_rock(n, 3 + n, "#2c2a58") for n in range(5)]),
            middle=scattered(
                (84, 66), 4, 30, [_far_rock(n, 14 + 7 * n, "#211f48") for n in range(4)]
            ),
            near=streaks(CYAN, 8, 260),
        ),
        **rocky("crag", slabs("#513a3c", 4, 4, 0.28, pits), _ROCK, 1.1, (), ()),
        **enemy("boulder", (56, 56), partial(_boulder, 23.5), "12,-9 4,15"),
        **enemy("pebble", (28, 28), partial(_boulder, 11.4)),
        **enemy("picket", (42, 36), _picket, "8,4"),
    }
