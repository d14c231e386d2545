"""Checking the whole of a pack: its files' names, its `pack.json`, its levels, art and sound."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from game.files import FileError
from game.levels.catalog import is_level_file
from game.levels.level import Level
from game.levels.pack import MANIFEST, SUFFIX, Pack
from game.levels.pack_reader import is_pack, read_pack
from game.levels.portable import fold_path
from game.levels.problems import LevelError, Problem
from game.levels.reader import read_level
from game.levels.ruleset import Rulesets
from game.packs.archive import unpack, write_archive
from game.packs.contents import folder_contents, refused
from game.packs.sprite_memory import refuse_heavy_sprites

_NOTE_SUFFIXES = (".txt", ".md")
_NOTE_NAMES = ("licence", "license", "copying", "readme")


@dataclass(frozen=True)
class CheckedPack:
    pack: Pack
    levels: list[Level]
    warnings: list[Problem]
    files: list[str]
    """What is handed over: whatever the pack names, and notes such as a licence."""
    left_out: list[str]


def check_pack(games: Rulesets, folder: Path) -> CheckedPack:
    """Raises `LevelError` with every problem, if one of them is an error."""
    paths = [item.path for item in folder_contents(folder)]
    for path in paths:
        if path.casefold().endswith(f"/{MANIFEST}") and is_pack(folder):
            raise refused(folder, path, "a pack cannot hold another pack")
    pack = None
    with suppress(LevelError):
        pack = read_pack(games, folder)
    if pack:
        refuse_heavy_sprites(games, pack, paths)
    try:
        problems = list(read_pack(games, folder, thorough=True).warnings)
    except LevelError as error:
        problems = list(error.problems)
    levels: list[Level] = []
    # A missing picture need not stop the levels from being checked.
    if pack:
        problems += _read_levels(games, pack, folder, levels)
        problems += _unlisted(pack, folder, paths)
    if not pack or any(problem.severity == "error" for problem in problems):
        raise LevelError(problems)

    named = _files_named(pack, levels)
    kept = [path for path in paths if fold_path(path) in named or _is_note(path)]
    left_out = [path for path in paths if path not in kept and not path.endswith("schema.json")]
    return CheckedPack(pack, levels, problems, kept, left_out)


def check_archive(games: Rulesets, file: Path, into: Path) -> CheckedPack:
    """Unpack it into an empty folder, and keep only its data. Problems are placed in the zip."""

    def in_zip(problems: tuple[Problem, ...] | list[Problem]) -> list[Problem]:
        return [replace(each, file=each.file.replace(str(into), str(file), 1)) for each in problems]

    unpack(file, into)
    try:
        checked = check_pack(games, into)
    except LevelError as error:
        raise LevelError(in_zip(error.problems)) from None
    for path in [path for path in into.rglob("*") if path.is_file()]:
        if path.relative_to(into).as_posix() not in checked.files:
            path.unlink()
    return replace(checked, warnings=in_zip(checked.warnings))


def export_pack(games: Rulesets, folder: Path, out: Path) -> CheckedPack:
    if out.suffix.casefold() not in (SUFFIX, ".zip"):
        raise FileError(out, f"a pack's file name must end in {SUFFIX}")
    checked = check_pack(games, folder)
    write_archive(folder, checked.files, out)
    return checked


def _read_levels(games: Rulesets, pack: Pack, folder: Path, levels: list[Level]) -> list[Problem]:
    """Adds those that can be read to `levels`."""
    problems: list[Problem] = []
    first_with: dict[str, str] = {}
    for name, file in zip(pack.levels, pack.spec.levels, strict=True):
        if not (folder / file).is_file():
            continue  # Reported at its line in pack.json.
        try:
            levels.append(level := read_level(games, folder / file, name, thorough=True))
        except LevelError as error:
            problems += error.problems
            continue
        problems += level.warnings
        if (twin := first_with.setdefault(level.content, file)) != file:
            message = f"it plays the same as `{twin}`, so a win in one counts for both"
            problems.append(Problem.about(folder / file, message, "warning"))
    return problems


def _unlisted(pack: Pack, folder: Path, paths: list[str]) -> Iterator[Problem]:
    listed = {fold_path(os.path.normpath(file)) for file in [MANIFEST, *pack.spec.levels]}
    for path in paths:
        if is_level_file(path) and fold_path(os.path.normpath(path)) not in listed:
            message = f"it is not in the `levels` of {MANIFEST}, so it is left out"
            yield Problem.about(folder / path, message, "warning")


def _files_named(pack: Pack, levels: list[Level]) -> set[str]:
    """Their paths in the pack, folded."""
    files = {*pack.levels.values()}.union(*(each.files for each in levels))
    paths = (Path(os.path.normpath(file)) for file in files)
    inside = (path for path in paths if path.is_relative_to(pack.folder))
    return {fold_path(path.relative_to(pack.folder).as_posix()) for path in inside}


def _is_note(path: str) -> bool:
    return path.casefold().endswith(_NOTE_SUFFIXES) or path.casefold() in _NOTE_NAMES
