"""The ground: its tiles, the decor on them, and the seams where two lanes meet."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from random import Random
from typing import NamedTuple

from game.ecs.units import CELL_PIXELS, TICKS_A_SECOND
from game.frame import Frame, Thing
from game.mechanics.riding import WATER
from game.sprites import look_and_name
from game.ui.drawing.brush import Brush
from game.ui.drawing.canvas import WHITE, mixed
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art, Clip

_STRETCH = 10 * CELL_PIXELS
"""Decor is dealt out for this much of a lane at a time."""
_LEAST_DECORATED_ZOOM = 0.6
# Water lags behind what floats on it, or the logs would seem to lie still.
_CURRENT = 0.5


class Ground(NamedTuple):
    """A thing that is drawn with tiles."""

    thing: Thing
    clip: Clip
    art: Art
    y: float
    """Where its top is drawn."""
    tint: Colour = WHITE

    @property
    def name(self) -> str:
        return look_and_name(self.thing.look.sprite)[1]

    def slide(self, time: float) -> float:
        """Each lane's pattern starts some whole cells along, so that no two line up."""
        look = self.thing.look
        speed = look.drift * TICKS_A_SECOND * (_CURRENT if look.tag == WATER else 1)
        return shuffled(look.lane) % 64 * CELL_PIXELS + speed * time


def shuffled(number: int) -> int:
    """A choice that never changes, and shows no pattern from one number to the next."""
    number = number * 0x9E3779B1 & 0xFFFFFFFF
    return ((number ^ number >> 15) * 0x85EBCA6B & 0xFFFFFFFF) >> 13


def draw_tiles(brush: Brush, frame: Frame, ground: Ground, time: float) -> None:
    _draw_fill(brush, frame, ground, time)
    _draw_front(brush, ground, time)


def _draw_fill(brush: Brush, frame: Frame, ground: Ground, time: float) -> None:
    thing, clip, lens = ground.thing, ground.clip, brush.lens
    rect, slide = lens.rect(thing.x, ground.y, thing.width, thing.height), 0.0
    if thing.width >= frame.width:
        # It runs on past the field's edges, to those of the view.
        left, right = min(rect.x, lens.view.x), max(rect.right, lens.view.right)
        slide = (rect.x - left) / lens.zoom + ground.slide(time)
        rect = Rect(left, rect.y, right - left, rect.height)
    else:
        clip, rect = clip.narrowed(thing.width), rect._replace(width=thing.width * lens.zoom)
    is_mirrored = clip.spec.turn == "mirror" and thing.look.drift < 0
    brush.tile(clip, clip.frame_at(time), rect, slide, ground.tint, is_mirrored)


def _draw_front(brush: Brush, ground: Ground, time: float) -> None:
    if front := ground.art.state(ground.name, "front"):
        _draw_strip(brush, front, front.frame_at(time), ground.y, 0, ground.tint)


def draw_grounds(brush: Brush, frame: Frame, grounds: Sequence[Ground], time: float) -> None:
    """Those that are as wide as the field."""
    if not grounds:
        return
    lens = brush.lens
    rects = [lens.rect(0, each.y, frame.width, each.thing.height) for each in grounds]
    spans = [
        (it.y, it.bottom) for it in rects if it.y < lens.view.bottom and it.bottom > lens.view.y
    ]
    opaque = list(takewhile(lambda each: each.clip.is_opaque, grounds))
    with brush.canvas.opaque():
        for ground in opaque:
            _draw_fill(brush, frame, ground, time)
    for ground in opaque:
        _draw_front(brush, ground, time)
    for ground in grounds[len(opaque) :]:
        draw_tiles(brush, frame, ground, time)
    _dress_lanes(brush, grounds, time)
    is_solid = len(opaque) == len(grounds) and all(each.thing.look.lane for each in grounds)
    brush.canvas.end_in_bands(spans if is_solid else ())


def _dress_lanes(brush: Brush, grounds: Sequence[Ground], time: float) -> None:
    lanes = sorted((each for each in grounds if each.thing.look.lane), key=lambda each: each.y)
    if brush.lens.zoom > _LEAST_DECORATED_ZOOM:
        for lane, below in zip(lanes, [*lanes[1:], None], strict=False):
            _draw_decor(brush, lane, below, time)
    for above, below in pairwise(lanes):
        if clip := _seam(above, below):
            slide = shuffled(below.thing.look.lane) % 64 * CELL_PIXELS
            _draw_strip(brush, clip, 0, below.y, slide, mixed(above.tint, below.tint, 0.5))


def _seam(above: Ground, below: Ground) -> Clip | None:
    if above.thing.look.portrait or below.thing.look.portrait:
        return None  # The skin's bank would not match a level's own picture.
    top, foot = above.name, below.name
    choices = [(above.art, f"{top}.{foot}")]
    if top != foot or above.art is not below.art:
        choices += [
            (below.art, f"{top}.{foot}"),
            (above.art, f"{top}.any"),
            (below.art, f"any.{foot}"),
        ]
    found = (art.state("seam", pair, shuffled(below.thing.look.lane)) for art, pair in choices)
    return next(filter(None, found), None)


def _draw_strip(brush: Brush, clip: Clip, index: int, y: float, slide: float, tint: Colour) -> None:
    lens = brush.lens
    top = lens.to_screen(0, y + clip.spec.offset[1] - clip.height / 2)[1]
    rect = Rect(lens.view.x, top, lens.view.width, clip.height * lens.zoom)
    brush.tile(clip, index, rect, (lens.x - lens.view.x) / lens.zoom + slide, tint)


def _draw_decor(brush: Brush, lane: Ground, below: Ground | None, time: float) -> None:
    key = f"{lane.name}.decor"
    if lane.thing.look.portrait or not (first := lane.art.clip(key)):
        return
    lens, look, slide = brush.lens, lane.thing.look, lane.slide(time)
    left, right = (lens.to_field(x, 0)[0] - slide for x in (lens.view.x, lens.view.right))
    left, right = left - first.width / 2, right + first.width / 2
    # Where the same ground goes on, decor lies across the join and hides the rows.
    goes_on = below and below.thing.look.sprite == look.sprite and not _seam(lane, below)
    is_still = below and not (look.drift or below.thing.look.drift)
    room = lane.thing.height - (0 if goes_on and is_still else first.height)
    tint = WHITE if first.spec.lit else lane.tint
    for stretch in range(math.floor(left / _STRETCH), math.ceil(right / _STRETCH)):
        for x, down, variant in _dealt(look.lane, stretch, first.spec.density):
            if left < x < right and (clip := lane.art.clip(key, variant=variant)):
                place = lens.to_screen(x + slide, lane.y + first.height / 2 + down * room)
                brush.stamp(clip, clip.frame_at(time), *place, tint=tint)


@lru_cache(1_024)
def _dealt(lane: int, stretch: int, density: float) -> list[tuple[float, float, int]]:
    """Each mark's x, how far down its lane it is, and its picture."""
    dice = Random(shuffled(lane) + stretch)
    count = int(density * _STRETCH / CELL_PIXELS + dice.random())
    return [
        ((stretch + (n + dice.random()) / count) * _STRETCH, dice.random(), dice.getrandbits(12))
        for n in range(count)
    ]
