"""The ground: tiles, the seams between lanes, and drifting stars."""

from functools import cache
from itertools import pairwise
from random import Random

from game.frame import Frame, Thing
from game.ui.drawing.brush import Brush
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Art, Clip

# For each depth: how many specks in a standard field, and pixels a second that they drift.
DEPTHS = {"far": (50, 8), "middle": (12, 24), "near": (8, 130)}
_MARGIN = 60


def draw_ground(
    brush: Brush,
    art: Art,
    frame: Frame,
    thing: Thing,
    clip: Clip,
    dy: float,
    time: float,
    drifting: bool,
) -> None:
    lens = brush.lens
    rect = lens.rect(thing.x, thing.y + dy, thing.width, thing.height)
    slide = 0.0
    if thing.width >= frame.width:
        # Ground runs on under the gutter, and neighbouring lanes' patterns do not line up.
        left = min(rect.x, lens.view.x)
        slide = (rect.x - left) / lens.zoom + thing.look.lane * 37 + thing.look.drift * time * 30
        rect = Rect(left, rect.y, rect.right - left, rect.height)
    else:
        rect = rect._replace(width=thing.width * lens.zoom)
    brush.tile(clip, clip.frame_at(time), rect, slide)
    if art.has(f"{thing.look.sprite}.far"):
        _draw_specks(brush, art, thing, time if drifting else 0)


def draw_seams(brush: Brush, art: Art, lanes: list[tuple[Thing, float]]) -> None:
    """`lanes` are the grounds, each with the height that its top is drawn at."""
    lens = brush.lens
    lanes.sort(key=lambda lane: lane[1])
    for (above, _), (below, y) in pairwise(lanes):
        top, foot = above.look.sprite, below.look.sprite
        keys = [f"seam.{top}.{foot}"] + (
            [f"seam.{top}.any", f"seam.any.{foot}"] if top != foot else []
        )
        if clip := art.clip(next(filter(art.has, keys), "")):
            height = clip.height * lens.zoom
            rect = Rect(lens.view.x, lens.to_screen(0, y)[1] - height / 2, lens.view.width, height)
            brush.tile(clip, 0, rect, (lens.x - lens.view.x) / lens.zoom)


def _draw_specks(brush: Brush, art: Art, sky: Thing, time: float) -> None:
    span = sky.width + 2 * _MARGIN
    for depth, (count, speed) in DEPTHS.items():
        for variant, (across, down, pace) in enumerate(_scatter(depth, count)):
            if clip := art.clip(f"{sky.look.sprite}.{depth}", variant=variant):
                x = (across * span - time * speed * pace) % span - _MARGIN
                brush.stamp(clip, 0, *brush.lens.to_screen(sky.x + x, sky.y + down * sky.height))


@cache
def _scatter(depth: str, count: int) -> list[tuple[float, float, float]]:
    random = Random(depth)
    return [(random.random(), random.random(), random.uniform(0.8, 1.2)) for _ in range(count)]
