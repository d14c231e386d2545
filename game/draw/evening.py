"""One list and one seed, and every round that has been drawn from them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, zip_longest
from typing import NamedTuple, Self

from game.draw import method
from game.draw.method import Entrant
from game.errors import UserError
from game.names.selection import person
from game.wording import counted, did_you_mean, quoted


class DrawError(UserError):
    """The draw cannot do what was asked."""


class Win(NamedTuple):
    name: str
    prize: str = ""


class Round(NamedTuple):
    wins: tuple[Win, ...]
    no_show: str = ""
    """The earlier winner whose prize this round draws again."""


@dataclass(frozen=True)
class Evening:
    """The method's count of winners runs on from round to round, so nobody wins twice."""

    seed: str
    entrants: tuple[Entrant, ...]
    rounds: tuple[Round, ...] = ()

    @property
    def fingerprint(self) -> str:
        return method.fingerprint(self.entrants)

    @property
    def wins(self) -> list[Win]:
        """In the order drawn, no-shows included."""
        return [win for each in self.rounds for win in each.wins]

    @property
    def no_shows(self) -> set[str]:
        return {each.no_show for each in self.rounds if each.no_show}

    def place_of(self, name: str) -> int:
        """In their round, from 1. Whoever replaces a no-show takes that place."""
        places: dict[str, int] = {}
        for each in self.rounds:
            places |= {win.name: places.get(each.no_show, n) for n, win in enumerate(each.wins, 1)}
        return places[name]

    def draw(self, count: int, prizes: Sequence[str] = ()) -> Self:
        """With one more round. The first winner gets the first prize."""
        if len(prizes) > count:
            raise DrawError(f"{len(prizes)} prizes are too many for {counted(count, 'winner')}")
        wins = zip_longest(self._next_winners(count), prizes, fillvalue="")
        return replace(self, rounds=(*self.rounds, Round(tuple(Win(*each) for each in wins))))

    def redraw(self, no_show: str) -> Self:
        """With one more round, for the prize of a winner who is not there."""
        gone = self.no_shows
        holders = [win for win in self.wins if win.name not in gone]
        absent = next((win for win in holders if person(win.name) == person(no_show)), None)
        if absent is None:
            if any(person(name) == person(no_show) for name in gone):
                raise DrawError(f"the prize of {quoted(no_show)} has been drawn again already")
            hint = did_you_mean(no_show, (win.name for win in holders))
            raise DrawError(f"{quoted(no_show)} holds no prize in this draw{hint}")
        win = Win(self._next_winners(1)[0], absent.prize)
        return replace(self, rounds=(*self.rounds, Round((win,), absent.name)))

    def differences(self) -> Iterator[str]:
        """Where the rounds are not what the list and the seed give."""
        due = method.winners(self.entrants, self.seed)
        prizes: dict[str, str] = {}
        for number, each in enumerate(self.rounds, 1):
            if each.no_show and [prizes.pop(each.no_show, None)] != [w.prize for w in each.wins]:
                yield f"round {number} redraws a prize that {quoted(each.no_show)} did not hold"
            for win in each.wins:
                if win.name != (name := next(due, "")):
                    drawn = quoted(name) or "nobody"
                    yield f"round {number} names {quoted(win.name)}, but the draw gives {drawn}"
                prizes[win.name] = win.prize

    def _next_winners(self, count: int) -> list[str]:
        drawn = len(self.wins)
        if count > (left := len(self.entrants) - drawn):
            raise DrawError(
                f"{counted(count, 'winner')} cannot be drawn from {counted(left, 'entrant')}"
                + " who have not won yet" * (drawn > 0)
            )
        return list(islice(method.winners(self.entrants, self.seed), drawn, drawn + count))
