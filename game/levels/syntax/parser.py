"""Reads a level's text into values with their places, and finds its faults of syntax."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

from lark import Token, Tree, UnexpectedInput, UnexpectedToken
from lark.parsers.lalr_interactive_parser import InteractiveParser

from game import garbage
from game.levels.problems import FieldPath, LevelError, Problem, Severity
from game.levels.syntax import grammar
from game.levels.syntax.errors import DeadEnd, refuse_other_formats, start_of
from game.levels.syntax.limits import refuse_excess
from game.levels.syntax.parsed import LEGEND, Lines, Node, ParsedText, fold
from game.levels.syntax.scalars import quoted, read_key, read_value

MOST_PROBLEMS = 50

_Branch = Tree[Token] | Token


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
    builder = _Builder(lines)
    with garbage.paused():
        tree, stop = _read_tree(lines)
        root = builder.node(tree, ())
    if stop:
        raise LevelError([*builder.problems[: MOST_PROBLEMS - 1], stop])
    return ParsedText(lines, root, builder.problems)


def _read_tree(lines: Lines) -> tuple[_Branch, Problem | None]:
    """The tree of as much as can be read, and the fault that stopped the reading, if any."""
    parser = grammar.parser().parse_interactive(lines.text)
    brackets: list[Token] = []
    last: Token | None = None
    try:
        for token in parser.lexer_thread.lex(parser.parser_state):  # type: ignore[no-untyped-call]
            parser.feed_token(token)
            last = token
            if token in grammar.CLOSERS:
                brackets.append(token)
            elif token.type.startswith("CLOSE"):
                brackets.pop()
        return parser.feed_token(Token("$END", "")), None
    except UnexpectedInput as error:
        at_end = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        offset = len(lines.text) if at_end else error.pos_in_stream or 0
    dead_end = DeadEnd(lines, offset, last, brackets, "COLON" in parser.choices())  # type: ignore[no-untyped-call]
    if not brackets and last not in grammar.CLOSERS.values():
        raise LevelError([dead_end.problem()])
    return _close_off(parser, dead_end), dead_end.problem()


def _close_off(parser: InteractiveParser, dead_end: DeadEnd) -> _Branch:
    """End the text where the parser stopped, so that the faults before that are found too."""
    ending = [("COLON", ":")] if dead_end.after_key else []
    if ending or (dead_end.last and dead_end.last.type == "COLON"):
        ending.append(("PHRASE", "null"))
    for bracket in reversed(dead_end.brackets):
        ending.append((bracket.type.replace("OPEN", "CLOSE"), grammar.CLOSERS[bracket]))
    for kind, written in ending:
        parser.feed_token(Token(kind, written, dead_end.offset))
    tree: _Branch = parser.feed_token(Token("$END", ""))
    return tree


class _Builder:
    """Makes nodes from the parser's tree, noting each mistake that the grammar let through."""

    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self.problems: list[Problem] = []

    def node(self, branch: _Branch, path: FieldPath) -> Node:
        if isinstance(branch, Token):
            return self._scalar(branch, path)
        parts: list[Any] = branch.children
        opener, *inside, closer = parts
        node = Node(None, start_of(opener), start_of(closer) + 1)
        if branch.data == "object":
            node.data, node.members = {}, {}
            node.is_legend = len(path) == 1 and fold(str(path[0])) == LEGEND
        node.children = list(self._children(node, inside, path))
        if node.members is None:
            node.data = [child.data for child in node.children]
        return node

    def _children(self, parent: Node, inside: list[Any], path: FieldPath) -> Iterator[Node]:
        previous: Node | None = None
        count = 0
        for branch in inside:
            if isinstance(branch, Token) and branch.type == "COMMA":
                self._comma(branch, previous, path)
                continue
            if previous and previous.comma is None:
                self._report(previous.end, "a comma is missing here", path)
            if parent.members is None:
                previous = self.node(branch, (*path, count))
            else:
                previous = self._member(parent, branch.children, path)
            count += 1
            yield previous

    def _comma(self, comma: Token, previous: Node | None, path: FieldPath) -> None:
        if previous is None or previous.comma is not None:
            self._report(start_of(comma), f"this `{comma}` has no value before it; remove it", path)
            return
        previous.comma = start_of(comma)
        if comma != ",":
            self._report(previous.comma, f"write a comma here, not `{comma}`", path)

    def _member(self, parent: Node, parts: list[Any], path: FieldPath) -> Node:
        assert parent.members is not None
        written, colon, value = parts
        reading = read_key(written.value)
        key, key_start = str(reading.value), start_of(written)
        path = (*path, key)
        if reading.fault:
            self._report(key_start, reading.fault, path, reading.severity)
        if first := parent.child(key):
            line = self._lines.number(first.key_start)
            message = f"{quoted(key)} is given twice; it is first given on line {line}"
            self._report(key_start, message, path)
        if colon != ":":
            self._report(start_of(colon), f"write `:` after a key, not `{colon}`", path)
        node = self.node(value, path)
        node.key, node.key_start, node.key_end = key, key_start, key_start + len(written)
        if not first:
            parent.members[parent.folded(key)] = node
            parent.data[key] = node.data
        return node

    def _scalar(self, token: Token, path: FieldPath) -> Node:
        start = start_of(token)
        reading = read_value(token.value, touches_comma=self._lines.text[start - 1] == ",")
        if reading.fault:
            self._report(start, reading.fault, path, reading.severity)
        return Node(reading.value, start, start + len(token))

    def _report(
        self, offset: int, message: str, path: FieldPath, severity: Severity = "error"
    ) -> None:
        problem = self._lines.problem(offset, message, path, severity)
        if len(self.problems) < MOST_PROBLEMS:
            self.problems.append(problem)
        elif severity == "error" and self.problems[-1].severity == "warning":
            self.problems[-1] = problem  # Warnings must not crowd out every error.
