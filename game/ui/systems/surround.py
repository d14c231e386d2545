"""The scenery past the field's edges, which is in shade so that it is plainly out of bounds."""

import math
from collections.abc import Iterator, Sequence

from game.frame import Frame, Thing
from game.mechanics.riding import PIT
from game.sprites import look_and_name
from game.ui.drawing.brush import Brush
from game.ui.drawing.canvas import faded
from game.ui.drawing.textures import Art

_DARK = (10, 7, 26, 255)
_SHADE = 0.48
# The shade deepens in steps towards the edge, so that traffic seems to come out from under it.
_STEPS = (26, 17, 10, 5)
_LAND = "grass"
_HEADROOM = 8
_MOST_REPEATS = 40
_SPARE_LANES = 5_000
"""Added to a copy's lane number, so that it gets a pattern of its own."""


def grounds_beyond(
    frame: Frame, shown: Sequence[Thing], top: float, foot: float
) -> Iterator[Thing]:
    """Copies of the outermost grounds, as far as those two heights."""
    grounds = [each for each in shown if each.width >= frame.width and not each.look.layer]
    if not grounds:
        return
    first = min(grounds, key=lambda each: each.y)
    last = max(grounds, key=lambda each: each.y + each.height)
    if first.look.tag == PIT:
        # More of a pit would be a dark bar, so there is land beyond it.
        theme = look_and_name(first.look.sprite)[0]
        land = f"{theme}/{_LAND}" if theme else _LAND
        first = first._replace(look=first.look._replace(sprite=land, state="", portrait=None))
    for edge, way, gap in ((first, -1, first.y - top), (last, 1, foot - last.y - last.height)):
        for n in range(1, min(math.ceil(gap / edge.height), _MOST_REPEATS) + 1):
            lane = edge.look.lane and edge.look.lane + _SPARE_LANES + way * n
            yield edge._replace(
                y=edge.y + way * n * edge.height, look=edge.look._replace(lane=lane)
            )


def within(frame: Frame, ground: Thing) -> Thing:
    """A ground that is wholly outside the field is lit as the nearest row inside it is."""
    if -ground.height < ground.y < frame.height:
        return ground
    return ground._replace(y=0 if ground.y < 0 else frame.height - ground.height)


def shade(brush: Brush, art: Art) -> None:
    """Call once the ground is drawn. What is drawn next is cut off at the bounds."""
    canvas, view, bounds = brush.canvas, brush.lens.view, brush.lens.bounds
    if bounds is None:
        return
    dark = min(_DARK, art.colours["background"], key=sum)
    for strip in view.around(bounds):
        canvas.fill(strip, faded(dark, _SHADE))
    for reach in _STEPS:
        for strip in bounds.inset(-reach).around(bounds):
            canvas.fill(strip, faded(dark, 0.14))
    # The flat skins' grounds are too dark for shade alone to show the edge.
    for strip in bounds.inset(-2).around(bounds) if art.skin.is_fixed else ():
        canvas.fill(strip, faded(art.colours["text"], 0.7))
    # Tall things in the top row stand a little above it.
    rise = min(_HEADROOM * brush.lens.zoom, bounds.y - view.y)
    canvas.layer(bounds._replace(y=bounds.y - rise, height=bounds.height + rise))
