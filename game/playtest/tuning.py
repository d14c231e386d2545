"""A report that helps to tune a level: the solver and four bots, over several seeds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from statistics import mean, median
from typing import NamedTuple

from game.ecs.units import TICKS_A_SECOND
from game.levels.level import Level
from game.levels.models.goals import TIME
from game.playtest.report import Budget, Report
from game.playtest.solve import Effort, Playable, solve
from game.playtest.trials import Tester, Trial, play
from game.wording import counted, some

TESTERS = (Tester(180), Tester(250), Tester(350), Tester(is_careless=True))
"""The careless one loses lives even on easy levels, and so tells them apart."""
SILVER_MARGIN = 1.25
_FAILURES = {"unwinnable": "It cannot be won", "unknown": "The solver found no win"}
_MEDALS = ("gold", "silver", "bronze")


class Spread(NamedTuple):
    least: float
    median: float
    most: float

    @classmethod
    def of(cls, values: Sequence[float]) -> "Spread | None":
        return cls(min(values), median(values), max(values)) if values else None

    def words(self, unit: str, digits: int = 1) -> str:
        least, middle, most = (f"{each:.{digits}f}" for each in self)
        return f"{middle} {unit}" + f" ({least} to {most})" * (least != most)


@dataclass(frozen=True)
class Sample:
    """All that was found on one seed."""

    report: Report
    runs: tuple[Trial, ...]
    """One by each of `TESTERS`."""

    @property
    def difficulty(self) -> float:
        return 100 * mean(map(_toll, self.runs))


def sample(game: Playable, level: Level, seed: int, budget: Budget, window: bool) -> Sample:
    """Raises `OutOfBudgetError` if the bots run out. The solver may use half of the budget."""
    if level.spec.never_ends:
        report = Report("unknown", seed, "it has no end to win")
    else:
        report = solve(game, level, seed, Effort(budget.seconds / 2, bots=0, window=window))
    runs = tuple(play(game, level, seed, tester, budget) for tester in TESTERS)
    return Sample(replace(report, route=()), runs)


@dataclass(frozen=True)
class Showing:
    """How one tester did."""

    tester: Tester
    runs: Sequence[Trial]
    is_endless: bool = False

    @property
    def wins(self) -> int:
        return sum(run.won for run in self.runs)

    @property
    def win_rate(self) -> float:
        return self.wins / len(self.runs)

    @property
    def seconds(self) -> Spread | None:
        """How long its wins took or, in an endless level, how long it lasted."""
        return Spread.of([run.seconds for run in self.runs if run.won or self.is_endless])

    @property
    def lives_lost(self) -> float:
        return mean(len(run.deaths) for run in self.runs)

    @property
    def score(self) -> float:
        return mean(run.score for run in self.runs)


class Blackspot(NamedTuple):
    place: int | None
    """The lane or wave, counted from 1."""
    deaths: int
    causes: dict[str, int]


@dataclass(frozen=True)
class Tuning:
    level: Level
    part: str
    """What a blackspot's place is a number of, such as `lane`."""
    samples: tuple[Sample, ...]
    """At least one, in order of seed."""

    def with_window_of(self, solved: Report) -> "Tuning":
        """With the tightest hop that was found for the first seed elsewhere."""
        first, *rest = self.samples
        if first.report.seed != solved.seed:
            return self
        report = replace(first.report, window=solved.window, window_lane=solved.window_lane)
        return replace(self, samples=(replace(first, report=report), *rest))

    @cached_property
    def showings(self) -> list[Showing]:
        """One for each of `TESTERS`."""
        runs = zip(*(each.runs for each in self.samples), strict=True)
        never_ends = self.level.spec.never_ends
        return [Showing(*pair, never_ends) for pair in zip(TESTERS, runs, strict=True)]

    @property
    def attentive(self) -> list[Showing]:
        """Quickest first."""
        return [each for each in self.showings if not each.tester.is_careless]

    @property
    def typical(self) -> Showing:
        """The 250 ms bot's."""
        return self.showings[TESTERS.index(Tester())]

    @cached_property
    def difficulty(self) -> float | None:
        """The percentage of their lives that the testers lost, counting a defeat as all of them."""
        if self.level.spec.never_ends:
            return None
        return mean(each.difficulty for each in self.samples)

    @property
    def par(self) -> Spread | None:
        ticks = (each.report.ticks for each in self.samples)
        return Spread.of([each / TICKS_A_SECOND for each in ticks if each])

    @property
    def window_ms(self) -> Spread | None:
        return Spread.of([ms for each in self.samples if (ms := each.report.window_ms)])

    @property
    def tightest_lane(self) -> int | None:
        """On the seed where the hop is tightest."""
        measured = [each.report for each in self.samples if each.report.window]
        return min(measured, key=lambda each: each.window or 0).window_lane if measured else None

    @cached_property
    def blackspots(self) -> list[Blackspot]:
        """Where the attentive bots lost their lives, worst first."""
        places: dict[int | None, Counter[str]] = {}
        for showing in self.attentive:
            for death in (death for run in showing.runs for death in run.deaths):
                places.setdefault(death.place, Counter())[death.cause] += 1
        found = [Blackspot(at, why.total(), dict(why.most_common())) for at, why in places.items()]
        return sorted(found, key=lambda each: (-each.deaths, each.place or 0))

    @property
    def causes(self) -> dict[str, int]:
        total = sum((Counter(each.causes) for each in self.blackspots), Counter[str]())
        return dict(total.most_common())

    @property
    def times(self) -> list[float]:
        """Those that the level's medals or stars ask for, shortest first."""
        return sorted(each.target or 0 for each in self.level.spec.goals if each.goal == TIME)

    @cached_property
    def medals(self) -> tuple[int, int] | None:
        """Gold is the quickest bot's usual time. Silver leaves the slowest some room."""
        times = [each.seconds.median for each in self.attentive if each.seconds]
        if not times or self.level.spec.never_ends:
            return None
        gold = ceil(min(times))
        return gold, max(ceil(max(times) * SILVER_MARGIN), gold + 1)

    @cached_property
    def warnings(self) -> list[str]:
        found = list(self.medal_warnings())
        if self.level.spec.never_ends:
            return found
        for verdict, words in _FAILURES.items():
            if seeds := [
                str(it.report.seed) for it in self.samples if it.report.verdict == verdict
            ]:
                found.append(f"{words} on {counted(len(seeds), 'seed')}: {some(seeds, 8)}.")
        if not self.medals:
            found.append("No attentive bot won it, so no medals can be suggested.")
        return found

    def figures(self) -> Iterator[tuple[str, str]]:
        """The headline figures, each with its name."""
        if self.difficulty is not None:
            each_seed = [each.difficulty for each in self.samples]
            spread = f" ({min(each_seed):.0f} to {max(each_seed):.0f} by seed)"
            yield "Difficulty", f"{self.difficulty:.0f} of 100" + spread * (len(each_seed) > 1)
        if self.par:
            yield "Solver's par", self.par.words("s")
        if self.window_ms:
            lane = self.tightest_lane
            where = f", from lane {lane + 1} to {lane}" if lane else ""
            yield "Tightest hop", self.window_ms.words("ms", 0) + where
        if self.times:
            yield "Medals now", medal_words(self.times)
        if self.medals:
            yield "Suggested", medal_words(self.medals)

    def name_of(self, place: int | None) -> str:
        return f"{self.part} {place}" if place else "elsewhere"

    def medal_warnings(self) -> Iterator[str]:
        by_bots = [run.seconds for each in self.showings for run in each.runs if run.won]
        by_anyone = by_bots + ([self.par.least] if self.par else [])
        for medal, time in zip(_MEDALS, self.times, strict=False):
            if by_anyone and time < min(by_anyone):
                best = f"the quickest win found, even by the solver, took {min(by_anyone):.1f} s"
                yield f"Nobody can earn {medal} in {time:g} s: {best}."
            elif by_bots and time < min(by_bots):
                best = f"the quickest bot took {min(by_bots):.1f} s"
                yield f"Only the solver earned {medal} in {time:g} s: {best}."


def medal_words(times: Sequence[float]) -> str:
    return ", ".join(f"{name} {time:g} s" for name, time in zip(_MEDALS, times, strict=False))


def tally(causes: dict[str, int]) -> str:
    return some((f"{name} {count}" for name, count in causes.items()), 5)


def why_unrated(level: Level) -> str:
    """Why a finished survey has no difficulty for it."""
    if not level.is_played:
        return "pure chance"
    return "endless" if level.spec.never_ends else "out of time"


def _toll(run: Trial) -> float:
    return len(run.deaths) / max(1, len(run.deaths) + run.lives_left) if run.won else 1
