"""What every world knows apart from its entities."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["playing", "won", "lost", "finished"]


@dataclass(slots=True)
class State:
    seed: int
    width: int = 0
    height: int = 0
    top: int = 0
    """Where the field starts. It moves only when the field scrolls."""
    tick: int = 0
    outcome: Outcome = "playing"
    last_id: int = 0
