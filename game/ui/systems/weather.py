"""Rain, snow, mist and the like: the skin's `weather.NAME` sprites, scattered over the view.

Where each mote is follows from the time alone, so a replay or a rewind needs no memory of them.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from game.ecs.units import CELL_PIXELS
from game.ui.drawing.brush import Brush
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.skin import WEATHER
from game.ui.drawing.textures import Art, Clip
from game.ui.systems.ground import Ground

MOST_MOTES = 120
"""Of each kind."""
# The pattern of motes repeats at these distances, which are more than a usual view.
_WIDTH, _HEIGHT = 30 * CELL_PIXELS, 16 * CELL_PIXELS
_CELLS = _WIDTH * _HEIGHT / CELL_PIXELS**2
_LEAST_ZOOM = 0.6
_FADE = 20

Span = tuple[float, float]


def draw_weather(brush: Brush, grounds: Sequence[Ground], time: float, scroll: float) -> None:
    """Each look's weather is over its own lanes."""
    if brush.lens.zoom < _LEAST_ZOOM:
        return
    for art, (top, foot) in _spans(grounds):
        for state in art.states(WEATHER):
            _draw_motes(brush, art, state, (top, foot), time, scroll)


def _spans(grounds: Sequence[Ground]) -> list[tuple[Art, Span]]:
    spans: list[tuple[Art, Span]] = []
    for ground in sorted(grounds, key=lambda each: each.y):
        top = spans.pop()[1][0] if spans and spans[-1][0] is ground.art else ground.y
        spans.append((ground.art, (top, ground.y + ground.thing.height)))
    return spans


def _draw_motes(brush: Brush, art: Art, state: str, span: Span, time: float, scroll: float) -> None:
    if not (first := art.state(WEATHER, state)):
        return
    lens, spec = brush.lens, first.spec
    left, top = lens.to_field(lens.view.x, lens.view.y)
    right, foot = lens.to_field(lens.view.right, lens.view.bottom)
    left, right = left - first.width / 2, right + first.width / 2
    top, foot = max(span[0], top - first.height / 2), min(span[1], foot + first.height / 2)
    count = min(MOST_MOTES, round(spec.density * _CELLS))
    for variant, (across, down, pace, phase) in enumerate(_motes(state, count)):
        age = time * pace + phase * 10
        if not spec.loop:
            # It plays once, and then starts again somewhere else.
            lives, age = divmod(age, first.seconds)
            across, down = across + lives * 0.618, down + lives * 0.382 * pace
        x = across * _WIDTH + spec.drift[0] * age + spec.sway * math.sin(time * pace + phase * 7)
        y = (
            down * _HEIGHT
            + spec.drift[1] * age
            + spec.sway * math.cos(time * pace * 0.7 + phase * 9) / 2
        )
        clip: Clip | None = None
        for row in _repeats(y - scroll, top, foot, _HEIGHT):
            inside = min(row - span[0], span[1] - row)
            tint = faded(WHITE, inside / _FADE) if inside < _FADE else WHITE
            for column in _repeats(x, left, right, _WIDTH):
                if clip := clip or art.state(WEATHER, state, variant):
                    brush.stamp(clip, clip.frame_at(age), *lens.to_screen(column, row), tint=tint)


def _repeats(place: float, least: float, most: float, period: int) -> list[float]:
    first = least + (place - least) % period
    if first + period >= most:
        return [first] if first < most else []
    return [first + n * period for n in range(math.ceil((most - first) / period))]


@lru_cache(64)
def _motes(state: str, count: int) -> list[tuple[float, float, float, float]]:
    dice = Random(state)
    return [
        (dice.random(), dice.random(), dice.uniform(0.8, 1.2), dice.random()) for _ in range(count)
    ]
