"""What is wrong with a level, and where."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.errors import UserError
from game.wording import printable

Severity = Literal["error", "warning"]
FieldPath = tuple[str | int, ...]

_QUOTED_BEFORE = 80
_QUOTED_AFTER = 80


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault in a level's data, before it is tied to a place in the text."""

    path: FieldPath
    message: str
    severity: Severity = "error"
    on_key: bool = False
    """Point at the key rather than at its value."""
    character: int | None = None
    """Point at this character of a text value."""


@dataclass(frozen=True, slots=True)
class Problem:
    """A fault at a line and column, both counted from 1."""

    file: str
    line: int
    column: int
    path: FieldPath
    severity: Severity
    message: str
    source_line: str = ""

    @classmethod
    def about(cls, file: Path | str, message: str, severity: Severity = "error") -> "Problem":
        """A fault in a file as a whole."""
        return cls(str(file), 1, 1, (), severity, message)

    @property
    def field(self) -> str:
        """The path as designers write it, such as `lanes[2].speed`."""
        parts = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in self.path)
        return "".join(parts).removeprefix(".")

    def __str__(self) -> str:
        field = f"{self.field}: " if self.path else ""
        place = f"{self.file}:{self.line}:{self.column}"
        return printable(f"{place}: {self.severity}: {field}{self.message}")

    def with_quote(self) -> str:
        """The problem, and its line with a mark under the column."""
        if not self.source_line.strip():
            return str(self)
        line = self.source_line.replace("\t", " ")
        start = max(0, self.column - 1 - _QUOTED_BEFORE)
        before = ("…" if start else "") + printable(line[start : self.column - 1]).lstrip()
        after = line[self.column - 1 :]
        after = printable(after[:_QUOTED_AFTER]) + ("…" if after[_QUOTED_AFTER:] else "")
        return f"{self}\n    {before}{after}\n    {' ' * len(before)}^"


class LevelError(UserError):
    """A level that cannot be played. Its text is what `tricade check` prints."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(tuple(problems))
        self.problems = tuple(problems)
        self.errors = tuple(each for each in problems if each.severity == "error")

    def __str__(self) -> str:
        return "\n".join(problem.with_quote() for problem in self.problems)
