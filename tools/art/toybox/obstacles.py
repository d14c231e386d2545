"""Obstacles that stand up from the ground: lone props, and the hedges and walls that join."""

from collections.abc import Callable, Sequence
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import Markup, flat, layers, line, move, outline, solid, within
from tools.art.toybox.palette import INK, dark, light
from tools.art.toybox.shapes import box, cloud, oval

Run = Callable[[int, int, int], str]
"""Draws a variant of a length of wall between two x. Only the middle cell's inside may vary."""

_RISE = 4
_CELL = 30
_VARIANTS = 3
_MIX = (0, 1, 0, 2)
"""Variant 0 is the plainest: it comes up most, and is drawn at the ends."""


def props(pictures: Sequence[str], rise: int = _RISE) -> Drawing:
    """Each stands on the foot of its cell, and may reach into the one above."""
    shadow = flat(oval(2, 10.5, 14, 5.4), INK, 0.28)
    variants = [[move(shadow, picture, y=rise)] for picture in pictures]
    return Drawing(36, 34 + 2 * rise, variants, 3, offset=(0, -rise))


def alone(run: Run) -> Drawing:
    return props([run(-15, 15, variant) for variant in range(_VARIANTS)])


def joined(
    name: str, run: Run, variants: Sequence[int] = _MIX, *, is_flat: bool = False
) -> dict[str, Drawing]:
    def piece(left: int, right: int, variant: int) -> str:
        def window(overlap: float) -> str:
            start = -18 if left == -15 else -15 - overlap
            end = 18 if right == 15 else 15 + overlap
            return box(start, -30, end - start, 60)

        shadow = flat(box(left + 3, -8, right - left - 0.5, 25.6, 4), INK, 0 if is_flat else 0.28)
        # Pieces overlap, so that no ground shows between them. Their shadows must not.
        parts = within(window(0), shadow), within(window(0.7), run(left, right, variant))
        return move(parts, y=_RISE / 2)

    spans = {"start": (-15, 45), "middle": (-45, 45), "end": (-45, 15), "post": (-15, 15)}
    return {
        f"{name}.{state}": Drawing(
            36,
            40,
            [[piece(*span, n)] for n in (variants if state in ("middle", "post") else [0])],
            3,
            offset=(0, -_RISE / 2),
        )
        for state, span in spans.items()
    }


def strewn(variant: int, ornaments: Sequence[str], count: int = 3, top: float = -13) -> str:
    dice = Random(variant)
    ornament = ornaments[variant % len(ornaments)]
    return layers(
        move(ornament, x=dice.uniform(-9, 9), y=top + (n + dice.random()) * 15 / count)
        for n in range(count)
    )


def hedge(colour: str, ornaments: Sequence[str], top: str = "") -> Run:
    def run(left: int, right: int, variant: int) -> str:
        clumps = []
        for y, shade in (
            (8.6, dark(colour, 0.3)),
            (-14, top or colour),
            (-6.5, top or colour),
            (1, top or colour),
        ):
            for x in range(left + 5, right, 10):
                dice = Random(f"{x % _CELL} {y} {variant * (x == 0)}")
                spot = (
                    min(max(x + dice.uniform(-2, 2), left + 6), right - 6),
                    y + dice.uniform(-1.4, 1.4),
                )
                tone = light(shade, dice.uniform(0, 0.14))
                clumps.append((spot, cloud(7, 5.4, dice.uniform(0, 50)), tone))
        leaves = line("M-3 -1q1 1.6 2.4 0.6M1 1q1.2 1.4 2.4 0", dark(top or colour, 0.25), 0.6)
        return layers(
            (move(outline(shape, colour), x=x, y=y) for (x, y), shape, _ in clumps),
            flat(box(left + 3, -13, right - left - 6, 24), dark(colour, 0.45)),
            (move(solid(shape, tone, leaves, edge=0), x=x, y=y) for (x, y), shape, tone in clumps),
            strewn(variant, ornaments),
        )

    return run


def block(left: int, right: int, top: str, face: str, on_top: Markup, on_face: Markup) -> str:
    """Its top ends at y = 3, above a face that reaches the foot of the cell."""
    width = right - left - 1.6
    return layers(
        solid(box(left + 0.8, -19, width, 33, 2.5), dark(face, 0.2), on_face, depth=1.2),
        solid(box(left + 0.8, -19, width, 22, 2.5), top, on_top, depth=1, edge=0.3),
    )


def courses(colour: str, rows: Sequence[float], height: float, lengths: Sequence[int]) -> str:
    """Stones in rows, which repeat each cell. The lengths add up to a cell."""
    stones = []
    for number, y in enumerate(rows):
        x = -52.0 - number * 7 % 11
        for n in range(4 * len(lengths)):
            length = lengths[(n + number) % len(lengths)]
            tone = light(colour, Random(f"{x % _CELL} {y}").uniform(0, 0.22))
            shape = box(0.4, 0.4, length - 0.8, height - 0.8, height / 4)
            stones.append(move(solid(shape, tone, depth=height / 9, edge=0), x=x, y=y))
            x += length
    return layers(stones)


def wall(top: str, face: str, ornaments: Sequence[str], lengths: Sequence[int] = (13, 17)) -> Run:
    def run(left: int, right: int, variant: int) -> str:
        slabs = courses(top, (-19, -8), 11, lengths) + strewn(variant, ornaments, 2)
        stones = courses(dark(face, 0.15), (3, 8.5), 5.5, (9, 11, 10))
        return block(left, right, dark(top, 0.25), dark(face, 0.3), slabs, stones)

    return run
