"""One line of text while it is being typed."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from game.ui.input.bindings import Press

LONGEST_PASTE = 2_000


@dataclass
class TextEntry:
    id: Hashable
    text: str
    enter: Callable[[str], object]
    caret: int = 0
    is_selected: bool = True
    """All of it is, at first, so that typing replaces it."""

    def __post_init__(self) -> None:
        self.caret = len(self.text)

    def insert(self, typed: str) -> None:
        typed = " ".join(typed.splitlines())
        self._replace(self.caret, self.caret, "".join(filter(str.isprintable, typed)))

    def press(self, press: Press) -> None:
        places = {"LEFT": self.caret - 1, "RIGHT": self.caret + 1, "HOME": 0, "END": len(self.text)}
        if press.key in places:
            self.caret, self.is_selected = max(0, min(places[press.key], len(self.text))), False
        elif press.key == "BACKSPACE":
            self._replace(max(0, self.caret - 1), self.caret, "")
        elif press.key == "DELETE":
            self._replace(self.caret, self.caret + 1, "")
        elif press.chord == "ctrl+a":
            self.is_selected = True

    def _replace(self, start: int, end: int, new: str) -> None:
        before, after = ("", "") if self.is_selected else (self.text[:start], self.text[end:])
        before += new[:LONGEST_PASTE]
        self.text, self.caret, self.is_selected = before + after, len(before), False
