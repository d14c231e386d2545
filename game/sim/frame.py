"""An immutable view of a world, in pixels from the field's top left."""

from collections.abc import Iterator
from typing import NamedTuple

from game.sim.components.combat import Waves
from game.sim.components.core import (
    Collider,
    Image,
    Label,
    Lane,
    Lives,
    Player,
    Position,
    Scenery,
    Sprite,
)
from game.sim.components.crossing import Deadline, Homing, Spawner
from game.sim.components.racing import FULL_STAMINA, Gallop
from game.sim.effects import JUMP_TICKS
from game.sim.squadrons import current_wave
from game.sim.state import Outcome
from game.sim.systems.racing import leaders
from game.sim.units import CELL, PIXEL, TICKS_A_SECOND
from game.sim.world import World


class Portrait(NamedTuple):
    file: str
    flip: bool
    crop: bool
    cut_out: bool


class Look(NamedTuple):
    """What the renderer needs beyond a thing's box. Not public."""

    sprite: str
    state: str
    layer: int
    facing: int
    drift: float
    lane: int
    tag: str
    portrait: Portrait | None


class Thing(NamedTuple):
    id: int
    kind: str
    x: float
    y: float
    width: float
    height: float
    lives: int
    label: str
    look: Look

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Gauge(NamedTuple):
    name: str
    fraction: float
    alarm: bool = False


class Status(NamedTuple):
    """What the status bar and the effects show. Not public."""

    player: int
    blinking: bool
    shielded: bool
    passenger: str
    scroll: float
    gauges: tuple[Gauge, ...]
    wave: int
    waves: int
    """0 if they never end."""
    bonus_wave: bool
    shot: int
    escaped: int
    crashed: int
    jumps: tuple[tuple[int, float], ...]
    """Who is in the air, and how far through the jump."""


class Frame(NamedTuple):
    tick: int
    width: int
    height: int
    outcome: Outcome
    score: int
    lives: int
    leaders: tuple[int, ...]
    winners: tuple[int, ...]
    things: tuple[Thing, ...]
    scenery: tuple[Thing, ...]
    status: Status


def capture(world: World, between: tuple[float, float] | None = None) -> Frame:
    """`between` leaves out whatever is above or below those two heights."""
    state = world.state
    player = next((entity for entity, _ in world.query(Player)), 0)
    lives = world.get(player, Lives) or Lives(0)
    scenic = {entity for entity, _ in world.query(Scenery)}
    everything = list(_things(world, between))
    return Frame(
        tick=state.tick,
        width=state.width // PIXEL,
        height=state.height // PIXEL,
        outcome=state.outcome,
        score=state.score,
        lives=lives.count,
        leaders=leaders(world),
        winners=state.winners,
        things=tuple([thing for thing in everything if thing.id not in scenic]),
        scenery=tuple([thing for thing in everything if thing.id in scenic]),
        status=_status(world, player, lives),
    )


def player_in(frame: Frame) -> Thing | None:
    return next((thing for thing in frame.things if thing.id == frame.status.player), None)


def lane_speeds(world: World) -> dict[int, float]:
    """Cells a second by lane number, negative for leftwards."""
    return {
        lane.number: spawner.traffic.direction * spawner.traffic.speed * TICKS_A_SECOND / CELL
        for _, (spawner, lane) in world.query(Spawner, Lane)
    }


def _things(world: World, between: tuple[float, float] | None) -> Iterator[Thing]:
    top = world.state.top
    lives = {entity: each.count for entity, (each,) in world.query(Lives)}
    labels = {entity: each.text for entity, (each,) in world.query(Label)}
    lanes = {entity: each.number for entity, (each,) in world.query(Lane)}
    portraits = {
        entity: Portrait(each.file, each.flip, each.crop, each.cut_out)
        for entity, (each,) in world.query(Image)
        if each.file
    }
    for entity, (position, box, sprite) in world.query(Position, Collider, Sprite):
        y, height = (position.y - top - box.height / 2) / PIXEL, box.height / PIXEL
        if between and (y > between[1] or y + height < between[0]):
            continue
        look = Look(
            sprite.name,
            sprite.state,
            sprite.layer,
            sprite.facing,
            sprite.drift / PIXEL,
            lanes.get(entity, 0),
            box.tag,
            portraits.get(entity),
        )
        x, width = (position.x - box.width / 2) / PIXEL, box.width / PIXEL
        kind, label = world.kinds[entity], labels.get(entity, "")
        yield Thing(entity, kind, x, y, width, height, lives.get(entity, 0), label, look)


def _status(world: World, player: int, lives: Lives) -> Status:
    state = world.state
    trip = world.get(player, Homing)
    waves = next((each for _, (each,) in world.query(Waves)), None)
    return Status(
        player=player,
        blinking=lives.safe_for > 0,
        shielded=lives.shielded,
        passenger=trip.passenger if trip else "",
        scroll=state.top / PIXEL,
        gauges=tuple(_gauges(world, player)),
        wave=waves.sent if waves else 0,
        waves=len(waves.plans) if waves and waves.ramp is None else 0,
        bonus_wave=bool(waves and current_wave(waves).bonus),
        shot=state.shot,
        escaped=state.escaped,
        crashed=state.crashed,
        jumps=tuple(
            (entity, 1 - gallop.airborne_for / JUMP_TICKS)
            for entity, (gallop,) in world.query(Gallop)
            if gallop.airborne_for
        ),
    )


def _gauges(world: World, player: int) -> Iterator[Gauge]:
    if deadline := world.get(player, Deadline):
        left = 1 - deadline.spent / deadline.allowed
        yield Gauge("time", left, left < 0.2)
    if gallop := world.get(player, Gallop):
        yield Gauge("stamina", gallop.stamina / FULL_STAMINA, gallop.winded)
    for _, (lives, sprite) in world.query(Lives, Sprite):
        if lives.gauge:
            yield Gauge(sprite.name, lives.count / (lives.count + lives.lost), alarm=True)
