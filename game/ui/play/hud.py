"""The pieces of a HUD that any game can use. A game's view lists those that it wants."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from game.ecs.mechanic import Gauge
from game.ecs.units import TICKS_A_SECOND
from game.frame import Frame
from game.levels.models.goals import TIME
from game.mechanics.damage import HEALTH
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import INK, WHITE, Canvas, faded, mixed
from game.ui.drawing.icons import icon
from game.ui.drawing.panels import panel
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour, ColourName
from game.ui.drawing.textures import Art
from game.ui.systems.stage import Stage
from game.ui.text.typefaces import DISPLAY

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
    best: int = 0
    """The score to beat."""
    peaks: Mapping[str, int] = field(default_factory=dict)
    """The most of each statistic in any one game of this level."""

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


def score(hud: Hud, room: Rect) -> Rect:
    canvas, points = hud.canvas, hud.frame.score
    # Room for the widest digits, so that what follows stands still.
    width = canvas.text_width("0" * max(4, len(f"{points:,}")), 36, typeface=DISPLAY)
    place, rest = room.cut_left(width, 12)
    canvas.lettering(f"{points:,}", place, 36, hud.colours["accent"])
    return rest


def best(hud: Hud, room: Rect) -> Rect:
    if not hud.best:
        return room
    is_beaten = hud.frame.score > hud.best
    words = "New best!" if is_beaten else f"Best {hud.best:,}"
    return labelled(hud, room, "icon.crown", words, "good" if is_beaten else "text")


def note(hud: Hud, room: Rect) -> Rect:
    if not hud.note:
        return room
    width = min(room.width / 2, hud.canvas.text_width(hud.note, 17, bold=True) + 2)
    place, rest = room.cut_left(width + 28, 14)
    pill(hud, place.centred(place.width, 32))
    hud.canvas.text(hud.note, place.inset(14, 0), 17, hud.colours["text"], bold=True)
    return rest


def lives(hud: Hud, room: Rect) -> Rect:
    count = hud.frame.lives
    is_spelt_out = not 0 < count <= _MOST_HEARTS
    place, rest = room.cut_right(110 if is_spelt_out else 36 * max(3, count), 18)
    if is_spelt_out:
        heart, words = place.cut_left(34, 4)
        icon(hud.canvas, hud.art, "heart", heart)
        hud.canvas.lettering(f"× {count}", words, 22, hud.colours["text"])
    for _ in range(0 if is_spelt_out else count):
        heart, place = place.cut_right(34, 2)
        icon(hud.canvas, hud.art, "heart", heart)
    return rest


def stopwatch(hud: Hud, room: Rect) -> Rect:
    """The running time, against the quickest star that can still be won by it."""
    targets = [each.target or 0 for each in hud.stage.sim.level.spec.goals if each.goal == TIME]
    if not targets:
        return room
    tick = hud.frame.tick
    target = min((each for each in targets if tick <= each * TICKS_A_SECOND), default=None)
    place, rest = room.cut_right(204, 14)
    picture, place = place.cut_left(30, 6)
    icon(hud.canvas, hud.art, "icon.clock", picture)
    time, place = place.cut_left(80)
    hud.canvas.lettering(clock(tick), time, 22, hud.colours["text" if target else "muted"])
    if target:
        star, place = place.cut_left(22, 3)
        icon(hud.canvas, hud.art, "icon.star", star)
        goal = clock(target * TICKS_A_SECOND).removesuffix(".0")
        hud.canvas.lettering(goal, place, 18, hud.colours["accent"])
    return rest


def gauge(hud: Hud, room: Rect) -> Rect:
    return long_gauge(hud, room, main_bar(hud.frame))


def long_gauge(hud: Hud, room: Rect, shown: Gauge | None) -> Rect:
    """Takes all the room that is left, if there is a gauge to show."""
    if not shown:
        return room
    draw_gauge(hud.canvas, hud.art, shown, room.centred(min(room.width, 460), room.height))
    return room._replace(width=0)


def labelled(hud: Hud, room: Rect, sprite: str, words: str, colour: ColourName = "text") -> Rect:
    """A small picture and a few words, at the left. Returns the rest of the room."""
    picture, rest = room.cut_left(28, 6)
    icon(hud.canvas, hud.art, sprite, picture)
    return rest.cut_left(hud.canvas.lettering(words, rest, 19, hud.colours[colour]), 18)[1]


def shade_bar(hud: Hud, area: Rect, strength: float) -> None:
    """A ground for the bar at the area's top. A skin made to be read has nothing show through."""
    if hud.art.skin.is_fixed:
        hud.canvas.fill(area.cut_top(BAR_HEIGHT)[0], hud.colours["background"])
    else:
        hud.canvas.fade_down(area.cut_top(BAR_HEIGHT * 1.5)[0], faded(INK, strength))


def pill(hud: Hud, rect: Rect) -> None:
    """A dark ground for words over the field."""
    if not panel(hud.canvas, hud.art, "pill", rect):
        hud.canvas.fill(rect, faded(hud.colours["background"], 0.85), 12)


def main_bar(frame: Frame) -> Gauge | None:
    """The player's own, or else a boss's."""
    bars = (each for each in frame.gauges if each.is_bar)
    return min(bars, key=lambda gauge: gauge.name == HEALTH, default=None)


def draw_gauge(canvas: Canvas, art: Art, gauge: Gauge, area: Rect) -> None:
    width = canvas.lettering(gauge.text[:1].upper() + gauge.text[1:], area, 18, art.colours["text"])
    trough = area.cut_left(width, 12)[1]
    trough = trough.centred(trough.width, 24)
    canvas.fill(trough, INK, 12)
    canvas.fill(trough.inset(3), mixed(INK, art.colours["muted"], 0.3), 9)
    level = trough.inset(3)._replace(width=(trough.width - 6) * gauge.fraction)
    canvas.fill(level, art.colours["danger" if gauge.alarm else "good"], 9)
    canvas.fill(level.inset(6, 3).cut_top(4)[0], faded(WHITE, 0.45), 2)
