from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Option

from game import limits
from game.cli.name_options import Column, Encoding, Lines, NameOptions, Names, SheetName, typed_text
from game.cli.options import Json, Seed, Skin, count_option, refuse_to_overwrite
from game.cli.output import say, say_json
from game.storage.settings import RACE_SECONDS
from game.ui import launch
from game.wording import printable

if TYPE_CHECKING:
    from game.levels.level import Level


def race(
    horse_names: Annotated[
        list[str] | None, Argument(metavar="NAME", help="A horse for each name.")
    ] = None,
    horses: Annotated[
        int | None, count_option(1, limits.HORSES, "horses", "How many horses run.")
    ] = None,
    names: Names = None,
    sheet: SheetName = None,
    column: Column = None,
    lines: Lines = None,
    encoding: Encoding = None,
    gif: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="A picture for all horses; several go to them in turn."),
    ] = None,
    seconds: Annotated[
        int | None,
        Option(
            min=RACE_SECONDS[0], max=RACE_SECONDS[-1], metavar="N", help="About how long it lasts."
        ),
    ] = None,
    headless: Annotated[
        bool, Option("--headless", help="Print the result, with no window.")
    ] = False,
    as_json: Json = False,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Save the result for a spreadsheet.")
    ] = None,
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Run a horse race."""
    from game import pictures
    from game.games.race.variations import classic_race

    runners = [typed_text(name, "a horse's name") for name in horse_names or []]
    runners += NameOptions(names, sheet, column, lines, encoding).read(limits.HORSES)
    if len(runners) > limits.HORSES:
        raise BadParameter(f"{len(runners):,} names are over the limit of {limits.HORSES:,} horses")
    if horses and horses < len(runners):
        raise BadParameter(f"--horses {horses} is fewer than the {len(runners)} names given")
    refuse_to_overwrite(csv, names)
    for image in gif or []:
        refuse_to_overwrite(csv, image)
        pictures.inspect(image)

    level = classic_race(runners, horses, gif or [], seconds)
    if headless or as_json or csv:
        _run_unseen(level, seed, as_json, csv)
    else:
        launch.play(level, seed, skin)


def _run_unseen(level: "Level", seed: int | None, as_json: bool, csv: Path | None) -> None:
    from game.files import write_atomically
    from game.games.race.standings import caption, standings
    from game.names.results import results_csv
    from game.playtest.odds import run_race
    from game.simulation import fresh_seed

    sim = run_race(level, fresh_seed() if seed is None else seed)
    frame = sim.frame()
    order = standings(frame)
    if csv:
        write_atomically(csv, results_csv(order, sim.seed))
    if as_json:
        by_lane = sorted(order, key=lambda result: result.number)
        say_json(
            {
                "seed": sim.seed,
                "horses": [result.name for result in by_lane],
                "winners": frame.winners,
                "order": [result.number for result in order],
            }
        )
        return
    say(caption(frame))
    for result in order:
        say(f"{result.place:>4}. #{result.number} {printable(result.name)}")
    say(f"Seed {sim.seed}")
