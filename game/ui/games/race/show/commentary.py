"""A line about what has just happened. It knows only what the room has seen."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from game.ecs.events import Cue
from game.ecs.units import seconds
from game.games.race.choreography import COMEBACK, FADE, FINAL, NAMED, REGROUP, RUN_IN, SURGE
from game.mechanics.galloping import STUMBLE

LEAD, CLOSE, ALL_WIN, PLACED = Cue("lead"), Cue("close"), Cue("all_win"), Cue("placed")

_LINES = {
    SURGE: (
        "Here comes {who}!",
        "{who} makes a move!",
        "Look at {who} go!",
        "{who} finds another gear!",
        "{who} is flying!",
        "{who} has had enough of waiting!",
        "Watch {who}!",
        "What a burst from {who}!",
    ),
    STUMBLE: ("Oh no, {who} stumbles!", "{who} trips, and the lead is gone!", "Trouble for {who}!"),
    COMEBACK: ("What a comeback from {who}!", "{who} is not done yet!", "{who} is storming back!"),
    LEAD: ("{first} takes the lead!", "It's {first} from {second}!", "{first} hits the front!"),
    FADE: ("The pace is telling!", "The field is splitting!", "Not everyone can keep up!"),
    PLACED: ("Falling back with a number? You have won that prize!",),
    NAMED: ("{count} break clear. Who are they?",),
    REGROUP: ("{count} in the leading group. Are you there?", "Down to {count}!"),
    FINAL: ("Down to the final {count}!",),
    RUN_IN: ("Into the home straight!",),
    ALL_WIN: ("All {count} have a prize. But who comes first?",),
    CLOSE: ("It's going to be close…", "Neck and neck…", "There's nothing in it…"),
}
# A line gives way at once to one that matters more, and to another only when it has been read.
_MINOR = {FADE: seconds(1.9), LEAD: seconds(1.5)}


class Commentary:
    def __init__(self, seed: int) -> None:
        dice = Random(seed)
        self._lines = {cue: cycle(dice.sample(each, len(each))) for cue, each in _LINES.items()}
        self.line = ""
        self._since, self._cue = 0, Cue("")

    def say(self, line: str, tick: int) -> None:
        self.line, self._since = line, tick

    def tell(self, cue: Cue, tick: int, who: str, order: Sequence[str]) -> None:
        """`order` names those still running, from the front."""
        is_outdated = cue == self._cue == LEAD
        if cue not in self._lines or (tick - self._since < _MINOR.get(cue, 0) and not is_outdated):
            return
        self._cue = cue
        first, second = order[0], order[min(1, len(order) - 1)]
        line = next(self._lines[cue])
        self.say(line.format(who=who, first=first, second=second, count=len(order)), tick)
