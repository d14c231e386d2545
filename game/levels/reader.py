"""The one reader of levels, for the game and for every tool."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game.files import FileError, read_text
from game.levels.level import Level
from game.levels.prefabs import Library
from game.levels.problems import FieldPath, Finding, LevelError, Problem
from game.levels.ruleset import Rulesets, bundled_library
from game.levels.shape import MOST_FINDINGS, check_shape
from game.levels.syntax.parsed import ParsedText
from game.levels.syntax.parser import MOST_PROBLEMS, parse
from game.levels.validation.cast import Cast
from game.levels.validation.goals import check_goals


def read_level(games: Rulesets, path: Path, shown_as: str = "") -> Level:
    try:
        text = read_text(path)
    except FileError as error:
        raise LevelError([Problem(str(path), 1, 1, (), "error", error.reason)]) from None
    longest = {key: most for game in games.values() for key, most in game.lists.items() if most}
    source = parse(text.content, str(path), longest)
    if not text.is_unicode:
        source.problems.append(_encoding_warning(source, text.encoding))
    return level_from_parsed(games, source, path, shown_as)


def _encoding_warning(source: ParsedText, encoding: str) -> Problem:
    """Points at the first letter that depends on the encoding."""
    offset = next(at for at, letter in enumerate(source.text) if not letter.isascii())
    message = f"this is not Unicode, and was read as {encoding}; save it as UTF-8"
    return source.lines.problem(offset, message, severity="warning")


def level_from_parsed(games: Rulesets, source: ParsedText, path: Path, shown_as: str = "") -> Level:
    level, findings = _examine(games, source.data, path.absolute(), bundled_library(games))
    # A value that could not be read has been reported once already.
    misread = {_place(each) for each in source.problems if each.severity == "error"}
    located = [each for each in map(source.locate, findings) if _place(each) not in misread]
    problems = sorted([*source.problems, *located], key=_place)
    if len(findings) >= MOST_FINDINGS or len(source.problems) >= MOST_PROBLEMS:
        more = "there may be more problems; mend these and check again"
        last = problems[-1]
        problems.append(Problem(last.file, last.line, last.column, (), "warning", more))
    return _verdict(level, problems, shown_as or str(path))


def level_from_data(
    games: Rulesets, data: object, origin: str, library: Library | None = None
) -> Level:
    """A level that has no file: one built from command-line options, or kept in a replay."""
    level, findings = _examine(games, data, None, library or bundled_library(games))
    problems = [Problem(origin, 1, 1, f.path, f.severity, f.message) for f in findings]
    return _verdict(level, problems, origin)


def _examine(
    games: Rulesets, data: object, path: Path | None, library: Library
) -> tuple[Level | None, list[Finding]]:
    spec, findings, doubtful = check_shape(games, data)
    if spec is None:
        return None, findings
    level = Level(games[spec.game], spec, library, path=path)
    certain = (each for each in _validate(level, doubtful) if not _in_doubt(each, doubtful))
    return level, findings + _first(certain)


def _validate(level: Level, doubtful: Sequence[FieldPath]) -> Iterator[Finding]:
    spec = level.spec
    cast = Cast(spec, level.library, level.ruleset.prefabs, level.folder, doubtful)
    yield from cast.check()
    yield from check_goals(spec)
    yield from level.ruleset.check(spec, cast)


def _first(findings: Iterable[Finding]) -> list[Finding]:
    """The first hundred or so. Warnings never crowd out an error."""
    rest = iter(findings)
    first = list(islice(rest, MOST_FINDINGS))
    if all(each.severity == "warning" for each in first):
        first += islice((each for each in rest if each.severity == "error"), MOST_FINDINGS)
    return first


def _place(problem: Problem) -> tuple[int, int]:
    return problem.line, problem.column


def _in_doubt(finding: Finding, doubtful: Iterable[FieldPath]) -> bool:
    """Whether it may be about a stand-in. Most warnings also depend on the keys beside theirs."""
    if finding.severity == "warning":
        doubtful = (path[:-1] or path for path in doubtful)
    return any(finding.path[: len(path)] == path[: len(finding.path)] for path in doubtful)


def _verdict(level: Level | None, problems: list[Problem], name: str) -> Level:
    if level is None or any(problem.severity == "error" for problem in problems):
        raise LevelError(problems)
    return replace(level, id=name, warnings=tuple(problems))
