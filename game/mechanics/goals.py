"""Goals, which win the game, and homes, which must each be filled once."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Lane, Position
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.parts import PrefabName, part
from game.ecs.space import Body
from game.ecs.systems import needs
from game.ecs.units import TICKS_A_SECOND
from game.ecs.world import World
from game.mechanics.crossing import HOME, Crossing
from game.mechanics.deadlines import Deadline
from game.mechanics.exploration import Explorer
from game.mechanics.objectives import Objective
from game.mechanics.players import PLAYER
from game.mechanics.respawning import restart
from game.mechanics.riding import stand
from game.mechanics.scoring import BONUS, points_for

GOAL = "goal"


@part
@dataclass(slots=True)
class Home:
    """A goal that is filled once. Reaching any other goal wins outright."""

    becomes: Annotated[str, PrefabName("What takes its place.")] = ""


def arrive(world: World, entity: int, other: Body) -> None:
    if crossing := world.get(entity, Crossing):
        crossing.reached, _ = other


@needs(Crossing)
def arriving(world: World) -> None:
    """Score each arrival. Then fill the home and start again, or win if it is a plain goal."""
    # Read before any home is filled, as two players may reach the same one on one tick.
    arrivals = []
    for entity, (crossing,) in world.query(Crossing):
        if goal := crossing.reached:
            arrivals.append((entity, crossing, world.get(goal, Home), points_for(world, goal)))
    for entity, crossing, home, points in arrivals:
        goal, crossing.reached = crossing.reached, 0
        if deadline := world.get(entity, Deadline):
            half_seconds = (deadline.allowed - deadline.spent) * 2 // TICKS_A_SECOND
            points += half_seconds * crossing.time_points
        world.emit(HOME, entity, points=points + crossing.fare)
        if home:
            _fill(world, goal, home)
            if not world.query(Home):
                world.emit(BONUS, entity, points=crossing.all_homes_points)
            restart(world, entity)
            if explorer := world.get(entity, Explorer):
                explorer.furthest = 0
        else:
            for objective, _ in world.query(Objective):
                world.remove(objective, Objective)


def _fill(world: World, goal: int, home: Home) -> None:
    position, lane = world.get(goal, Position), world.get(goal, Lane)
    world.despawn(goal)
    if home.becomes and position and lane:
        world.spawn(home.becomes, position.x, position.y, lane)


GOALS = Mechanic(
    contacts=[Contact(PLAYER, GOAL, (stand, arrive), underfoot=True)],
    premises=Premises(steady={Home}, tags={GOAL}),
)
