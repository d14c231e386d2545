"""The pieces of the status bar that any game can use. A game's view lists those that it wants."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ecs.mechanic import Gauge
from game.ecs.units import TICKS_A_SECOND
from game.frame import Frame
from game.mechanics.damage import HEALTH
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour, ColourName
from game.ui.drawing.textures import Art
from game.ui.systems.stage import Stage

BAR_HEIGHT = 52
OUTCOMES = {"won": "YOU WIN!", "lost": "YOU LOSE!"}
_MOST_HEARTS = 5


@dataclass(frozen=True)
class Hud:
    """What the pieces of a HUD draw with, and from."""

    canvas: Canvas
    stage: Stage
    note: str = ""
    scroll: int = 0
    """The first row to show of a long list."""

    @property
    def frame(self) -> Frame:
        return self.stage.frame

    @property
    def art(self) -> Art:
        return self.stage.art

    @property
    def colours(self) -> dict[ColourName, Colour]:
        return self.art.colours


Piece = Callable[[Hud, Rect], Rect]
"""Draws in part of the room that it is given, and returns the rest."""
Overlay = Callable[[Hud, Lens], None]
"""Draws over the field."""


def clock(ticks: float) -> str:
    minutes, seconds = divmod(round(ticks / TICKS_A_SECOND, 1), 60)
    return f"{minutes:.0f}:{seconds:04.1f}"


def title(hud: Hud, room: Rect) -> Rect:
    place, rest = room.cut_left(300, 16)
    upper, lower = place.inset(0, 5).cut_top(24)
    hud.canvas.text(hud.stage.sim.level.name, upper, 20, hud.colours["text"], bold=True)
    hud.canvas.text(hud.note, lower, 14, hud.colours["muted"])
    return rest


def lives(hud: Hud, room: Rect) -> Rect:
    count = hud.frame.lives
    place, rest = room.cut_right(160, 8)
    hearts = place.inset(0, 12).columns(_MOST_HEARTS, 4)
    for heart in hearts[::-1][: count if count <= _MOST_HEARTS else 1]:
        icon(hud.canvas, hud.art, "heart", heart)
    if not 0 < count <= _MOST_HEARTS:
        words = place.cut_right(36 if count else 0)[1]
        hud.canvas.text(f"{count} lives", words, 20, hud.colours["text"], "right", bold=True)
    return rest


def score(hud: Hud, room: Rect) -> Rect:
    place, rest = room.cut_right(190, 16)
    words = f"Score {hud.frame.score:,}"
    hud.canvas.text(words, place, 24, hud.colours["accent"], "right", bold=True)
    return rest


def gauge(hud: Hud, room: Rect) -> Rect:
    """Takes all the room that is left, if the frame has a bar to show."""
    if not (shown := main_bar(hud.frame)):
        return room
    draw_gauge(hud.canvas, hud.art, shown, room)
    return room._replace(width=0)


def main_bar(frame: Frame) -> Gauge | None:
    """The player's own, or else a boss's."""
    bars = (each for each in frame.gauges if each.is_bar)
    return min(bars, key=lambda gauge: gauge.name == HEALTH, default=None)


def draw_gauge(canvas: Canvas, art: Art, gauge: Gauge, area: Rect) -> None:
    label, rest = area.cut_left(canvas.text_width(gauge.text.upper(), 14, bold=True) + 10)
    canvas.text(gauge.text.upper(), label, 14, art.colours["muted"], bold=True)
    trough = rest.centred(rest.width, 18)
    canvas.fill(trough, art.colours["background"], 9)
    level = trough.inset(3)
    colour = art.colours["danger" if gauge.alarm else "good"]
    canvas.fill(level._replace(width=level.width * gauge.fraction), colour, 6)
