"""Dark lanes, and the lights that show what is in them. They change only what can be seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.mechanic import Gauge, Mechanic, Premises
from game.ecs.parts import Cells, part
from game.ecs.units import PIXEL
from game.ecs.world import World

DARK, LIGHT = "dark", "light"
TOO_DARK_TO_SEE = 50
"""Percent, past which the bots and the test of fairness count only on lights."""


@dataclass(slots=True)
class Dark:
    """Is on the ground of a dark lane."""

    percent: int


@part
@dataclass(slots=True)
class Light:
    """Shines in dark lanes."""

    radius: Annotated[int, Cells("Cells that it lights all round.", 0, 20)] = 0
    beam: Annotated[int, Cells("Cells that its headlights reach ahead.", 0, 20)] = 0


def _gauges(world: World) -> Iterator[Gauge]:
    if lanes := world.query(Dark):
        for entity, (dark,) in lanes:
            yield Gauge(DARK, entity, dark.percent, 100)
        for entity, (light,) in world.query(Light):
            yield Gauge(LIGHT, entity, light.radius // PIXEL, light.beam // PIXEL)


DARKNESS = Mechanic(gauges=_gauges, premises=Premises(on_player={Light}, steady={Light}))
