"""What floats through the four worlds."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    flat,
    layers,
    line,
    move,
    solid,
    wrapped,
)
from tools.art.toybox.palette import (
    CYAN,
    ICE,
    LAMPLIGHT,
    RED,
    SLATE,
    SNOW,
    TEAL,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.toybox.shapes import (
    box,
    oval,
    polygon,
)


def _floe(seed: int) -> str:
    """Its edge repeats every cell, so that the ends meet the middle."""

    def rim(y: float, way: int) -> list[complex]:
        return [
            complex(x, y + ((x % 30) * (seed + way + 3) % 7 - 3) * 0.45) for x in range(-21, 22, 6)
        ][::way]

    shape = polygon(
        [*rim(-11, 1), 28 - 7j, 29.2 + 1j, 26 + 7j, *rim(8, -1), -27 + 6j, -29.2 - 2j, -26 - 9j], 1
    )
    marks = line(("M-9 -4l4 2l5 -1l3 3", "M-4 3l5 -3l6 1M1 0l-1 -4")[seed % 2], "#a9cbe8", 0.7)
    return layers(
        move(line(shape, WHITE, 3.4, 0.3), solid(shape, "#6fb3dd", depth=0), y=3.4),
        solid(shape, SNOW, wrapped(30, marks, flat(oval(8, -5, 5, 1.6), WHITE)), depth=0.7, edge=0),
        line(shape, ICE, 0.7),
    )


def _pallet() -> str:
    slats = (
        solid(
            box(x + 0.5, -11.5, 6.5, 21, 0.8),
            light(WOOD, 0.3 + x % 15 / 50),
            (flat(oval(x + 3.7, y, 0.5), SLATE) for y in (-8, 6)),
            depth=0.9,
            edge=0.45,
        )
        for x in (n * 7.5 - 30 for n in range(8))
    )
    return layers(solid(box(-29, -9, 58, 21.5, 1.5), dark(WOOD, 0.4), depth=1), slats)


def _barge(colour: str) -> str:
    hull = "M-24 -11H16Q27 -10 29.2 -1Q27 8 16 9H-24Q-29.2 8 -29.2 -1T-24 -11Z"
    planks = line("M-30 -6H30M-30 -1H30M-30 4H30", dark(WOOD, 0.1), 0.6) + wrapped(
        30, line("M-6 -6v5M8 -1v5M2 -11v5", dark(WOOD, 0.1), 0.6)
    )
    fenders = (line(oval(x, 10.2, 1.9), WHITE, 1.2) for x in (-7.5, 7.5, -22.5))
    return layers(
        move(line(hull, CYAN, 3, 0.3), solid(hull, dark(colour, 0.3), depth=0), y=3.2),
        solid(hull, light(WOOD, 0.4), planks, line(hull, colour, 3.4), depth=0.6, edge=0.5),
        fenders,
        solid(oval(24, -1, 1.8), LAMPLIGHT, depth=0, edge=0.5),
    )


def _floating(*variants: str) -> Drawing:
    return Drawing(60, 30, [[each] for each in variants], 3, fit="stretch", cap=15, turn="mirror")


def drawings() -> dict[str, Drawing]:
    return {
        "floe": _floating(_floe(0), _floe(1)),
        "pallet": _floating(_pallet()),
        "barge": _floating(_barge(RED), _barge(TEAL)),
    }
