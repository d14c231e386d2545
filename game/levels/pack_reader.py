"""Reading a `pack.json`, and finding the one that a level belongs to."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from game import limits
from game.files import FileError, read_bytes
from game.levels.diagnosis import locate_all, raise_on_errors, read_source, refusal, reportable
from game.levels.models.pack import PackSpec
from game.levels.pack import MANIFEST, Pack
from game.levels.portable import LINK, is_link
from game.levels.problems import FieldPath, Finding, LevelError
from game.levels.ruleset import Ruleset, Rulesets, bundled_library
from game.levels.shape import check_pack_shape
from game.levels.syntax.parsed import ParsedText
from game.levels.validation.cast import Cast
from game.levels.validation.files import FileChecker
from game.levels.validation.media import check_media

_LONGEST = {"levels": limits.PACK_LEVELS}


def read_pack(games: Rulesets, folder: Path, *, thorough: bool = False) -> Pack:
    """Raises `LevelError`. Only a thorough reading opens the files that the pack names."""
    if is_link(folder / MANIFEST):
        raise refusal(folder / MANIFEST, LINK)
    if thorough:
        return pack_from_parsed(games, read_source(folder / MANIFEST, _LONGEST), folder, thorough)
    return _read(tuple(games.values()), _absolute(folder), _contents(folder / MANIFEST))


def pack_around(games: Rulesets, level: Path) -> Pack | None:
    """The pack whose folder the file is in, however deep. Raises `LevelError` if it is broken."""
    folder = pack_folder_around(level)
    return read_pack(games, folder) if folder else None


def pack_folder_around(path: Path) -> Path | None:
    return next(filter(is_pack, _absolute(path).parents), None)


def is_pack(folder: Path, *, if_unreadable: bool = False) -> bool:
    """A level may be called `pack.json` too, and so may another program's file."""
    file = folder / MANIFEST
    if not os.path.isfile(file):  # noqa: PTH113
        return False
    keys = _keys_in(file, _contents(file))
    if not keys:
        return if_unreadable
    return "levels" in keys or ("game" not in keys and {"format", "name"} <= keys)


def pack_from_parsed(
    games: Rulesets, source: ParsedText, folder: Path, thorough: bool = False
) -> Pack:
    spec, findings, doubtful = check_pack_shape(source.data)
    pack = Pack(spec, _absolute(folder)) if spec else None
    if pack:
        findings += reportable(
            _validate(games, pack.spec, pack.folder, thorough, doubtful), doubtful
        )
    problems = locate_all(source, findings)
    return replace(raise_on_errors(pack, problems), warnings=tuple(problems))


def _validate(
    games: Rulesets, spec: PackSpec, folder: Path, thorough: bool, doubtful: Sequence[FieldPath]
) -> Iterator[Finding]:
    files = FileChecker(folder, folder, thorough)
    seen: dict[str, int] = {}
    for index, file in enumerate(spec.levels):
        if (first := seen.setdefault(os.path.normpath(file).casefold(), index)) != index:
            yield Finding(("levels", index), f"`{file}` is level {first + 1} already")
        else:
            yield from files.check("level", file, ("levels", index))
    if spec.cover:
        yield from files.check("picture", spec.cover, ("cover",))
    yield from check_media(spec, files)
    library = bundled_library(games)
    yield from Cast(spec, library, library, files, doubtful).check()


@lru_cache(maxsize=256)
def _read(games: tuple[Ruleset[Any], ...], folder: Path, _contents: bytes) -> Pack:
    """Every level of a pack asks for it, so it is parsed again only once it has changed."""
    source = read_source(folder / MANIFEST, _LONGEST)
    return pack_from_parsed({game.name: game for game in games}, source, folder)


@lru_cache(maxsize=256)
def _keys_in(file: Path, _contents: bytes) -> frozenset[str]:
    try:
        return frozenset(read_source(file, _LONGEST).root.members or ())
    except LevelError:
        return frozenset()


def _contents(file: Path) -> bytes:
    try:
        return read_bytes(file, limits.TEXT_BYTES) if os.path.isfile(file) else b""  # noqa: PTH113
    except FileError:
        return b""


def _absolute(path: Path) -> Path:
    # Links are left as they are: a level that is a link must still be found to be in its pack.
    return Path(os.path.abspath(path))  # noqa: PTH100
