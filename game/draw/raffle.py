"""An organiser's evening: the list, the next round's prizes, and the record so far."""

from pathlib import Path

from game.draw.entrants import Entrants
from game.draw.entries import Repeats
from game.draw.evening import DrawError, Evening, Win
from game.draw.export import winners_csv
from game.draw.next_round import NextRound
from game.draw.record import read_record
from game.files import unused_path, write_atomically
from game.names.selection import checked_name
from game.paths import home
from game.storage.name_lists import Listed, NameList
from game.wording import counted


class Raffle:
    def __init__(self, saved: NameList) -> None:
        repeats = next((each for each in Repeats if each == saved.repeats), Repeats.ADD)
        self.entrants = Entrants(saved.people, repeats)
        self.prizes = list(saved.prizes) or [""]
        self.seed = saved.seed
        self.record = Path(saved.record) if saved.record else None
        self.evening: Evening | None = None
        """Once there is one, the list and the seed are settled."""

    @property
    def saved(self) -> NameList:
        entrants, record = self.entrants, str(self.record) if self.record else ""
        return NameList(entrants.listed, entrants.repeats, tuple(self.prizes), self.seed, record)

    @property
    def left(self) -> int:
        """How many can still win."""
        if self.evening:
            return len(self.evening.entrants) - len(self.evening.wins)
        return len(self.entrants.tally.pool.entrants)

    @property
    def holders(self) -> list[Win]:
        """The winners who still have their prizes."""
        gone = self.evening.no_shows if self.evening else set()
        return [win for win in self.evening.wins if win.name not in gone] if self.evening else []

    def field(self) -> list[str]:
        won = {win.name for win in self.evening.wins} if self.evening else set()
        return [each.name for each in self._so_far().entrants if each.name not in won]

    def resume(self, record: Path) -> None:
        """Go on with a recorded evening. If the list is not its own, it is replaced."""
        evening, entrants = read_record(record), self.entrants
        if evening.fingerprint != entrants.tally.fingerprint:
            pictures = entrants.pictures()
            people = (Listed(*each, pictures.get(each.name)) for each in evening.entrants)
            self.entrants = Entrants(people)
        self.evening, self.record, self.seed = evening, record.absolute(), evening.seed

    def start_afresh(self) -> None:
        """The same seed would give the same winners."""
        self.evening, self.record, self.seed = None, None, ""

    def set_winners(self, count: int) -> None:
        count = min(max(count, 1), max(self.left, len(self.prizes)))
        self.prizes = [*self.prizes, *[""] * (count - len(self.prizes))][:count]

    def name_prize(self, index: int, prize: str) -> None:
        if index < len(self.prizes):
            self.prizes[index] = checked_name(prize, "a prize")

    def check(self, count: int) -> None:
        """Raises `DrawError` unless that many more winners can be drawn."""
        if not self.entrants.all:
            raise DrawError("Add some names first.")
        if not self.evening and (problem := self.entrants.tally.problem):
            raise DrawError(f"There can be no draw: {problem}.")
        if count > self.left:
            who = counted(self.left, "entrant") + " who can still win" * bool(self.evening)
            raise DrawError(f"{counted(count, 'winner')} cannot be drawn from {who}.")

    def draw(self, no_show: str = "") -> Evening:
        """The round is on the disk before this returns."""
        record = self.record or unused_path(home() / "draws", "draw", ".json")
        next_round = NextRound(self._so_far(), len(self.prizes), self.prizes, no_show or None)
        self.evening = next_round.draw(record)
        self.record, self.seed = record, self.evening.seed
        self.prizes = self.prizes if no_show else [""]
        return self.evening

    def export(self) -> Path:
        path = unused_path(home() / "results", "winners", ".csv")
        write_atomically(path, winners_csv(self._so_far()))
        return path

    def _so_far(self) -> Evening:
        return self.evening or Evening(self.seed, self.entrants.tally.pool.entrants)
