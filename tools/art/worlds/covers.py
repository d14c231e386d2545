"""A pack's cover: a corner of its world, with the frog in mid-leap."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from PIL import Image

from tools.art.sheet import Drawing, render
from tools.art.toybox.frogs import frog
from tools.art.toybox.paint import flat, layers, move, within
from tools.art.toybox.palette import INK
from tools.art.toybox.shapes import box, oval

_WIDTH, _HEIGHT = 240, 135
_CELL = 30


class Scene(NamedTuple):
    grounds: Sequence[str]
    """Five, from the top."""
    things: Sequence[tuple[str, float, int]]
    """Each sprite's key, column and row."""
    lights: str = ""
    """Markup between the ground and the things."""


def cover(scene: Scene, drawings: Mapping[str, Drawing]) -> Image.Image:
    dice = Random(1)

    def put(key: str, x: float, y: float) -> str:
        art = drawings[key]
        frames = dice.choice(art.variants)
        picture = within(
            box(-art.width / 2, -art.height / 2, art.width, art.height),
            frames[len(frames) // 2 if key.startswith("weather.") else 0],
        )
        return move(picture, x=x + art.offset[0], y=y + art.offset[1])

    def height(row: float) -> float:
        return (row - 2) * _CELL + 2

    parts = [
        put(ground, x + drawings[ground].width / 2, height(row))
        for row, ground in enumerate(scene.grounds)
        for x in range(-_WIDTH // 2, _WIDTH // 2, drawings[ground].width)
    ]
    for row, ground in enumerate(scene.grounds):
        if f"{ground}.decor" in drawings:
            parts += [
                put(f"{ground}.decor", x + dice.uniform(0, 40), height(row))
                for x in (-110, -30, 60)
            ]
    for row, (above, below) in enumerate(pairwise(scene.grounds)):
        keys = f"seam.{above}.{below}", f"seam.{above}.any", f"seam.any.{below}"
        parts += [put(key, 0, height(row + 0.5)) for key in keys if key in drawings][:1]
    parts.append(scene.lights)
    parts += [put(key, (column - 3.5) * _CELL, height(row)) for key, column, row in scene.things]
    for key, art in drawings.items():
        count = round(art.density * 50) if key.startswith("weather.") else 0
        parts += [put(key, dice.uniform(-120, 120), dice.uniform(-68, 68)) for _ in range(count)]
    hero = move(flat(oval(0, 0, 26, 17), INK, 0.3), x=2, y=34, turn=-55) + move(
        frog(0.9), x=-2, y=14, turn=-55, size=2.1
    )
    return render(layers(parts, hero), _WIDTH, _HEIGHT, 3)
