"""Changing with time, as a turtle does that dives."""

from collections.abc import Collection
from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated

from game.ecs.components import NO_TAG, Collider, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import LONGEST_TIME, SHORTEST_TIME, Seconds, Setting, TagName, part
from game.ecs.systems import needs
from game.ecs.world import World

SLAM = Cue("slam")

_SECONDS = attrgetter("seconds")


@dataclass(frozen=True, slots=True)
class CycleStep:
    """One stretch of a cycle."""

    seconds: Annotated[int, Seconds("How long it lasts.", SHORTEST_TIME, LONGEST_TIME)] = 60
    tag: Annotated[str, TagName("The collider's tag meanwhile.")] = NO_TAG
    state: Annotated[str, Setting("The sprite's state meanwhile.")] = ""
    slams: Annotated[bool, Setting("It begins with a bang, as a press does.")] = False


@part
@dataclass(slots=True)
class Cycle:
    """Goes through timed phases, as a turtle does that dives."""

    phases: Annotated[tuple[CycleStep, ...], Setting("The phases, in order.")] = (CycleStep(),)
    repeat: Annotated[bool, Setting("Start again after the last; otherwise vanish.")] = True
    age: Annotated[
        int, Seconds("Seconds into the cycle at which a placed one starts.", 0, LONGEST_TIME)
    ] = 0

    @property
    def duration(self) -> int:
        return sum(map(_SECONDS, self.phases))

    def until(self, tags: Collection[str], later: int) -> int:
        """Ticks, counted from `later` ticks on, before it has one of these tags."""
        wait = -((self.age - 1 + later) % self.duration)
        for step in self.phases * 2:
            if step.tag in tags and wait + step.seconds > 0:
                return max(0, wait)
            wait += step.seconds
        return wait


@needs(Cycle)
def cycles(world: World) -> None:
    """Set each cycler's tag and sprite for its age, and remove one whose only cycle is over."""
    for entity, (cycle, collider, sprite) in world.query(Cycle, Collider, Sprite):
        laps, moment = divmod(cycle.age, cycle.duration)
        cycle.age += 1
        if laps and not cycle.repeat:
            world.despawn(entity)
        for step in cycle.phases:
            moment -= step.seconds
            if moment < 0:
                collider.tag, sprite.state = step.tag, step.state
                if step.slams and moment == -step.seconds:
                    world.emit(SLAM, entity)
                break


CYCLES = Mechanic(premises=Premises(timed={Cycle}))
