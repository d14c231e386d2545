"""The ground of Frogger's lanes."""

from collections.abc import Callable, Sequence
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import at, flat, layers, line, move, rod, solid, wrapped
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    INK,
    LAWN,
    PINE,
    PINK,
    PURPLE,
    RED,
    SLATE,
    STEEL,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import box, cloud, oval, phases, polygon, polyline, wave

WIDTH = 240
_LANE = 30


def scatter(
    dice: Random,
    count: int,
    reach: float,
    marks: Sequence[str],
) -> str:
    """Strew marks evenly along a tile, within `reach` of its middle line."""
    spots = (
        complex(((n + dice.random()) / count - 0.5) * WIDTH, dice.uniform(-reach, reach))
        for n in range(count)
    )
    return wrapped(
        WIDTH, (at(spot, dice.choice(marks), size=dice.uniform(0.7, 1.15)) for spot in spots)
    )


def fill(colour: str) -> str:
    return flat(box(-500, -300, 1000, 600), colour)


def tufts(colour: str) -> list[str]:
    blades = "M-2.2 1.4L-2.8 -1.4L-0.9 0.2L0 -2.4L0.9 0.2L2.8 -1.2L2.2 1.4Z"
    flecks = line("M-1 1l-0.4 -1.8M1 1l0.5 -1.6", light(colour, 0.2), 0.7)
    return [flat(blades, dark(colour, 0.15)), flecks, flecks]


def _grass(dice: Random) -> str:
    mown = (flat(box(x, -15, _LANE, _LANE), light(LAWN, 0.06)) for x in range(-120, 120, 60))
    patches = [
        flat(oval(0, 0, 10, 4), dark(LAWN, 0.5), 0.08),
        flat(oval(0, 0, 8, 3.4), YELLOW, 0.08),
    ]
    flowers = [
        layers(
            flat(oval(0.4, 1.2, 2, 1.3), PINE, 0.5),
            flat(cloud(5, 1.4), petal),
            flat(oval(0, 0, 0.75), YELLOW),
        )
        for petal in (CREAM, CREAM, light(PINK, 0.4))
    ]
    return layers(
        fill(LAWN),
        mown,
        scatter(dice, 16, 10, patches),
        scatter(dice, 80, 12, tufts(LAWN)),
        scatter(dice, 6, 10, flowers),
    )


def _road(dice: Random) -> str:
    tar = light(SLATE, 0.06)
    grit = [flat(oval(0, 0, 0.65, 0.5), c) for c in (light(tar, 0.13), dark(tar, 0.2))]
    wear = [
        line("M-6 -1l3 1.6l2.4 -1.4l3 2l3 -0.6M-0.6 -0.8l1 -2", dark(tar, 0.25), 0.6),
        flat(box(-8, -3.5, 16, 7, 1.5), INK, 0.09),
        flat(oval(0, 0, 5, 2) + oval(7, 2, 1.6, 0.8), INK, 0.12),
    ]
    tracks = line("M-130 -6H130M-130 7H130", INK, 5, 0.06)
    return layers(fill(tar), tracks, scatter(dice, 4, 9, wear), scatter(dice, 260, 14, grit))


def _river(phase: float) -> str:
    dice = Random(3)
    deeps = [flat(box(-13, -2, 26, 4, 2) + box(-5, 1, 22, 3.6, 1.8), dark(WATER, 0.08))]
    shallows = [flat(box(-9, -1.5, 18, 3, 1.5), mix(WATER, CYAN, 0.17))]
    ripples = []
    for n in range(20):
        swell = wave(phase + dice.random())
        crest = line("M-5 0q2.5 1.8 5 -0.4q2.5 2.2 5 0.4", light(CYAN), 0.9, 0.42 + swell * 0.3)
        y = (n * 9.3 % 22 - 11) + swell * 0.5
        ripples.append(
            move(crest, x=n * 12 - 120 + dice.uniform(0, 7), y=y, size=0.8 + swell * 0.2)
        )
    return layers(
        fill(WATER),
        scatter(dice, 13, 9, deeps),
        scatter(dice, 14, 12, shallows),
        wrapped(WIDTH, ripples),
    )


def _rail(dice: Random) -> str:
    bed = "#8c8190"
    stones = [
        flat(polygon("-1.4,0 -0.4,-1.1 1.3,-0.6 1,0.9 -0.6,1"), c)
        for c in (light(bed, 0.25), dark(bed, 0.22))
    ]
    sleeper = solid(
        box(-2.8, -12, 5.6, 24, 0.8),
        dark(WOOD, 0.25),
        line("M-0.8 -4v6M1 -1v5", dark(WOOD, 0.45), 0.5),
        depth=1,
        edge=0.4,
    )
    plates = flat(box(-1.8, -9, 3.6, 5) + box(-1.8, 4.6, 3.6, 5), SLATE)
    rails = (
        line(f"M-130 {y + 1.8}H130", INK, 2, 0.3)
        + rod(f"M-130 {y}H130", STEEL, 2, 0.4)
        + line(f"M-130 {y - 0.5}H130", WHITE, 0.8, 0.8)
        for y in (-6.6, 7)
    )
    sleepers = (move(sleeper, plates, x=x) for x in range(-114, 120, 12))
    return layers(fill(bed), scatter(dice, 300, 14, stones), sleepers, rails)


def _void(dice: Random) -> str:
    def cliff(reach: float, colour: str) -> str:
        drops = [dice.uniform(-3, 3) + reach for _ in range(24)]
        foot = [complex(n * 10 - 130, drops[n % 24]) for n in range(27)]
        cracks = "".join(polyline([point, complex(point.real + 1, -15)]) for point in foot)
        return flat(polygon([*foot, 130 - 20j, -130 - 20j]), colour) + line(cracks, INK, 0.6, 0.4)

    rock = mix(WOOD, PURPLE, 0.3)
    strata = (
        cliff(reach, dark(rock, shade))
        for reach, shade in ((5, 0.9), (-2, 0.72), (-8, 0.48), (-13, 0.2))
    )
    return layers(fill("#0d0a1e"), strata)


def _hedge(dice: Random) -> str:
    def clumps(colour: str) -> list[str]:
        return [solid(cloud(7, 5, turn), colour, depth=1.3, edge=0.4) for turn in (0, 25)]

    thorn = solid(polygon("-1.3,0 0.6,-4.2 1.3,0"), CREAM, depth=0, edge=0.35)
    briar = layers(
        (
            move(thorn, x=x, y=y, turn=turn)
            for x, y, turn in (
                (-7, -1, -35),
                (-3, -2, 190),
                (0.5, -0.5, 30),
                (4, 2, 180),
                (7.5, 0.5, -10),
            )
        ),
        rod("M-10 2Q-5 -5 0 0T10 -2", dark(mix(RED, WOOD, 0.5), 0.2), 1.5, 0.5),
    )
    briars = [move(briar, turn=turn) for turn in (-50, -15, 25, 60)]
    berry = [solid(oval(0, 0, 1.4), RED, depth=0.4, edge=0.4)]
    return layers(
        fill(dark(PINE, 0.55)),
        (move(scatter(dice, 30, 1.5, clumps(dark(PINE, 0.3))), y=y) for y in (-12, -4, 4, 12)),
        scatter(dice, 36, 10, clumps(dark(PINE, 0.05))),
        scatter(dice, 20, 7, briars),
        scatter(dice, 14, 11, berry),
    )


def _lane(draw: Callable[[Random], str], variants: int = 1) -> Drawing:
    return Drawing(WIDTH, _LANE, [[draw(Random(n))] for n in range(variants)], scale=3, fit="tile")


def drawings() -> dict[str, Drawing]:
    return {
        "grass": _lane(_grass, 3),
        "road": _lane(_road, 3),
        "rail": _lane(_rail),
        "void": _lane(_void),
        "hedge": _lane(_hedge),
        "river": Drawing(
            WIDTH, _LANE, [[_river(phase) for phase in phases(5)]], scale=3, fps=5, fit="tile"
        ),
    }
