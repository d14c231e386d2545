"""The keys that a level answers to, shown over the field until the player has used them."""

from collections.abc import Iterable

from game.ui.drawing.rect import Rect
from game.ui.input.bindings import ARROWS
from game.ui.play.game_view import Control
from game.ui.screens.screen import Shell
from game.ui.widgets.gui import Gui
from game.ui.widgets.key_caps import key_caps

REWIND = Control(("rewind",), "hold to rewind")

_LONGEST_SHOWN = 12
# The press that starts a game also uses a hint, which must still be there long enough to be read.
_AFTER_USE = 2
_FADE = 0.5


def labelled(shell: Shell, control: Control) -> tuple[str, str]:
    """The player's own keys for it, or their gamepad's buttons, and what they do."""
    arrows = " ".join(ARROWS[each] for each in control.commands if each in ARROWS)
    own = "" if arrows and shell.on_gamepad else " ".join(map(shell.key_for, control.commands))
    return f"{arrows}  {own}".strip(), control.does


class KeyHints:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._seconds_left: dict[Control, float] = {}

    def offer(self, controls: Iterable[Control]) -> None:
        """Those that have been used since the program started are not shown again."""
        unused = (each for each in controls if each not in self._shell.used_controls)
        self._seconds_left |= dict.fromkeys(unused, _LONGEST_SHOWN)

    def use(self, commands: Iterable[str]) -> None:
        for control, left in self._seconds_left.items():
            if set(commands) & set(control.commands):
                self._shell.used_controls.add(control)
                self._seconds_left[control] = min(left, _AFTER_USE)

    def update(self, seconds: float) -> None:
        aged = ((control, left - seconds) for control, left in self._seconds_left.items())
        self._seconds_left = {control: left for control, left in aged if left > 0}

    def draw(self, gui: Gui, corner: Rect) -> None:
        """One above another, from the foot."""
        for control, left in self._seconds_left.items():
            row, corner = corner.cut_bottom(32, 4)
            key_caps(gui, row, [labelled(self._shell, control)], 17, "left", min(1, left / _FADE))
