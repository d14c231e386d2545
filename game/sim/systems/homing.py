from game.sim.components.core import Lane, Lives, Objective, Position
from game.sim.components.crossing import Deadline, Explorer, Home, Homing
from game.sim.effects import points_for, wound
from game.sim.restart import restart_crossing
from game.sim.units import CELL, TICKS_A_SECOND, seconds
from game.sim.world import World

HURRY_TICKS = seconds(5)


def exploring(world: World) -> None:
    for entity, (explorer, trip, position, lives) in world.query(Explorer, Homing, Position, Lives):
        rows = (trip.start_y - position.y) // CELL
        if rows > explorer.furthest and not lives.wounds:
            explorer.furthest = rows
            world.emit("advance", entity, points=explorer.points)


def homing(world: World) -> None:
    for entity, (trip,) in world.query(Homing):
        goal, trip.reached = trip.reached, 0
        if not goal:
            continue
        points = points_for(world, goal) + trip.fare
        if deadline := world.get(entity, Deadline):
            half_seconds = (deadline.allowed - deadline.spent) * 2 // TICKS_A_SECOND
            points += half_seconds * trip.time_points
        world.emit("home", entity, points=points)

        if home := world.get(goal, Home):
            _fill(world, goal, home)
            if not world.query(Home):
                world.emit("bonus", entity, points=trip.all_homes_points)
            restart_crossing(world, entity)
            if explorer := world.get(entity, Explorer):
                explorer.furthest = 0
        else:
            for objective, _ in world.query(Objective):
                world.remove(objective, Objective)


def deadlines(world: World) -> None:
    """Runs after `homing`, so that arriving on the last tick is in time."""
    for entity, (deadline,) in world.query(Deadline):
        if any(event.cue == "home" for event in world.events):
            continue
        deadline.spent += 1
        left = deadline.allowed - deadline.spent
        if left == HURRY_TICKS:
            world.emit("hurry", entity)
        elif left <= 0:
            wound(world, entity, "time")


def _fill(world: World, goal: int, home: Home) -> None:
    position, lane = world.get(goal, Position), world.get(goal, Lane)
    world.despawn(goal)
    if home.becomes and position and lane:
        world.spawn(home.becomes, position.x, position.y, lane)
