"""A list or an object cut into pieces of text that can be rearranged and joined again."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from game.levels.syntax.grammar import COMMENT
from game.levels.syntax.parsed import LINE_END, Node

_COMMENT = re.compile(COMMENT)
_BLANK_LINE = re.compile(r"(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]")
_COMMENTED_OUT = re.compile(r"(?://|/\*)\s*\{")
_INDENT = re.compile(r"[^\S\r\n]*")


@dataclass(slots=True)
class Entry:
    """An item or a member, with the comments that are its own."""

    body: str
    above: str = ""
    """Comment lines that touch it from above, and the indentation that follows them."""
    before: str = ""
    """Comments ahead of it on its line."""
    inside: str = ""
    """Comments between it and its comma."""
    after: str = ""
    """Comments that end its line."""


@dataclass(slots=True)
class Slot:
    """A place for an entry. It stays where it is when entries change places."""

    gap: str
    """The space before the entry, with any comments that stand apart."""
    comma: str = ""


@dataclass(slots=True)
class Layout:
    """Until it is changed, `str(layout)` is the text that it was cut from."""

    opener: str
    """The opening bracket, and comments that end its line."""
    line_break: str
    """What starts a new line at the entries' depth."""
    entries: list[Entry] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    foot: str = ""
    closer: str = ""

    @classmethod
    def cut(cls, text: str, node: Node, line_break: str) -> "Layout":
        starts = [*(child.entry_start for child in node.children), node.end - 1]
        head, rest = _split_line_end(text[node.start + 1 : starts[0]])
        layout = cls(text[node.start] + head, line_break, closer=text[node.end - 1])
        for child, following in zip(node.children, starts[1:], strict=True):
            entry = Entry(text[child.entry_start : child.end])
            gap, entry.above, entry.before = _split_lead(rest)
            end = child.end if child.comma is None else child.comma + 1
            entry.inside, comma = _split_after_comments(text[child.end : end])
            entry.after, rest = _split_line_end(text[end:following])
            if following == node.end - 1 and not entry.after and not breaks_line(rest):
                entry.after, rest = _split_after_comments(rest)
            layout.entries.append(entry)
            layout.slots.append(Slot(gap, comma))
        layout.foot = rest
        return layout

    @property
    def multiline(self) -> bool:
        return bool(self.slots) and breaks_line(self.slots[0].gap)

    @property
    def trailing_comma(self) -> bool:
        return bool(self.slots and self.slots[-1].comma)

    def usual_gap(self, on_one_line: str) -> str:
        """The space between most entries, or else `on_one_line`."""
        gaps = (_split_after_comments(slot.gap)[1] for slot in self.slots[1:])
        between = Counter(gap for gap in gaps if not gap.strip())
        if between:
            return min(between, key=lambda gap: (-between[gap], len(gap)))
        return self.line_break if self.multiline else on_one_line

    def insert(self, index: int, entry: Entry, gap: str) -> None:
        """Add an entry, with `gap` between it and its neighbour."""
        slot = Slot(gap, ",")
        if not self.slots:
            comments, self.foot = _split_after_comments(self.foot)
            slot = Slot(comments + gap)
        elif index == 0:
            slot.gap, self.slots[0].gap = self.slots[0].gap, gap
        elif index == len(self.slots):
            slot.comma = self.slots[-1].comma
            self.slots[-1].comma = slot.comma or ","
        self.entries.insert(index, entry)
        self.slots.insert(index, slot)

    def duplicate(self, index: int, gap: str) -> None:
        self.insert(index + 1, replace(self.entries[index], above=""), gap)

    def move(self, source: int, target: int) -> None:
        self.entries.insert(target, self.entries.pop(source))

    def remove(self, index: int) -> None:
        """Drop an entry and the comments on its line. An item also takes those above it.

        Those above a key stay, as its default is still in force. So do commented-out items.
        """
        entry, slot = self.entries.pop(index), self.slots.pop(index)
        keeps_above = self.closer == "}" or _COMMENTED_OUT.search(entry.above)
        vacated = slot.gap + (entry.above if keeps_above else "")
        if index < len(self.slots):
            following = self.slots[index]
            takes_over = index == 0 or (breaks_line(vacated) and not breaks_line(following.gap))
            following.gap = _close_up(vacated, following.gap, takes_over)
            return
        self.foot = _close_up(vacated, self.foot, takes_over=False)
        if self.slots:
            self.slots[-1].comma = slot.comma
        elif len(self.opener) == 1 and not self.foot.strip():
            self.foot = ""

    def __str__(self) -> str:
        gaps = [slot.gap for slot in self.slots]
        for index, entry in enumerate(self.entries):
            if entry.above and not breaks_line(gaps[index]):
                gaps[index] = gaps[index].rstrip() + self.line_break
        parts = [self._then(self.opener, gaps[0] if gaps else self.foot)]
        for index, (entry, slot) in enumerate(zip(self.entries, self.slots, strict=True)):
            is_last = index == len(gaps) - 1
            following = self.foot if is_last else gaps[index + 1]
            inside, after = entry.inside, entry.after
            if not (is_last or breaks_line(following) or _ends_in_line_comment(after)):
                # After the comma, they would read as the next entry's.
                inside, after = self._then(inside, after) if after else inside, ""
            rest = slot.comma + self._then(after, following)
            parts += [entry.above, entry.before, entry.body, self._then(inside, rest)]
        return "".join(parts) + self.closer

    def _then(self, comments: str, following: str) -> str:
        """Join two pieces, so that a `//` comment swallows nothing."""
        if _ends_in_line_comment(comments):
            line_break = "" if LINE_END.match(following.lstrip(" \t")) else self.line_break
            return comments + line_break + following.lstrip(" \t")
        return comments + following


def indent_at(text: str, offset: int) -> str:
    """The indentation of the line that holds the offset."""
    start = text.rfind("\n", 0, offset) + 1
    start = max(start, text.rfind("\r", start, offset) + 1)
    match = _INDENT.match(text, start)
    return match[0] if match else ""


def breaks_line(space: str) -> bool:
    return bool(LINE_END.search(_masked(space)))


def _masked(space: str) -> str:
    """The text between two values, with each character of its comments turned into `/`."""
    return _COMMENT.sub(lambda comment: "/" * len(comment[0]), space)


def _ends_in_line_comment(space: str) -> bool:
    return any(c[0].startswith("//") and c.end() == len(space) for c in _COMMENT.finditer(space))


def _split_after_comments(space: str) -> tuple[str, str]:
    cut = _masked(space).rfind("/") + 1
    return space[:cut], space[cut:]


def _split_line_end(space: str) -> tuple[str, str]:
    """The comments that end the current line, and the rest."""
    masked = _masked(space)
    line_end = LINE_END.search(masked)
    cut = masked.rfind("/", 0, line_end.start()) + 1 if line_end else 0
    return space[:cut], space[cut:]


def _split_lead(space: str) -> tuple[str, str, str]:
    """What precedes an entry: the gap, the comments above it and those on its line."""
    masked = _masked(space)

    def first_comment(start: int) -> int:
        found = masked.find("/", start)
        return found if found >= 0 else len(space)

    before = first_comment(max(masked.rfind("\n"), masked.rfind("\r")) + 1)
    above = first_comment(max((m.end() for m in _BLANK_LINE.finditer(masked)), default=0))
    return space[:above], space[above:before], space[before:]


def _close_up(vacated: str, following: str, takes_over: bool) -> str:
    """Merge the spaces on either side of a removed entry, losing no comment."""
    comments = _split_after_comments(vacated)[0]
    if (takes_over and not following.strip()) or (comments and not breaks_line(following)):
        return vacated + following.lstrip()
    return comments + following
