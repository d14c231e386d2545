"""The list of games. It imports none of them, so the menu and the command line start quickly."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.play.game_view import GameView

TITLES = {
    "frogger": "Frogger",
    "shooter": "Shooter",
    "race": "Horse race",
}
"""By each game's name, which is also that of its module here."""


def view_of(game: str) -> "GameView":
    view: GameView = import_module(f"{__name__}.{game}").VIEW
    return view
