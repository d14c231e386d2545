"""Stars, portraits and confetti: what the screens of results and progress have in common."""

import math
from collections.abc import Sequence
from random import Random

from game.ui.drawing.canvas import INK, WHITE, Align, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Clip, Finish, detail_for
from game.ui.widgets.gui import Gui

CONFETTI_SECONDS = 3.0
MEDALS = ("medal.gold", "medal.silver", "medal.bronze")
_PARTY: tuple[Colour, ...] = (
    (242, 69, 61, 255),
    (255, 210, 60, 255),
    (37, 196, 176, 255),
    (255, 122, 184, 255),
    (164, 230, 56, 255),
)
_CHANCE = Random(5)
_FLAKES = [(_CHANCE.random(), _CHANCE.random(), _CHANCE.random()) for _ in range(90)]


def stamp(
    gui: Gui,
    clip: Clip | str | None,
    x: float,
    y: float,
    zoom: float,
    angle: float = 0,
    tint: Colour = WHITE,
    finish: Finish = "plain",
    swell: float = 1,
    squash: float = 1,
) -> None:
    """A sprite, or a skin's by its key. `swell` enlarges it without making a new texture."""
    clip = gui.host.art.clip(clip) if isinstance(clip, str) else clip
    if clip and swell > 0:
        texture = clip.texture(0, detail_for(zoom * gui.canvas.scale), finish)
        width, height = clip.width * math.sqrt(squash), clip.height / squash
        gui.canvas.picture(texture, x, y, width * zoom * swell, height * zoom * swell, angle, tint)


def figure(
    gui: Gui, sprite: Clip | str, place: Rect, is_known: bool = True, swell: float = 1
) -> None:
    """As large as fits, standing on the place's foot. One not yet earned is only a shadow."""
    if clip := gui.host.art.clip(sprite) if isinstance(sprite, str) else sprite:
        zoom = min(place.width / clip.width, place.height / clip.height)
        y = place.bottom - clip.height * zoom * swell / 2
        tint = WHITE if is_known else faded(gui.colours["muted"], 0.55)
        stamp(gui, clip, place.cx, y, zoom, 0, tint, "plain" if is_known else "silhouette", swell)


def star(
    gui: Gui,
    x: float,
    y: float,
    size: float,
    is_earned: bool = True,
    angle: float = 0,
    swell: float = 1,
) -> None:
    if clip := gui.host.art.clip("award", "" if is_earned else "empty"):
        stamp(gui, clip, x, y, size / clip.width, angle, swell=swell)


def star_row(gui: Gui, x: float, y: float, size: float, earned: Sequence[bool]) -> None:
    """In a shallow arc, centred on the point."""
    for index, is_earned in enumerate(earned):
        step = index - (len(earned) - 1) / 2
        star(gui, x + step * size * 0.88, y - abs(step) * size * 0.14, size, is_earned, step * -12)


def star_count(gui: Gui, rect: Rect, words: str, size: float, align: Align = "centre") -> None:
    width = gui.canvas.text_width(words, size, typeface=gui.typeface) + size * 1.5 + 2
    spare = (rect.width - width) * {"left": 0, "centre": 0.5, "right": 1}[align]
    picture, room = Rect(rect.x + spare, rect.y, width, rect.height).cut_left(size * 1.5)
    star(gui, picture.cx - size / 10, picture.cy - size / 12, size * 1.35)
    gui.canvas.lettering(words, room, size, gui.colours["text"])


def meter(gui: Gui, rect: Rect, share: float) -> None:
    gui.canvas.fill(rect.inset(-2), faded(gui.colours["muted"], 0.5), rect.height)
    gui.canvas.fill(rect, INK, rect.height)
    if share > 0:
        filled = rect._replace(width=max(rect.height, rect.width * min(share, 1)))
        gui.canvas.fill(filled, gui.colours["accent"], rect.height)


def rays(gui: Gui, x: float, y: float, radius: float, seconds: float = 0) -> None:
    """They turn for a moment and settle, so that the screen can rest."""
    if not gui.host.art.skin.is_fixed and (clip := gui.host.art.clip("rays")):
        turn = 60 * (1 - (1 - min(seconds / CONFETTI_SECONDS, 1)) ** 3)
        tint = faded(gui.colours["accent"], 0.55)
        gui.canvas.picture(clip.texture(0, 2), x, y, 2 * radius, 2 * radius, turn, tint)


def confetti(gui: Gui, seconds: float) -> None:
    area = gui.canvas.area
    for index, (across, delay, spin) in enumerate(_FLAKES * (0 < seconds < CONFETTI_SECONDS)):
        fallen = (seconds / CONFETTI_SECONDS - delay * 0.35) / (0.65 - spin * 0.2)
        x = across * area.width + 30 * math.sin(seconds * 3 + index)
        y, turn = fallen * area.height - 10, seconds * (3 + 6 * spin) + index
        reach = (7 * math.cos(turn), 7 * math.sin(turn))
        ends = (x - reach[0], y - reach[1]), (x + reach[0], y + reach[1])
        gui.canvas.line(*ends, _PARTY[index % len(_PARTY)], 2 + 6 * abs(math.sin(turn * 1.3)))


def popped(seconds: float, length: float = 0.35) -> float:
    """From 0 to 1, overshooting on the way."""
    left = 1 - min(max(seconds / length, 0), 1)
    return 1 - 2.7 * left**3 + 1.7 * left**2 if left < 1 else 0
