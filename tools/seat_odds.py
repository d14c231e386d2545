"""Plays each contest with four equal bots, and tests whether any seat wins too often.

Results are kept in build/seat-odds, so a stopped run resumes. Delete that folder after changing
the rules or the bots.
"""

import argparse
import json
import math
from collections.abc import Sequence

from game import limits
from game.games import load_level
from game.levels.catalog import campaign
from game.levels.level import Level
from game.mechanics.contests import places
from game.simulation import OpenSimulation
from game.together.bots import Strength, seat_bot
from game.together.contests import PACK
from tools.devkit import ROOT

SAVED = ROOT / "build" / "seat-odds"
SEATS = range(1, limits.PLAYERS + 1)
# The chance that a whole table of fair contests has one marked as unfair.
FALSE_ALARM = 0.05


def winners(level: Level, seed: int, strengths: Sequence[Strength]) -> list[int]:
    with OpenSimulation(level, seed, len(strengths)) as sim:
        bots = [seat_bot(sim, seat, each) for seat, each in enumerate(strengths, 1)]
        while sim.playing:
            sim.step(*[bot.act() for bot in bots])
        return [seat for seat, place in places(sim.world).items() if place == 1]


def chance_of(wins: Sequence[float]) -> float:
    """The p-value of four seats' wins: chi-squared, with 3 degrees of freedom."""
    expected = sum(wins) / len(wins)
    half = sum((each - expected) ** 2 for each in wins) / expected / 2
    return math.erfc(math.sqrt(half)) + 2 * math.sqrt(half / math.pi) * math.exp(-half)


def compare_strengths(level: Level, games: int) -> None:
    wins = shares([winners(level, seed, list(Strength)) for seed in range(games)], len(Strength))
    print(
        level.name,
        *(f"{each.name.lower()} {n:.1f}" for each, n in zip(Strength, wins, strict=True)),
    )


def shares(games: Sequence[Sequence[int]], seats: int) -> list[float]:
    """Each seat's wins. A shared win is divided."""
    return [sum(1 / len(each) for each in games if n in each) for n in range(1, seats + 1)]


def measure(level: Level, games: int) -> list[list[int]]:
    path = SAVED / f"{level.content}.jsonl"
    path.touch()
    played = [json.loads(line) for line in path.read_text().splitlines()]
    with path.open("a", buffering=1) as saved:
        for seed in range(len(played), games):
            played.append(winners(level, seed, [Strength.NORMAL] * len(SEATS)))
            print(played[-1], file=saved)
    return played[:games]


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.seat_odds", description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL", default=campaign(PACK))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, help="stop each game's clock this soon")
    parser.add_argument("--strengths", action="store_true", help="pit easy, normal and hard bots")
    options = parser.parse_args()
    if options.strengths:
        for name in options.levels:
            compare_strengths(load_level(name), options.games)
        return 0
    SAVED.mkdir(parents=True, exist_ok=True)
    print("| Contest | Games | Seat 1 | Seat 2 | Seat 3 | Seat 4 | p |\n" + "|---" * 7 + "|")
    chances = []
    for level in map(load_level, options.levels):
        if not level.spec.contest:
            parser.error(f"{level.id} has no `contest`")
        clock = level.spec.contest.model_copy(update={"seconds": options.seconds})
        games = measure(level.varied(contest=clock) if options.seconds else level, options.games)
        wins = shares(games, len(SEATS))
        chances.append(chance_of(wins))
        cells = [level.name, len(games), *(f"{each:.1f}" for each in wins), f"{chances[-1]:.2f}"]
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    return int(min(chances) < FALSE_ALARM / len(chances))


if __name__ == "__main__":
    raise SystemExit(main())
