"""One challenge a game a day, the same for everyone."""

from datetime import date

from game.levels.catalog import campaign
from game.sim import rng


def challenge(game: str, day: date) -> tuple[str, int]:
    """The level's name and the seed."""
    stream = rng.stream(day.toordinal(), "daily", game)
    levels = campaign(game) if game == "race" else [f"{game}/endless"]
    return levels[rng.roll(stream, 0, 0, len(levels) - 1)], rng.roll(stream, 1, 0, 999_999)
