"""A level's text together with its values and the place of each."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from game.levels.problems import FieldPath, Finding, Problem, Severity

LINE_END = re.compile(r"\r\n|\r|\n")
LEGEND = "legend"
"""The one object whose keys are compared exactly, as each is a single character."""
_WORD_GAP = re.compile(r"[\s-]+")


@lru_cache(maxsize=256)
def fold(key: str) -> str:
    """The form in which keys are compared: ` Time-Limit` is `time_limit`."""
    # East Asian keyboards type full-width letters, and an accent can be stored in two ways.
    lower = unicodedata.normalize("NFKC", key).casefold()
    return _WORD_GAP.sub("_", unicodedata.normalize("NFKC", lower).strip())


@dataclass(slots=True, eq=False)
class Node:
    """A value, written at `text[start:end]`."""

    data: Any
    start: int
    end: int
    children: Sequence["Node"] = ()
    """A list's items or an object's members, as written: a repeated key is here twice."""
    members: dict[str, "Node"] | None = None
    """An object's members by folded key. Of a repeated key, the first counts."""
    key: str | None = None
    key_start: int = 0
    key_end: int = 0
    comma: int | None = None
    """Where the comma after the value is, if there is one."""
    is_legend: bool = False

    @property
    def entry_start(self) -> int:
        """Where the key starts or, if there is none, the value."""
        return self.start if self.key is None else self.key_start

    def folded(self, key: str) -> str:
        """The form in which this object's keys are compared."""
        return key if self.is_legend else fold(key)

    def child(self, part: str | int) -> "Node | None":
        if isinstance(part, str):
            return self.members.get(self.folded(part)) if self.members else None
        in_list = self.members is None and 0 <= part < len(self.children)
        return self.children[part] if in_list else None


@dataclass(frozen=True)
class Lines:
    """Turns offsets in a text into lines and columns."""

    text: str
    file: str

    def number(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def content(self, offset: int) -> str:
        return self._contents[self.number(offset) - 1]

    def problem(
        self, offset: int, message: str, path: FieldPath = (), severity: Severity = "error"
    ) -> Problem:
        line = self.number(offset)
        column = offset - self._starts[line - 1] + 1
        return Problem(self.file, line, column, path, severity, message, self.content(offset))

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_END.finditer(self.text))]

    @cached_property
    def _contents(self) -> list[str]:
        return LINE_END.split(self.text)


@dataclass(frozen=True, eq=False)
class ParsedText:
    """A parsed text. Where it has `problems`, `data` holds the likeliest reading."""

    lines: Lines
    root: Node
    problems: list[Problem] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.lines.text

    @property
    def file(self) -> str:
        return self.lines.file

    @property
    def data(self) -> Any:
        return self.root.data

    def find(self, path: FieldPath) -> Node | None:
        node, rest = self.deepest(path)
        return None if rest else node

    def deepest(self, path: FieldPath) -> tuple[Node, FieldPath]:
        """The last node on the path that exists, and the part of the path beyond it."""
        node = self.root
        for depth, part in enumerate(path):
            child = node.child(part)
            if child is None:
                return node, path[depth:]
            node = child
        return node, ()

    def locate(self, finding: Finding) -> Problem:
        node, rest = self.deepest(finding.path)
        if len(rest) > 1 and isinstance(node.data, list):
            # A list in shorthand leaves out the key of the field that holds it.
            node, rest = self.deepest(finding.path[: -len(rest)] + rest[1:])
        offset = node.entry_start if finding.on_key and not rest else node.start
        # An escape makes the written text longer than its value.
        if finding.character is not None and self.text[offset + 1 : node.end - 1] == node.data:
            offset += 1 + finding.character
        return self.lines.problem(offset, finding.message, finding.path, finding.severity)
