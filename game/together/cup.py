"""The Tricade cup: short contests from every game, for points by place."""

from collections.abc import Mapping, Sequence
from itertools import count, groupby, zip_longest
from typing import NamedTuple

from game.ecs import rng
from game.games import load_level
from game.levels.catalog import campaign
from game.levels.level import Level
from game.replay.replay import Replay
from game.together.contests import PACK

LENGTHS = (5, 6, 7, 8, 9)
FINAL_STAKES = 2


class Standing(NamedTuple):
    place: int
    seat: int
    points: int


class Cup:
    def __init__(self, players: int, rounds: int, seed: int) -> None:
        self.seed = seed
        self.seats = range(1, players + 1)
        self.rounds = rounds
        self._programme = _programme([load_level(name) for name in campaign(PACK)], seed)
        self.replays: list[Replay] = []
        self.places: list[Mapping[int, int]] = []
        """Like `awards`: for each round so far, by seat."""
        self.awards: list[dict[int, int]] = []

    @property
    def levels(self) -> list[Level]:
        return self._programme[: self.rounds + self._has_play_off]

    @property
    def _has_play_off(self) -> bool:
        """Two players who end level have one more round."""
        totals = [sum(each[seat] for each in self.awards[: self.rounds]) for seat in self.seats]
        return self.played >= self.rounds and totals == [totals[0]] * 2

    @property
    def played(self) -> int:
        return len(self.awards)

    @property
    def is_over(self) -> bool:
        return self.played == len(self.levels)

    @property
    def is_final(self) -> bool:
        """Whether the next round is the last."""
        return self.played == len(self.levels) - 1

    @property
    def round_seed(self) -> int:
        return rng.stream(self.seed, "round", self.played) % 1_000_000

    def points(self, seat: int) -> int:
        return sum(each[seat] for each in self.awards)

    def table(self) -> list[Standing]:
        """Best first. Once it is over, the final settles who is level on points."""
        last = self.places[-1] if self.is_over else dict.fromkeys(self.seats, 0)
        merits = {seat: (self.points(seat), -last[seat]) for seat in self.seats}
        return sorted(
            Standing(1 + sum(other > merit for other in merits.values()), seat, merit[0])
            for seat, merit in merits.items()
        )

    def award(self, seat: int, place: int) -> int:
        """What that place in the next round is worth to that seat."""
        if not self.is_final:
            return self._for_place(place)
        usual = FINAL_STAKES * self._for_place(place)
        return max(usual, self._needed_by(seat)) if place == 1 else usual

    def finish(self, replay: Replay, places: Mapping[int, int]) -> None:
        self.awards.append({seat: self.award(seat, places[seat]) for seat in self.seats})
        self.places.append(places)
        self.replays.append(replay)

    def _for_place(self, place: int) -> int:
        """A point for each rival that is not ahead, and one more for a win."""
        return len(self.seats) - place + (place == 1)

    def _needed_by(self, seat: int) -> int:
        """To take the cup, if the others finish the final in the reverse of the table's order."""
        others = sorted(self.points(each) for each in self.seats if each != seat)
        totals = (had + FINAL_STAKES * self._for_place(n) for had, n in zip(others, count(2)))
        # With two players it only draws level, or the final alone would decide the cup.
        return max(totals) + (len(others) > 1) - self.points(seat)


def _programme(contests: Sequence[Level], seed: int) -> list[Level]:
    """The games take turns, in an order that is drawn from the seed, as each game's levels are."""

    def lot(name: str) -> int:
        return rng.stream(seed, "cup", name)

    drawn = sorted(contests, key=lambda level: (lot(level.game), lot(level.id)))
    by_game = [list(levels) for _, levels in groupby(drawn, lambda level: level.game)]
    return [level for turn in zip_longest(*by_game) for level in turn if level]
