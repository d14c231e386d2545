"""Whole games by bots, in the real simulation."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from random import Random
from typing import Protocol

from game.ecs.components import Lives
from game.ecs.units import TICKS_A_SECOND, seconds
from game.levels.level import Level
from game.mechanics.damage import HURT
from game.mechanics.input import Action
from game.mechanics.players import Player
from game.playtest.bots import CAREFUL, Bot, Style, reacting_in
from game.playtest.examiner import Examiner, random_keys
from game.playtest.report import Budget, Death, OutOfBudgetError, Playtest
from game.simulation import OpenSimulation

BOT_GIVES_UP = seconds(300)
# A careless bot presses keys at random for a few ticks in every so many.
LAPSE_EVERY, LAPSE_TICKS = seconds(4), 8


class Testable(Protocol):
    """What a trial needs of a game."""

    @property
    def bot(self) -> type[Bot]: ...
    @property
    def examiner(self) -> Examiner: ...


@dataclass(frozen=True)
class Tester:
    """Who plays a trial."""

    reaction_ms: int = 250
    style: Style = CAREFUL
    is_careless: bool = False
    blind: str = ""
    """One of the examiner's blind ways to play, in place of the bot."""
    patience: float = seconds(60)
    """It gives up after this many ticks of getting nowhere."""
    longest: int = seconds(900)

    @property
    def name(self) -> str:
        return self.blind or ("careless" if self.is_careless else f"{self.reaction_ms} ms")


@dataclass(frozen=True)
class Trial:
    outcome: str
    """Still `playing` if the tester gave up."""
    ticks: int
    score: int
    lives_left: int
    deaths: tuple[Death, ...]

    @property
    def won(self) -> bool:
        return self.outcome == "won"

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_A_SECOND


def play(
    game: Testable, level: Level, seed: int, tester: Tester, budget: Budget, luck: int | None = None
) -> Trial:
    """`luck` seeds the tester's own slips. By default the level's seed does."""
    examiner, deaths = game.examiner, []
    with OpenSimulation(level, seed) as sim:
        world = sim.world
        act = _keys_of(tester, game, sim, Random(seed if luck is None else luck))
        reached, reached_at = None, 0
        while sim.playing and sim.tick < min(tester.longest, reached_at + tester.patience):
            for event in sim.step(act()):
                if event.cue == HURT:
                    where, why = examiner.place(world, event), examiner.cause(world, event)
                    deaths.append(Death((event.x, event.y), where, why, examiner.moment(world)))
            if sim.tick % TICKS_A_SECOND == 0:
                budget.check()
                if (now := (sim.score, len(deaths), examiner.progress(world))) != reached:
                    reached, reached_at = now, sim.tick
        lives = sum(each.count for _, (_, each) in world.query(Player, Lives))
        return Trial(sim.outcome, sim.tick, sim.score, lives, tuple(deaths))


BotGame = Callable[[Testable, Level, int, Budget, int], Trial]


def bot_game(game: Testable, level: Level, seed: int, budget: Budget, luck: int) -> Trial:
    """One game of a playtest. Raises `OutOfBudgetError`."""
    budget.check()
    return play(game, level, seed, Tester(patience=inf, longest=BOT_GIVES_UP), budget, luck)


def playtest(
    game: Testable, level: Level, seed: int, games: int, budget: Budget, one: BotGame = bot_game
) -> Playtest:
    """Games on one seed. Only those that were played out within the budget count."""
    runs = []
    with suppress(OutOfBudgetError):
        for luck in range(games):
            runs.append(one(game, level, seed, budget, luck))
    deaths = tuple(death for run in runs for death in run.deaths)
    return Playtest(len(runs), sum(run.won for run in runs), deaths)


def _keys_of(
    tester: Tester, game: Testable, sim: OpenSimulation, random: Random
) -> Callable[[], Action]:
    if tester.blind:
        return game.examiner.blind[tester.blind](random).__next__
    bot = game.bot(sim.world, reacting_in(tester.reaction_ms), random, style=tester.style)
    if not tester.is_careless:
        return bot.act
    # Its first lapse may come at any time, or the shortest levels would have none.
    fumbles, start = random_keys(random), random.randrange(LAPSE_EVERY)

    def carelessly() -> Action:
        meant = bot.act()
        return next(fumbles) if (sim.tick - start) % LAPSE_EVERY < LAPSE_TICKS else meant

    return carelessly
