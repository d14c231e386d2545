"""Outer Belt: sunrise over a blue planet, and tumbling rocks."""

from functools import partial
from random import Random

from tools.art.sheet import Drawing
from tools.art.starfall.backdrops import backdrop, scattered, starfield, streaks, wash
from tools.art.toybox.garrison import barrel, exhaust
from tools.art.toybox.menace import enemy, glare
from tools.art.toybox.paint import at, flat, glow, layers, line, move, solid, within
from tools.art.toybox.palette import BLUE, CYAN, GOLD, INK, SILVER, STEEL, dark, light, mix
from tools.art.toybox.shapes import blob, box, lump, oval, polar, polygon, wave
from tools.art.toybox.terrain import rocky, slabs

_ROCK = "#b9835a"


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
            line(f"M0 0h{dice.uniform(20, 70):.0f}m-14 6h30", "#4a74ad", 4.4, 0.6),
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
        line(globe, "#4f7fc0", 2.4),
    )


def _dawn() -> str:
    rays = (
        move(flat("M0 0L640 -34V34Z", "#c98a6a", 0.05), turn=turn) for turn in range(-176, 0, 19)
    )
    sun = layers(
        glow(0, 0, 330, "#8a4a6a", 0.75),
        within(oval(0, 0, 2000), rays),
        glow(0, 0, 130, "#a86a50", 0.9),
        flat(oval(0, 0, 44), "#ac7448"),
        flat(oval(0, 0, 35), "#b8803f"),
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
    )


def _far_rock(seed: int, radius: float, colour: str) -> str:
    shape = polygon(lump(seed, radius, radius * 0.75, 8), radius / 4)
    pit = flat(oval(-radius * 0.2, 0, radius * 0.24, radius * 0.18), INK, 0.2)
    return flat(shape, mix(colour, "#9a6a70", 0.4)) + within(
        shape, move(flat(shape, colour), x=-radius * 0.14, y=-radius * 0.12), pit
    )


def _boulder(radius: float, phase: float) -> str:
    shape = polygon(
        [each * polar(1, wave(phase) * 7) for each in lump(3, radius, radius, 9)], radius / 5
    )
    pit = flat(oval(0, 0, 1, 0.85), dark(_ROCK, 0.35)) + line(
        "M-0.8 0.6Q0 1.3 0.9 0.4", light(_ROCK), 0.22
    )
    pits = (
        at(spot * radius, pit, size=radius * size)
        for spot, size in ((0.5 - 0.4j, 0.2), (0.35 + 0.5j, 0.26), (-0.2 - 0.7j, 0.12))
    )
    eyes = layers(
        glare(x * radius, -0.08 * radius, r * radius, _ROCK)
        for x, r in ((-0.55, 0.2), (-0.08, 0.26))
    )
    mouth = move(line("M-0.6 0.44l0.16 -0.1l0.16 0.08l0.2 -0.06", INK, 0.07), size=radius)
    return solid(shape, _ROCK, pits, depth=radius / 7, edge=1) + move(
        eyes, mouth, turn=wave(phase) * 7
    )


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
        **rocky("crag", slabs("#5e3f38", 4, 4, 0.28, pits), _ROCK, 2.6, (), ()),
        **enemy("boulder", (56, 56), partial(_boulder, 23.5), "12,-9 4,15"),
        **enemy("pebble", (28, 28), partial(_boulder, 11.4)),
        **enemy("picket", (42, 36), _picket, "8,4"),
    }
