"""What the window asks of a system. These answers suit one that needs no correction."""

from typing import Any

# A key's place is the name that it has on a US keyboard. Only keys that a layout can change have
# one. These are by PC scan code.
PLACES = {
    **dict(enumerate([*"1234567890", "MINUS", "EQUAL"], 0x02)),
    **dict(enumerate(["TAB", *"QWERTYUIOP", "BRACKETLEFT", "BRACKETRIGHT"], 0x0F)),
    **dict(enumerate([*"ASDFGHJKL", "SEMICOLON", "APOSTROPHE", "QUOTELEFT"], 0x1E)),
    **dict(enumerate(["BACKSLASH", *"ZXCVBNM", "COMMA", "PERIOD", "SLASH"], 0x2B)),
}


class Platform:
    window: Any

    def attach(self, window: Any) -> None:
        """The window has been made."""
        self.window = window

    def screen_size(self, screen: Any) -> tuple[float, float]:
        """In the units of a window's size, which are larger than pixels on a scaled screen."""
        return screen.width, screen.height

    def set_full_screen(self, is_on: bool) -> None:
        window = self.window
        if is_on:
            # pyglet comes back at the size first asked for, and not the size that the user chose.
            window._requested_width, window._requested_height = window.get_size()
        window.set_fullscreen(is_on)

    def place(self) -> str:
        """The place of the key whose event is being handled, or "" if it has none."""
        return ""

    def layout(self) -> dict[str, int]:
        """pyglet's symbol for the key at each place, as far as the system says."""
        return {}

    def hides_releases(self, modifiers: int) -> bool:
        """Whether keys go up unreported while these modifiers are held."""
        return False

    def text(self, typed: str) -> str:
        return typed

    def copy(self, text: str) -> None:
        self.window.set_clipboard_text(text)

    def wheel(self, x: float, y: float, notches: float) -> tuple[float, float, float]:
        """The position in the window's units, and the notches with up positive."""
        return x, y, notches

    def drop(self, x: float, y: float) -> tuple[float, float]:
        """The position in the window's units."""
        return x, y
