from typing import NamedTuple


class Cue(str):
    """A kind of event. Each mechanic defines its own, and each equals its text."""

    __slots__ = ()


class Event(NamedTuple):
    """Something that happened on a tick. Sound, particles and the score all follow from these."""

    tick: int
    cue: Cue
    entity: int = 0
    x: float = 0
    y: float = 0
    detail: str = ""
    points: int = 0
    by: int = 0
    """The entity that brought it about, if that is not `entity`."""
