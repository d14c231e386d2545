"""Seats: which entities people control, and which others act for them."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ecs.components import Lives, Position
from game.ecs.geometry import length
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.prefabs import part_of
from game.ecs.world import World
from game.mechanics.input import Action, Intent

PLAYER = "player"
"""The tag that hazards, pick-ups and the ground act on."""


@dataclass(slots=True)
class Player:
    """Is controlled from a seat, and has its score."""

    seat: int
    """Counted from 1."""
    score: int = 0
    out: bool = False


@dataclass(slots=True)
class Owned:
    """Acts for a player, as a shot or an ally does: it follows their keys and scores for them."""

    player: int


def spawn_player(world: World, prefab: str, x: int, y: int, seat: int, lives: int) -> int:
    health = part_of(world.prefabs[prefab], Lives) or Lives()
    health.count = lives
    return world.spawn(prefab, x, y, Player(seat), Intent(), health)


def spread_over(length: int, players: int) -> list[int]:
    """Evenly spaced places to start from. One player starts in the middle."""
    return [(2 * index + 1) * length // (2 * players) for index in range(players)]


def press(world: World, actions: Sequence[Action]) -> None:
    """Give each seat's action to its player, for the coming tick."""
    for _, (player, intent) in world.query(Player, Intent):
        if player.seat <= len(actions):
            intent.press(actions[player.seat - 1])


def in_seat(world: World, seat: int) -> int:
    """That seat's player, or 0 if it has none."""
    return next((entity for entity, (each,) in world.query(Player) if each.seat == seat), 0)


def owner_of(world: World, entity: int) -> int:
    """The player that an entity is or acts for, or 0."""
    if owned := world.get(entity, Owned):
        return owned.player
    return entity if world.has(entity, Player) else 0


def intent_of(world: World, entity: int) -> Intent:
    """Its own, or its owner's. Anything else that takes keys follows the first seat's."""
    return (
        world.get(entity, Intent)
        or world.get(owner_of(world, entity) or in_seat(world, 1), Intent)
        or Intent()
    )


def nearest_player(world: World, to: Position) -> Position | None:
    players = world.query(Player, Position)
    if len(players) == 1:
        _, (_, only) = players[0]
        return only
    places = (place for _, (_, place) in players)
    return min(places, key=lambda place: length(place.x - to.x, place.y - to.y), default=None)


def retiring(world: World) -> None:
    """Take a player who is out off the field, if the game goes on without them."""
    for entity, (player, _) in world.query(Player, Position):
        if player.out and world.state.outcome == "playing":
            world.remove(entity, Position)


PLAYERS = Mechanic(premises=Premises(on_player={Player, Intent}, tags={PLAYER}))
