"""Sending in a wave. A setup does it for the first, and the waves system for the rest."""

from game.sim import rng
from game.sim.components.combat import Charger, Charges, Loot, Waves, Weapon
from game.sim.components.core import Collider, Lives, Objective
from game.sim.components.motion import Flight, Formation
from game.sim.geometry import back_and_forth
from game.sim.plans import ColumnPlan, WavePlan
from game.sim.prefabs import thaw
from game.sim.world import World

TICKS_BETWEEN_FLIERS = 10
HIGHEST_PACE = 400


def current_wave(waves: Waves) -> WavePlan:
    return waves.plans[(waves.sent - 1) % len(waves.plans)]


def send_wave(world: World, waves: Waves, charges: Charges) -> None:
    pace = min(HIGHEST_PACE, 100 + (waves.ramp or 0) * waves.sent)
    waves.sent += 1
    waves.shot_before = world.state.shot
    plan = current_wave(waves)
    charges.every = charges.due_in = -(-plan.charge_every * 100 // pace)
    charges.chosen = 0
    for index, column in enumerate(plan.columns):
        stream = rng.stream(world.state.seed, "wave", waves.sent, index)
        carrier = rng.roll(stream, -1, 0, column.count - 1)
        for rank in range(column.count):
            enemy = _spawn(world, column, rank, starts_low=index % 2 == 1, bonus=plan.bonus)
            if column.drop and rank == carrier:
                world.add(enemy, Loot(column.drop))
            _set_pace(world, enemy, pace, rng.roll(stream, rank, 50, 150))


def _spawn(world: World, column: ColumnPlan, rank: int, *, starts_low: bool, bonus: bool) -> int:
    span = world.state.height - column.count * column.spacing
    top = rank * column.spacing + column.spacing // 2
    place = Formation(column.x, top, span, column.speed, span if starts_low else 0)
    parts = [Objective(), *thaw(column.overrides)]
    if not bonus:
        parts.append(place)
    if column.path:
        wait = column.delay + rank * TICKS_BETWEEN_FLIERS
        parts.append(Flight(column.path, column.flight_time, -wait))
    start = column.path[0] if column.path else (column.x, formation_height(world, place))
    enemy = world.spawn(column.prefab, *start, *parts)
    if bonus and (collider := world.get(enemy, Collider)):
        collider.tag = "target"
        world.remove(enemy, Weapon)
    return enemy


def formation_height(world: World, place: Formation) -> int:
    return place.top + back_and_forth(place.head_start + world.state.tick * place.speed, place.span)


def _set_pace(world: World, enemy: int, pace: int, first_wait: int) -> None:
    if weapon := world.get(enemy, Weapon):
        weapon.haste = pace - 100
        # A column that fired all at once would be a wall.
        weapon.ready_in = weapon.cooldown * first_wait // 100
    if charger := world.get(enemy, Charger):
        charger.speed = charger.speed * (300 + pace) // 400
    if (lives := world.get(enemy, Lives)) and lives.gauge:
        lives.count = lives.count * pace // 100
