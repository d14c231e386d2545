"""Commands for level designers."""

import os
import shlex
import subprocess
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from game import limits
from game.cli.options import (
    FIRST_GAME,
    GAME_LIST,
    Game,
    GameOrPack,
    Json,
    LevelName,
    Seed,
    Skin,
    refuse_to_overwrite,
)
from game.cli.output import remark, say, say_json
from game.cli.packing import folder_of, unpacked
from game.ecs.units import seconds
from game.garbage import without_collecting
from game.levels.problems import LevelError, Problem
from game.ui import launch
from game.wording import counted, printable


def levels(as_json: Json = False) -> None:
    """List the bundled levels, those of installed packs, and your own."""
    from game.games import bundled_levels, load_level, load_pack
    from game.levels.catalog import installed_packs, level_files, own_packs, user_folder

    names = list(bundled_levels())
    for folder in [*installed_packs(), *own_packs()]:
        try:
            names += load_pack(folder).levels
        except LevelError:
            _leave_out(str(folder))
    rows = []
    for name in [*names, *map(str, level_files(user_folder()))]:
        try:
            level = load_level(name)
        except LevelError:
            _leave_out(name)
            continue
        rows.append(
            {
                "id": name,
                "game": level.game,
                "name": level.name,
                "path": str(level.path),
                "endless": level.spec.never_ends,
                "pack": level.pack.name if level.pack else None,
            }
        )
    if as_json:
        say_json(rows)
        return
    for row in rows:
        say(printable(f"{row['id']:<34} {row['name']}"))
    remark(f"Levels that you put in {user_folder()} are listed here and in the menu.")


def _leave_out(name: str) -> None:
    remark(f"{name} is left out because it has errors; `tricade check` names them")


def check(
    paths: Annotated[
        list[str] | None,
        Argument(metavar="PATH", help="Levels, packs or folders. With none, the bundled levels."),
    ] = None,
    as_json: Json = False,
) -> None:
    """Report every problem in levels and packs."""
    with without_collecting():
        from game.games import GAMES, bundled_levels
        from game.levels.catalog import load_level
        from game.packs.archive import is_archive
        from game.packs.checking import check_pack

    names, packs, found = _classify(paths or list(bundled_levels()))
    for name in names:
        try:
            found += load_level(GAMES, name, thorough=bool(paths)).warnings
        except LevelError as error:
            found += error.problems
    for pack in packs:
        try:
            found += (unpacked(pack) if is_archive(pack) else check_pack(GAMES, pack)).warnings
        except LevelError as error:
            found += error.problems

    # Each level of a pack reports what is wrong with its pack.json.
    problems = list(dict.fromkeys(found))
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        keys = ("file", "line", "column", "field", "severity", "message")
        say_json([{key: getattr(problem, key) for key in keys} for problem in problems])
    else:
        for problem in problems:
            say(problem.with_quote())
        tally = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
        checked = [counted(len(names), "level")] * bool(names or not packs)
        checked += [counted(len(packs), "pack")] * bool(packs)
        remark(f"Checked {' and '.join(checked)}: {tally if problems else 'all fine'}.")
    raise typer.Exit(1 if errors else 0)


def _classify(paths: list[str]) -> tuple[list[str], list[Path], list[Problem]]:
    """The levels, the packs, and a warning for each folder that holds neither."""
    from game.levels.catalog import level_files, packs_in
    from game.packs.archive import is_archive

    names, packs, warnings = [], [], []
    for path in paths:
        if pack := Path(path) if is_archive(Path(path)) else folder_of(path):
            packs.append(pack)
        elif os.path.isdir(path):  # noqa: PTH112
            files, inner = list(map(str, level_files(Path(path)))), packs_in(Path(path))
            names += files
            packs += inner
            if not (files or inner):
                warnings.append(Problem.about(path, "this folder has no .json files", "warning"))
        else:
            names.append(path)
    return list(dict.fromkeys(names)), list(dict.fromkeys(packs)), warnings


def new(
    kind: Annotated[
        GameOrPack,
        Argument(case_sensitive=False, metavar="GAME", help=f"{GAME_LIST}; or pack."),
    ],
    file: Annotated[Path, Argument(help="Where to write it. It must not exist.")],
    game: Annotated[
        Game,
        Option(case_sensitive=False, help="For a pack: the game of its first level."),
    ] = FIRST_GAME,
) -> None:
    """Write a starter level or pack, with comments."""
    from game.games import GAMES
    from game.levels.pack_reader import pack_folder_around
    from game.levels.starter import write_starter
    from game.packs.starter import write_starter_pack

    if kind == "pack":
        write_starter_pack(GAMES, game, file)
    else:
        write_starter(GAMES, kind, file)
        if pack := pack_folder_around(file):
            remark(f"To give it a place in the pack, add it to `levels` in {pack / 'pack.json'}.")
    typed = subprocess.list2cmdline([file]) if os.name == "nt" else shlex.quote(str(file))
    say(f"Wrote {file}. Play it with: tricade play {typed}")


def schema() -> None:
    """Print the JSON Schema of levels and packs."""
    from game.games import GAMES
    from game.levels.starter import schema_text

    say(schema_text(GAMES).rstrip())


def edit(
    file: Annotated[str, Argument(help="A level, a new file, a pack, or a bundled name.")],
    seed: Seed = None,
    skin: Skin = None,
) -> None:
    """Open the editor on a level or a pack."""
    if folder := folder_of(file):
        launch.edit_pack(folder, seed, skin)
    else:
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
