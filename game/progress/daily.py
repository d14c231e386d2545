"""The daily challenge's streak, and its result as a line to share."""

from collections.abc import Collection, Sequence
from datetime import date
from itertools import count

from game.ecs.units import TICKS_A_SECOND
from game.stars import Star, Summary
from game.wording import counted


def streak(days: Collection[date], today: date) -> int:
    """Days played in a row. It stands until a whole day has been missed."""
    played = {day.toordinal() for day in days}
    last = today.toordinal() - (today not in days)
    return next(back for back in count() if last - back not in played)


def longest_streak(days: Collection[date]) -> int:
    played = {day.toordinal() for day in days}
    return max((streak(days, day) for day in days if day.toordinal() + 1 not in played), default=0)


def share_line(day: date, level: str, game: Summary, stars: Sequence[Star], days: int) -> str:
    result = counted(game.score, "point")
    if game.won:
        result += f" in {game.ticks / TICKS_A_SECOND:.1f} s"
    marks = "".join("★" if star.earned else "☆" for star in stars)
    parts = [f"Tricade daily {day}", f"{level} {marks}".strip(), result]
    return " · ".join(parts + [f"{days}-day streak"] * (days > 1))
