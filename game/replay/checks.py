"""Fingerprints of what a player can see. They do not depend on how components are laid out."""

import string
import zlib

from game.ecs.components import Collider, Lives, Position
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.frame import Frame
from game.mechanics.looks import Scenery
from game.mechanics.players import Player

TICKS_A_CHECK = 60

_ALPHABET = string.ascii_letters + string.digits


def pulse(world: World) -> str:
    """One character for the players' scores and lives, and where things are, taken every tick."""
    state = world.state
    scenic = {entity for entity, _ in world.query(Scenery)}
    places = 0
    for entity, (position, _) in world.query(Position, Collider):
        x, y = position.x, position.y - state.top
        if 0 <= x <= state.width and 0 <= y <= state.height and entity not in scenic:
            # A sum needs no order, and with squares two opposite moves do not cancel out.
            places += (x // PIXEL) ** 2 + 3 * (y // PIXEL) ** 2
    lives = [each.count for _, (_, each) in world.query(Player, Lives)]
    score = sum(player.seat * player.score for _, (player,) in world.query(Player))
    return _ALPHABET[zlib.crc32(repr((score, lives, places)).encode()) % len(_ALPHABET)]


def fingerprint(frame: Frame) -> str:
    """The kind, place and lives of every thing in sight, taken once a second."""
    things = sorted(
        (each.kind, round(each.x), round(each.y), each.lives)
        for each in frame.things
        if -each.width < each.x < frame.width and -each.height < each.y < frame.height
    )
    return f"{zlib.crc32(repr((frame.outcome, frame.score, things)).encode()):08x}"
