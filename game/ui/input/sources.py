"""Which presses steer which seat."""

from collections.abc import Callable

from game.mechanics.input import Action
from game.ui.input.bindings import Press
from game.ui.input.controls import ACTIONS

InputSource = Callable[[Press], Action | None]
"""One seat's share of the keyboard or the gamepads. It gives None for a press that is not its."""


def any_device(press: Press) -> Action | None:
    """For someone who plays alone."""
    return next((ACTIONS[each] for each in press.commands if each in ACTIONS), None)
