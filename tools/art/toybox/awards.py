"""Stars, achievements' medallions and the daily streak's flame."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import flat, gleam, line, move, solid
from tools.art.toybox.palette import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    RED,
    SILVER,
    SLATE,
    STEEL,
    WOOD,
    YELLOW,
    dark,
    light,
)
from tools.art.toybox.shapes import (
    box,
    cloud,
    oval,
    polar,
    polygon,
    star,
)


def _award(is_earned: bool) -> str:
    shape = polygon(star(5, 46, 24), 7)
    if not is_earned:
        return move(
            line(shape, INK, 11),
            line(shape, SILVER, 5.5),
            flat(shape, INK, 0.75),
            flat(polygon(star(5, 34, 17), 5), SLATE, 0.7),
            y=3,
        )
    facets = (
        flat(polygon([0, polar(50, n * 72 - 90), polar(26, n * 72 - 54)]), ORANGE, 0.3)
        for n in range(5)
    )
    return move(
        line(shape, CREAM, 9),
        solid(shape, YELLOW, facets, depth=3.4, edge=2.2),
        gleam(-9, -15, 7),
        y=3,
    )


def _rays() -> str:
    stops = '<stop stop-color="#fff"/><stop offset="1" stop-color="#fff" stop-opacity="0"/>'
    fade = f'<radialGradient id="r">{stops}</radialGradient>'
    return fade + flat(
        "".join(polygon([0, polar(101, n * 30), polar(101, n * 30 + 15)]) for n in range(12)),
        "url(#r)",
    )


def _flame() -> str:
    tongue = "M1 -22C4 -10 16 -6 16 7A16 15 0 0 1 -16 7Q-16 -2 -10 -8Q-9 -2 -6 -1Q-8 -13 1 -22Z"
    return solid(
        tongue,
        RED,
        move(flat(tongue, ORANGE), y=6, size=0.72),
        move(flat(tongue, YELLOW), y=11, size=0.42),
        depth=1,
        edge=1.3,
    )


def _medallion(metal: str, ribbon: str, face: str) -> str:
    band = solid(
        polygon("-15,-56 15,-56 13,-22 -13,-22"),
        ribbon,
        line("M-7 -58V-20M7 -58V-20", metal, 2.4),
        depth=1,
        edge=1.3,
    )
    rim = solid(cloud(18, 37), metal, depth=2, edge=1.4)
    return band + move(
        rim, solid(oval(0, 0, 31), face, depth=-2, edge=0.8), gleam(-22, -25, 4), y=12
    )


def _shelf() -> str:
    grain = line("M-50 1H-8M6 -1H44M-20 -3H14", dark(WOOD, 0.3), 0.8)
    return solid(box(-58, -9, 116, 18, 5), light(WOOD, 0.1), grain, depth=2.6, edge=1.5)


def drawings() -> dict[str, Drawing]:
    return {
        "award": Drawing(104, 104, [[_award(True)]], scale=2),
        "award.empty": Drawing(104, 104, [[_award(False)]], scale=2),
        "rays": Drawing(200, 200, [[_rays()]], scale=2),
        "medallion": Drawing(88, 116, [[_medallion(GOLD, RED, CREAM)]], scale=3),
        "medallion.empty": Drawing(88, 116, [[_medallion(STEEL, SLATE, SLATE)]], scale=3),
        "ui.shelf": Drawing(120, 22, [[_shelf()]], scale=2, cap=10),
        "flame": Drawing(48, 48, [[_flame()]]),
    }
