"""The shooter's own pieces of the status bar."""

from game.mechanics.waves import PROGRESS
from game.ui.drawing.rect import Rect
from game.ui.play.hud import Hud


def wave(hud: Hud, room: Rect) -> Rect:
    if (waves := hud.frame.gauge(PROGRESS)) and waves.most != 1:
        words = waves.text or f"Wave {waves.value}" + f" of {waves.most}" * bool(waves.most)
        hud.canvas.lettering(words, room, 22, hud.colours["text"], "centre")
    return room._replace(width=0)
