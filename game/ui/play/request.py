from dataclasses import dataclass
from pathlib import Path

from game.levels.level import Level
from game.ui.play.records import NORMAL


@dataclass(frozen=True)
class PlayRequest:
    """What is to be played, and on what terms."""

    level: Level
    seed: int | None = None
    """None draws a fresh one for each attempt."""
    board: str = NORMAL
    record: Path | None = None
    is_trial: bool = False
    """Played from the editor: nothing is kept."""
    field: Level | None = None
    """For a run-off, the race that ended level."""
