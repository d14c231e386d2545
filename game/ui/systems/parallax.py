"""A sky, and the layers that slide over it at their own speeds."""

from dataclasses import replace
from functools import cache
from random import Random

from game.ecs.units import CELL_PIXELS
from game.ui.drawing.brush import Brush
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Clip
from game.ui.systems.ground import Ground

# From the back. Each has the count and the speed that it takes if its sprite gives none.
LAYERS = {
    "far": (50, 8),
    "middle": (12, 24),
    "ceiling": (0, 30),
    "floor": (0, 30),
    "near": (8, 130),
}
_MOST_SCATTERED = 200


def is_sky(ground: Ground) -> bool:
    return not ground.thing.look.lane and any(
        each in LAYERS for each in ground.art.states(ground.name)
    )


def draw_sky(brush: Brush, sky: Ground, time: float) -> None:
    """It fills the view, which may reach past the field."""
    view, clip = brush.lens.view, sky.clip
    if clip.height > sky.thing.height / 2:
        # A scene, and no small pattern: it is shown whole, and its layers are to its scale.
        brush = Brush(brush.canvas, replace(brush.lens, zoom=view.height / clip.height))
    zoom = brush.lens.zoom
    with brush.canvas.opaque(clip.is_opaque):
        centred = (view.width / zoom - clip.width) / 2
        brush.tile(clip, clip.frame_at(time), view, centred + clip.spec.drift[0] * time)
    for name, (count, speed) in LAYERS.items():
        if not (layer := sky.art.state(sky.name, name)):
            continue
        slide = (layer.spec.drift[0] or -speed) * time
        if count:
            cells = sky.thing.width * sky.thing.height / CELL_PIXELS**2
            count = min(round(layer.spec.density * cells) or count, _MOST_SCATTERED)
            _scatter(brush, sky, name, layer, count, slide)
        else:
            height = layer.height * zoom
            top = view.y if name == "ceiling" else view.bottom - height
            brush.tile(layer, 0, Rect(view.x, top, view.width, height), slide)


def _scatter(brush: Brush, sky: Ground, name: str, first: Clip, count: int, slide: float) -> None:
    view, zoom = brush.lens.view, brush.lens.zoom
    width = first.width * zoom
    span = view.width + width
    for variant, (across, down, pace) in enumerate(_places(name, count)):
        if clip := sky.art.state(sky.name, name, variant):
            x = (across * span + slide * pace * zoom) % span - width / 2
            brush.stamp(clip, 0, view.x + x, view.y + down * view.height)


@cache
def _places(name: str, count: int) -> list[tuple[float, float, float]]:
    random = Random(name)
    return [(random.random(), random.random(), random.uniform(0.8, 1.2)) for _ in range(count)]
