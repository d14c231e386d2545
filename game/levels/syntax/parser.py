"""Reads a level's text into values with their places, and finds its faults of syntax."""

import re
from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from game import garbage
from game.levels.problems import FieldPath, LevelError, Problem, Severity
from game.levels.syntax.errors import DeadEnd, refuse_other_formats, runs_on
from game.levels.syntax.grammar import CLOSERS, COLONS, COMMAS, MARKS, TOKEN, TOKEN_AFTER_COLON
from game.levels.syntax.limits import refuse_excess
from game.levels.syntax.parsed import LEGEND, Lines, Node, ParsedText, fold
from game.levels.syntax.scalars import quoted, read_key, read_value

MOST_PROBLEMS = 50


def parse(
    text: str, file: str, list_limits: Mapping[str, int] = MappingProxyType({})
) -> ParsedText:
    """Read JSON as people write it.

    Faults that leave the rest readable are in the result's `problems`; any other raises
    `LevelError`. `list_limits` gives, by folded key, the most items a top-level list may have.
    """
    lines = Lines(text, file)
    refuse_other_formats(lines)
    refuse_excess(lines, list_limits)
    parser = _Parser(lines)
    with garbage.paused():
        return ParsedText(lines, parser.document(), parser.problems)


class _Parser:
    """Recursive descent. Each rule begins on its first token, and leaves off on the one after."""

    def __init__(self, lines: Lines) -> None:
        self.problems: list[Problem] = []
        self._lines, self._text = lines, lines.text
        self._token, self._start, self._end = "", 0, 0
        self._last = "", 0
        self._open: list[int] = []
        # A long text says the same few things over and over.
        self._read_key, self._read_value = cache(read_key), cache(read_value)

    def document(self) -> Node:
        self._advance()
        root = self._value(())
        if self._start == len(self._text):
            return root
        if not isinstance(root.data, dict | list):
            self.problems.clear()  # This is no level, so how it is spelt is beside the point.
        raise self._dead_end()

    def _advance(self, pattern: re.Pattern[str] = TOKEN) -> None:
        match = pattern.match(self._text, self._end)
        assert match
        self._last = self._token, self._start
        self._token, (self._start, self._end) = match[1], match.span(1)

    def _value(self, path: FieldPath) -> Node:
        token, start = self._token, self._start
        if token in CLOSERS:
            return self._container(path)
        if not token or token in MARKS:
            raise self._dead_end()
        value, fault, severity = self._read_value(token, self._text[start - 1] == ",")
        if fault:
            self._report(start, fault, path, severity)
        node = Node(value, start, self._end)
        self._advance()
        return node

    def _container(self, path: FieldPath) -> Node:
        closer = CLOSERS[self._token]
        children: list[Node] = []
        node = Node({}, self._start, self._end, children)
        if closer == "}":
            node.members = {}
            node.is_legend = len(path) == 1 and fold(str(path[0])) == LEGEND
        self._open.append(self._start)
        self._advance()
        previous: Node | None = None
        while (token := self._token) != closer:
            if token in COMMAS:
                self._comma(previous, path)
                continue
            if not token or (token in MARKS and not (closer == "]" and token in CLOSERS)):
                raise self._dead_end()
            if previous and previous.comma is None:
                if runs_on(self._text, self._start):
                    raise self._dead_end()
                self._report(previous.end, "a comma is missing here", path)
            if closer == "}":
                previous = self._member(node, path)
            else:
                previous = self._value((*path, len(children)))
            children.append(previous)
        if closer == "]":
            node.data = [child.data for child in children]
        node.end = self._end
        self._open.pop()
        self._advance()
        return node

    def _comma(self, previous: Node | None, path: FieldPath) -> None:
        comma, start = self._token, self._start
        if previous is None or previous.comma is not None:
            self._report(start, f"this `{comma}` has no value before it; remove it", path)
        else:
            previous.comma = start
            if comma != ",":
                self._report(start, f"write a comma here, not `{comma}`", path)
        self._advance()

    def _member(self, parent: Node, path: FieldPath) -> Node:
        assert parent.members is not None
        reading, start, end = self._read_key(self._token), self._start, self._end
        key = str(reading.value)
        path, folded = (*path, key), parent.folded(key)
        if reading.fault:
            self._report(start, reading.fault, path, reading.severity)
        if first := parent.members.get(folded):
            line = self._lines.number(first.key_start)
            self._report(
                start, f"{quoted(key)} is given twice; it is first given on line {line}", path
            )
        self._advance()
        if self._token not in COLONS:
            raise self._dead_end(after_key=True)
        if self._token != ":":
            self._report(self._start, f"write `:` after a key, not `{self._token}`", path)
        self._advance(TOKEN_AFTER_COLON)
        node = self._value(path)
        node.key, node.key_start, node.key_end = key, start, end
        if not first:
            parent.members[folded], parent.data[key] = node, node.data
        return node

    def _dead_end(self, *, after_key: bool = False) -> LevelError:
        """The token in hand cannot come here. The faults before it are reported too."""
        bracket = self._open[-1] if self._open else None
        is_outermost = len(self._open) == 1
        stop = DeadEnd(self._lines, self._start, *self._last, bracket, is_outermost, after_key)
        return LevelError([*self.problems[: MOST_PROBLEMS - 1], stop.problem()])

    def _report(
        self, offset: int, message: str, path: FieldPath, severity: Severity = "error"
    ) -> None:
        problem = self._lines.problem(offset, message, path, severity)
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem)
        elif severity == "error" and self.problems[-1].severity == "warning":
            self.problems[-1] = problem  # Warnings must not crowd out every error.
