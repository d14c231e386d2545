"""The ground of Frogger's lanes."""

from collections.abc import Callable, Sequence
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    Markup,
    at,
    flat,
    layers,
    line,
    loop,
    move,
    rod,
    solid,
    within,
    wrapped,
)
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    INK,
    MEADOW,
    ORANGE,
    PINE,
    PINK,
    PURPLE,
    RED,
    SAND,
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
from tools.art.toybox.shapes import blob, box, cloud, oval, polar, polygon, polyline, star, wave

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


def patch(seed: int, across: float, down: float) -> str:
    """An outline like a puddle's."""
    dice = Random(seed)
    ring = (polar(dice.uniform(0.68, 1), turn) for turn in range(0, 360, 36))
    return blob([complex(point.real * across, point.imag * down) for point in ring])


def cluster(
    seed: int, marks: Sequence[str], count: int, across: float = 15, down: float = 7
) -> str:
    dice = Random(seed)
    spots = [
        complex(dice.uniform(-across, across), dice.uniform(-down, down)) for _ in range(count)
    ]
    spots.sort(key=lambda spot: spot.imag)
    return layers(at(spot, dice.choice(marks), size=dice.uniform(0.75, 1.15)) for spot in spots)


def flower(petal: str) -> str:
    leaves = flat(oval(0.4, 1.4, 2.2, 1.2), PINE, 0.5)
    return leaves + flat(cloud(5, 1.4), petal) + flat(oval(0, 0, 0.7), ORANGE)


def pebble(colour: str) -> str:
    return flat(oval(0.2, 0.5, 1.7, 1.1), INK, 0.25) + flat(oval(0, 0, 1.5, 1), colour)


def hollow(seed: int, colour: str, *decals: Markup, across: float = 19, down: float = 9) -> str:
    """A patch that lies a little below the ground, so that it never looks like an obstacle."""
    shape = patch(seed, across, down)
    floor = move(flat(shape, colour), *decals, y=1.2)
    return flat(shape, dark(colour, 0.25)) + within(shape, floor)


def turf(colour: str) -> Callable[[Random], str]:
    def draw(dice: Random) -> str:
        tones = [
            flat(patch(n, 15, 4.6), (PINE, YELLOW)[n % 2], (0.16, 0.06)[n % 2]) for n in range(4)
        ]
        return layers(
            fill(colour), scatter(dice, 12, 8, tones), scatter(dice, 48, 12, tufts(colour))
        )

    return draw


def tarmac(tar: str, wear: float = 0.06) -> Callable[[Random], str]:
    def draw(dice: Random) -> str:
        grit = [flat(oval(0, 0, 0.65, 0.5), c) for c in (light(tar, 0.13), dark(tar, 0.2))]
        tracks = line("M-130 -6H130M-130 7H130", INK, 5, wear)
        return layers(fill(tar), tracks, scatter(dice, 200, 14, grit))

    return draw


def road_wear(tar: str) -> list[str]:
    """Cracks, repairs, skid marks and a drain."""
    grid = line("M-3 -2H3M-4 0H4M-3 2H3", dark(tar, 0.35), 0.7)
    return [
        line("M-13 -1l5 2.6l4 -2.4l6 3l5 -1l5 2M-4 -0.8l1 -4l3 -1", dark(tar, 0.3), 0.7),
        flat(box(-11, -5, 20, 9, 1.5) + box(3, -1, 12, 8, 1.5), dark(tar, 0.12)),
        flat(patch(3, 9, 4) + oval(12, 3, 2, 1), dark(tar, 0.2)),
        line("M-19 -4Q0 -7 19 -3M-17 4Q0 1 19 5", dark(tar, 0.2), 1.8, 0.7),
        flat(oval(0, 0, 6.4, 5), dark(tar, 0.3))
        + flat(oval(0, 0.3, 5.4, 4), light(tar, 0.08))
        + grid,
    ]


def water(colour: str, glint: str = CYAN) -> Drawing:
    def draw(phase: float) -> str:
        dice = Random(3)
        deeps = [flat(patch(n, 17, 3.6), dark(colour, 0.09)) for n in range(3)]
        shallows = [flat(patch(n, 11, 1.8), mix(colour, glint, 0.16)) for n in range(3)]
        ripples = []
        for n in range(14):
            swell = wave(phase + dice.random())
            crest = line(
                "M-5 0q2.5 1.8 5 -0.4q2.5 2.2 5 0.4", light(glint), 0.9, 0.36 + swell * 0.3
            )
            x, y = n * 17 - 120 + dice.uniform(0, 11), (n * 9.3 % 22 - 11) + swell * 0.5
            ripples.append(move(crest, x=x, y=y, size=0.8 + swell * 0.2))
        return layers(
            fill(colour),
            scatter(dice, 10, 9, deeps),
            scatter(dice, 14, 12, shallows),
            wrapped(WIDTH, ripples),
        )

    return Drawing(WIDTH, _LANE, [loop(draw, 4)], scale=2, fps=4, fit="tile")


def railway(bed: str, timber: str, steel: str = STEEL) -> Callable[[Random], str]:
    def draw(dice: Random) -> str:
        stones = [
            flat(polygon("-1.4,0 -0.4,-1.1 1.3,-0.6 1,0.9 -0.6,1"), c)
            for c in (light(bed, 0.25), dark(bed, 0.22))
        ]
        grain = line("M-0.8 -4v6M1 -1v5", dark(timber, 0.3), 0.5)
        plates = flat(box(-1.8, -9, 3.6, 5) + box(-1.8, 4.6, 3.6, 5), SLATE)
        sleepers = (
            move(
                solid(
                    box(-2.8, -12, 5.6, 24, 0.8),
                    dark(timber, dice.uniform(0, 0.2)),
                    grain,
                    depth=1,
                    edge=0.4,
                ),
                plates,
                x=x,
                y=dice.uniform(-0.9, 0.9),
                turn=dice.uniform(-4, 4),
            )
            for x in range(-114, 120, 12)
        )
        return layers(fill(bed), scatter(dice, 200, 14, stones), sleepers, rails(steel))

    return draw


def rails(steel: str = STEEL) -> str:
    return layers(
        line(f"M-130 {y + 1.8}H130", INK, 2, 0.3)
        + rod(f"M-130 {y}H130", steel, 2, 0.4)
        + line(f"M-130 {y - 0.5}H130", WHITE, 0.8, 0.8)
        for y in (-6.6, 7)
    )


def _ice(dice: Random) -> str:
    sheen = [
        flat(polygon(f"{-w},9 {10 - w},-9 {10 + w},-9 {w},9", 1), WHITE, 0.3) for w in (1, 2, 4.5)
    ]
    # A slide is aimed from far off, so the cells are faintly marked.
    cells = flat(
        "".join(box(x + 0.8, -14.2, 28.4, 28.4, 4) for x in range(-120, 120, _LANE)), WHITE, 0.2
    )
    deeps = [flat(patch(n, 20, 6), "#8fcdef", 0.45) for n in range(3)]
    return layers(fill("#a5d9f7"), scatter(dice, 5, 6, deeps), scatter(dice, 4, 4, sheen), cells)


def _ice_marks() -> list[str]:
    crack = "M-16 -3l7 3l5 -2l7 4l9 -2M-4 -2l1 -6M3 2l-2 6l4 2"
    twinkle = flat(polygon(star(4, 3, 0.7)), WHITE)
    return [
        move(line(crack, "#6fb3dd", 0.8), y=0.6) + line(crack, WHITE, 0.7),
        line("M-19 5Q-2 -10 18 -2M-17 8Q0 -6 19 1", WHITE, 0.6, 0.8),
        cluster(1, [twinkle], 3),
        cluster(2, [line(oval(0, 0, 1.2), WHITE, 0.5)], 6, 8, 5),
    ]


def _belt() -> Drawing:
    """Its arrows point right, and the picture is mirrored for a belt that runs left."""
    rubber = "#383653"
    slats = line("".join(f"M{x} -11V10" for x in range(-30, 31, 6)), dark(rubber, 0.45), 0.7)
    arrow = polygon("-5,-6.5 0,-6.5 6,-0.5 0,5.5 -5,5.5 1,-0.5", 0.6)
    frame = (
        solid(box(-40, y, 80, 3.6), light(STEEL, 0.15), depth=1, edge=0.4) for y in (-14.7, 11)
    )
    markup = layers(
        fill(rubber),
        slats,
        line("M-40 -10H40", INK, 2.4, 0.4),
        (move(flat(arrow, YELLOW, 0.85), x=x) for x in (-15, 15)),
        frame,
    )
    return Drawing(60, _LANE, [[markup]], scale=3, fit="tile", turn="mirror")


def chasm(rock: str) -> Drawing:
    dice = Random(0)

    def cliff(reach: float, colour: str) -> str:
        drops = [dice.uniform(-3, 3) + reach for _ in range(24)]
        foot = [complex(n * 10 - 130, drops[n % 24]) for n in range(27)]
        cracks = "".join(polyline([point, complex(point.real + 1, -15)]) for point in foot)
        return flat(polygon([*foot, 130 - 20j, -130 - 20j]), colour) + line(cracks, INK, 0.6, 0.4)

    strata = (
        cliff(reach, dark(rock, shade))
        for reach, shade in ((5, 0.9), (-2, 0.72), (-8, 0.48), (-13, 0.2))
    )
    return lane(lambda _: layers(fill("#0d0a1e"), strata))


def thicket(leaf: str, fruit: str) -> Drawing:
    dice = Random(0)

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
    berry = [solid(oval(0, 0, 1.4), fruit, depth=0.4, edge=0.4)]
    markup = layers(
        fill(dark(leaf, 0.55)),
        (move(scatter(dice, 30, 1.5, clumps(dark(leaf, 0.3))), y=y) for y in (-12, -4, 4, 12)),
        scatter(dice, 36, 10, clumps(dark(leaf, 0.05))),
        scatter(dice, 20, 7, briars),
        scatter(dice, 14, 11, berry),
    )
    return lane(lambda _: markup)


def lane(draw: Callable[[Random], str], variants: int = 1) -> Drawing:
    return Drawing(WIDTH, _LANE, [[draw(Random(n))] for n in range(variants)], scale=3, fit="tile")


def decor(marks: Sequence[str], density: float) -> Drawing:
    """Marks lie flat and have no dark edge, which is how they differ from obstacles."""
    return Drawing(42, 22, [[mark] for mark in marks], scale=3, density=density)


def _meadow_marks() -> list[str]:
    soil = mix(mix(SAND, WOOD, 0.6), MEADOW, 0.5)
    clover = flat(cloud(3, 1.3), light(MEADOW, 0.22))
    stones = [pebble(light(STEEL, 0.4)), pebble(SAND)]
    return [
        cluster(1, [flower(CREAM)], 6),
        cluster(2, [flower(light(PINK, 0.3)), flower(CREAM)], 4, 9),
        cluster(3, [flower(YELLOW)], 5, 11),
        hollow(4, soil, cluster(4, stones, 3, 9, 3)) + cluster(9, tufts(MEADOW)[:1], 4),
        hollow(5, soil, across=11, down=6),
        flat(patch(6, 20, 10), PINE, 0.3) + cluster(6, [clover], 11, 12, 5),
        flat(patch(7, 20, 10), PINE, 0.25) + cluster(7, tufts(dark(MEADOW, 0.2)), 9, 12, 5),
        flat(patch(8, 20, 10), YELLOW, 0.12) + cluster(8, tufts(light(MEADOW)), 7, 12, 5),
    ]


def drawings() -> dict[str, Drawing]:
    tar = light(SLATE, 0.06)
    fish = flat(oval(0, 0, 3, 1.2) + polygon("-2,0 -5,-1.6 -5,1.6"), dark(WATER, 0.22))
    return {
        "grass": lane(turf(MEADOW), 3),
        "grass.decor": decor(_meadow_marks(), 0.3),
        "road": lane(tarmac(tar), 2),
        "road.decor": decor(road_wear(tar), 0.1),
        "rail": lane(railway("#8c8190", dark(WOOD, 0.15))),
        "void": chasm(mix(WOOD, PURPLE, 0.3)),
        "hedge": thicket(PINE, RED),
        "river": water(WATER),
        "river.decor": decor([cluster(n, [fish], n + 1, 12, 6) for n in range(3)], 0.08),
        "ice": lane(_ice, 2),
        "ice.decor": decor(_ice_marks(), 0.2),
        "belt": _belt(),
    }
