"""The first three on their steps, the rest on cards below, and confetti."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.storage.settings import Settings
from game.ui.drawing.canvas import INK, WHITE, faded, mixed
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Clip
from game.ui.widgets.fitting import whole_text
from game.ui.widgets.gui import Gui
from game.ui.widgets.prizes import CONFETTI_SECONDS, MEDALS, confetti, figure, popped, rays
from game.ui.widgets.surfaces import symbol, well

_STEPS = 3
_PAINTS: tuple[Colour, ...] = ((214, 52, 52, 255), (44, 104, 208, 255), (18, 138, 124, 255))
_SECONDS_A_STEP = 0.45
_SECONDS_A_PAGE = 5.0
_BURSTS = (0, 0.5, 1.2, 2.1)
_CARD_WIDTH, _CARD_HEIGHT, _GAP = 250, 66, 8


class Place(NamedTuple):
    name: str
    line: str = ""
    """A prize, or points."""
    picture: Clip | str = ""
    """A clip, or the key of a sprite."""
    rank: int = 0
    """From 1, and shared in a tie. Left at 0, it is the place's position in the list."""
    face: Clip | None = None
    """A photo, which then takes the middle of the step, with `picture` beside it."""


class Podium:
    """Call `update` as time passes, and `draw` for each picture. The best place comes first."""

    def __init__(self, gui: Gui, places: Sequence[Place]) -> None:
        self._gui = gui
        self.places = [each._replace(rank=each.rank or n) for n, each in enumerate(places, 1)]
        self._seconds = 0.0
        self._climax = _SECONDS_A_STEP * (min(len(places), _STEPS) - 1)
        self._pages = 1
        self._page_seconds = 0.0

    def update(self, seconds: float, settings: Settings) -> bool:
        """Say whether the picture has changed."""
        before, page = self._seconds, self._page
        end = self._climax + _BURSTS[-1] + CONFETTI_SECONDS
        self._seconds = end if settings.reduced_motion else min(before + seconds, end)
        self._page_seconds += seconds
        if before <= self._climax < self._seconds:
            self._gui.host.audio.play("medal")
        return before < end or page != self._page

    def draw(self, area: Rect, dress: Callable[[Place], Place] = lambda place: place) -> None:
        """It wants at least 700 by 360. The confetti falls over the whole window.

        `dress` gives pictures to the places in view, where loading them all would be slow.
        """
        canvas = self._gui.canvas
        top, rest = self.places[:_STEPS], self.places[_STEPS:]
        if rest:
            area = self._draw_cards(area, rest, dress)
        width = min(area.width / max(len(top), 2), 350 if len(top) > 1 else 520)
        steps = area.centred(width * len(top), area.height).columns(len(top) or 1)
        # The winner stands in the middle, with the second on the left.
        order = [1, 0, 2][: len(top)] if len(top) > 1 else [0] * len(top)
        firsts = [step for n, step in zip(order, steps, strict=False) if top[n].rank == top[0].rank]
        if firsts and self._seconds > self._climax:
            x, radius = (firsts[0].cx + firsts[-1].cx) / 2, area.height * 0.5
            rays(self._gui, x, area.y + radius * 0.66, radius, self._seconds - self._climax)
        for index, step in zip(order, steps, strict=False):
            age = self._seconds - self._climax + _SECONDS_A_STEP * index
            self._draw_step(dress(top[index]), step, age)
        canvas.layer()
        for delay in _BURSTS:
            confetti(self._gui, self._seconds - self._climax - delay)
        canvas.layer()

    @property
    def _page(self) -> int:
        return int(self._page_seconds / _SECONDS_A_PAGE) % self._pages

    def _draw_step(self, place: Place, area: Rect, age: float) -> None:
        gui, canvas, tier = self._gui, self._gui.canvas, min(place.rank, _STEPS) - 1
        block, above = area.cut_bottom(min(area.height, 560) * (0.47 - 0.065 * tier))
        paint = gui.colours["panel"] if gui.host.art.skin.is_fixed else _PAINTS[tier]
        canvas.fill(block.inset(1, 0), INK, 14)
        canvas.fill(block.inset(4, 3), mixed(paint, INK, 0.35), 11)
        canvas.fill(block.inset(4, 3).cut_bottom(9)[1], paint, 11)
        lip, front = block.cut_top(24)
        canvas.fill(lip.inset(-2, -3), INK, 11)
        canvas.fill(lip.inset(1, 0), gui.colours["text"], 8)
        canvas.fill(lip.inset(9, 0).cut_bottom(5)[0], faded(INK, 0.16), 2)
        if age > 0:
            side = min(above.height, 250 - 25 * tier)
            self._draw_figure(place, above.cut_bottom(side)[0].inset(14, 0), popped(age))
            words = front.inset(16, 0).cut_top(16)[1].cut_bottom(14)[1]
            if place.line:
                line, words = words.cut_bottom(words.height * 0.38)
                whole_text(canvas, place.line, line, 28, gui.colours["accent"])
            whole_text(canvas, place.name, words, 52 if tier == 0 else 42, WHITE)
        badge = lip._replace(y=lip.y + 2).centred(56, 56)
        symbol(gui, MEDALS[tier] if place.rank <= _STEPS else "trophy", badge)

    def _draw_figure(self, place: Place, room: Rect, swell: float) -> None:
        gui = self._gui
        if not place.face:
            figure(gui, place.picture, room._replace(y=room.y + 6), swell=swell)
            return
        figure(gui, place.face, room.cut_bottom(12)[1], swell=swell)
        beside = room.cut_right(room.width * 0.42)[0]
        figure(gui, place.picture, beside._replace(x=beside.x + 8, y=beside.y + 4), swell=swell)

    def _draw_cards(self, area: Rect, places: list[Place], dress: Callable[[Place], Place]) -> Rect:
        """More than two rows of them take turns. Returns the room that is left above."""
        gui, across = self._gui, max(1, int(area.width // _CARD_WIDTH))
        rows = min(math.ceil(len(places) / across), 2 if area.height > 440 else 1)
        self._pages = math.ceil(len(places) / (across * rows))
        strip, rest = area.cut_bottom(rows * (_CARD_HEIGHT + _GAP) - _GAP, 12)
        shown = places[self._page * across * rows :]
        for n, row in enumerate(strip.rows(_CARD_HEIGHT, _GAP)):
            line = shown[n * across : (n + 1) * across]
            cards = row.centred(row.width / across * len(line), row.height)
            for place, card in zip(line, cards.columns(len(line) or 1, _GAP), strict=False):
                well(gui, card)
                self._draw_card(dress(place), card.inset(8, 5))
        return rest

    def _draw_card(self, place: Place, room: Rect) -> None:
        gui, canvas, rank = self._gui, self._gui.canvas, f"{place.rank:,}"
        number, room = room.cut_left(8 + 14 * len(rank))
        canvas.lettering(rank, number, 24, gui.colours["text"], "centre")
        if picture := place.face or place.picture:
            frame, room = room.cut_left(52, 6)
            figure(gui, picture, frame.inset(0, 3))
        if place.line:
            line, room = room.cut_bottom(21)
            whole_text(canvas, place.line, line, 17, gui.colours["accent"], "left")
        whole_text(canvas, place.name, room, 24, WHITE, "left")
