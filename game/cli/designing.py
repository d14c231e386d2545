"""Commands for level designers."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from game import limits
from game.cli.options import GameName, Json, LevelName, Seed, Skin, refuse_to_overwrite
from game.cli.output import remark, say, say_json
from game.ecs.units import seconds
from game.levels.problems import LevelError, Problem
from game.ui import launch
from game.wording import counted, printable


def levels(as_json: Json = False) -> None:
    """List the bundled levels and your own."""
    from game.games import bundled_levels, load_level
    from game.levels.catalog import level_files, user_folder

    rows = []
    for name in [*bundled_levels(), *map(str, level_files(user_folder()))]:
        try:
            level = load_level(name)
        except LevelError:
            remark(f"{name} is left out because it has errors; `tricade check` names them")
            continue
        rows.append(
            {
                "id": name,
                "game": level.game,
                "name": level.name,
                "path": str(level.path),
                "endless": level.spec.never_ends,
            }
        )
    if as_json:
        say_json(rows)
        return
    for row in rows:
        say(printable(f"{row['id']:<34} {row['name']}"))
    remark(f"Levels that you put in {user_folder()} are listed here and in the menu.")


def check(
    paths: Annotated[
        list[str] | None,
        Argument(metavar="PATH", help="Files or folders. With none, the bundled levels."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Report every problem in level files."""
    from game.games import bundled_levels, load_level
    from game.levels.catalog import level_files

    names: dict[str, None] = {}
    problems: list[Problem] = []
    for path in paths or bundled_levels():
        found = list(map(str, level_files(Path(path)))) if os.path.isdir(path) else [path]  # noqa: PTH112
        names |= dict.fromkeys(found)
        if not found:
            problems.append(Problem(path, 1, 1, (), "warning", "this folder has no .json files"))
    for name in names:
        try:
            problems += load_level(name).warnings
        except LevelError as error:
            problems += error.problems

    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        keys = ("file", "line", "column", "field", "severity", "message")
        say_json([{key: getattr(problem, key) for key in keys} for problem in problems])
    else:
        for problem in problems:
            say(problem.with_quote())
        tally = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
        remark(f"Checked {counted(len(names), 'level')}: {tally if problems else 'all fine'}.")
    raise typer.Exit(1 if errors else 0)


def new(
    game: GameName, file: Annotated[Path, Argument(help="Where to write it. It must not exist.")]
) -> None:
    """Write a starter level, with comments."""
    from game.games import GAMES
    from game.levels.starter import write_starter

    write_starter(GAMES, game, file)
    typed = subprocess.list2cmdline([file]) if os.name == "nt" else shlex.quote(str(file))
    say(f"Wrote {file}. Play it with: tricade play {typed}")


def schema() -> None:
    """Print the JSON Schema of levels."""
    from game.games import GAMES
    from game.levels.starter import schema_text

    say(schema_text(GAMES).rstrip())


def edit(
    file: Annotated[str, Argument(help="A level file, a new one, or a bundled name to copy.")],
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Open the level editor."""
    launch.edit(file, seed, skin)


def preview(
    level: LevelName,
    out: Annotated[
        Path, Option(metavar="FILE", help="A .png for a picture, or a .gif for four seconds.")
    ],
    tick: Annotated[
        int,
        Option(
            min=0, max=seconds(limits.REPLAY_HOURS * 3600), metavar="N", help="The moment to show."
        ),
    ] = 0,
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Draw a level, with no window."""
    from game.games import load_level

    if out.suffix.lower() not in (".png", ".gif"):
        raise typer.BadParameter("--out must end in .png or .gif")
    loaded = load_level(level)
    for image in loaded.image_files:
        refuse_to_overwrite(out, image)
    used = launch.preview(loaded, out, tick, seed, skin)
    remark(f"Wrote {out} with seed {used}.")
