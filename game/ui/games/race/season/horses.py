"""A season's horses, pictured as they are in its races."""

from game.progress.season import Season
from game.ui.drawing.textures import Clip
from game.ui.screens.screen import Shell


def picture_of(shell: Shell, season: Season, stall: int) -> Clip | str:
    if stall == season.stall:
        return shell.art.clip(shell.records.career.sprites(1).get("horse", "horse"), "stand") or ""
    return shell.art.clip("horse", "stand", stall + (stall < season.stall)) or ""
