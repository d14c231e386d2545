"""What all results have in common: they cover the game, under a headline and over the choices."""

from collections.abc import Sequence

from game.storage.settings import Settings
from game.ui.drawing.canvas import INK, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import ColourName
from game.ui.widgets.buttons import Choice, button, tile
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.podium import Place, Podium
from game.ui.widgets.prizes import CONFETTI_SECONDS

_BUTTON, _TILE, _GAP = 270, 88, 10


class Results:
    """Its body plays out for a few seconds and then rests. It never holds up a key."""

    headline_colour: ColourName = "accent"
    duration = CONFETTI_SECONDS

    def __init__(self, gui: Gui, headline: str, remarks: Sequence[str]) -> None:
        self.gui, self.headline, self.remarks = gui, headline, remarks
        self.seconds = 0.0

    def refresh(self) -> None:
        """Read again what other screens can change."""

    def update(self, seconds: float, settings: Settings) -> bool:
        """Say whether the picture has changed."""
        before, end = self.seconds, self.duration
        self.seconds = end if settings.reduced_motion else min(before + seconds, end)
        return before < end

    def draw(self, main: Sequence[Choice], others: Sequence[Choice]) -> None:
        """The main choices are buttons, and the others small tiles."""
        canvas, colours = self.gui.canvas, self.gui.colours
        canvas.layer()
        canvas.fill(canvas.area, faded(INK, 0.95 if self.gui.host.art.skin.is_fixed else 0.82))
        canvas.layer()
        headline, rest = canvas.area.centred(1050, 690).cut_top(72)
        size = fitting_size(canvas, self.headline, headline.width, (66, 54, 42, 32))
        canvas.lettering(self.headline, headline, size, colours[self.headline_colour], "centre")
        remarks, rest = rest.cut_top(26, 20)
        canvas.lettering("  ·  ".join(self.remarks), remarks, 19, colours["text"], "centre")
        foot, body = rest.cut_bottom(66, 16)
        self._draw_choices(foot, main, others)
        self.draw_body(body)

    def draw_body(self, area: Rect) -> None:
        raise NotImplementedError

    def _draw_choices(self, foot: Rect, main: Sequence[Choice], others: Sequence[Choice]) -> None:
        width = (_BUTTON + _GAP) * len(main) + (_TILE + _GAP) * len(others) - _GAP
        rest = foot.centred(width, foot.height)
        for choice in main:
            place, rest = rest.cut_left(_BUTTON, _GAP)
            button(self.gui, place.inset(0, 4), choice)
        for choice in others:
            place, rest = rest.cut_left(_TILE, _GAP)
            tile(self.gui, place, choice)


class PodiumResults(Results):
    def __init__(
        self, gui: Gui, headline: str, remarks: Sequence[str], places: Sequence[Place]
    ) -> None:
        super().__init__(gui, headline, remarks)
        self._podium = Podium(gui, places)

    def update(self, seconds: float, settings: Settings) -> bool:
        return self._podium.update(seconds, settings)

    def draw_body(self, area: Rect) -> None:
        self._podium.draw(area)
