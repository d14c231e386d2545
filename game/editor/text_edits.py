"""Edits to a level's data, made as the smallest change to its text. Each returns the new text."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.editor.layout import Entry, Layout, breaks_line, indent_at
from game.editor.style import Style, holds_objects
from game.errors import UserError
from game.levels.problems import FieldPath, Finding, LevelError
from game.levels.syntax.parsed import LINE_END, Node, ParsedText
from game.levels.syntax.scalars import read_value


class GoneError(UserError, IndexError):
    """An undo, or another program, can take an item away while it is being edited."""

    def __str__(self) -> str:
        return "That part of the level is no longer there."


@dataclass(frozen=True, slots=True)
class TextEdits:
    source: ParsedText
    encoding: str

    def set(self, path: FieldPath, value: Any) -> str:
        node, missing = self.source.deepest(path)
        if not missing:
            return self._with(node, self._rewrite(node, value))
        if node.children and node.members is None and isinstance(missing[0], str):
            raise self._misshapen(path[: -len(missing)], "this must be in `{ }`, not a list")
        for part in reversed(missing):
            if isinstance(part, int):
                raise GoneError
            value = {part: value}
        if node.members is None:
            return self._with(node, self._rewrite(node, value))
        layout = self._layout(node)
        ((key, member),) = value.items()
        self._add(node, layout, len(layout.entries), member, key)
        return self._with(node, layout)

    def remove(self, path: FieldPath) -> str:
        parent, node = self.source.find(path[:-1]), self.source.find(path)
        if not path or parent is None or node is None:
            return self.source.text
        layout = self._layout(parent)
        for index, child in reversed(list(enumerate(parent.children))):
            # A repeated key goes too, or it would take the place of the one removed.
            if child is node or (child.key is not None and parent.child(child.key) is node):
                layout.remove(index)
        return self._with(parent, layout)

    def insert(self, path: FieldPath, index: int, *values: Any) -> str:
        node = self.source.find(path)
        if node is None or node.data is None:
            return self.set(path, list(values))
        node = self._list(path)
        if not 0 <= index <= len(node.children):
            raise GoneError
        layout = self._layout(node)
        for value in reversed(values):
            self._add(node, layout, index, value)
        return self._with(node, layout)

    def rearrange(self, path: FieldPath, origins: Sequence[int]) -> str:
        node = self._list(path, *origins)
        layout, uses = self._layout(node), Counter(origins)
        gap = layout.usual_gap(self._style(node).space)
        for index in reversed(range(len(node.children))):
            for _ in range(uses[index] - 1):
                layout.duplicate(index, gap)
            if not uses[index]:
                layout.remove(index)
        order = sorted(origins)
        for target, origin in enumerate(origins):
            source = order.index(origin, target)
            layout.move(source, target)
            order.insert(target, order.pop(source))
        return self._with(node, layout)

    def rename(self, path: FieldPath, key: str, values: Iterable[FieldPath]) -> str:
        """Change a key, and write the new one as each of those values, all in their places."""
        if (named := self.source.find(path)) is None:
            raise GoneError
        style = self._style(named)
        changes = [(named.key_start, named.key_end, style.key(key))]
        for node in filter(None, map(self.source.find, values)):
            changes.append((node.start, node.end, style.value(key, node, "", roomy=False)))
        text = self.source.text
        for start, end, written in sorted(changes, reverse=True):
            text = text[:start] + written + text[end:]
        return text

    def _rewrite(self, node: Node, value: Any) -> str:
        """The node's text for a new value, keeping every part that stays the same."""
        if self._holds(node, value):
            return self.source.text[node.start : node.end]
        if isinstance(node.data, dict) and isinstance(value, Mapping):
            return str(self._rewrite_object(node, value))
        if isinstance(node.data, list) and isinstance(value, list | tuple):
            return str(self._rewrite_list(node, value))
        indent = indent_at(self.source.text, node.start)
        return self._style(node).value(value, node, indent, self._starts_line(node))

    def _rewrite_object(self, node: Node, value: Mapping[str, Any]) -> Layout:
        layout = self._layout(node)
        wanted = {node.folded(key): member for key, member in value.items()}
        for key, member in value.items():
            if node.child(key) is None:
                self._add(node, layout, len(layout.entries), member, key)
        for index, child in reversed(list(enumerate(node.children))):
            key = node.folded(child.key or "")
            if key not in wanted:
                layout.remove(index)
            elif node.child(key) is child:
                written_key = self.source.text[child.key_start : child.start]
                layout.entries[index].body = written_key + self._rewrite(child, wanted[key])
        return layout

    def _rewrite_list(self, node: Node, items: Sequence[Any]) -> Layout:
        layout = self._layout(node)
        # Items that match at either end are left alone, so their comments stay with them.
        first, old_end, new_end = 0, len(node.children), len(items)
        while first < min(old_end, new_end) and self._holds(node.children[first], items[first]):
            first += 1
        while first < min(old_end, new_end) and self._holds(
            node.children[old_end - 1], items[new_end - 1]
        ):
            old_end, new_end = old_end - 1, new_end - 1
        for index in range(first, new_end):
            if index < old_end:
                layout.entries[index].body = self._rewrite(node.children[index], items[index])
            else:
                self._add(node, layout, index, items[index])
        for index in reversed(range(new_end, old_end)):
            layout.remove(index)
        return layout

    def _add(
        self, parent: Node, layout: Layout, index: int, value: Any, key: str | None = None
    ) -> None:
        style = self._style(parent)
        was_empty = not layout.entries
        opens_up = was_empty and self._opens_up(parent, layout, value)
        if was_empty:
            gap = layout.line_break if opens_up else ""
        else:
            gap = layout.usual_gap(style.space)
        roomy = breaks_line(gap)
        indent = LINE_END.split(gap)[-1] if roomy else indent_at(self.source.text, parent.start)
        like = _neighbour(parent, index, value)
        if key is None:
            body = style.value(value, like, indent, roomy)
        else:
            body = style.member(key, value, like, indent, roomy)
        layout.insert(index, Entry(body), gap)
        if opens_up:
            layout.slots[0].comma = "," * style.trailing_comma
            if not breaks_line(layout.foot):
                layout.foot = style.newline + indent_at(self.source.text, parent.start)

    def _opens_up(self, empty: Node, layout: Layout, first: Any) -> bool:
        """Whether an empty list or object gives its first entry a line of its own."""
        if empty is self.source.root or breaks_line(layout.foot):
            return True
        return holds_objects([first]) and self._starts_line(empty)

    def _starts_line(self, node: Node) -> bool:
        indent = indent_at(self.source.text, node.entry_start)
        return self.source.text.endswith(("\n" + indent, "\r" + indent), 0, node.entry_start)

    def _holds(self, node: Node, value: Any) -> bool:
        """Whether the text already says this. `1,5` does not say 1.5, nor `true` 1."""
        if isinstance(value, Mapping):
            members = [(node.child(key), member) for key, member in value.items()]
            same_size = node.members is not None and len(node.members) == len(members)
            return same_size and all(old and self._holds(old, new) for old, new in members)
        if isinstance(value, list | tuple):
            same_size = isinstance(node.data, list) and len(node.children) == len(value)
            return same_size and all(map(self._holds, node.children, value))
        if node.data != value or isinstance(node.data, bool) != isinstance(value, bool):
            return False
        return not read_value(self.source.text[node.start : node.end], touches_comma=False).fault

    def _list(self, path: FieldPath, *indices: int) -> Node:
        node = self.source.find(path)
        if node is None or not isinstance(node.data, list):
            raise self._misshapen(path, "this must be a list, in `[ ]`")
        for index in indices:
            if node.child(index) is None:
                raise GoneError
        return node

    def _misshapen(self, path: FieldPath, message: str) -> LevelError:
        return LevelError([self.source.locate(Finding(path, message))])

    def _style(self, near: Node) -> Style:
        return Style(self.source, near, self.encoding)

    def _layout(self, node: Node) -> Layout:
        return self._style(node).layout(node)

    def _with(self, node: Node, written: str | Layout) -> str:
        return f"{self.source.text[: node.start]}{written}{self.source.text[node.end :]}"


def _neighbour(parent: Node, index: int, value: Any) -> Node | None:
    """The nearest entry of the same shape as the value, looking before the index first."""

    def shape(data: Any) -> tuple[bool, ...]:
        kinds = (str, Mapping, list | tuple)
        return (*(isinstance(data, kind) for kind in kinds), holds_objects(data))

    nearest_first = [*reversed(parent.children[:index]), *parent.children[index:]]
    wanted = shape(value)
    return next((child for child in nearest_first if shape(child.data) == wanted), None)
