"""What is to be played, by whom, and on what terms."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.frame import Frame
from game.games import load_level
from game.levels.level import Level
from game.progress.boards import NORMAL
from game.ui.input.sources import InputSource, any_device
from game.ui.play.library import following

Sequel = Callable[["PlayRequest", Frame], "PlayRequest | None"]
"""Takes a game that was won and its last frame, and gives what to play next, if anything."""


def next_in_campaign(won: "PlayRequest", _: Frame) -> "PlayRequest | None":
    level = won.level
    name = (level.pack and level.pack.after(level.number)) or following(level.id)
    return PlayRequest(load_level(name), seats=won.seats) if name and won.board == NORMAL else None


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
    sequel: Sequel = next_in_campaign
    """A campaign, a run or a cup each has its own."""
