"""Moving from lane to lane of a track, wherever there is room alongside."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Collider, Position, Velocity
from game.ecs.events import Cue
from game.ecs.mechanic import Mechanic
from game.ecs.parts import Seconds, part_named
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.input import Intent

SWERVE = Cue("swerve")
NO_ROOM = Cue("no_room")

# A press waits this long for room, and a held key asks again this often.
PATIENCE = 22
_SQUEEZE = 85
"""The percentage of its length that a runner needs alongside."""


@part_named("lane_changer")
@dataclass(slots=True)
class LaneChanger:
    """Changes lane on up and down, in a race with `open_lanes`."""

    takes: Annotated[int, Seconds("Seconds to cross to the next lane.", 0.05, 2)] = 12
    lane: int = 0
    """The one that it is in or making for, from 1 at the top."""
    leaving: int = 0
    """While it crosses it takes up this lane too. Otherwise this is `lane`."""
    lanes: int = 0
    lane_height: int = 0
    to_go: int = 0
    wish: int = 0
    wish_for: int = 0
    held: int = 0

    def is_in(self, lane: int) -> bool:
        return lane in (self.lane, self.leaving)


def has_room(world: World, entity: int, lane: int) -> bool:
    """Whether that lane exists, and nobody is alongside in it."""
    me, at, box = (
        world.get(entity, LaneChanger),
        world.get(entity, Position),
        world.get(entity, Collider),
    )
    if not (me and at and box and 1 <= lane <= me.lanes):
        return False
    reach = box.width * _SQUEEZE // 100
    return not any(
        abs(place.x - at.x) < reach and other.is_in(lane) and rival != entity
        for rival, (other, place) in world.query(LaneChanger, Position)
    )


@needs(LaneChanger)
def changing_lanes(world: World) -> None:
    """Start each change of lane that is asked for and has room, and steer those under way."""
    for entity, (changer, intent, velocity) in world.query(LaneChanger, Intent, Velocity):
        if intent.dy and (intent.dy != changer.held or not changer.wish_for):
            changer.wish, changer.wish_for = intent.dy, PATIENCE
        changer.held = intent.dy
        if not changer.to_go:
            changer.leaving = changer.lane
            if changer.wish:
                _try_to_cross(world, entity, changer)
        if changer.wish_for:
            changer.wish_for -= 1
            changer.wish *= bool(changer.wish_for)
        step = -(-changer.lane_height // changer.takes)
        velocity.dy = min(max(changer.to_go, -step), step)
        changer.to_go -= velocity.dy


def _try_to_cross(world: World, entity: int, changer: LaneChanger) -> None:
    if has_room(world, entity, changer.lane + changer.wish):
        changer.lane += changer.wish
        changer.to_go, changer.wish = changer.wish * changer.lane_height, 0
        world.emit(SWERVE, entity)
    elif changer.wish_for == 1:
        world.emit(NO_ROOM, entity)


LANE_CHANGES = Mechanic(leaves_lane=[LaneChanger])
