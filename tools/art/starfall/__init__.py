"""The art of the pack Starfall: a module for each stage, with its backdrop, walls and cast."""

from collections.abc import Mapping, Sequence
from random import Random

from PIL import Image

from tools.art import sheet
from tools.art.sheet import Drawing
from tools.art.starfall import belt, caves, forge, garden, tempest, yard
from tools.art.toybox.paint import faded, flat, glow, layers, move, solid
from tools.art.toybox.palette import GOLD, YELLOW
from tools.art.toybox.shapes import polygon, star
from tools.art.toybox.ships import hero
from tools.art.toybox.shrink import shrink

_STAGES = (belt, caves, yard, garden, tempest, forge)


def build(only: Sequence[str]) -> None:
    drawings = {key: art for stage in _STAGES for key, art in stage.drawings().items()}
    sheet.write_pack("starfall", drawings, _cover(drawings), shrink, only)


def _cover(drawings: Mapping[str, Drawing]) -> Image.Image:
    """The ship dives through falling stars, at what is eating them."""

    def picture(key: str) -> str:
        return drawings[key].variants[0][0]

    dice = Random(6)
    tail = faded(0.3, flat("M0 -7L-110 0L0 7Z", GOLD), flat("M0 -4L-60 0L0 4Z", YELLOW))
    falling = glow(0, 0, 20, GOLD, 0.5) + tail + solid(polygon(star(5, 11, 5.6), 1), YELLOW)
    stars = (
        move(falling, x=x, y=dice.uniform(-160, 130), turn=28, size=dice.uniform(0.45, 1.15))
        for x in range(-290, 130, 36)
    )
    scene = layers(
        move(picture("dawn"), size=0.76),
        stars,
        move(picture("eater"), x=215, y=-10, turn=-8, size=1.45),
        move(hero(0.25), x=-140, y=5, turn=16, size=4.6),
    )
    return sheet.render(scene, 640, 360, 1)
