from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from game.cli.options import Json, Skin, refuse_to_overwrite
from game.cli.output import progress, remark, say, say_json
from game.ui import launch
from game.wording import counted


def replay(
    file: Annotated[Path, Argument(help="A recorded game or run.")],
    verify: Annotated[
        bool, Option("--verify", help="Check that it still plays the same, with no window.")
    ] = False,
    as_json: Json = False,
    gif: Annotated[Path | None, Option(metavar="FILE", help="Export it as an animation.")] = None,
    round_: Annotated[
        int | None,
        Option("--round", min=1, help="Which round of a run to show. By default, the last."),
    ] = None,
    skin: Skin = None,
) -> None:
    """Watch, verify or export a replay."""
    from game import crash
    from game.files import FileError
    from game.games import GAMES, read_replay
    from game.replay import replay as replays
    from game.replay.run import verify_run
    from game.replay.run_file import RUN_SUFFIX, read_run

    refuse_to_overwrite(gif, file)
    is_run = file.suffix.casefold() == RUN_SUFFIX
    rounds = read_run(GAMES, file) if is_run else [read_replay(file)]
    if round_ and round_ > len(rounds):
        raise FileError(file, f"it has only {counted(len(rounds), 'round')}")
    recorded = rounds[(round_ or 0) - 1]
    crash.note(str(file), recorded.seed)
    if gif:
        with progress("Drawing", recorded.ticks) as done:
            launch.export(recorded, gif, skin, done)
        remark(f"Wrote {gif}.")
    if not (verify or as_json):
        if not gif:
            launch.watch(recorded, skin)
        return

    result = verify_run(rounds) if is_run else replays.verify(recorded)
    verified = result.differs_at is None
    terms = {"players": recorded.players, "practice": any(r.is_practice for r in rounds)}
    if as_json:
        say_json({"verified": verified, "seed": recorded.seed, **asdict(result), **terms})
    elif verified:
        ending = f"{result.outcome} with {result.score} points after {result.ticks} ticks"
        say(f"verified: {ending}{', in practice' * terms['practice']}")
    else:
        say(f"{file} does not match: it first differs at tick {result.differs_at}")
    raise typer.Exit(0 if verified else 1)
