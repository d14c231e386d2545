"""The bomb: a way out, which kills and grazes earn back."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.carrying import Carried
from game.ecs.components import Collider, Lives, Position
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Gauge, Mechanic, Mechanics
from game.ecs.parts import Count, part
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import seconds
from game.ecs.world import World
from game.mechanics.bounds import is_in_field
from game.mechanics.bullets import cancel_bullets
from game.mechanics.damage import DESTROY, HURT, wound
from game.mechanics.grazing import GRAZE
from game.mechanics.input import Intent
from game.mechanics.pickups import collect
from game.mechanics.players import PLAYER
from game.mechanics.projectiles import shootable

BOMB = Cue("bomb")
STOCK = Cue("stock")
"""A bomb has been earned."""

STOCKED, EARNING, BLAST = "bombs", "next_bomb", "blast"
MOST_BOMBS = 5
BLAST_TICKS = seconds(1.5)
SAFE_TICKS = seconds(2.5)


@part
@dataclass(slots=True)
class Bombs:
    """The bomb key clears the bullets, hurts all in the field, and gives a moment's safety."""

    stock: Annotated[int, Count("How many each life starts with, at least.", 0, MOST_BOMBS)] = 2
    damage: Annotated[int, Count("Hits that one deals.", 0, 9_999)] = 10
    earn: Annotated[int, Count("Kills and grazes that earn another.", 1)] = 80
    gained: int = 0
    """Bombs gained minus bombs used, which may be negative. `left` adds this to `stock`."""
    charge: int = 0
    blast: int = 0
    is_held: bool = False

    @property
    def left(self) -> int:
        return min(max(self.stock + self.gained, 0), MOST_BOMBS)

    def gain(self) -> None:
        self.gained += self.left < MOST_BOMBS


def restock(world: World, entity: int, other: Body) -> None:
    item, _ = other
    if item in world.kinds and (bombs := world.get(entity, Bombs)):
        bombs.gain()


@needs(Bombs)
def bombing(world: World) -> None:
    """Set off a bomb for each new press of the key, and keep the field clear while it lasts."""
    for entity, (bombs, intent, lives, _) in world.query(Bombs, Intent, Lives, Position):
        is_pressed, bombs.is_held = intent.special and not bombs.is_held, intent.special
        if is_pressed and bombs.left and not bombs.blast:
            bombs.gained = bombs.left - 1 - bombs.stock
            bombs.blast, lives.safe_for = BLAST_TICKS, max(lives.safe_for, SAFE_TICKS)
            world.emit(BOMB, entity)
            _hurt_all(world, entity, bombs.damage)
        if bombs.blast:
            bombs.blast -= 1
            cancel_bullets(world, entity)


@needs(Bombs)
def earning_bombs(world: World) -> None:
    """Count kills and grazes towards the next bomb, and refill the stock for a new life."""
    for event in world.events:
        if event.cue == HURT and (bombs := world.get(event.entity, Bombs)):
            bombs.gained = max(0, bombs.gained)
        elif event.points and event.cue in (DESTROY, GRAZE):
            bombs = world.get(event.by, Bombs)
            # Otherwise a bomb's own kills would pay for the next.
            if bombs and not bombs.blast and bombs.left < MOST_BOMBS:
                bombs.charge = (bombs.charge + 1) % bombs.earn
                if not bombs.charge:
                    bombs.gain()
                    world.emit(STOCK, event.by)


def _hurt_all(world: World, player: int, hits: int) -> None:
    tags = shootable(world.the(Mechanics))
    for entity, (position, box) in world.query(Position, Collider):
        if box.tag in tags and is_in_field(world, position):
            wound(world, entity, BOMB, player, hits)


def _gauges(world: World) -> Iterator[Gauge]:
    for entity, (bombs,) in world.query(Bombs):
        yield Gauge(STOCKED, entity, bombs.left, MOST_BOMBS)
        yield Gauge(EARNING, entity, bombs.charge, bombs.earn)
        if bombs.blast:
            yield Gauge(BLAST, entity, bombs.blast, BLAST_TICKS)


BOMBS = Mechanic(
    contacts=[Contact(PLAYER, "bomb", (restock, collect), also=True)],
    gauges=_gauges,
    carried=[
        Carried("bombs", Bombs, "gained", -MOST_BOMBS, MOST_BOMBS),
        Carried("bomb_charge", Bombs, "charge"),
    ],
    stats=[Stat("bombs", "Use {}", "bomb", cue=BOMB, is_cost=True)],
)
