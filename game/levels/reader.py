"""The one reader of levels, for the game and for every tool."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from game.levels.diagnosis import locate_all, raise_on_errors, read_source, refusal, reportable
from game.levels.level import Level
from game.levels.pack import Pack
from game.levels.pack_reader import pack_around
from game.levels.portable import link_fault
from game.levels.prefabs import Library
from game.levels.problems import FieldPath, Finding, Problem
from game.levels.ruleset import Rulesets, bundled_library
from game.levels.shape import check_shape
from game.levels.stand_ins import stand_ins
from game.levels.syntax.parsed import ParsedText
from game.levels.validation.cast import Cast
from game.levels.validation.files import FileChecker
from game.levels.validation.goals import check_goals
from game.levels.validation.media import check_media


def read_level(games: Rulesets, path: Path, shown_as: str = "", *, thorough: bool = False) -> Level:
    """Only a thorough reading decodes the level's sprites and sounds."""
    if (pack := pack_around(games, path)) and (fault := link_fault(pack.folder, path)):
        raise refusal(path, fault)
    longest = {key: most for game in games.values() for key, most in game.lists.items() if most}
    return level_from_parsed(games, read_source(path, longest), path, shown_as, thorough)


def level_from_parsed(
    games: Rulesets, source: ParsedText, path: Path, shown_as: str = "", thorough: bool = False
) -> Level:
    bundled, pack = bundled_library(games), pack_around(games, path)
    library = pack.library(bundled, path.parent) if pack else bundled
    level, findings = _examine(games, source.data, library, path.absolute(), pack, thorough)
    level = _accept(level, locate_all(source, findings), shown_as or str(path))
    return replace(level, stand_ins=stand_ins(level.spec, pack, bundled))


def level_from_data(
    games: Rulesets, data: object, origin: str, library: Library | None = None
) -> Level:
    """A level that has no file: one built from command-line options, or kept in a replay."""
    level, findings = _examine(games, data, library or bundled_library(games))
    problems = [Problem(origin, 1, 1, f.path, f.severity, f.message) for f in findings]
    return _accept(level, problems, origin)


def _examine(
    games: Rulesets,
    data: object,
    library: Library,
    path: Path | None = None,
    pack: Pack | None = None,
    thorough: bool = False,
) -> tuple[Level | None, list[Finding]]:
    spec, findings, doubtful = check_shape(games, data)
    if spec is None:
        return None, findings
    level = Level(games[spec.game], spec, library, path=path, pack=pack)
    return level, findings + reportable(_validate(level, thorough, doubtful), doubtful)


def _validate(level: Level, thorough: bool, doubtful: Sequence[FieldPath]) -> Iterator[Finding]:
    spec, pack = level.spec, level.pack
    files = FileChecker(level.folder, pack.folder if pack else None, thorough)
    shared_sprites = pack.spec.sprites if pack else ()
    cast = Cast(spec, level.library, level.ruleset.prefabs, files, doubtful, shared_sprites)
    yield from cast.check()
    yield from check_media(spec, files)
    yield from check_goals(spec)
    yield from level.ruleset.check(spec, cast)


def _accept(level: Level | None, problems: list[Problem], name: str) -> Level:
    return replace(raise_on_errors(level, problems), id=name, warnings=tuple(problems))
