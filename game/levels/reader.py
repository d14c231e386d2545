"""The one reader of levels, for the game and for every tool."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path

from game import limits
from game.files import FileError, read_text
from game.levels.level import Level
from game.levels.prefabs import Library, bundled_library
from game.levels.problems import FieldPath, Finding, LevelError, Problem
from game.levels.sense import check_sense
from game.levels.shape import MOST_FINDINGS, check_shape
from game.levels.syntax import MOST_PROBLEMS, Source, parse

_LIST_LIMITS = {"lanes": limits.LANES, "horses": limits.HORSES, "hurdles": limits.ENTITIES}


def read_level(path: Path, shown_as: str = "") -> Level:
    try:
        text = read_text(path)
    except FileError as error:
        raise LevelError([Problem(str(path), 1, 1, (), "error", error.reason)]) from None
    source = parse(text.content, str(path), _LIST_LIMITS)
    if not text.is_unicode:
        source.problems.append(_encoding_warning(source, text.encoding))
    return level_from_source(source, path, shown_as)


def _encoding_warning(source: Source, encoding: str) -> Problem:
    """Points at the first letter that depends on the encoding."""
    offset = next(at for at, letter in enumerate(source.text) if not letter.isascii())
    message = f"this is not Unicode, and was read as {encoding}; save it as UTF-8"
    return source.lines.problem(offset, message, severity="warning")


def level_from_source(source: Source, path: Path, shown_as: str = "") -> Level:
    level, findings = _examine(source.data, path.absolute(), bundled_library())
    # A value that could not be read has been reported once already.
    misread = {_place(each) for each in source.problems if each.severity == "error"}
    located = [each for each in map(source.locate, findings) if _place(each) not in misread]
    problems = sorted([*source.problems, *located], key=_place)
    if len(findings) >= MOST_FINDINGS or len(source.problems) >= MOST_PROBLEMS:
        more = "there may be more problems; mend these and check again"
        last = problems[-1]
        problems.append(Problem(last.file, last.line, last.column, (), "warning", more))
    return _verdict(level, problems, shown_as or str(path))


def level_from_data(data: object, origin: str, library: Library | None = None) -> Level:
    """A level that has no file: one built from command-line options, or kept in a replay."""
    level, findings = _examine(data, None, library or bundled_library())
    problems = [Problem(origin, 1, 1, f.path, f.severity, f.message) for f in findings]
    return _verdict(level, problems, origin)


def _examine(
    data: object, path: Path | None, library: Library
) -> tuple[Level | None, list[Finding]]:
    spec, findings, doubtful = check_shape(data)
    if spec is None:
        return None, findings
    level = Level(spec, library, path=path)
    sense = (each for each in check_sense(level, doubtful) if not _in_doubt(each, doubtful))
    return level, findings + _first(sense)


def _first(findings: Iterable[Finding]) -> list[Finding]:
    """Enough findings to be going on with. Warnings never crowd out an error."""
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
