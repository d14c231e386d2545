"""An immutable view of a world, in pixels from the field's top left."""

from typing import NamedTuple

from game.ecs.components import Collider, Lane, Lives, Position, Sprite
from game.ecs.mechanic import Gauge, Mechanics
from game.ecs.state import Outcome
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.mechanics.looks import Image, Label, Scenery
from game.mechanics.players import Player
from game.mechanics.racing import leaders, winners

# A named tuple's own constructor is Python code, and there may be hundreds of bullets.
_make = tuple.__new__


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
    seat: int
    """0 if no player controls it."""

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Seat(NamedTuple):
    seat: int
    score: int
    lives: int
    id: int
    """Of the thing that it controls."""


class Frame(NamedTuple):
    tick: int
    width: int
    height: int
    outcome: Outcome
    score: int
    """Seat 1's, as `lives` is."""
    lives: int
    leaders: tuple[int, ...]
    winners: tuple[int, ...]
    things: tuple[Thing, ...]
    scenery: tuple[Thing, ...]
    players: tuple[Seat, ...]
    scroll: float
    """How far the field's top has moved."""
    gauges: tuple[Gauge, ...]

    def gauge(self, name: str, entity: int = 0) -> Gauge | None:
        found = (each for each in self.gauges if each.name == name and each.entity == entity)
        return next(found, None)

    def id_in(self, seat: int = 1) -> int:
        """The id of the thing that this seat controls, or 0."""
        return next((each.id for each in self.players if each.seat == seat), 0)

    def seated(self, seat: int = 1) -> Thing | None:
        """The thing that this seat controls, if it is on the field."""
        return next((each for each in self.things if each.seat == seat), None)


def capture(world: World, between: tuple[float, float] | None = None) -> Frame:
    """`between` leaves out whatever is above or below those two heights."""
    state, players = world.state, seats(world)
    things, scenery = _things(world, between, {each.id: each.seat for each in players})
    suppliers = [each.gauges for each in world.the(Mechanics).all if each.gauges]
    gauges = tuple([gauge for supply in suppliers for gauge in supply(world)])
    return Frame(
        tick=state.tick,
        width=state.width // PIXEL,
        height=state.height // PIXEL,
        outcome=state.outcome,
        score=players[0].score if players else 0,
        lives=players[0].lives if players else 0,
        leaders=leaders(world),
        winners=winners(world),
        things=tuple(things),
        scenery=tuple(scenery),
        players=players,
        scroll=state.top / PIXEL,
        gauges=gauges,
    )


def seats(world: World) -> tuple[Seat, ...]:
    found = [
        Seat(player.seat, player.score, (world.get(entity, Lives) or Lives(0)).count, entity)
        for entity, (player,) in world.query(Player)
    ]
    return tuple(sorted(found))


def _things(
    world: World, between: tuple[float, float] | None, seated: dict[int, int]
) -> tuple[list[Thing], list[Thing]]:
    """Those that are in play, and the scenery."""
    top, kinds = world.state.top, world.kinds
    scenic = {entity for entity, _ in world.query(Scenery)}
    lives = {entity: each.count for entity, (each,) in world.query(Lives)}
    labels = {entity: each.text for entity, (each,) in world.query(Label)}
    lanes = {entity: each.number for entity, (each,) in world.query(Lane)}
    portraits = {
        entity: Portrait(each.file, each.flip, each.crop, each.cut_out)
        for entity, (each,) in world.query(Image)
        if each.file
    }
    unusual = {*lives, *labels, *lanes, *portraits, *seated, *scenic}
    things: list[Thing] = []
    scenery: list[Thing] = []
    for entity, (position, box, sprite) in world.query(Position, Collider, Sprite):
        y, height = (position.y - top - box.height / 2) / PIXEL, box.height / PIXEL
        if between and (y > between[1] or y + height < between[0]):
            continue
        x, width = (position.x - box.width / 2) / PIXEL, box.width / PIXEL
        if entity in unusual:
            count, label, seat = lives.get(entity, 0), labels.get(entity, ""), seated.get(entity, 0)
            lane, portrait = lanes.get(entity, 0), portraits.get(entity)
            group = scenery if entity in scenic else things
        else:
            count, label, seat, lane, portrait, group = 0, "", 0, 0, None, things
        drift = sprite.drift / PIXEL
        look = _make(
            Look,
            (
                sprite.name,
                sprite.state,
                sprite.layer,
                sprite.facing,
                drift,
                lane,
                box.tag,
                portrait,
            ),
        )
        group.append(
            _make(Thing, (entity, kinds[entity], x, y, width, height, count, label, look, seat))
        )
    return things, scenery
