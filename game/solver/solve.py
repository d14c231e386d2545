"""The solver's front door: the right method for each kind of level."""

from contextlib import suppress
from dataclasses import dataclass, replace

from game.levels.level import Level
from game.levels.models.frogger import FroggerSpec
from game.levels.models.race import RaceSpec
from game.replay.replay import ACTIONS
from game.sim.components.combat import Waves
from game.sim.components.core import Player, Position
from game.sim.components.crossing import Hopper
from game.sim.rng import SEEDS
from game.sim.units import CELL, PIXEL
from game.simulation import OpenSimulation
from game.solver.planner import plan
from game.solver.playtest import playtest, run_race, shares
from game.solver.report import Budget, OutOfBudgetError, Report, Spot
from game.solver.routes import Board
from game.wording import counted

ENDLESS_ROWS = 150
ENDLESS_WAVES = 10
_TICKS_A_ROUTE_POINT = 4


@dataclass(frozen=True)
class Effort:
    seconds: float = 30
    bots: int = 10
    races: int = 200
    window: bool = True


FULL = Effort()
VERDICT_ONLY = Effort(bots=0, races=1, window=False)


def solve(level: Level, seed: int, effort: Effort = FULL, played: bytes = b"") -> Report:
    """`played` holds the inputs so far, if the way on is wanted from the middle of a game."""
    budget = Budget(effort.seconds)
    try:
        if isinstance(level.spec, RaceSpec) and not level.is_played:
            return _odds(level, len(level.spec.horses), seed, effort.races, budget)
        sim = _resumed(level, seed, played)
        if not sim.playing:
            return Report("unknown", seed, "the game is already over")
        if level.spec.never_ends:
            return _endure(sim, budget)
        report = _find_a_win(sim, played, budget, effort.window)
    except OutOfBudgetError:
        reason = f"the search ran out of budget ({effort.seconds:g} s, or its memory) undecided"
        return Report("unknown", seed, reason)
    if report.verdict == "unwinnable":
        return report
    return replace(report, bots=playtest(level, seed, effort.bots, budget))


def _find_a_win(sim: OpenSimulation, played: bytes, budget: Budget, window: bool) -> Report:
    level, seed = sim.level, sim.seed
    if isinstance(level.spec, FroggerSpec) and sim.world.query(Player, Hopper):
        board = Board(level.spec, level, sim.world, budget)
        report = board.solve()
        if report.verdict == "winnable" and (route := _confirm(level, seed, played, report.inputs)):
            with suppress(OutOfBudgetError):
                report = replace(report, window=board.widest_window() if window else None)
            return replace(report, route=route)
        if report.verdict == "unwinnable" or (report.verdict == "unknown" and board.provable):
            return report

    inputs = plan(sim, budget)
    if inputs and (route := _confirm(level, seed, played, inputs)):
        return Report("winnable", seed, "a planning bot won without losing a life", inputs, route)
    if inputs and not isinstance(level.spec, FroggerSpec):
        return Report("winnable", seed, "a planning bot won, but lost lives on the way", inputs)
    return Report("unknown", seed, "a planning bot found no clean win")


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
            if event.cue == "hurt":
                return None
            if event.cue == "home":
                trails[-1].append((event.x, event.y))
                trails.append([])
    return tuple(map(tuple, trails)) if sim.world.state.outcome == "won" else None


def _endure(sim: OpenSimulation, budget: Budget) -> Report:
    seed = sim.seed
    top = sim.world.state.top - ENDLESS_ROWS * CELL
    last_wave = sum(waves.sent for _, (waves,) in sim.world.query(Waves)) + ENDLESS_WAVES

    def far_enough() -> bool:
        waves = sim.world.query(Waves)
        return waves[0][1][0].sent >= last_wave if waves else sim.world.state.top <= top

    inputs = plan(sim, budget, far_enough)
    if inputs is None:
        return Report("unknown", seed, "it has no end to win, and a planning bot got stuck")
    distance = f"{ENDLESS_WAVES} waves" if sim.world.query(Waves) else f"{ENDLESS_ROWS} lanes"
    return Report(
        "unknown", seed, f"it has no end to win; a planning bot got through {distance}", inputs
    )


def _odds(level: Level, horses: int, seed: int, races: int, budget: Budget) -> Report:
    first = run_race(level, seed, budget)
    results = [first.world.state.winners]
    with suppress(OutOfBudgetError):
        for later in range(1, races):
            results.append(run_race(level, (seed + later) % SEEDS, budget).world.state.winners)
    return Report(
        "winnable",
        seed,
        f"a race of pure chance; the odds are from {counted(len(results), 'race')}",
        bytes(first.tick),
        winners=results[0],
        odds=shares(results, horses),
        races=len(results),
    )


def _resumed(level: Level, seed: int, played: bytes) -> OpenSimulation:
    sim = OpenSimulation(level, seed)
    for action in played:
        sim.step(ACTIONS[action])
    return sim
