"""The keys that a level answers to, shown over the field until the player has used them."""

from collections.abc import Iterable, Sequence

from game.ui.drawing.canvas import faded
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import ARROWS
from game.ui.play.game_view import Control
from game.ui.screens.screen import Shell
from game.ui.widgets.gui import Gui
from game.ui.widgets.key_caps import caps_width, key_caps

REWIND = Control(("rewind",), "hold to rewind")

_LONGEST_SHOWN = 12
# The press that starts a game also uses a hint, which must still be there long enough to be read.
_AFTER_USE = 2
_FADE = 0.5
_FAINT = 0.2
_ROW, _SIZE = 34, 17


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
        """Each keeps its place until all have gone, so that none moves while it is being read."""
        aged = {control: left - seconds for control, left in self._seconds_left.items()}
        self._seconds_left = aged if any(left > 0 for left in aged.values()) else {}

    def draw(self, gui: Gui, field: Rect, players: Sequence[Rect]) -> None:
        """Side by side along the foot. One that would hide a player is faint."""
        row, field = field.cut_bottom(_ROW)
        for control, left in self._seconds_left.items():
            label = labelled(self._shell, control)
            width = caps_width(gui, *label, _SIZE) + 1
            if width > row.width:
                row, field = field.cut_bottom(_ROW)
            place, row = row.cut_left(width, _SIZE)
            is_in_the_way = any(each.overlaps(place.inset(-_ROW, -_ROW / 2)) for each in players)
            if left > 0:
                opacity = min(left / _FADE, _FAINT if is_in_the_way else 1)
                if gui.host.art.skin.is_fixed:
                    ground = faded(gui.colours["background"], opacity)
                    gui.canvas.fill(place.inset(-6, -2), ground, 6)
                key_caps(gui, place, [label], _SIZE, "left", opacity)
