"""What stands on a pack's map, besides the pack's own pictures."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import flat, gleam, glow, layers, line, move, rod, solid, within
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PINE,
    PINK,
    PURPLE,
    RED,
    SAND,
    SILVER,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
)
from tools.art.toybox.shapes import blob, box, cloud, disc, oval, points, polygon


def _stop(colour: str) -> str:
    return layers(
        flat(oval(0, 9, 20, 9), INK, 0.3),
        solid("M-18 -2V4A18 13 0 0 0 18 4V-2Z", dark(colour, 0.3), depth=0),
        solid(oval(0, -2, 18, 13.6), CREAM, depth=0.6),
        solid(oval(0, -2.4, 14.6, 10.8), colour, depth=1.2, edge=0.4),
    )


def _tree(colour: str, fruit: str) -> str:
    spots = flat(layers(disc(p, 1.5) for p in points("-8,-2 3,-9 9,1 -1,4 -6,-10")), fruit)
    leaves = line("M-11 -5q2 3 5 1M4 -3q2 3 5 1M-4 -12q2 3 5 1", light(colour, 0.3), 0.8)
    trunk = solid("M-3 2H3L4.4 18Q0 20 -4.4 18Z", WOOD, depth=0.8)
    return trunk + move(solid(cloud(8, 13.4), colour, leaves, spots, depth=2.6), y=-5)


def _cottage(roof: str) -> str:
    front = layers(
        flat("M-3 18V10A3 3 0 0 1 3 10V18Z", WOOD),
        (solid(box(x, 5.4, 5.4, 5.4, 0.8), CYAN, depth=0.4, edge=0.5) for x in (-11.4, 6)),
    )
    tiles = line("M-20 -8H20M-20 -3H20", dark(roof, 0.25), 0.6)
    return layers(
        solid(box(7, -18, 5, 9, 0.6), STEEL, depth=0.5),
        solid(box(-14, 0, 28, 18, 1), CREAM, front, depth=1),
        solid(polygon("-18,2 -12,-13 12,-13 18,2", 1.6), roof, tiles, depth=1.4),
    )


def _marquee(colour: str) -> str:
    def stripes(top: float) -> str:
        return flat(
            layers(
                polygon(f"{x * top},-15 {x * top + 4 * top + 0.1},-15 {x + 4},19 {x},19")
                for x in range(-18, 20, 8)
            ),
            colour,
        )

    return layers(
        rod("M0 -12V-20", WOOD, 0.8, 0.4),
        solid(polygon("0,-20 7,-18 0,-15.6"), YELLOW, depth=0, edge=0.4),
        solid(
            box(-16, 0, 32, 17, 1), WHITE, stripes(1), flat("M-5 18L0 4L5 18Z", INK, 0.8), depth=1
        ),
        solid(
            "M0 -14Q8 -4 19 1" + "a4.75 3 0 0 1 -9.5 0" * 4 + "Q-8 -4 0 -14Z",
            WHITE,
            stripes(0),
            depth=1,
        ),
    )


def _world(colour: str, trim: str, kind: int) -> str:
    ball = oval(0, 0, 15)
    markings = (
        line("M-16 -8Q0 -4 16 -8M-16 0Q0 4 16 0M-16 8Q0 12 16 8", trim, 3),
        flat(
            layers(disc(p, 3.4 - n * 0.5) for n, p in enumerate(points("-6,-6 7,3 -4,8 6,-8"))),
            trim,
        ),
        flat(blob("-14,-6 -5,-12 1,-6 -4,-1 -7,6 -13,3") + blob("4,3 11,-3 15,3 8,12"), trim),
    )[kind]
    hoop = move(rod(oval(0, 0, 23, 5.4), SAND, 2.2, 0.6), turn=-18) * (kind == 0)
    near = within(polygon("-30,9.7 30,-9.7 30,30 -30,30"), hoop)
    return layers(
        glow(0, 0, 21, colour, 0.5),
        hoop,
        solid(ball, colour, markings, depth=3),
        gleam(-7, -9, 2.4),
        near,
    )


def _plank() -> str:
    return solid(
        box(-3, -13, 6, 26, 1),
        light(WOOD, 0.2),
        flat(oval(0, -10, 0.6) + oval(0, 10, 0.6), SILVER),
        depth=0.6,
        edge=0.5,
    )


def drawings() -> dict[str, Drawing]:
    worlds = (
        (ORANGE, CREAM, 0),
        (SILVER, STEEL, 1),
        (BLUE, LIME, 2),
        (PINK, PURPLE, 0),
        (RED, ORANGE, 1),
        (TEAL, CREAM, 2),
    )
    trees = ((GREEN, RED), (PINE, GREEN), (dark(LIME, 0.2), LIME), (PINK, WHITE))
    return {
        "map_stop": Drawing(44, 40, [[_stop(BLUE)]]),
        "map_stop.won": Drawing(44, 40, [[_stop(GREEN)]]),
        "map_stop.perfect": Drawing(44, 40, [[_stop(GOLD)]]),
        "map_plank": Drawing(8, 28, [[_plank()]]),
        "map_tree": Drawing(40, 46, [[_tree(*each)] for each in trees], shadow=True),
        "map_cottage": Drawing(40, 42, [[_cottage(roof)] for roof in (RED, BLUE)], shadow=True),
        "map_marquee": Drawing(42, 44, [[_marquee(c)] for c in (RED, BLUE, PURPLE)], shadow=True),
        "map_planet": Drawing(52, 44, [[_world(*each)] for each in worlds]),
    }
