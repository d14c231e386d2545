"""What stands still in Frogger: bushes, trees, rocks and signals."""

from tools.art.sheet import Drawing
from tools.art.toybox.obstacles import hedge, joined, props, wall
from tools.art.toybox.paint import at, flat, gleam, glow, layers, line, move, rod, solid
from tools.art.toybox.palette import (
    CREAM,
    GREEN,
    LIME,
    ORANGE,
    PINE,
    PINK,
    RED,
    SILVER,
    SLATE,
    STEEL,
    TYRE,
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
    cloud,
    oval,
    points,
    polygon,
)


def bush(colour: str, ornament: str) -> str:
    clumps = ((-5.4, 3.6, 0.05), (5.4, 3.8, 0), (0, -4, 0.18))
    leaves = line(
        "M-3 -1q1 1.6 2.4 0.6M1 1.6q1.2 1.4 2.4 0M0.6 -3q1 1.4 2.2 0.4", dark(colour, 0.3), 0.6
    )
    return layers(
        solid(cloud(10, 11.2, 18), dark(colour, 0.2), depth=2),
        (
            move(solid(cloud(7, 5.8, x * 9), light(colour, lit), leaves, edge=0.25), x=x, y=y)
            for x, y, lit in clumps
        ),
        (at(spot, ornament) for spot in points("-7,1 -2.5,-7 4,-4.5 7.5,4 -2,6.5")),
    )


def _rock(corners: str, top: str, cracks: str, stone: str, growth: str) -> str:
    facets = layers(
        flat(polygon(top, 1.5), light(stone, 0.42)),
        line(cracks, dark(stone, 0.4), 0.7),
        flat(blob("-13,4 -8,4.5 -6,8 -2,9 -2,13 -13,13"), growth),
    )
    pebble = solid(oval(9.6, 9.8, 3.2, 2.4), stone, depth=0.9, edge=0.6)
    return solid(polygon(corners, 2.6), stone, facets, depth=2.6) + pebble


def boulders(stone: str, growth: str) -> list[str]:
    shapes = (
        (
            "-12.5,9 -11.5,-4 -4,-12.5 6,-11 12.5,-1 11,11 -3,12",
            "-10,-4 -4,-12 6,-10.5 8,-3 -1,1",
            "M-1 1l1 5l-1.6 3M8 -3l3 4",
        ),
        (
            "-12.5,10 -12,-2 -8,-9 -2,-7.5 3,-12.5 10,-9 12.5,9 2,12",
            "-11,-2 -8,-9 -2,-7 3,-12 9.6,-9 7,-2 -4,1",
            "M-2 -7l1.6 4M7 -2l-2 5l1.6 3",
        ),
    )
    return [_rock(*shape, stone, growth) for shape in shapes]


def _signal(lit: int | None) -> str:
    def lamp(side: int) -> str:
        colour = light(RED, 0.1) if side == lit else dark(RED, 0.62)
        bulb = solid(oval(side * 4, -3, 2.7), colour, depth=0.5, edge=0.3)
        shine = glow(side * 4, -3, 9, RED, 0.9) + flat(oval(side * 4, -3, 1.6), CREAM)
        return bulb + (shine if side == lit else gleam(side * 4 - 0.8, -4, 0.8))

    return layers(
        solid(oval(0, 11, 4, 2.2), SLATE, depth=0.7),
        rod("M0 10.5V-11", WHITE, 2, 0.6),
        line("M0 3v1M0 7.4v1", RED, 2),
        rod("M-4.6 -13L4.6 -8.6M4.6 -13L-4.6 -8.6", YELLOW, 1.5, 0.55),
        solid(box(-8, -7, 16, 8, 4), TYRE, line(box(-8, -7, 16, 8, 4), SILVER, 1), depth=0),
        (lamp(side) for side in SIDES),
    )


def tree(colour: str, ornament: str = "", bark: str = WOOD) -> str:
    trunk = solid("M-3 0V8Q-3 11 -7 12.5H7Q3 11 3 8V0Z", dark(bark, 0.15), depth=1)
    return trunk + move(bush(colour, ornament), y=-7, size=1.12)


def drawings() -> dict[str, Drawing]:
    berry = solid(oval(0, 0, 1.3), RED, depth=0.4, edge=0.35)
    blossom = flat(cloud(5, 1.5), light(PINK, 0.5)) + flat(oval(0, 0, 0.7), ORANGE)
    leaf = mix(PINE, GREEN, 0.15)
    apple = move(berry, size=1.3)
    bushes = [
        bush(leaf, berry),
        tree(PINE, apple),
        bush(PINE, blossom),
        tree(light(PINK, 0.2)),
        tree(leaf),
    ]
    stone = light(STEEL, 0.12)
    moss = [flat(blob("-4,0 -1,-2.4 4,-1 3,2 -2,2.4"), mix(GREEN, LIME, 0.3)), ""]
    return {
        "bush": props(bushes),
        **joined("bush", hedge(leaf, [berry, blossom, ""])),
        "rock": props(boulders(stone, mix(GREEN, LIME, 0.3))),
        **joined("rock", wall(light(stone, 0.3), stone, moss)),
        "signal": Drawing(26, 30, [[_signal(None)]], shadow=True),
        "signal.warning": Drawing(26, 30, [[_signal(side) for side in SIDES]], fps=5, shadow=True),
    }
