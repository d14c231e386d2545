"""The play button and timeline under a replay, or under a level that is being edited."""

from game.ecs.units import TICKS_A_SECOND
from game.ui.drawing.rect import Rect
from game.ui.play.hud import clock
from game.ui.play.playback import Playback
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.dials import slider
from game.ui.widgets.gui import Gui


def transport(gui: Gui, rect: Rect, playback: Playback) -> None:
    def scrub(share: float) -> None:
        playback.is_playing = False
        playback.seek(share * playback.length)

    def skip(way: int) -> None:
        playback.seek(playback.tick + way * max(TICKS_A_SECOND, playback.length // 50))

    place, rest = rect.cut_left(76, 8)
    is_running = playback.is_playing and not playback.timeline.at_end
    label, icon = ("Pause", "pause") if is_running else ("Run", "play")
    choice = (
        Choice(label, playback.toggle) if gui.is_plain else Choice("", playback.toggle, icon=icon)
    )
    button(gui, place, choice, "transport")
    time, line = rest.cut_right(64, 4)
    slider(gui, line, "timeline", playback.tick / max(1, playback.length), scrub, skip)
    gui.canvas.text(clock(playback.tick), time, 17, gui.colours["text"])
