"""Getting from the start to a goal: against the clock, and perhaps with a passenger."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Lane, Lives, Position, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Gauge, Mechanic, Premises
from game.ecs.parts import Count, PrefabName, part, part_named
from game.ecs.prefabs import required_part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import needs, on
from game.ecs.units import CELL, TICKS_A_SECOND, seconds
from game.ecs.world import World
from game.mechanics.damage import HURT, Respawn, wound
from game.mechanics.objectives import Objective
from game.mechanics.players import PLAYER
from game.mechanics.riding import Rider, stand
from game.mechanics.scoring import BONUS, points_for

ADVANCE = Cue("advance")
ESCORT = Cue("escort")
HOME = Cue("home")
HURRY = Cue("hurry")

TIME, PASSENGER = "time", "passenger"
GOAL = "goal"
HURRY_TICKS = seconds(5)


@part_named("homing", requires=(Respawn,))
@dataclass(slots=True)
class Crossing:
    """Makes for a goal, and starts again from where it began."""

    time_points: Annotated[int, Count("Points for each half second left.")] = 0
    all_homes_points: Annotated[int, Count("Points for filling the last home.")] = 0
    reached: int = 0
    """The goal that it has arrived at on this tick."""
    passenger: str = ""
    fare: int = 0


@part
@dataclass(slots=True)
class Explorer:
    """Scores for each row that it is the first to reach on this crossing."""

    points: Annotated[int, Count("Points a row.")] = 0
    furthest: int = 0
    """Rows above the start."""


@dataclass(slots=True)
class Deadline:
    allowed: int
    spent: int = 0


@part
@dataclass(slots=True)
class Home:
    """A goal that is filled once. Reaching any other goal wins outright."""

    becomes: Annotated[str, PrefabName("What takes its place.")] = ""


def arrive(world: World, entity: int, other: Body) -> None:
    if crossing := world.get(entity, Crossing):
        crossing.reached, _ = other


def escort(world: World, entity: int, other: Body) -> None:
    friend, _ = other
    crossing, sprite = world.get(entity, Crossing), world.get(friend, Sprite)
    if crossing and sprite and not crossing.passenger:
        crossing.passenger, crossing.fare = sprite.name, points_for(world, friend)
        world.emit(ESCORT, entity)
        world.despawn(friend)


@needs(Explorer)
def exploring(world: World) -> None:
    """Score for each new row reached unhurt."""
    for entity, (explorer, start, position, lives) in world.query(
        Explorer, Respawn, Position, Lives
    ):
        rows = (start.y - position.y) // CELL
        if rows > explorer.furthest and not lives.wounds:
            # A pipe passes several at once.
            for _ in range(rows - explorer.furthest):
                world.emit(ADVANCE, entity, points=explorer.points)
            explorer.furthest = rows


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


@needs(Deadline)
def deadlines(world: World) -> None:
    """Run each crossing's clock, and hurt whoever is out of time."""
    for entity, (deadline, _) in world.query(Deadline, Position):
        if entity in world.cued(HOME):
            continue
        deadline.spent += 1
        left = deadline.allowed - deadline.spent
        if left == HURRY_TICKS:
            world.emit(HURRY, entity)
        elif left <= 0:
            wound(world, entity, "time")


@on(HURT)
def respawning(world: World) -> None:
    """Send whoever has lost a life back to the start."""
    for entity in world.cued(HURT):
        restart(world, entity)


def restarted(world: World) -> list[int]:
    """Who has been sent back on this tick, after a lost life or a filled home."""
    arrived = world.cued(HOME)
    return [*world.cued(HURT), *(arrived if arrived and world.query(Objective) else ())]


def restart(world: World, entity: int) -> None:
    crossing, start = world.get(entity, Crossing), world.get(entity, Respawn)
    position = world.get(entity, Position)
    if not (crossing and start and position):
        return
    position.x, position.y = start.x, start.y
    crossing.passenger, crossing.fare = "", 0
    if rider := world.get(entity, Rider):
        rider.carrier = rider.offset = 0
    if explorer := world.get(entity, Explorer):
        # On a treadmill the start may be further on, and being put there earns nothing.
        explorer.furthest = max(0, explorer.furthest)
    if deadline := world.get(entity, Deadline):
        deadline.spent = 0
    if sprite := world.get(entity, Sprite):
        sprite.facing = required_part(world.prefabs[world.kinds[entity]], Sprite).facing


def _fill(world: World, goal: int, home: Home) -> None:
    position, lane = world.get(goal, Position), world.get(goal, Lane)
    world.despawn(goal)
    if home.becomes and position and lane:
        world.spawn(home.becomes, position.x, position.y, lane)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (deadline,) in world.query(Deadline):
        left, allowed = deadline.allowed - deadline.spent, deadline.allowed
        yield Gauge(TIME, entity, left, allowed, "time", is_bar=True, alarm=5 * left < allowed)
    for entity, (crossing,) in world.query(Crossing):
        if crossing.passenger:
            yield Gauge(PASSENGER, entity, text=crossing.passenger)


CROSSING = Mechanic(
    contacts=[
        Contact(PLAYER, "friend", (escort,), also=True),
        Contact(PLAYER, GOAL, (stand, arrive), underfoot=True),
    ],
    gauges=_gauges,
    stats=[
        Stat("rows", "Cross {}", "row", cue=ADVANCE),
        Stat("homes", "Reach {}", "home", cue=HOME),
        Stat(
            "hurries",
            "Have {}",
            "warning from the clock",
            "warnings from the clock",
            cue=HURRY,
            is_cost=True,
        ),
        Stat("friends", "Give {} a lift", "friend", cue=ESCORT),
    ],
    premises=Premises(
        on_player={Crossing, Explorer}, steady={Home}, tags={GOAL}, collected={"friend"}
    ),
)
