"""Waves of enemies, each sent in when the last has gone."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.ecs import rng
from game.ecs.components import Collider, Lives, Position
from game.ecs.events import Cue
from game.ecs.geometry import Point
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.prefabs import Bundle, thaw
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.charging import Charger, Charges
from game.mechanics.formations import Flight, Formation
from game.mechanics.loot import Loot
from game.mechanics.objectives import Objective, Tally
from game.mechanics.patterns import Pressure
from game.mechanics.players import Player
from game.mechanics.projectiles import TARGET
from game.mechanics.scoring import BONUS
from game.mechanics.terrain import TerrainPlan, start_terrain
from game.mechanics.timeline import SpawnPlan, start_timeline
from game.mechanics.weapons import Weapon

WAVE = Cue("wave")
BOSS = Cue("boss")

PROGRESS = "waves"
"""The gauge of waves sent. Its text is set during a bonus wave."""
LULL_TICKS = 60
TICKS_BETWEEN_FLIERS = 10
PERFECT_POINTS_A_TARGET = 20
HIGHEST_PACE = 400


@dataclass(frozen=True, slots=True)
class ColumnPlan:
    prefab: str
    overrides: Bundle
    count: int
    x: int
    spacing: int
    speed: int
    path: tuple[Point, ...]
    flight_time: int
    delay: int
    drop: str


@dataclass(frozen=True, slots=True)
class WavePlan:
    columns: tuple[ColumnPlan, ...]
    charge_every: int
    bonus: bool
    spawns: tuple[SpawnPlan, ...] = ()
    terrain: TerrainPlan | None = None


@dataclass(slots=True)
class Waves:
    """Is on the director: an entity that is an objective until it has nothing more to send."""

    plans: tuple[WavePlan, ...]
    ramp: int | None
    """Percent faster with each wave, if they go round for ever."""
    sent: int = 0
    sent_at: int = 0
    lull: int = 0
    shot_before: int = 0

    @property
    def current(self) -> WavePlan:
        return self.plans[(self.sent - 1) % len(self.plans)]


@needs(Waves)
def waves(world: World) -> None:
    """Once only the director is left, pause and send the next wave, or remove the director."""
    for director, (campaign, charges) in world.query(Waves, Charges):
        if len(world.query(Objective)) > 1:
            continue
        if not campaign.lull:
            _reward_perfect_bonus_wave(world, campaign)
        campaign.lull += 1
        if campaign.ramp is None and campaign.sent == len(campaign.plans):
            world.despawn(director)
        elif campaign.lull == LULL_TICKS:
            campaign.lull = 0
            send_wave(world, campaign, charges)
            has_boss = any(lives.gauge for _, (lives,) in world.query(Lives))
            world.emit(BOSS if has_boss else WAVE)


def send_wave(world: World, campaign: Waves, charges: Charges, skipped: int = 0) -> None:
    pace = min(HIGHEST_PACE, 100 + (campaign.ramp or 0) * campaign.sent)
    campaign.sent += 1
    campaign.sent_at = world.state.tick - skipped
    campaign.shot_before = world.the(Tally).shot
    plan = campaign.current
    charges.every = charges.due_in = -(-plan.charge_every * 100 // pace)
    charges.chosen = 0
    world.the(Pressure).pace = pace
    if plan.terrain:
        start_terrain(world, plan.terrain, skipped)
    if plan.spawns:
        stream = rng.stream(world.state.seed, "spawns", campaign.sent)
        start_timeline(world, plan.spawns, stream, skipped)
    for index, column in enumerate(plan.columns):
        stream = rng.stream(world.state.seed, "wave", campaign.sent, index)
        carrier = rng.roll(stream, -1, 0, column.count - 1)
        for rank in range(column.count):
            enemy = _spawn(world, column, rank, starts_low=index % 2 == 1, bonus=plan.bonus)
            if column.drop and rank == carrier:
                world.add(enemy, Loot(column.drop))
            _set_pace(world, enemy, pace, rng.roll(stream, rank, 50, 150))


def waves_sent(world: World) -> int:
    return sum(campaign.sent for _, (campaign,) in world.query(Waves))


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
    start = column.path[0] if column.path else (column.x, place.height_at(world.state.tick))
    enemy = world.spawn(column.prefab, *start, *parts)
    if bonus and (collider := world.get(enemy, Collider)):
        collider.tag = TARGET
        world.remove(enemy, Weapon)
    return enemy


def _set_pace(world: World, enemy: int, pace: int, first_wait: int) -> None:
    if weapon := world.get(enemy, Weapon):
        weapon.haste = pace - 100
        # A column that fired all at once would be a wall.
        weapon.ready_in = weapon.cooldown * first_wait // 100
    if charger := world.get(enemy, Charger):
        charger.speed = charger.speed * (300 + pace) // 400
    if (lives := world.get(enemy, Lives)) and lives.gauge:
        lives.count = lives.count * pace // 100


def _reward_perfect_bonus_wave(world: World, campaign: Waves) -> None:
    targets = sum(column.count for column in campaign.current.columns)
    if (
        targets
        and campaign.current.bonus
        and world.the(Tally).shot - campaign.shot_before >= targets
    ):
        for player, _ in world.query(Player, Position):
            world.emit(BONUS, player, "perfect", targets * PERFECT_POINTS_A_TARGET)


def _gauges(world: World) -> Iterator[Gauge]:
    for _, (campaign,) in world.query(Waves):
        total = len(campaign.plans) if campaign.ramp is None else 0
        yield Gauge(PROGRESS, 0, campaign.sent, total, "Bonus wave" * campaign.current.bonus)


WAVES = Mechanic(
    stats=[Stat("perfect_waves", "Clear {}", "bonus wave", cue=BONUS, detail="perfect")],
    gauges=_gauges,
)
