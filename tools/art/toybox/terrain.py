"""Walls to fly between: a large tile for their mass, and pieces that trim their edges."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.menace import enemy
from tools.art.toybox.paint import (
    at,
    flat,
    layers,
    line,
    move,
    rod,
    solid,
    within,
)
from tools.art.toybox.palette import (
    CREAM,
    INK,
    SAND,
    SLATE,
    STEEL,
    WOOD,
    dark,
    light,
)
from tools.art.toybox.shapes import (
    SIDES,
    box,
    lump,
    oval,
    polar,
    polygon,
)
from tools.art.toybox.ships import SCALE

TILE = complex(180, 120)
_VARIANTS = 5

Trim = Callable[[int], str]
"""Draws one variant of a piece."""


def terrain(
    name: str, mass: str, top: Trim, bottom: Trim, side: Trim, corner: Trim
) -> dict[str, Drawing]:
    """Each trim is centred on a cell's edge or corner. `side` has the wall on its right."""

    trims = {
        "top": (top, 44, 36),
        "bottom": (bottom, 44, 36),
        "side": (side, 36, 44),
        "corner": (corner, 24, 24),
    }
    size = round(TILE.real), round(TILE.imag)
    return {
        name: Drawing(*size, [[mass]], 2, fit="tile"),
        **{
            f"{name}.{state}": Drawing(
                width,
                height,
                [[draw(n)] for n in range(_VARIANTS)],
                SCALE,
                turn="mirror",
            )
            for state, (draw, width, height) in trims.items()
        },
    }


def slabs(
    colour: str, rows: int, columns: int, rough: float, decals: Sequence[str], radius: float = 5
) -> str:
    """A tile of close-fitting stones or plates. A few bear one of the decals.

    Every other row is shifted, so only an even number of rows joins up.
    """

    def vertex(i: int, j: int) -> complex:
        dice = Random(f"{i % (2 * columns)} {j % rows}")
        x, y = (each + dice.uniform(-rough, rough) for each in (i, j))
        y += rough * 0.5 * (-1) ** (i + j)
        return complex(x * TILE.real / columns / 2, y * TILE.imag / rows) - TILE / 2

    pieces = [flat(box(-100, -70, 200, 140), dark(colour, 0.5))]
    for j in range(-1, rows + 1):
        for i in range(j % 2 - 4, 2 * columns + 2, 2):
            ring = [
                vertex(i + a, j + b) for a, b in ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1))
            ]
            centre, dice = sum(ring) / 6, Random(f"{i % (2 * columns)} {j % rows} tone")
            shape = polygon([(each - centre) * 0.95 for each in ring], radius)
            tone = dark(colour, dice.uniform(0, 0.18))
            decal = at(polar(4, dice.uniform(0, 360)), dice.choice([*decals, "", ""]))
            lit = move(line(shape, light(tone, 0.14), 1.6), x=0.5, y=1.2)
            pieces.append(at(centre, flat(shape, tone), within(shape, lit, decal)))
    return layers(pieces)


def stones(colour: str, variant: int, radius: float, inward: complex) -> str:
    """Two or three along an edge, standing a pixel or two proud of it."""
    dice, along = Random(f"{variant}{inward}"), 1 if inward.imag else 1j
    runs = ((-8, 10), (9, 9)), ((-10, 8), (6, 12)), ((-12, 6), (12, 7), (0, 8)), ((11, 7), (-5, 13))
    drawn = []
    for place, half in runs[variant % len(runs)]:
        depth = dice.uniform(5.5, 8.5)
        size = (half, depth) if inward.imag else (depth, half)
        shape = polygon(lump(dice.randrange(999), *size), radius)
        stone = solid(shape, light(colour, dice.uniform(0, 0.2)), depth=1.7)
        drawn.append(at(place * along + inward * (depth - 2.6), stone))
    return layers(drawn)


def rocky(
    name: str, mass: str, colour: str, radius: float, above: Sequence[str], below: Sequence[str]
) -> dict[str, Drawing]:
    """Edged with stones. Ornaments go `above` a floor and `below` a ceiling."""

    def edge(inward: complex, ornaments: Sequence[str], variant: int) -> str:
        tone = dark(colour, 0.1) if inward == -1j else colour
        return stones(tone, variant, radius, inward) + layers(ornaments[variant : variant + 1])

    def corner(variant: int) -> str:
        return solid(polygon(lump(variant, 5.6, 5.6, 6), radius), light(colour, 0.08), depth=1.4)

    trims = (partial(edge, *each) for each in ((1j, above), (-1j, below), (1, ())))
    top, bottom, side = trims
    return terrain(name, mass, top, bottom, side, corner)


def plated(
    name: str, mass: str, colour: str, marks: Sequence[str], joint: str
) -> dict[str, Drawing]:
    """Edged with a straight flange, which bears one of the marks."""

    def flange(variant: int) -> str:
        return layers(
            flat(box(-15, 5, 30, 4), INK, 0.35),
            flat(box(-15.3, -1.6, 30.6, 8), dark(colour, 0.78)),
            flat(box(-15.3, -0.8, 30.6, 6.4), colour),
            within(box(-15.3, -0.8, 30.6, 6.4), marks[variant % len(marks)]),
            flat(box(-15.3, -0.8, 30.6, 1.2), CREAM, 0.45),
            flat(box(-15.3, 4.2, 30.6, 1.4), INK, 0.25),
        )

    def turned(turn: int, variant: int) -> str:
        return move(flange(variant), turn=turn)

    plate = solid(
        box(-4.6, -4.6, 9.2, 9.2, 2.4), joint, flat(oval(0, 0, 1.6), dark(joint, 0.5)), depth=1
    )
    return terrain(name, mass, flange, partial(turned, 180), partial(turned, -90), lambda _: plate)


def _crate(_: float) -> str:
    planks = line("M-5 -15v30M5 -15v30", dark(SAND, 0.35), 0.7)
    frame = rod(box(-12.4, -12.4, 24.8, 24.8, 1) + "M-12 12L12 -12", WOOD, 3.6, 0.5)
    nails = (flat(oval(x * 12.4, y * 12.4, 1), CREAM) for x in SIDES for y in SIDES)
    return layers(solid(box(-14.6, -14.6, 29.2, 29.2, 2), dark(SAND, 0.1), planks), frame, nails)


def drawings() -> dict[str, Drawing]:
    pits = [flat(oval(0, 0, 4, 2.6), INK, 0.22), line("M-6 -3l5 3l2 5", INK, 0.8, 0.3)]
    mass = slabs(dark(SLATE, 0.05), 4, 4, 0.26, pits)
    return rocky("wall", mass, STEEL, 2.6, (), ()) | enemy(
        "crate", (32, 32), _crate, wounds="-3,-2 6,6", frames=1
    )
