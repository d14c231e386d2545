"""Writes new text the way the text around it is written."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import Any

from game.editor.layout import Layout, breaks_line, indent_at
from game.levels.syntax.parsed import LINE_END, Node, ParsedText

_PLAIN_KEY = re.compile(r"[A-Za-z_$][A-Za-z0-9_$]*")
_QUOTE_OR_ESCAPE = re.compile(r"\\.|'")
_IN_SINGLE_QUOTES = {'\\"': '"', "'": "\\'"}

_FEWEST_ROWS = 5


class Style:
    """The habits of a text, taken from one of its nodes or, failing that, from the whole."""

    def __init__(self, source: ParsedText, near: Node, encoding: str) -> None:
        self._text = source.text
        self._root = source.root
        self._near = near
        self._encoding = encoding

    @cached_property
    def newline(self) -> str:
        match = LINE_END.search(self._text, self._near.start) or LINE_END.search(self._text)
        return match[0] if match else "\n"

    @cached_property
    def indent(self) -> str:
        """One level of indentation."""
        node = self._nearest(self._is_multiline)
        if node is None:
            return "  "
        inner = indent_at(self._text, node.children[0].entry_start)
        return inner.removeprefix(indent_at(self._text, node.start))

    @cached_property
    def space(self) -> str:
        """What follows a colon or a comma on the same line."""
        member = self._model_member
        return "" if member and member.start == member.key_end + 1 else " "

    def layout(self, node: Node) -> Layout:
        if self._is_multiline(node):
            indent = indent_at(self._text, node.children[0].entry_start)
        else:
            indent = indent_at(self._text, node.start) + self.indent
        return Layout.cut(self._text, node, self.newline + indent)

    def member(self, key: str, value: Any, like: Node | None, indent: str, roomy: bool) -> str:
        return self.key(key) + self._colon + self.value(value, like, indent, roomy)

    def value(self, value: Any, like: Node | None, indent: str, roomy: bool) -> str:
        """Write a value that starts on a line with this indentation, shaped as `like` is.

        With nothing to copy, it takes several lines only if `roomy` and it holds a list of objects.
        """
        if isinstance(value, str):
            written = self._text[like.start] if like else ""
            return self._string(value, written if written in ("'", '"') else self._quote)
        if isinstance(value, Mapping):
            return self._brackets(
                "{}", value, like if like and like.members else None, indent, roomy
            )
        if isinstance(value, list | tuple):
            is_list = like and like.children and like.members is None
            return self._brackets("[]", value, like if is_list else None, indent, roomy)
        return json.dumps(value, allow_nan=False)

    @cached_property
    def trailing_comma(self) -> bool:
        """Whether brackets that take several lines end in a comma."""
        node = self._nearest(self._is_multiline)
        return node is not None and node.children[-1].comma is not None

    def _brackets(self, pair: str, value: Any, like: Node | None, indent: str, roomy: bool) -> str:
        if not value:
            return pair
        model = self.layout(like) if like else None
        multiline = model.multiline if model else _is_map(value) or (roomy and holds_objects(value))
        inner = indent + self.indent if multiline else indent
        entries = list(self._entries(value, like, inner, multiline))
        trailing = model.trailing_comma if model else multiline and self.trailing_comma
        if multiline:
            first = between = self.newline + inner
            last = self.newline + indent
        else:
            first = last = " " if like and self._text[like.start + 1] == " " else ""
            between = model.usual_gap(self.space) if model else self.space
            between = self.space if breaks_line(between) else between
        return pair[0] + first + f",{between}".join(entries) + "," * trailing + last + pair[1]

    def _entries(self, value: Any, like: Node | None, indent: str, roomy: bool) -> Iterator[str]:
        if isinstance(value, Mapping):
            for key, item in value.items():
                yield self.member(key, item, like.child(key) if like else None, indent, roomy)
        else:
            for item in value:
                yield self.value(item, like.children[-1] if like else None, indent, roomy)

    @cached_property
    def _quote(self) -> str:
        string = self._nearest(lambda node: isinstance(node.data, str))
        return "'" if string and self._text[string.start] == "'" else '"'

    @cached_property
    def _model_member(self) -> Node | None:
        inside = next((node for node in self._near.children if node.key is not None), None)
        return inside or self._nearest(lambda node: node.key is not None)

    @cached_property
    def _colon(self) -> str:
        member = self._model_member
        return (
            " : " if member and self._text.startswith(" : ", member.key_end) else ":" + self.space
        )

    def key(self, key: str) -> str:
        first = self._text[self._model_member.key_start] if self._model_member else '"'
        if first in "'\"":
            return self._string(key, first)
        return key if _PLAIN_KEY.fullmatch(key) else self._string(key, self._quote)

    def _string(self, text: str, quote: str) -> str:
        body = json.dumps(text, ensure_ascii=False)[1:-1]
        if quote == "'":
            body = _QUOTE_OR_ESCAPE.sub(lambda m: _IN_SINGLE_QUOTES.get(m[0], m[0]), body)
        # What the file's encoding cannot hold is written as an escape.
        spelt = (c if c.encode(self._encoding, "ignore") else json.dumps(c)[1:-1] for c in body)
        return quote + "".join(spelt) + quote

    def _is_multiline(self, node: Node) -> bool:
        return bool(node.children) and breaks_line(
            self._text[node.start + 1 : node.children[0].entry_start]
        )

    def _nearest(self, wanted: Callable[[Node], bool]) -> Node | None:
        return next(filter(wanted, chain(_walk(self._near), _walk(self._root))), None)


def holds_objects(value: Any) -> bool:
    """Whether the value is a list of objects, or has one inside it."""
    if isinstance(value, Mapping):
        return any(map(holds_objects, value.values()))
    is_list = isinstance(value, list | tuple)
    return is_list and any(isinstance(item, Mapping) or holds_objects(item) for item in value)


def _is_map(value: Any) -> bool:
    """Rows of text of one length, which can be read only one above the other."""
    if not isinstance(value, list | tuple) or not all(isinstance(row, str) for row in value):
        return False
    return len(value) >= _FEWEST_ROWS and len(set(map(len, value))) == 1


def _walk(node: Node) -> Iterator[Node]:
    """A node and all inside it, the outer ones first."""
    level: Sequence[Node] = [node]
    while level:
        yield from level
        level = [child for parent in level for child in parent.children]
