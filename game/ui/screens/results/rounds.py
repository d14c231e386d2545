"""Between the rounds of a run: how far it has come, and what is next."""

from typing import NamedTuple

from game.ui.drawing.canvas import INK, mixed
from game.ui.drawing.rect import Rect
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import symbol


class Rounds(NamedTuple):
    won: int
    total: int
    next_name: str


def draw_rounds(gui: Gui, rounds: Rounds, room: Rect) -> None:
    canvas, colours = gui.canvas, gui.colours
    trail, words = room.cut_top(76)
    stops = trail.columns(rounds.total)
    radius, ahead = min(27, stops[0].width * 0.42), mixed(INK, colours["muted"], 0.4)
    canvas.line((stops[0].cx, trail.cy), (stops[-1].cx, trail.cy), ahead, 8)
    canvas.line((stops[0].cx, trail.cy), (stops[rounds.won].cx, trail.cy), colours["good"], 8)
    for index, stop in enumerate(stops):
        is_won, is_next = index < rounds.won, index == rounds.won
        rim = colours["good"] if is_won else colours["accent"] if is_next else ahead
        canvas.disc(stop.cx, stop.cy, radius, rim)
        canvas.disc(stop.cx, stop.cy, radius - 4, rim if is_next else INK)
        if is_won:
            symbol(gui, "tick", stop.centred(radius * 1.3, radius * 1.3))
        else:
            ink = INK if is_next else colours["muted"]
            canvas.text(str(index + 1), stop, radius, ink, "centre", bold=True)
    line = words.cut_top(44)[0]
    canvas.lettering(f"Next: {rounds.next_name}", line, 28, colours["accent"], "centre")
