"""Frogger in the editor: lanes are dragged, their patterns painted and their parts placed."""

from functools import cached_property, partial

from game.ecs.units import CELL_PIXELS
from game.games.frogger.edits import NEW_LANES, add_goal, add_lane, has_goal
from game.games.frogger.model import FroggerSpec
from game.games.frogger.painting import Pattern
from game.games.frogger.placing import Cell
from game.levels.level import Level
from game.playtest.report import Report
from game.ui.drawing.camera import Framing, Lens
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.games.frogger.parts import PartsTool
from game.ui.play.overlays import draw_route
from game.ui.screens.editor.viewport import Viewport
from game.ui.widgets.buttons import Choice
from game.ui.widgets.targets import Drag, Target

_PICTURES = {"pond": "lily"}
# While something is dragged this near the top or the foot of the view, the board scrolls.
_EDGE, _EDGE_ROWS_A_SECOND = 24, 10


class LanesViewport(Viewport):
    framing = Framing(height=20 * CELL_PIXELS)
    hint = "Click a lane to select it, or drag it to move it. Then click its cells to paint them."
    can_show_route = True
    _stroke: tuple[Pattern, bool, int] | None = None

    @cached_property
    def _parts(self) -> PartsTool:
        tool = PartsTool(self.shell, self.gui, self.bench)
        tool.locate = self._cell_at
        return tool

    def update(self, seconds: float) -> bool:
        return self._scroll_at_the_edges(seconds) | super().update(seconds)

    def compose(self, area: Rect, report: Report | None) -> None:
        tray, area = area.cut_top(40, 6)
        self._parts.compose_tray(tray)
        super().compose(area, report)
        if self.playback and (lens := self.playback.stage.lens):
            self._compose_scroll_bar(area.cut_right(14)[0].inset(1, 6), lens)

    def selected_height(self) -> float:
        return ((self.bench.index or 0) + 0.5) * CELL_PIXELS

    def compose_palette(self, area: Rect) -> None:
        adds = {kind: partial(self._add, kind) for kind in NEW_LANES}
        if not (has_goal(self.bench) or self.bench.document.get(("endless",)) is not None):
            adds = {"goal": partial(add_goal, self.bench)} | adds
        for (kind, add), place in zip(adds.items(), area.columns(len(adds), 6), strict=True):
            choice, help = Choice(f"+ {kind.title()}", add), f"Add a lane: {kind}."
            self.palette_button(place, choice, self.art.clip(_PICTURES.get(kind, kind)), help)

    def compose_handles(self, level: Level, lens: Lens, report: Report | None) -> None:
        spec = level.spec
        if not isinstance(spec, FroggerSpec):
            return

        def cells(first: Cell, count: int = 1) -> Rect:
            x, y = first[0] * CELL_PIXELS, (first[1] + bool(spec.endless)) * CELL_PIXELS
            return lens.rect(x, y, count * CELL_PIXELS, CELL_PIXELS)

        for index in range(len(spec.lanes)):
            rect = cells((0, index), spec.columns)
            if lens.view.y - rect.height < rect.y < lens.view.bottom:
                self._compose_lane(level, spec, index, rect)
                self._parts.compose_lane(spec, index, rect)
        self._parts.compose_brush(lens, cells)
        if report and not (spec.endless or self.gui.is_dragging):
            draw_route(self.canvas, report, lens)

    def _compose_lane(self, level: Level, spec: FroggerSpec, index: int, rect: Rect) -> None:
        path = ("lanes", index)
        target = self.handle(("lane", index), path, rect, partial(self.carry_row, index, rect))
        is_paintable = self.bench.selected == [path] and self._parts.brush is None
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

    def _cell_at(self, x: float, y: float) -> Cell | None:
        level, lens = self.bench.level, self.playback and self.playback.stage.lens
        if not (level and lens and lens.view.contains(x, y)):
            return None
        spec = level.spec_as(FroggerSpec)
        column, row = (int(each // CELL_PIXELS) for each in lens.to_field(x, y))
        index = row - bool(spec.endless)
        return (
            (column, index) if 0 <= column < spec.columns and 0 <= index < len(spec.lanes) else None
        )

    def _scroll_at_the_edges(self, seconds: float) -> bool:
        lens = self.playback and self.playback.stage.lens
        if not (self.playback and lens and self._parts.is_carrying):
            return False
        x, y = self.gui.pointer
        way = (y > lens.view.bottom - _EDGE) - (y < lens.view.y + _EDGE)
        if way and lens.view.contains(x, y):
            rows = way * _EDGE_ROWS_A_SECOND * min(seconds, 0.1)
            self.playback.stage.look_at((0, sum(lens.heights) / 2 + rows * CELL_PIXELS))
        return bool(way)

    def _compose_scroll_bar(self, track: Rect, lens: Lens) -> None:
        stage = self.playback and self.playback.stage
        top, foot = lens.heights
        if not stage or foot - top > stage.frame.height - 1:
            return

        def slide(drag: Drag) -> None:
            stage.look_at((0, (drag.y - track.y) / track.height * stage.frame.height))

        target = Target(
            "board scroll", track, drag=slide, help="Scroll the board.", takes_focus=False
        )
        is_lit, scale = self.gui.add(target), track.height / stage.frame.height
        self.canvas.fill(track, faded(WHITE, 0.12), 6)
        thumb = track._replace(y=track.y + top * scale, height=max(12, (foot - top) * scale))
        self.canvas.fill(thumb, faded(WHITE, 0.8 if is_lit else 0.5), 6)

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
