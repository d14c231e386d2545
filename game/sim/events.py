from typing import NamedTuple


class Event(NamedTuple):
    """Something that happened on a tick. Sound, particles and the score all follow from these."""

    tick: int
    cue: str
    entity: int = 0
    x: float = 0
    y: float = 0
    detail: str = ""
    points: int = 0
