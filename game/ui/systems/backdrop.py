"""Stars that drift over a sky."""

from functools import cache
from random import Random

from game.frame import Thing
from game.ui.drawing.brush import Brush
from game.ui.drawing.textures import Art

# For each depth: how many specks in a standard field, and pixels a second that they drift.
DEPTHS = {"far": (50, 8), "middle": (12, 24), "near": (8, 130)}
_MARGIN = 60


def draw_specks(brush: Brush, art: Art, sky: Thing, time: float) -> None:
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
