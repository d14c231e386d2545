"""One line of text while it is being typed."""

import unicodedata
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
        # `isprintable` would also drop the joiners that emoji, Persian and Hindi are spelt with.
        kept = (each for each in typed if unicodedata.category(each) not in ("Cc", "Cs"))
        self._replace(self.caret, self.caret, "".join(kept))

    def press(self, press: Press) -> None:
        from game.ui.text import segments  # Its libraries would slow the first frame.

        stops = segments.boundaries(self.text)
        back = max((stop for stop in stops if stop < self.caret), default=0)
        on = min((stop for stop in stops if stop > self.caret), default=len(self.text))
        left, right = (on, back) if segments.is_right_to_left(self.text) else (back, on)
        places = {"LEFT": left, "RIGHT": right, "HOME": 0, "END": len(self.text)}
        if press.key in places:
            self.caret, self.is_selected = places[press.key], False
        elif press.key == "BACKSPACE":
            # As in a browser, an emoji goes whole, but a letter loses its last mark first.
            is_emoji = segments.is_emoji(self.text[back : self.caret])
            self._replace(back if is_emoji else max(0, self.caret - 1), self.caret, "")
        elif press.key == "DELETE":
            self._replace(self.caret, on, "")
        elif press.chord == "ctrl+a":
            self.is_selected = True

    def _replace(self, start: int, end: int, new: str) -> None:
        before, after = ("", "") if self.is_selected else (self.text[:start], self.text[end:])
        before += new[:LONGEST_PASTE]
        self.text, self.caret, self.is_selected = before + after, len(before), False
