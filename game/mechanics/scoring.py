"""Points. A mechanic awards them by emitting an event that has some."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.carrying import Carried
from game.ecs.components import Lives
from game.ecs.events import Cue
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import Count, part
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.players import Player, owner_of

BONUS = Cue("bonus")
LIFE = Cue("life")


@part
@dataclass(slots=True)
class Bounty:
    """Scores when it is shot, collected, escorted or reached."""

    points: Annotated[int, Count("Points.")] = 0


@dataclass(slots=True)
class ExtraLives:
    every: int
    """Points."""
    given: int = 0


def points_for(world: World, entity: int) -> int:
    bounty = world.get(entity, Bounty)
    return bounty.points if bounty else 0


def scoring(world: World) -> None:
    """Give each event's points to the player behind it, or to all if no player is."""
    for event in world.events:
        if event.points:
            earner = owner_of(world, event.by or event.entity)
            for entity, (player,) in world.query(Player):
                player.score += event.points if earner in (0, entity) else 0


@needs(ExtraLives)
def extra_lives(world: World) -> None:
    """Add a life for every so many points."""
    for entity, (extra, player, lives) in world.query(ExtraLives, Player, Lives):
        earned = player.score // extra.every
        if earned > extra.given and not player.out:
            lives.count += earned - extra.given
            extra.given = earned
            world.emit(LIFE, entity)


def _count_lives_as_given(world: World, entity: int) -> None:
    if (extra := world.get(entity, ExtraLives)) and (player := world.get(entity, Player)):
        extra.given = player.score // extra.every


SCORING = Mechanic(
    carried=[Carried("score", Player, "score", then=_count_lives_as_given)],
    premises=Premises(on_player={Bounty}, steady={Bounty}),
)
