"""Frogger in the editor: lanes are dragged, and their patterns painted."""

from functools import partial

from game.ecs.units import CELL_PIXELS
from game.games.frogger.edits import NEW_LANES, add_goal, add_lane, has_goal
from game.games.frogger.model import FroggerSpec
from game.games.frogger.painting import Pattern
from game.levels.level import Level
from game.playtest.report import Report
from game.ui.drawing.camera import Framing, Lens
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.play.overlays import draw_route
from game.ui.screens.editor.viewport import Viewport
from game.ui.widgets.parts import Choice
from game.ui.widgets.targets import Drag


class LanesViewport(Viewport):
    framing = Framing(height=20 * CELL_PIXELS)
    hint = "Click a lane to select it, or drag it to move it. Then click its cells to paint them."
    can_show_route = True
    _stroke: tuple[Pattern, bool, int] | None = None

    def selected_height(self) -> float:
        return ((self.bench.index or 0) + 0.5) * CELL_PIXELS

    def compose_palette(self, area: Rect) -> None:
        adds = {kind: partial(self._add, kind) for kind in NEW_LANES}
        if not (has_goal(self.bench) or self.bench.document.get(("endless",)) is not None):
            adds = {"goal": partial(add_goal, self.bench)} | adds
        for (kind, add), place in zip(adds.items(), area.columns(len(adds), 6), strict=True):
            choice, help = Choice(f"+ {kind.title()}", add), f"Add a lane: {kind}."
            self.palette_button(place, choice, self.art.clip(kind), help)

    def compose_handles(self, level: Level, lens: Lens, report: Report | None) -> None:
        spec = level.spec
        if not isinstance(spec, FroggerSpec):
            return
        top = CELL_PIXELS * bool(spec.endless)
        for index in range(len(spec.lanes)):
            rect = lens.rect(0, top + index * CELL_PIXELS, spec.columns * CELL_PIXELS, CELL_PIXELS)
            if lens.view.y - rect.height < rect.y < lens.view.bottom:
                self._compose_lane(level, spec, index, rect)
        if report and not (spec.endless or self.gui.is_dragging):
            draw_route(self.canvas, report, lens)

    def _compose_lane(self, level: Level, spec: FroggerSpec, index: int, rect: Rect) -> None:
        path = ("lanes", index)
        target = self.handle(("lane", index), path, rect, partial(self.carry_row, index, rect))
        is_paintable = self.bench.selected == [path]
        if is_paintable:
            target.activate, target.drag = None, partial(self._paint, level, spec, index, rect)
        else:
            target.activate = partial(self._pick_up, index)
        is_under_pointer = self.gui.add(target)
        self.mark_problem(path, rect)
        if is_paintable:
            cells = rect.columns(spec.columns)
            for cell in cells[1:] if cells[0].width > 8 else ():
                self.canvas.fill(cell._replace(width=1.2), faded(WHITE, 0.55))
            for cell in cells if is_under_pointer else ():
                if cell.contains(*self.gui.pointer):
                    self.canvas.fill(cell, faded(WHITE, 0.3))
        if self.bench.is_selected(path):
            self.mark_selected(rect)
        elif is_under_pointer:
            self.canvas.fill(rect, faded(WHITE, 0.15))

    def _add(self, kind: str) -> None:
        add_lane(self.bench, kind)
        self.rest_at_start()

    def _pick_up(self, index: int) -> None:
        self.select(("lanes", index))
        # A pattern lines up with the columns only at the start.
        self.rest_at_start()

    def _paint(self, level: Level, spec: FroggerSpec, index: int, rect: Rect, drag: Drag) -> None:
        column = min(max(int((drag.x - rect.x) / rect.width * spec.columns), 0), spec.columns - 1)
        if drag.is_over:
            self._stroke = None
            return
        if self._stroke is None:
            # The cells would not be what they seem, so this press only goes back to the start.
            if drag.moves or (self.playback and self.playback.tick):
                self.rest_at_start()
                return
            pattern = self._pattern(level, spec, index)
            self._stroke = pattern, not pattern.cells[column], column
        pattern, taken, last = self._stroke
        way = 1 if column >= last else -1
        for each in range(last, column + way, way):
            pattern.paint(each, taken)
        self._stroke = pattern, taken, column
        self.bench.set(("lanes", index, "pattern"), str(pattern), merge=drag)

    def _pattern(self, level: Level, spec: FroggerSpec, index: int) -> Pattern:
        pattern = Pattern(level, spec, index, self.seed)
        # While the level has errors, the document is ahead of the last good version.
        written = self.bench.document.get(("lanes", index, "pattern"))
        if isinstance(written, str) and len(written) >= spec.columns:
            pattern.cells = [cell != "." for cell in written]
        return pattern
