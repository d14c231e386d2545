"""A run: levels played one after another, with lives, score and the like carried on."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b

from game.ecs import rng
from game.ecs.carrying import Kit
from game.levels.level import Level
from game.replay.replay import Replay, Verification, first_difference
from game.replay.timeline import Recorder
from game.simulation import OpenSimulation
from game.stars import LIVES, Summary

ROUNDS = "rounds_won"


@dataclass(frozen=True)
class Run:
    id: str
    """Such as "shooter/run-easy"."""
    name: str
    levels: Sequence[str]
    """Their ids, in order."""
    hint: str = ""
    vary: Callable[[Level], Level] | None = None
    """Makes a level harder or easier."""

    def level(self, number: int, load: Callable[[str], Level]) -> Level:
        """That round's, counted from 1."""
        level = load(self.levels[number - 1])
        return self.vary(level) if self.vary else level

    def content(self, load: Callable[[str], Level]) -> str:
        """The fingerprint that its scores are filed under, like `Level.content`."""
        levels = (self.level(index + 1, load).content for index in range(len(self.levels)))
        return blake2b(" ".join(["run", *levels]).encode(), digest_size=16).hexdigest()


class Runner:
    """A run in progress. Play `level` on `seed` with a `Recorder`, and hand that to `finish`."""

    def __init__(self, run: Run, load: Callable[[str], Level], seed: int, players: int = 1) -> None:
        self.run, self.first_seed, self.players = run, seed, players
        self.level = run.level(1, load)
        self.replays: list[Replay] = []
        self.summaries: list[Summary] = []
        self.is_over = False
        self._load = load

    @property
    def round(self) -> int:
        """The one to play, from 1, or the last that was played."""
        return len(self.replays) + (not self.is_over)

    @property
    def seed(self) -> int:
        return rng.roll(rng.stream(self.first_seed, "run"), self.round, 0, 999_999)

    @property
    def is_practice(self) -> bool:
        return any(each.is_practice for each in self.replays)

    @property
    def content(self) -> str:
        return self.run.content(self._load)

    def recorder(self) -> Recorder:
        return Recorder(self.level, self.seed, self.players)

    def finish(self, recorder: Recorder) -> None:
        """Take the round's result. Anything but a win ends the run."""
        number = self.round
        self.replays.append(recorder.replay())
        self.summaries.append(recorder.summary())
        self.is_over = recorder.sim.outcome != "won" or number == len(self.run.levels)
        if not self.is_over:
            self.level = replace(self.run.level(number + 1, self._load), kits=recorder.sim.kits())

    def summary(self) -> Summary:
        """Of all the rounds so far."""
        stats: Counter[str] = Counter({ROUNDS: sum(each.won for each in self.summaries)})
        for each in self.summaries:
            stats = each.added_to(stats)
        last, ticks = self.summaries[-1], sum(each.ticks for each in self.summaries)
        stats[LIVES] = last.stats.get(LIVES, 0)
        return Summary(self.is_over and last.won, last.score, ticks, dict(+stats))


def verify_run(replays: Sequence[Replay]) -> Verification:
    """Each round must play as recorded, and start with just what the one before it left."""
    result, kits = Verification("won", 0, 0, None), tuple[Kit, ...]()
    for replay in replays:
        before = result.ticks
        if result.outcome != "won" or replay.level.kits != kits:
            return replace(result, differs_at=before + 1)
        with OpenSimulation(replay.level, replay.seed, replay.players) as sim:
            differs_at = first_difference(replay, sim)
            result, kits = Verification(sim.outcome, sim.score, before + sim.tick, None), sim.kits()
        if differs_at is not None:
            return replace(result, differs_at=before + differs_at)
    return result
