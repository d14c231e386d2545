from game.sim import rng
from game.sim.components.combat import Charger, Charges
from game.sim.components.core import Bounty, Player, Position, Velocity
from game.sim.components.motion import Acceleration, Flight, Formation, Transient
from game.sim.geometry import length, towards
from game.sim.world import World

WARNING_TICKS = 40


def charging(world: World) -> None:
    for _, (charges,) in world.query(Charges):
        if not charges.every:
            continue
        charges.due_in -= 1
        if charges.due_in == WARNING_TICKS:
            charges.chosen = _draw(world, charges)
            if charges.chosen:
                world.emit("warn", charges.chosen)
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
    players = world.query(Player, Position)
    if not (charger and position and players):
        return
    target = players[0][1][1]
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
    world.emit("charge", entity)
