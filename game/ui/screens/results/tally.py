"""Where a game's points came from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.ecs.events import Event
from game.frame import Frame
from game.schedule import MECHANICS
from game.wording import counted

MOST_LINES = 4


class Line(NamedTuple):
    words: str
    points: int


def tally(
    frame: Frame, events: Iterable[Event], words: Mapping[str, str], brought: int = 0
) -> list[Line]:
    """`words` has labels for cues that are not counted. The lines add up to the score."""
    if len(frame.players) > 1:
        return [Line(f"Player {each.seat}", each.score) for each in frame.players]
    counts: Counter[str] = Counter()
    points: Counter[str] = Counter()
    for event in events:
        if event.points:
            counts[event.cue] += 1
            points[event.cue] += event.points
    lines = [Line("Carried on", brought)] * bool(brought)
    lines += [
        Line(words.get(cue) or _counted(cue, counts[cue]), sum_)
        for cue, sum_ in points.most_common()
    ]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [
            Line("The rest", sum(each.points for each in lines[MOST_LINES - 1 :]))
        ]
    return lines


def _counted(cue: str, count: int) -> str:
    for stat in MECHANICS.stats.values():
        if stat.cue == cue and not stat.detail:
            return counted(count, stat.one, stat.many)
    name = cue.replace("_", " ")
    return counted(count, name, f"{name}es" if name.endswith("s") else "")
