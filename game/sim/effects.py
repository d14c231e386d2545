"""What a contact can do. Each effect takes the entity that sensed it, and the body touched."""

from game.sim.components.combat import Boost, Weapon
from game.sim.components.core import Bounty, Lives, Objective, Position, Sprite
from game.sim.components.crossing import Homing, Rider
from game.sim.components.motion import Attached
from game.sim.components.racing import FULL_STAMINA, Gallop
from game.sim.space import Body
from game.sim.units import CELL, cell_centre, whole_cells
from game.sim.world import World

MOST_EXTRA_SHOTS = 4
MOST_HASTE = 100
ALLY_PLACES = (-CELL, CELL)

JUMP_TICKS = 42
# Ticks left in the air on meeting a hurdle: enough to clear it, and just right.
CLEAR_JUMP = 10
PERFECT_JUMP = range(24, 37)
STUMBLE_TICKS = 50


def wound(world: World, entity: int, cause: str) -> None:
    """Mark a hit for the lives system to settle. One incident costs a player one life."""
    lives = world.get(entity, Lives)
    if lives and can_be_hurt(world, entity):
        lives.wounds += 1
        lives.cause = cause


def can_be_hurt(world: World, entity: int) -> bool:
    lives = world.get(entity, Lives)
    if lives is None:
        return entity in world.kinds
    if lives.wounds and (lives.grace or world.has(entity, Homing)):
        return False
    return not lives.safe_for and lives.wounds < lives.count


def points_for(world: World, entity: int) -> int:
    bounty = world.get(entity, Bounty)
    return bounty.points if bounty else 0


def hurt(world: World, entity: int, other: Body) -> None:
    wound(world, entity, other[1][1].tag)


def strike(world: World, entity: int, other: Body) -> None:
    wound(world, other[0], "shot")
    world.despawn(entity)


def crash(world: World, entity: int, other: Body) -> None:
    world.state.crashed += 1
    world.emit("destroy", other[0])
    world.despawn(other[0])


def ride(world: World, entity: int, other: Body) -> None:
    """Settle on the nearest cell of the float."""
    rider, position = world.get(entity, Rider), world.get(entity, Position)
    if rider and position:
        carrier, (place, collider) = other
        length = whole_cells(collider.width)
        stern = place.x - length * CELL // 2
        nearest = stern + cell_centre(min((position.x - stern) // CELL, length - 1))
        # Landing must not be what takes a rider over the edge.
        if 0 <= nearest <= world.state.width:
            position.x = nearest
        rider.carrier, rider.seat = carrier, position.x - place.x


def stand(world: World, entity: int, other: Body) -> None:
    """Settle on the nearest cell of the board."""
    rider, position = world.get(entity, Rider), world.get(entity, Position)
    if rider and position:
        position.x = cell_centre(min(position.x, world.state.width - 1) // CELL)
        rider.carrier = rider.seat = 0


def arrive(world: World, entity: int, other: Body) -> None:
    stand(world, entity, other)
    if homing := world.get(entity, Homing):
        homing.reached = other[0]


def collect(world: World, entity: int, other: Body) -> None:
    item = other[0]
    # A hopper is checked twice a tick, and may have taken it before the hop.
    if item not in world.kinds:
        return
    boost = world.get(item, Boost)
    world.emit("power" if boost else "bonus", item, points=points_for(world, item))
    world.despawn(item)
    if boost:
        _boost(world, entity, boost)


def escort(world: World, entity: int, other: Body) -> None:
    homing, sprite = world.get(entity, Homing), world.get(other[0], Sprite)
    if homing and sprite and not homing.passenger:
        homing.passenger, homing.fare = sprite.name, points_for(world, other[0])
        world.emit("escort", entity)
        world.despawn(other[0])


def take_hurdle(world: World, entity: int, other: Body) -> None:
    hurdle, (_, collider) = other
    gallop, sprite = world.get(entity, Gallop), world.get(hurdle, Sprite)
    if not (gallop and sprite):
        return
    collider.tag = "none"
    if gallop.airborne_for < CLEAR_JUMP:
        gallop.stumbling_for, sprite.state = STUMBLE_TICKS, "down"
        world.emit("stumble", entity)
    elif gallop.airborne_for in PERFECT_JUMP:
        gallop.stamina = min(FULL_STAMINA, gallop.stamina + FULL_STAMINA // 5)
        world.emit("perfect", entity)


def finish(world: World, entity: int, other: Body) -> None:
    world.remove(other[0], Objective)


def _boost(world: World, entity: int, boost: Boost) -> None:
    if lives := world.get(entity, Lives):
        lives.count += boost.lives
        lives.shielded |= boost.shield
    if weapon := world.get(entity, Weapon):
        weapon.extra_shots = min(MOST_EXTRA_SHOTS, weapon.extra_shots + boost.shots)
        weapon.haste = min(MOST_HASTE, weapon.haste + boost.haste)
    taken = {link.dy for _, (link,) in world.query(Attached) if link.to == entity}
    free = [dy for dy in ALLY_PLACES if dy not in taken]
    if boost.ally and free and (position := world.get(entity, Position)):
        world.spawn(boost.ally, position.x, position.y + free[0], Attached(entity, 0, free[0]))
