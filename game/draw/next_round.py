"""Adding a round to an evening, as both the window and the command line do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.draw.evening import DrawError, Evening
from game.draw.method import fresh_seed
from game.draw.record import add_round


@dataclass(frozen=True)
class NextRound:
    given: Evening
    """What the organiser has at hand. Its list and its seed may be left to the record."""
    count: int
    prizes: Sequence[str]
    no_show: str | None = None
    """With one, the round is for that winner's prize."""

    def draw(self, record: Path | None) -> Evening:
        """With a record, the round follows those in it, and is on the disk before this returns."""
        if record is None:
            return self.after(None)

        def with_round(recorded: Evening | None) -> Evening:
            if recorded:
                self.check_belongs(record, recorded)
            return self.after(recorded)

        return add_round(record, with_round)

    def after(self, recorded: Evening | None) -> Evening:
        """The evening with this round, which is saved nowhere."""
        evening = recorded or replace(self.given, seed=self.given.seed or fresh_seed())
        if self.no_show is None:
            return evening.draw(self.count, self.prizes)
        return evening.redraw(self.no_show)

    def check_belongs(self, record: Path, recorded: Evening) -> None:
        """Raises `DrawError` if a list or a seed is given, and is not the record's."""
        if self.given.entrants and self.given.fingerprint != recorded.fingerprint:
            raise DrawError(f"{record}: this records a draw from another list; choose a new file")
        if self.given.seed and self.given.seed != recorded.seed:
            raise DrawError(f"{record}: this records a draw with another seed; choose a new file")
