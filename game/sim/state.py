"""What a world knows apart from its entities."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["playing", "won", "lost", "finished"]


@dataclass(slots=True)
class State:
    seed: int
    width: int
    height: int
    top: int = 0
    """Where the field starts. It moves only on a treadmill."""
    tick: int = 0
    outcome: Outcome = "playing"
    score: int = 0
    winners: tuple[int, ...] = ()
    shot: int = 0
    escaped: int = 0
    crashed: int = 0
    last_id: int = 0
