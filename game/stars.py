"""Which of a level's stars a game earned, and what each one needs."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.ecs.events import Event
from game.ecs.units import TICKS_A_SECOND
from game.frame import Frame
from game.levels.level import Level
from game.levels.models.goals import FINISH, SCORE, TIME, Goal
from game.schedule import MECHANICS
from game.wording import counted

LIVES = "lives"
"""The key, in a summary's stats, of the lives left at the end."""


@dataclass(frozen=True, slots=True)
class Summary:
    """All that is judged of a game. With several players, it is what they did between them."""

    won: bool
    score: int
    ticks: int
    stats: Mapping[str, int] = field(default_factory=dict)
    """Those that are not 0. If a stat has a limit, that is under its `limit_key`."""
    has_stats: bool = True
    """False for a score from an early release, which kept none."""

    def added_to(self, totals: Counter[str]) -> Counter[str]:
        """Counts are added up. Of a peak, such as the longest chain, the higher is kept."""
        peaks = {name for name, stat in MECHANICS.stats.items() if stat.is_peak}
        best = Counter({name: count for name, count in self.stats.items() if name in peaks})
        return (totals + (Counter(self.stats) - best)) | best


class Star(NamedTuple):
    needs: str
    earned: bool


def limit_key(stat: str) -> str:
    return f"{stat}/most"


def summarise(frame: Frame, events: Iterable[Event]) -> Summary:
    """From a game's last frame, and every event of it."""
    players = {seat.id for seat in frame.players}
    cues: Counter[tuple[str, str]] = Counter()
    for event in events:
        if (event.by or event.entity) in players:
            cues.update({(event.cue, ""), (event.cue, event.detail)})
    stats = {LIVES: sum(seat.lives for seat in frame.players)}
    for name, stat in MECHANICS.stats.items():
        gauges = [each for each in frame.gauges if each.name == stat.gauge]
        stats[name] = cues[stat.cue, stat.detail] + (max if stat.is_peak else sum)(
            [0, *(each.value for each in gauges)]
        )
        stats[limit_key(name)] = max((each.most for each in gauges), default=0)
    score = sum(seat.score for seat in frame.players)
    kept = {name: count for name, count in stats.items() if count}
    return Summary(frame.outcome == "won", score, frame.tick, kept)


def stars(level: Level, *games: Summary) -> list[Star]:
    """The level's stars, each earned if any one of these games earned it."""
    counting = [game for game in games if game.won or level.spec.never_ends]
    return [
        Star(needs(goal, level.spec.winning), any(meets(goal, game) for game in counting))
        for goal in level.spec.goals
    ]


def meets(goal: Goal, game: Summary) -> bool:
    if goal.goal == FINISH:
        return game.won
    if goal.goal == TIME:
        return game.won and game.ticks <= (goal.target or 0) * TICKS_A_SECOND
    if goal.goal == SCORE:
        return game.score >= (goal.target or 0)
    count = game.stats.get(goal.goal, 0)
    if MECHANICS.stats[goal.goal].is_cost:
        return game.has_stats and count <= (goal.target or 0)
    return count >= (goal.target or game.stats.get(limit_key(goal.goal), 1))


def needs(goal: Goal, winning: str) -> str:
    if goal.text:
        return goal.text
    if goal.goal == FINISH:
        return winning
    if goal.goal == TIME:
        return f"{winning} in {goal.target:g} s"
    target = round(goal.target or 0)
    if goal.goal == SCORE:
        return f"Score {target:,}"
    stat = MECHANICS.stats[goal.goal]
    amount = counted(target or 1, stat.one, stat.many)
    if stat.is_cost:
        return stat.task.format(f"at most {amount}" if target else f"no {stat.one}")
    return stat.task.format(f"every {stat.one}" if stat.gauge and not target else amount)
