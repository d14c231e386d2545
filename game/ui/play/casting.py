"""Showing each seat under its name and in its outfits, in play and in a replay."""

from collections.abc import Sequence

from game.progress.career import tidy_name
from game.progress.outfits import sprites_of
from game.replay.replay import Character
from game.ui.systems.stage import Stage


def show_cast(stage: Stage, cast: Sequence[Character]) -> None:
    """With no cast, the stage stays as it is."""
    for seat, character in enumerate(cast):
        stage.names[seat] = tidy_name(character.name) or stage.names[seat]
    if cast:
        stage.dress([sprites_of(each.outfits) for each in cast])
