from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from game.cli.options import Json, Skin, refuse_to_overwrite
from game.cli.output import progress, say, say_json
from game.ui import launch


def replay(
    file: Annotated[Path, Argument(help="A recorded game.")],
    verify: Annotated[
        bool, Option("--verify", help="Check that it still plays the same, with no window.")
    ] = False,
    as_json: Json = False,
    gif: Annotated[Path | None, Option(metavar="FILE", help="Export it as an animation.")] = None,
    skin: Skin = None,
) -> None:
    """Watch, verify or export a replay."""
    from game import crash
    from game.games import read_replay
    from game.replay import replay as replays

    refuse_to_overwrite(gif, file)
    recorded = read_replay(file)
    crash.note(str(file), recorded.seed)
    if gif:
        with progress("Drawing", recorded.ticks) as done:
            launch.export(recorded, gif, skin, done)
    if not (verify or as_json):
        if not gif:
            launch.watch(recorded, skin)
        return

    result = replays.verify(recorded)
    verified = result.differs_at is None
    terms = {"players": recorded.players, "practice": recorded.is_practice}
    if as_json:
        say_json({"verified": verified, "seed": recorded.seed, **asdict(result), **terms})
    elif verified:
        ending = f"{result.outcome} with {result.score} points after {result.ticks} ticks"
        say(f"verified: {ending}{', in practice' * recorded.is_practice}")
    else:
        say(f"{file} does not match: it first differs at tick {result.differs_at}")
    raise typer.Exit(0 if verified else 1)
