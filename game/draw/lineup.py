"""Who is seen in the race that acts a round out, and the order in which they finish."""

from itertools import islice
from typing import NamedTuple

from game.draw import method
from game.draw.evening import Evening
from game.names.headings import folded

MOST_NAMED = 60


class Lineup(NamedTuple):
    field: list[str]
    """Everyone who is in the round, in alphabetical order."""
    order: list[str]
    """The first to finish, best first."""
    seed: str
    winners: int = 1


def alphabetical(names: list[str]) -> list[str]:
    return sorted(names, key=lambda name: (folded(name), name))


def lineup(evening: Evening) -> Lineup:
    """For the latest round: its winners lead, and the others follow in a draw of their own.

    In the evening's own order, whoever came next would be seen to win the next round.
    """
    winners = [win.name for win in evening.rounds[-1].wins]
    gone = {win.name for win in evening.wins}
    others = [each for each in evening.entrants if each.name not in gone]
    seed = f"show {len(evening.rounds)} of {evening.seed}"
    order = [*winners, *islice(method.winners(others, seed), MOST_NAMED)][:MOST_NAMED]
    return Lineup(alphabetical(winners + [each.name for each in others]), order, seed, len(winners))
