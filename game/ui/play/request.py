"""What is to be played, by whom, and on what terms."""

from dataclasses import dataclass
from pathlib import Path

from game.levels.level import Level
from game.progress.boards import NORMAL
from game.ui.input.sources import InputSource, any_device


@dataclass(frozen=True)
class PlayRequest:
    level: Level
    seed: int | None = None
    """None draws a fresh one for each attempt."""
    board: str = NORMAL
    """The table of high scores that it counts for."""
    record: Path | None = None
    is_trial: bool = False
    """Played from the editor: nothing is kept."""
    seats: tuple[InputSource, ...] = (any_device,)
