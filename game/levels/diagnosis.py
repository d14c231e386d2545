"""The steps that reading a level and reading a pack share: from a file to its problems."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from game.files import FileError, read_text
from game.levels.problems import FieldPath, Finding, LevelError, Problem
from game.levels.shape import MOST_FINDINGS
from game.levels.syntax.parsed import ParsedText
from game.levels.syntax.parser import MOST_PROBLEMS, parse

T = TypeVar("T")


def read_source(path: Path, longest: Mapping[str, int]) -> ParsedText:
    try:
        text = read_text(path)
    except FileError as error:
        raise refusal(path, error.reason) from None
    source = parse(text.content, str(path), longest)
    if not text.is_unicode:
        source.problems.append(_encoding_warning(source, text.encoding))
    return source


def refusal(file: Path | str, reason: str) -> LevelError:
    return LevelError([Problem.about(file, reason)])


def reportable(findings: Iterable[Finding], doubtful: Sequence[FieldPath]) -> list[Finding]:
    """The first hundred or so that are not about a stand-in. Warnings never crowd out an error."""
    rest = (each for each in findings if not _in_doubt(each, doubtful))
    first = list(islice(rest, MOST_FINDINGS))
    if all(each.severity == "warning" for each in first):
        first += islice((each for each in rest if each.severity == "error"), MOST_FINDINGS)
    return first


def locate_all(source: ParsedText, findings: Sequence[Finding]) -> list[Problem]:
    """These and the text's own problems, in the order of the text."""
    # A value that could not be read has been reported once already.
    misread = {_place(each) for each in source.problems if each.severity == "error"}
    placed = [each for each in map(source.locate, findings) if _place(each) not in misread]
    problems = sorted([*source.problems, *placed], key=_place)
    if len(findings) >= MOST_FINDINGS or len(source.problems) >= MOST_PROBLEMS:
        more = "there may be more problems; mend these and check again"
        last = problems[-1]
        problems.append(Problem(last.file, last.line, last.column, (), "warning", more))
    return problems


def raise_on_errors(result: T | None, problems: Sequence[Problem]) -> T:
    if result is None or any(problem.severity == "error" for problem in problems):
        raise LevelError(problems)
    return result


def _encoding_warning(source: ParsedText, encoding: str) -> Problem:
    """Points at the first letter that depends on the encoding."""
    offset = next(at for at, letter in enumerate(source.text) if not letter.isascii())
    message = f"this is not Unicode, and was read as {encoding}; save it as UTF-8"
    return source.lines.problem(offset, message, severity="warning")


def _place(problem: Problem) -> tuple[int, int]:
    return problem.line, problem.column


def _in_doubt(finding: Finding, doubtful: Iterable[FieldPath]) -> bool:
    """Whether it may be about a stand-in. Most warnings also depend on the keys beside theirs."""
    if finding.severity == "warning":
        doubtful = (path[:-1] or path for path in doubtful)
    return any(finding.path[: len(path)] == path[: len(finding.path)] for path in doubtful)
