"""Plain words for the faults that stop a text from being read any further."""

import re
from dataclasses import dataclass

from game.levels.problems import LevelError, Problem
from game.levels.syntax import grammar
from game.levels.syntax.parsed import Lines
from game.levels.syntax.scalars import CURLY_ADVICE, PATH_ADVICE, quoted

_OTHER_FORMATS = {
    "{\\rtf": "rich text (RTF)",
    "PK\x03\x04": "a Word document or a zip archive",
    "%PDF": "a PDF",
    "<": "a web page (HTML) or XML",
}
_NEXT_WORD = re.compile(rf"{grammar.STRING}|{grammar.WORD}|.", re.DOTALL)
_RUNS_ON = re.compile(rf"""(?<=["']){grammar.LOOSE_WORD}""")


def refuse_other_formats(lines: Lines) -> None:
    start = lines.text.lstrip()
    if start.startswith("```"):
        message = "this was copied with its Markdown fence; remove the ``` lines around the level"
        raise LevelError([lines.problem(len(lines.text) - len(start), message)])
    for signature, name in _OTHER_FORMATS.items():
        if start.startswith(signature):
            message = f"this file is {name}, not a level; save the level as plain text"
            raise LevelError([lines.problem(0, message)])


def runs_on(text: str, offset: int) -> bool:
    """Whether a word that is no key touches a closing quote, as `big` does in `"A "big" pond"`."""
    return bool(_RUNS_ON.match(text, offset))


@dataclass(frozen=True, slots=True)
class DeadEnd:
    """Where the parser stopped, and what it had in hand."""

    lines: Lines
    offset: int
    last: str
    """The last token that made sense, if any did."""
    last_start: int
    bracket_start: int | None
    """Of the innermost that is still open."""
    is_outermost: bool
    """Whether that is the level's own."""
    after_key: bool

    def problem(self) -> Problem:
        bracket = self.bracket_start
        offset, message = self._unclosed_text() or (
            self._outside() if bracket is None else self._inside(bracket)
        )
        return self.lines.problem(offset, message)

    @property
    def _found(self) -> str:
        match = _NEXT_WORD.match(self.lines.text, self.offset)
        return match[0] if match else ""

    def _unclosed_text(self) -> tuple[int, str] | None:
        if (
            self.lines.text.startswith("/*", self.offset)
            and "*/" not in self.lines.text[self.offset + 2 :]
        ):
            return self.offset, "the comment that opens here is never closed; end it with `*/`"
        if len(self._found) == 1 and self._found in grammar.QUOTES:
            message = "the text that opens here has no closing quote on its line"
            return self.offset, message + self._quote_hint()
        if self.last.endswith(('"', "'")) and self._is_cut_short:
            quote = self.last[-1]
            return self.last_start, (
                f"the text that opens here ends at the `{quote}` before {quoted(self._found)}; "
                f"close it sooner, or write `\\{quote}` for a `{quote}` inside it"
            )
        return None

    @property
    def _is_cut_short(self) -> bool:
        return self.bracket_start is not None and runs_on(self.lines.text, self.offset)

    def _outside(self) -> tuple[int, str]:
        if not self.last and not self._found:
            return 0, "the file is empty; `tricade new` writes a level to start from"
        if self.last not in grammar.CLOSERS.values():
            offset = self.last_start if self.last else self.offset
            return offset, "a level starts with `{` and ends with `}`"
        return self.offset, (
            f"{quoted(self._found)} comes after the level's end; remove it, or look for "
            f"one `{self.last}` too many up to line {self.lines.number(self.last_start)}"
        )

    def _inside(self, bracket_start: int) -> tuple[int, str]:
        found, bracket = self._found, self.lines.text[bracket_start]
        closer = grammar.CLOSERS[bracket]
        opened = f"the `{bracket}` on line {self.lines.number(bracket_start)}"
        if not found:
            return bracket_start, f"this `{bracket}` is never closed; a `{closer}` is missing"
        if self.after_key:
            return self.last_start, self._no_colon(self.last)
        if self.last in grammar.COLONS:
            return self.offset, f"a value is missing after the `{self.last}`"
        if found in grammar.CLOSERS.values():
            return self.offset, f"`{found}` cannot close {opened}, which needs a `{closer}`"
        if bracket == "[":
            hint = f"put keys inside `{{ }}`, or close {opened} with `]`"
            return self.offset, f"a list cannot hold {quoted(found)}; {hint}"
        if found not in grammar.CLOSERS:
            hint = self._quote_hint()
        elif self.is_outermost:
            hint = "; or does it belong in a list, between `[` and `]`?"
        else:
            hint = f"; or is the `}}` for {opened} missing?"
        return self.offset, f"a key is needed before {quoted(found)}{hint}"

    def _no_colon(self, key: str) -> str:
        if key.startswith("#"):
            return "a comment starts with `//`, not `#`"
        if key[0].isdigit():
            return f"{quoted(key)} has no key; several numbers go in a list, like [2, 5]"
        return f"a `:` and a value are missing after {quoted(key)}{self._quote_hint()}"

    def _quote_hint(self) -> str:
        """A quote gone wrong shows only further along its line."""
        line = self.lines.content(self.offset)
        if any(quote in line for quote in grammar.CURLY_QUOTES):
            return f"; {CURLY_ADVICE}"
        if '\\"' in line:
            return f'; `\\"` does not end a text, and {PATH_ADVICE}'
        return '; this line has a `"` without a partner' if line.count('"') % 2 else ""
