"""Open air wears a runner down. Close behind another, it is drawn along and recovers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.parts import Cells, Count, part
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import TICKS_A_SECOND, cells
from game.ecs.world import World
from game.mechanics.following import Follower
from game.mechanics.galloping import FULL_STAMINA, Effort, Gallop
from game.mechanics.players import Player

TUCK_IN = Cue("tuck_in")

SHELTERED, WAKE, SHELTER_TIME = "sheltered", "wake", "shelter_time"

_SHELTERED_STRAIN = -30
# Open air never empties stamina. At `_LAST_LEGS` it costs `_FADING` percent of speed instead.
_LAST_LEGS, _FADING = FULL_STAMINA // 10, 5
# `TUCK_IN` is cued again only after this long out of shelter.
_TICKS_TO_FORGET = 30


@part
@dataclass(slots=True)
class Slipstream:
    """Tires in open air, and recovers close behind another runner. It needs `open_lanes`."""

    reach: Annotated[int, Cells("The longest gap that still gives shelter.", 0.2, 10)] = cells(2.4)
    shelter: Annotated[int, Count("Percent of its `recovery` that it gets there.", 0, 400)] = 45
    wind: Annotated[int, Count("Percent of its `recovery` that it loses elsewhere.", 0, 400)] = 22
    tow: Annotated[int, Count("Percent more speed in shelter.", 0, 50)] = 6
    exposed_for: int = _TICKS_TO_FORGET
    sheltered_ticks: int = 0


@needs(Slipstream)
def slipstreaming(world: World) -> None:
    """Shelter each runner that is close behind another, and expose the rest."""
    for entity, (stream, follower, effort, gallop) in world.query(
        Slipstream, Follower, Effort, Gallop
    ):
        if follower.ahead and follower.gap <= stream.reach:
            if stream.exposed_for >= _TICKS_TO_FORGET:
                world.emit(TUCK_IN, entity)
            stream.exposed_for = 0
            stream.sheltered_ticks += 1
            effort.rest += stream.shelter - 100
            effort.strain += _SHELTERED_STRAIN
            effort.tow += stream.tow
        else:
            stream.exposed_for = min(stream.exposed_for + 1, _TICKS_TO_FORGET)
            is_spent = gallop.stamina <= _LAST_LEGS
            effort.rest -= 100 + (0 if is_spent else stream.wind)
            effort.drag += _FADING * is_spent


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (stream, follower) in world.query(Slipstream, Follower):
        yield Gauge(WAKE, entity, stream.reach)
        if not stream.exposed_for:
            yield Gauge(SHELTERED, entity, follower.ahead)
    for entity, (stream, _) in world.query(Slipstream, Player):
        yield Gauge(SHELTER_TIME, entity, stream.sheltered_ticks // TICKS_A_SECOND)


SLIPSTREAM = Mechanic(
    stats=[Stat("slipstream", "Slipstream for {}", "second", gauge=SHELTER_TIME)], gauges=_gauges
)
