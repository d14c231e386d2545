"""One challenge a game a day, the same for everyone."""

from datetime import date
from typing import Any

from game.ecs import rng
from game.errors import UserError
from game.games.game import Game


def challenge(game: Game[Any], day: date) -> tuple[str, int]:
    """The level's name and the seed."""
    if not game.daily:
        raise UserError(f"{game.name} has no daily challenge")
    stream = rng.stream(day.toordinal(), "daily", game.name)
    return game.daily[rng.roll(stream, 0, 0, len(game.daily) - 1)], rng.roll(stream, 1, 0, 999_999)
