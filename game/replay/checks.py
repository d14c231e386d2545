"""Fingerprints of what a player can see. They do not depend on how components are laid out."""

import string
import zlib

from game.sim.components.core import Lives, Player, Position
from game.sim.frame import Frame
from game.sim.units import PIXEL
from game.sim.world import World

TICKS_A_CHECK = 60

_ALPHABET = string.ascii_letters + string.digits


def pulse(world: World) -> str:
    """One character for the score and the player's place and lives, taken every tick."""
    seen = [world.state.score]
    for entity, (_, position) in world.query(Player, Position):
        lives = world.get(entity, Lives)
        seen += [position.x // PIXEL, position.y // PIXEL, lives.count if lives else 0]
    return _ALPHABET[zlib.crc32(repr(seen).encode()) % len(_ALPHABET)]


def fingerprint(frame: Frame) -> str:
    """Every thing's kind, place and lives, taken once a second."""
    things = sorted((each.kind, round(each.x), round(each.y), each.lives) for each in frame.things)
    return f"{zlib.crc32(repr((frame.outcome, frame.score, things)).encode()):08x}"
