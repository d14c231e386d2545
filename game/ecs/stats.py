"""What can be counted in a game. Stars, achievements and the results' tally are made of these."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Stat:
    name: str
    """What a level's `stars` call it."""
    task: str
    """How to ask for some, such as "Collect {}"."""
    one: str
    many: str = ""
    cue: str = ""
    """Count the events with this cue whose `by`, or else whose `entity`, is a player."""
    detail: str = ""
    """Only those with this detail."""
    gauge: str = ""
    """Or read this gauge at the end. If it has a limit, a goal with no target asks for all."""
    is_cost: bool = False
    """Fewer is better, so a target is the most that is allowed."""
    is_peak: bool = False
    """It is a best, such as the longest chain, so several games' are not added up."""
