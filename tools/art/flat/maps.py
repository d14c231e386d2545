"""Stars, and the stops on a pack's map. Earned ones differ by shape, not only by colour."""

from tools.art.flat.shapes import BLACK, WHITE, box, circle, fill, line, placed, star
from tools.art.flat.style import Style
from tools.art.sheet import Drawing


def drawings(style: Style) -> dict[str, Drawing]:
    def stop(shape: str, colour: str) -> Drawing:
        marker = line(shape, BLACK, 6) + fill(shape, BLACK) + line(shape, colour, 3)
        return Drawing(44, 40, [[placed(marker, y=-2)]])

    award = star(5, 46, 21)
    hollow = line(award, BLACK, 10) + fill(award, BLACK) + line(award, style.grey, 4)
    earned = line(award, BLACK, 10) + fill(award, style.yellow)
    return {
        "award": Drawing(104, 104, [[placed(earned, y=4)]], scale=2),
        "award.empty": Drawing(104, 104, [[placed(hollow, y=4)]], scale=2),
        "medallion": Drawing(88, 116, [[style.solid(circle(0, 12, 39), style.yellow)]], scale=2),
        "medallion.empty": Drawing(
            88, 116, [[style.solid(box(0, 12, 72, 72, 12), BLACK)]], scale=2
        ),
        "ui.shelf": Drawing(
            120, 22, [[style.solid(box(0, 0, 116, 12, 2), style.grey)]], scale=2, cap=10
        ),
        "flame": Drawing(
            48, 48, [[style.solid("M1,-22L9,-6L14,-12Q24,21 0,21T-13,-10L-7,-3Z", style.orange)]]
        ),
        "map_stop": stop(circle(0, 0, 14), WHITE),
        "map_stop.won": stop(box(0, 0, 32, 27, 5), style.green),
        "map_stop.perfect": stop(box(0, 0, 32, 27, 5), style.yellow),
        "map_plank": Drawing(8, 28, [[style.solid(box(0, 0, 7, 26), style.wood)]]),
    }
