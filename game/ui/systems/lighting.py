"""Dark lanes and their lights.

Darkness is a tint on each picture, and not a layer over the view, which software OpenGL could not
blend in time.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import NamedTuple

from game.ecs.mechanic import Gauge
from game.ecs.units import CELL_PIXELS
from game.frame import Thing
from game.mechanics.darkness import DARK, LIGHT
from game.ui.drawing.brush import Brush
from game.ui.drawing.canvas import WHITE, faded, mixed
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art

_NIGHT: Colour = (48, 52, 104, 255)
_SHADES = 32
_OVERHANG = 2 * CELL_PIXELS
"""A thing this far outside the view may show, and so must be lit."""
# However dark it is, what can hurt or must be landed on keeps this much of its light.
_LEAST_LIGHT = {"hazard": 0.4, "water": 0.4, "float": 0.3, "lily": 0.3}
_LEAST_LIGHT_IN_A_FIXED_SKIN = 0.55
_FULL_LIGHT = 0.55
"""The share of a light's radius within which it has not begun to fade."""
_POOL = 0.8
"""The share that is drawn on the ground. The faint rest would cost half as much again."""


class Lamp(NamedTuple):
    thing: Thing
    x: float
    y: float
    radius: float
    beam: float


class Lighting:
    """For one picture of one frame."""

    def __init__(
        self,
        things: Iterable[Thing],
        heights: tuple[float, float],
        gauges: Mapping[int, Mapping[str, Gauge]],
        place: Callable[[Thing], tuple[float, float]],
        art: Art,
    ) -> None:
        self._art = art
        self._least = _LEAST_LIGHT_IN_A_FIXED_SKIN if art.skin.is_fixed else 0
        self._darkness: dict[int, float] = {}
        """By row, as is the list of the lamps that reach it."""
        self._lamps: list[Lamp] = []
        self._reaching: dict[int, list[Lamp]] = defaultdict(list)
        self._top = 0.0
        """Where rows are counted from, as the lanes may have scrolled."""
        for thing in things:
            if own := gauges.get(thing.id):
                if dark := own.get(DARK):
                    self._top = self._top if self._darkness else thing.y
                    self._darkness[self._row(thing.centre[1])] = dark.fraction
                light = own.get(LIGHT)
                if light and _may_reach(thing, max(light.value, light.most), *heights):
                    self._lamps.append(Lamp(thing, *place(thing), light.value, light.most))
        for lamp in self._lamps:
            for row in range(self._row(lamp.y - lamp.radius), self._row(lamp.y + lamp.radius) + 1):
                self._reaching[row].append(lamp)

    def on_ground(self, ground: Thing) -> Colour:
        light = max(self._least / 2, _LEAST_LIGHT.get(ground.look.tag, 0))
        return _tint(self._darkness_at(ground.centre[1]) * (1 - light))

    def on(self, thing: Thing) -> Colour:
        if not self._darkness:
            return WHITE
        x, y = thing.centre
        row = self._row(y)
        light = max(self._least, _LEAST_LIGHT.get(thing.look.tag, 0.12))
        for _, lamp_x, lamp_y, radius, _ in self._reaching[row]:
            if radius and (gap := abs(lamp_x - x) - thing.width / 2) < radius:
                distance = math.hypot(max(0, gap), lamp_y - y)
                light = max(light, (1 - distance / radius) / (1 - _FULL_LIGHT))
                if light >= 1:
                    return WHITE
        return _tint(self._darkness.get(row, 0) * (1 - light))

    def shine(self, brush: Brush) -> None:
        """Add the lights to the ground."""
        glow, beam = (self._art.state("light", state) for state in ("glow", "beam"))
        if not (self._lamps and glow and beam):
            return
        lens = brush.lens
        with brush.canvas.blending("add"):
            for thing, x, y, radius, reach in self._lamps:
                if not (darkness := self._darkness_at(y)):
                    continue
                tint = faded(WHITE, darkness)
                if pool := radius * _POOL:
                    brush.fit(glow, lens.rect(x - pool, y - pool, 2 * pool, 2 * pool), 0, tint)
                if reach:
                    angle, ahead = math.radians(thing.look.facing), (thing.width + reach) / 2 - 4
                    x, y = x + ahead * math.cos(angle), y + ahead * math.sin(angle)
                    rect = lens.rect(x - reach / 2, y - beam.height / 2, reach, beam.height)
                    brush.fit(beam, rect, thing.look.facing, tint)

    def _darkness_at(self, y: float) -> float:
        return self._darkness.get(self._row(y), 0)

    def _row(self, y: float) -> int:
        return math.floor((y - self._top) / CELL_PIXELS)


def _may_reach(lamp: Thing, reach: float, top: float, foot: float) -> bool:
    reach += _OVERHANG
    return top - reach - lamp.height < lamp.y < foot + reach


def _tint(darkness: float) -> Colour:
    return _shade(round(darkness * _SHADES))


@cache
def _shade(step: int) -> Colour:
    return mixed(WHITE, _NIGHT, step / _SHADES)
