"""Enemies that leave their formation, one at a time, to dive at a player."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs import rng
from game.ecs.components import Position, Velocity
from game.ecs.events import Cue
from game.ecs.geometry import length, towards
from game.ecs.parts import FASTEST, Cells, Count, Speed, part
from game.ecs.systems import needs
from game.ecs.units import cells_a_second
from game.ecs.world import World
from game.mechanics.bounds import Transient
from game.mechanics.formations import Flight, Formation
from game.mechanics.movement import Acceleration
from game.mechanics.players import nearest_player
from game.mechanics.scoring import Bounty

WARN = Cue("warn")
CHARGE = Cue("charge")

WARNING_TICKS = 40


@part
@dataclass(slots=True)
class Charger:
    """Can be picked to leave its formation and charge at the nearest player."""

    speed: Annotated[int, Speed("Cells a second.", 1, FASTEST // 2)] = cells_a_second(10)
    curve: Annotated[int, Cells("Cells that it swings aside on the way.", 0, 10)] = 0
    worth: Annotated[int, Count("Multiplies its points while it charges.", 1, 100)] = 1


@dataclass(slots=True)
class Charges:
    """Picks one charger from the formation every so often."""

    stream: int
    every: int = 0
    due_in: int = 0
    chosen: int = 0


@needs(Charges)
def charging(world: World) -> None:
    """Pick a charger and warn of it. Shortly afterwards, launch it."""
    for _, (charges,) in world.query(Charges):
        if not charges.every:
            continue
        charges.due_in -= 1
        if charges.due_in == WARNING_TICKS:
            charges.chosen = _draw(world, charges)
            if charges.chosen:
                world.emit(WARN, charges.chosen)
        elif charges.due_in == 0:
            # The one that was chosen may have been shot since.
            alive = charges.chosen in world.kinds
            _charge(world, charges.chosen if alive else _draw(world, charges))
            charges.due_in, charges.chosen = charges.every, 0


def _draw(world: World, charges: Charges) -> int:
    ready = [each for each, _ in world.query(Charger, Formation) if not world.has(each, Flight)]
    return ready[rng.roll(charges.stream, world.state.tick, 0, len(ready) - 1)] if ready else 0


def _charge(world: World, entity: int) -> None:
    charger, position = world.get(entity, Charger), world.get(entity, Position)
    if not (charger and position and (target := nearest_player(world, position))):
        return
    across, down = target.x - position.x, target.y - position.y
    velocity = Velocity(*towards(across, down, charger.speed))
    if charger.curve:
        # A parabola through the target, which bulges towards the middle of the field.
        ticks = max(1, length(across, down) // charger.speed)
        side = 1 if position.y + target.y < world.state.height else -1
        pull = side * (8 * min(charger.curve, world.state.height // 2) // ticks**2)
        velocity.dy += pull * (ticks + 1) // 2
        world.add(entity, Acceleration(-pull))
    if bounty := world.get(entity, Bounty):
        bounty.points *= charger.worth
    world.remove(entity, Formation)
    world.add(entity, velocity, Transient())
    world.emit(CHARGE, entity)
