"""Plain words for the faults that stop a text from being read any further."""

import re
from dataclasses import dataclass

from lark import Token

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


def refuse_other_formats(lines: Lines) -> None:
    start = lines.text.lstrip()
    if start.startswith("```"):
        message = "this was copied with its Markdown fence; remove the ``` lines around the level"
        raise LevelError([lines.problem(len(lines.text) - len(start), message)])
    for signature, name in _OTHER_FORMATS.items():
        if start.startswith(signature):
            message = f"this file is {name}, not a level; save the level as plain text"
            raise LevelError([lines.problem(0, message)])


def start_of(token: Token) -> int:
    return token.start_pos or 0


@dataclass(frozen=True, slots=True)
class DeadEnd:
    """Where the parser stopped, and what it had in hand."""

    lines: Lines
    offset: int
    last: Token | None
    """The last token that made sense."""
    brackets: list[Token]
    """Those still open, outermost first."""
    after_key: bool

    def problem(self) -> Problem:
        offset, message = self._unclosed_text() or self._outside() or self._inside()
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
        return None

    def _outside(self) -> tuple[int, str] | None:
        if self.brackets:
            return None
        if self.last is None and not self._found:
            return 0, "the file is empty; `tricade new` writes a level to start from"
        if self.last is None or self.last not in grammar.CLOSERS.values():
            offset = self.offset if self.last is None else start_of(self.last)
            return offset, "a level starts with `{` and ends with `}`"
        return self.offset, (
            f"{quoted(self._found)} comes after the level's end; remove it, or look for "
            f"one `{self.last}` too many up to line {self.lines.number(start_of(self.last))}"
        )

    def _inside(self) -> tuple[int, str]:
        assert self.last is not None
        found, bracket = self._found, self.brackets[-1]
        closer = grammar.CLOSERS[bracket]
        opened = f"the `{bracket}` on line {self.lines.number(start_of(bracket))}"
        if not found:
            return start_of(bracket), f"this `{bracket}` is never closed; a `{closer}` is missing"
        if self.after_key:
            return start_of(self.last), self._no_colon(self.last)
        if self.last.type == "COLON":
            return self.offset, f"a value is missing after the `{self.last}`"
        if found in grammar.CLOSERS.values():
            return self.offset, f"`{found}` cannot close {opened}, which needs a `{closer}`"
        if bracket == "[":
            hint = f"put keys inside `{{ }}`, or close {opened} with `]`"
            return self.offset, f"a list cannot hold {quoted(found)}; {hint}"
        hint = f"; or is the `}}` for {opened} missing?" if found in grammar.CLOSERS else ""
        return self.offset, f"a key is needed before {quoted(found)}{hint or self._quote_hint()}"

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
