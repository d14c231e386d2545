"""A derby's going and its surroundings. Every course looks alike in the flat skins."""

from dataclasses import replace

from tools.art.flat.grounds import tile
from tools.art.flat.shapes import BLACK, WHITE, box, circle, fill, line, oval, placed, still
from tools.art.flat.style import Style
from tools.art.sheet import Drawing


def drawings(style: Style) -> dict[str, Drawing]:
    def strip(markup: str) -> Drawing:
        return replace(still(60, 48, markup), fit="stretch", cap=8)

    def slope(turn: int, colour: str) -> Drawing:
        arrow = line("M-10,0H9M3,-6L10,0L3,6", colour, 3)
        return strip(fill(box(0, 0, 60, 48), colour, 0.16) + placed(arrow, turn=turn))

    spots = "".join(circle(x, y, 3) for x, y in ((-11, -11), (11, -4), (-11, 6), (11, 13)))
    mud = style.solid(box(0, 0, 59, 46, 7), "#5e3c1c", fill(spots, style.wood))
    waves = "".join(f"M-22,{y}q5.5,-5 11,0t11,0t11,0t11,0" for y in (-12, 0, 12))
    banks = fill(box(-28, 0, 4, 48) + box(28, 0, 4, 48), WHITE)
    water = fill(box(0, 0, 60, 48), style.river) + line(waves, style.blue, 2) + banks
    root = style.solid("M-6,-6H6L0,13Z", style.orange)
    leaves = line("M0,-6L-4,-12M0,-6L4,-12", style.green, 3)
    rail = fill(box(0, -38, 48, 3) + box(0, -33, 2.5, 10), WHITE)
    sky = BLACK if style.accessible else style.ice
    ridge = fill(oval(0, 60, 130, 30), style.hedge)
    return {
        "mud": strip(mud),
        "water_jump": strip(water),
        "uphill": slope(-32, style.orange),
        "downhill": slope(32, WHITE),
        "carrot": still(28, 30, placed(leaves + root, turn=30)),
        "wake": still(76, 32, line("M34,-10H-10M34,0H-34M34,10H-10", WHITE, 2, 0.8)),
        "horizon": replace(tile(240, 110, sky, ridge), scale=2),
        "verge": tile(48, 80, style.hedge, rail),
    }
