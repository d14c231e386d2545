"""Frogger's lanes, and the lines between them."""

from dataclasses import replace

from tools.art.flat.shapes import BLACK, WHITE, box, circle, fill, line
from tools.art.flat.style import Style
from tools.art.sheet import Drawing

_CELL = 30


def tile(width: int, height: int, colour: str, pattern: str = "") -> Drawing:
    return Drawing(width, height, [[fill(box(0, 0, width, height), colour) + pattern]], fit="tile")


def drawings(style: Style) -> dict[str, Drawing]:
    def lane(colour: str, pattern: str = "") -> Drawing:
        return tile(_CELL, _CELL, colour, pattern)

    dots = fill(circle(-7.5, -7.5, 1.5) + circle(7.5, 7.5, 1.5), style.green, 0.35)
    waves = "".join(f"M{x},{y}q7.5,-5 15,0" + "t15,0" * 3 for x, y in ((-30, -7), (-15, 8)))
    sleepers = fill("".join(box(x, 0, 4, 24) for x in (-10, 0, 10)), style.wood, 0.3)
    rails = line("M-16,-7H16M-16,7H16", style.grey, 1.6, 0.6)
    leaves = "".join(circle(x, y, 5) for x, y in ((-7.5, -7.5), (7.5, 7.5)))
    danger = style.stripes("#807400")
    glints = line("M-11,-4H-1M-6,-9V1M3,8H11", WHITE, 1.4, 0.7)
    arrows = line("M-5,-7L4,0L-5,7", style.yellow, 3) + line("M-16,-13H16M-16,13H16", style.grey, 2)
    kerb = tile(_CELL, 2, style.grey)
    bank = tile(_CELL, 2, style.wood)
    dash = Drawing(_CELL, 2, [[fill(box(0, 0, 14, 1.5), WHITE, 0.6)]], fit="tile")
    return {
        "grass": lane(style.grass, style.aid(dots)),
        "road": lane(style.road),
        "river": lane(style.river, line(waves, style.blue, 1.5, 0.45)),
        "rail": lane(style.rail, sleepers + rails),
        "ice": lane(style.ice, glints),
        "belt": replace(lane(style.road, arrows), turn="mirror"),
        "void": lane(BLACK, danger),
        "hedge": lane(style.hedge, fill(leaves, style.leaf, 0.3) + danger),
        "seam.road.road": dash,
        "seam.road.any": kerb,
        "seam.any.road": kerb,
        "seam.grass.river": bank,
        "seam.river.grass": bank,
    }
