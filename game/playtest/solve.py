"""The solver's front door: a game's own search if it has one, and otherwise a planning bot."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from game.ecs.components import Position
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.levels.level import Level
from game.mechanics.crossing import HOME
from game.mechanics.damage import HURT
from game.mechanics.input import ACTIONS
from game.mechanics.players import Player
from game.playtest.bots import Bot, Style
from game.playtest.odds import odds
from game.playtest.planner import plan
from game.playtest.report import Budget, OutOfBudgetError, Report, Spot
from game.playtest.trials import BotGame, Testable, bot_game, playtest
from game.simulation import OpenSimulation

_TICKS_A_ROUTE_POINT = 4


@dataclass(frozen=True)
class Effort:
    seconds: float = 30
    bots: int = 10
    races: int = 200
    window: bool = True
    greedy: bool = False
    """Look for a win that also takes every prize, such as coins."""


FULL = Effort()
VERDICT_ONLY = Effort(bots=0, races=1, window=False)

Search = Callable[[OpenSimulation, Effort, Budget], Report | None]
"""Gives None if it cannot settle the matter. A win that it reports is then played to confirm it."""


class Milestone(NamedTuple):
    """How far a bot must get in an endless level."""

    amount: int
    unit: str
    progress: Callable[[World], int]


class Playable(Testable, Protocol):
    """What the solver needs of a game."""

    @property
    def search(self) -> Search | None: ...
    @property
    def milestone(self) -> Milestone | None: ...


def solve(
    game: Playable,
    level: Level,
    seed: int,
    effort: Effort = FULL,
    played: bytes = b"",
    one_game: BotGame = bot_game,
) -> Report:
    """`played` holds the inputs so far, if the way on is wanted from the middle of a game."""
    budget = Budget(effort.seconds)
    try:
        if not level.is_played:
            return odds(level, seed, effort.races, budget)
        sim = _resumed(level, seed, played)
        if not sim.playing:
            return Report("unknown", seed, "the game is already over")
        if level.spec.never_ends and game.milestone:
            return _endure(sim, game.bot, game.milestone, budget)
        report = _find_a_win(game, sim, played, effort, budget)
    except OutOfBudgetError:
        reason = f"the search ran out of budget ({effort.seconds:g} s, or its memory) undecided"
        return Report("unknown", seed, reason)
    if report.verdict == "unwinnable":
        return report
    return replace(report, bots=playtest(game, level, seed, effort.bots, budget, one_game))


def _find_a_win(
    game: Playable, sim: OpenSimulation, played: bytes, effort: Effort, budget: Budget
) -> Report:
    level, seed = sim.level, sim.seed
    if game.search and (report := game.search(sim, effort, budget)):
        if report.verdict != "winnable":
            return report
        if route := _confirm(level, seed, played, report.inputs):
            return replace(report, route=route)

    inputs = plan(sim, game.bot, budget, style=Style(greedy=effort.greedy))
    if inputs and (route := _confirm(level, seed, played, inputs)):
        return Report("winnable", seed, "a planning bot won without losing a life", inputs, route)
    if inputs:
        return Report("winnable", seed, "a planning bot won, but lost lives on the way", inputs)
    return Report("unknown", seed, "a planning bot found no win")


def _confirm(
    level: Level, seed: int, played: bytes, inputs: bytes
) -> tuple[tuple[Spot, ...], ...] | None:
    """The player's trail, if a fresh simulation agrees that these inputs win unhurt."""
    sim = _resumed(level, seed, played)
    trails: list[list[Spot]] = [[]]
    for action in inputs:
        for _, (_, at) in sim.world.query(Player, Position):
            if sim.tick % _TICKS_A_ROUTE_POINT == 0:
                trails[-1].append((at.x / PIXEL, at.y / PIXEL))
        for event in sim.step(ACTIONS[action]):
            if event.cue == HURT:
                return None
            if event.cue == HOME:
                trails[-1].append((event.x, event.y))
                trails.append([])
    return tuple(map(tuple, trails)) if sim.outcome == "won" else None


def _endure(sim: OpenSimulation, bot: type[Bot], milestone: Milestone, budget: Budget) -> Report:
    enough = milestone.progress(sim.world) + milestone.amount
    inputs = plan(sim, bot, budget, lambda: milestone.progress(sim.world) >= enough)
    if inputs is None:
        return Report("unknown", sim.seed, "it has no end to win, and a planning bot got stuck")
    reason = f"it has no end to win; a planning bot got through {milestone.amount} {milestone.unit}"
    return Report("unknown", sim.seed, reason, inputs)


def _resumed(level: Level, seed: int, played: bytes) -> OpenSimulation:
    sim = OpenSimulation(level, seed)
    for action in played:
        sim.step(ACTIONS[action])
    return sim
