"""`tricade solve`."""

import math
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from game.cli.options import Json, LevelName, Seed, Skin, refuse_to_overwrite
from game.cli.output import progress, remark, say, say_json
from game.cli.packing import named_pack
from game.ecs.rng import SEEDS
from game.playtest.report import worst
from game.ui import launch
from game.wording import counted, printable

if TYPE_CHECKING:
    from game.levels.level import Level
    from game.levels.pack import Pack
    from game.playtest.report import Budget, Report
    from game.playtest.survey import Survey
    from game.playtest.tuning import Tuning
    from game.stars import Star

EXIT_STATUS = {"winnable": 0, "unwinnable": 1, "unknown": 3}


def solve(
    level: LevelName,
    seeds: Annotated[
        int | None,
        Option(
            min=1, max=1_000_000, metavar="N", help="Try this many seeds in a row, on all cores."
        ),
    ] = None,
    budget: Annotated[
        float, Option(min=0, max=86_400, metavar="SECONDS", help="Time allowed for each seed.")
    ] = 30,
    bots: Annotated[
        int,
        Option(min=0, max=10_000, metavar="N", help="Games by each bot, on as many seeds."),
    ] = 10,
    out: Annotated[Path | None, Option(metavar="REPLAY", help="Save the winning game.")] = None,
    heatmap: Annotated[
        Path | None, Option(metavar="FILE", help="Draw the route, and where bots die, as a PNG.")
    ] = None,
    as_json: Json = False,
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Find out whether a level or a pack can be won, and how hard it is."""
    from game import crash
    from game.cli.verdicts import print_verdict, print_verdicts
    from game.games import GAMES, load_level
    from game.playtest import solve as solver
    from game.playtest.workers import solve_seeds
    from game.simulation import fresh_seed

    if math.isnan(budget):
        raise typer.BadParameter("--budget must be a number")
    first = fresh_seed() if seed is None else seed
    if pack := named_pack(level):
        if out or heatmap:
            raise typer.BadParameter("--out and --heatmap are for one level, not a pack")
        raise typer.Exit(_solve_pack(pack, first, seeds or bots or 1, budget, as_json))
    loaded = load_level(level)
    game = GAMES[loaded.game]
    for file in (out, heatmap):
        refuse_to_overwrite(file, loaded.path)
    crash.note(loaded.id, first)
    if seeds and seeds > 1:
        first = min(first, SEEDS - seeds)
        reports = []
        with progress("Solving", seeds) as done:
            effort = replace(solver.VERDICT_ONLY, seconds=budget)
            for report in solve_seeds(game, loaded, range(first, first + seeds), effort):
                reports.append(report)
                done(len(reports))
        print_verdicts(reports, as_json)
    else:
        report, tuning, stars = _solve_and_tune(loaded, first, budget, bots)
        reports = [report]
        print_verdict(report, tuning, stars, as_json)

    if out:
        _save_win(loaded, reports, out)
    if heatmap:
        launch.heatmap(loaded, reports[0], heatmap, skin)
    raise typer.Exit(EXIT_STATUS[worst(report.verdict for report in reports)])


def _solve_pack(pack: "Pack", seed: int, seeds: int, seconds: float, as_json: bool) -> int:
    from game.cli.tuning import curve, curve_as_json
    from game.games import GAMES, read_level
    from game.playtest.report import Budget
    from game.playtest.survey import Survey

    levels = [read_level(path, level_id) for level_id, path in pack.levels.items()]
    with closing(
        Survey([(GAMES[each.game], each) for each in levels], seed, seeds, seconds)
    ) as survey:
        _wait_for(survey, Budget(seconds * len(levels)))
    if as_json:
        say_json({"pack": pack.name, "seed": seed} | curve_as_json(survey))
    else:
        say(f"{printable(pack.name)}, on {counted(seeds, 'seed')} from {seed}")
        say("\n".join(curve(survey)))
    return EXIT_STATUS[worst(survey.verdicts)]


def _solve_and_tune(
    level: "Level", seed: int, seconds: float, bots: int
) -> tuple["Report", "Tuning | None", list["Star"]]:
    """The survey runs on the other cores while this one finds the verdict."""
    from game.games import GAMES, solve
    from game.playtest.report import Budget
    from game.playtest.solve import Effort
    from game.playtest.survey import Survey

    budget = Budget(seconds)
    subjects = [(GAMES[level.game], level)]
    with closing(Survey(subjects, seed, bots, seconds, first_window=False)) as survey:
        report = solve(level, seed, Effort(seconds, bots))
        if report.verdict == "unwinnable":
            return report, None, []
        stars = _prove_stars(level, report, budget.left)
        _wait_for(survey, budget)
    (tuning,) = survey.tunings
    return report, tuning and tuning.with_window_of(report), stars


def _prove_stars(level: "Level", report: "Report", seconds: float) -> list["Star"]:
    from game.games import GAMES
    from game.playtest.solve import Effort
    from game.playtest.star_proofs import has_stars_to_prove, prove_stars

    game = GAMES[level.game]
    if report.verdict != "winnable" or not has_stars_to_prove(game, level):
        return []
    return prove_stars(game, level, report, Effort(seconds))


def _wait_for(survey: "Survey", budget: "Budget") -> None:
    if survey.busy:
        with progress("Playtesting", survey.total) as done:
            survey.wait(budget, done)
    if survey.done < survey.total:
        played = f"{survey.done} of {counted(survey.total, 'seed')}"
        remark(f"Only {played} could be playtested in time. A larger --budget gives more.")


def _save_win(level: "Level", reports: list["Report"], out: Path) -> None:
    from game.replay.file import write_replay
    from game.replay.timeline import record

    if won := next((report for report in reports if report.inputs), None):
        write_replay(replace(record(level, won.seed, won.inputs), is_practice=level.is_played), out)
    else:
        remark(f"There is no winning game, so {out} was not written.")
