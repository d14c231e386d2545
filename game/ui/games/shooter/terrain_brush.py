"""Painting terrain on the field in the editor."""

from collections.abc import Callable
from functools import partial

from game.ecs.units import CELL, CELL_PIXELS, PIXEL, cells_a_second
from game.games.shooter.ground import legend_of
from game.games.shooter.model import ShooterSpec
from game.games.shooter.painting import Cell, block, line, paint
from game.levels.models.legend import placed
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.icons import swatch
from game.ui.drawing.rect import Rect
from game.ui.play.playback import Playback
from game.ui.screens.editor.pane import Pane
from game.ui.widgets.targets import Drag, Target

_CELLS_A_NOTCH = 3
_HELP = "Drag to paint, with Shift for a block. Right-drag erases. The wheel scrolls."


class TerrainBrush(Pane):
    """A stroke is written when it ends, as each edit runs the wave again from its start."""

    prefab: str | None = None
    """What it paints with. Empty erases, and None is no painting."""
    _stroke: tuple[Cell, ...] = ()

    def compose(self, spec: ShooterSpec, wave: int, lens: Lens, playback: Playback) -> None:
        speed, field = cells_a_second(spec.scroll), lens.rect(0, 0, *_pixels(spec))
        left = (spec.width * CELL - playback.tick * speed) / PIXEL

        def scroll(notches: float) -> None:
            playback.step(round(-notches * _CELLS_A_NOTCH * CELL / speed))

        def rect_of(cell: Cell) -> Rect:
            return lens.rect(
                left + cell[0] * CELL_PIXELS, cell[1] * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS
            )

        stroke = partial(self._drag, wave, lens, left, playback)
        target = Target("terrain", field, drag=stroke, wheel=scroll, help=_HELP, takes_focus=False)
        is_lit = self.gui.add(target)
        self.canvas.layer(field)
        if playback.is_seeking:
            # The picture is of an earlier moment until it catches up, so a sketch stands in.
            self.canvas.fill(field, self.gui.colours["background"])
            self._sketch(spec, wave, max(0, int(-left // CELL_PIXELS)), rect_of)
        for column in range(spec.width + 1):
            x = lens.to_screen(left % CELL_PIXELS + column * CELL_PIXELS, 0)[0]
            self.canvas.fill(field._replace(x=x, width=1), faded(WHITE, 0.12))
        for row in range(spec.height):
            self.canvas.fill(field._replace(y=rect_of((0, row)).y, height=1), faded(WHITE, 0.12))
        if left > 0:
            # Nothing can go before the terrain's first column.
            self.canvas.fill(field._replace(width=left * lens.zoom), faded(BLACK, 0.55))
        for cell in self._stroke:
            self.canvas.fill(rect_of(cell), faded(self.gui.colours["accent"], 0.6))
        if is_lit:
            self.canvas.outline(rect_of(_cell_at(*self.gui.pointer, lens, left)), WHITE)

    def _sketch(
        self, spec: ShooterSpec, wave: int, first: int, rect_of: Callable[[Cell], Rect]
    ) -> None:
        legend = legend_of(spec)
        pictures = {name: self.picture_of(name) for name in legend.values()}
        for row, symbols in enumerate(spec.waves[wave].terrain):
            for name, column in placed(symbols[first : first + spec.width + 1], legend):
                swatch(self.canvas, pictures[name], rect_of((first + column, row)))

    def _drag(self, wave: int, lens: Lens, left: float, playback: Playback, drag: Drag) -> None:
        playback.is_playing = False
        first, cell = (_cell_at(x, y, lens, left) for x, y in (drag.start, (drag.x, drag.y)))
        if self.gui.shift:
            self._stroke = tuple(block(first, cell))
        else:
            trail = [*self._stroke, *line(self._stroke[-1] if self._stroke else first, cell)]
            self._stroke = (*dict.fromkeys(each for each in trail if each != cell), cell)
        if drag.is_over:
            cells, self._stroke = self._stroke, ()
            paint(self.bench, wave, cells, "" if drag.is_secondary else self.prefab or "")


def _pixels(spec: ShooterSpec) -> tuple[int, int]:
    return spec.width * CELL_PIXELS, spec.height * CELL_PIXELS


def _cell_at(x: float, y: float, lens: Lens, left: float) -> Cell:
    x, y = lens.to_field(x, y)
    return int((x - left) // CELL_PIXELS), int(y // CELL_PIXELS)
