"""Measure the campaigns with the solver and the bots: `python -m tools.difficulty`."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from statistics import mean, median

from game.ecs.units import TICKS_A_SECOND, seconds
from game.editor.document import Document
from game.errors import UserError
from game.games import GAMES, bot_for, bundled_levels, load_level, solve
from game.levels.catalog import campaign
from game.levels.level import Level
from game.mechanics.input import Action
from game.playtest.bots import HUMAN
from game.playtest.solve import VERDICT_ONLY
from game.simulation import OpenSimulation

# Gold and silver, as multiples of par. The solver never hesitates, so par is out of human reach.
MEDAL_PARS = (2.5, 5)
LONGEST_RUN = seconds(900)
# A busy machine must not make a level look unwinnable.
PATIENT = replace(VERDICT_ONLY, seconds=120)


@dataclass(frozen=True)
class Run:
    """One game by the bot that reacts in 250 ms."""

    outcome: str
    seconds: float
    lives_lost: int


def bot_run(level: Level, seed: int, held: Action = Action.NONE) -> Run:
    """`held` stays down throughout, on top of whatever the bot presses."""
    lives_lost = 0
    with OpenSimulation(level, seed) as sim:
        bot = bot_for(sim, HUMAN, seed)
        while sim.playing and sim.tick < LONGEST_RUN:
            lives_lost += sum(event.cue == "hurt" for event in sim.step(bot.act() | held))
        return Run(sim.world.state.outcome, sim.tick / TICKS_A_SECOND, lives_lost)


def win_rate(runs: Sequence[Run]) -> float:
    return mean(run.outcome == "won" for run in runs)


def medals_for(par: float) -> list[int]:
    return [ceil(par * multiple) for multiple in MEDAL_PARS]


def write_medals(path: Path, par: float) -> None:
    document = Document.open(path)
    document.set(("medals",), medals_for(par))
    document.save()


def measure_level(level: Level, seeds: range, set_medals: bool) -> bool:
    """Print its line, and say whether the solver won on every seed."""
    reports = [solve(level, seed, PATIENT) for seed in seeds]
    times = [report.ticks / TICKS_A_SECOND for report in reports if report.ticks]
    runs = [bot_run(level, seed) for seed in seeds]
    par = f"{median(times):5.1f} s" if times else "   none"
    if level.game == "race":
        holding = win_rate([bot_run(level, seed, held=Action.FIRE) for seed in seeds])
        detail = f"holding fire {holding:4.0%}"
    else:
        detail = f"lives lost {mean(run.lives_lost for run in runs):.2f}"
    solved = f"solved {len(times)}/{len(seeds)}"
    print(f"{level.id:31} {solved}  par {par}  bot wins {win_rate(runs):4.0%}  {detail}")
    failed = [report for report in reports if not report.ticks]
    for report in failed:
        print(f"  seed {report.seed}: {report.verdict}: {report.reason}")
    if set_medals and level.game == "frogger" and level.path and not failed:
        write_medals(level.path, median(times))
    return not failed


def measure_endless(level: Level, seeds: range) -> bool:
    """Print its line, and say whether the planner got through on every seed."""
    stuck = [seed for seed in seeds if not solve(level, seed, PATIENT).inputs]
    times = [bot_run(level, seed).seconds for seed in seeds]
    lasts = f"bot lasts {median(times):.0f} s ({min(times):.0f} to {max(times):.0f})"
    print(f"{level.id:31} passed {len(seeds) - len(stuck)}/{len(seeds)}  {lasts}")
    for seed in stuck:
        print(f"  seed {seed}: the planner did not get through")
    return not stuck


def main(arguments: Sequence[str] | None = None) -> int:
    """The exit status is 1 if the solver failed on any seed."""
    parser = argparse.ArgumentParser(prog="python -m tools.difficulty", description=__doc__)
    parser.add_argument("game", nargs="?", choices=list(GAMES), help="all of them if left out")
    parser.add_argument("--seeds", type=int, default=20, metavar="N", help="play seeds 1 to N")
    parser.add_argument(
        "--write-medals", action="store_true", help="set each Frogger level's medals from its par"
    )
    options = parser.parse_args(arguments)
    if options.seeds < 1:
        parser.error("--seeds must be 1 or more")
    if options.write_medals and options.game not in (None, "frogger"):
        parser.error("--write-medals is only for frogger")

    seeds = range(1, options.seeds + 1)
    fine = True
    try:
        for game in [options.game] if options.game else GAMES:
            for name in campaign(game):
                fine &= measure_level(load_level(name), seeds, options.write_medals)
            if (endless := f"{game}/endless") in bundled_levels():
                fine &= measure_endless(load_level(endless), seeds)
    except UserError as error:
        parser.exit(1, f"{error}\n")
    return 0 if fine else 1


if __name__ == "__main__":
    raise SystemExit(main())
