"""The shooter in the editor: one wave, whose columns and flight paths are dragged."""

from functools import partial
from itertools import pairwise

from game.ecs.units import CELL, CELL_PIXELS, PIXEL
from game.games.shooter.edits import add_column, add_wave
from game.games.shooter.layout import column_centres
from game.games.shooter.model import PATHS, ColumnSpec, ShooterSpec
from game.levels.level import Level
from game.levels.prefabs import box_of
from game.levels.problems import FieldPath
from game.playtest.report import Report
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.screens.editor.viewport import Viewport
from game.ui.widgets.parts import Choice, button
from game.ui.widgets.targets import Drag, Target

_HANDLE = 9
_DEFAULT_COUNT = 5
_MOST_IN_PALETTE = 24


class WavesViewport(Viewport):
    hint = "Click a column to select it, or drag it sideways. Drag the dots to bend its path."

    def excerpt(self) -> int:
        return self.bench.index or 0

    def compose_palette(self, area: Rect) -> None:
        wave, area = area.cut_left(84, 8)
        button(self.gui, wave.inset(0, 4), Choice("+ Wave", partial(add_wave, self.bench)))
        enemies = self._enemies()[:_MOST_IN_PALETTE]
        for (name, count), place in zip(enemies, area.columns(len(enemies) or 1, 3), strict=False):
            add = partial(add_column, self.bench, name, count)
            help = f"Add a column to this wave: {name}."
            self.palette_button(place, Choice(name, add), self.picture_of(name), help)

    def compose_handles(self, level: Level, lens: Lens, report: Report | None) -> None:
        spec = level.spec
        if not isinstance(spec, ShooterSpec):
            return
        number = min(self.excerpt(), len(spec.waves) - 1)
        columns = spec.waves[number].columns
        enemies = [level.definitions[column.spawn] for column in columns]
        centres = [x / PIXEL for x in column_centres(enemies, spec.width * CELL)]
        places = [lens.to_screen(x, 0)[0] for x in centres]
        for index, (enemy, x) in enumerate(zip(enemies, centres, strict=True)):
            width = max(box_of(enemy).width / PIXEL, 36) + 8
            rect = lens.rect(x - width / 2, 0, width, spec.height * CELL_PIXELS)
            self._compose_column(("waves", number, "columns", index), rect, places)
        for index, column in enumerate(columns):
            if self.bench.selection == ("waves", number, "columns", index):
                self._compose_path(column, lens.view, places[index])

    def _compose_column(self, path: FieldPath, rect: Rect, places: list[float]) -> None:
        def carry(drag: Drag) -> None:
            nearest = min(places, key=lambda x: abs(x - drag.x))
            self.bench.move_to(places.index(nearest), merge=drag)

        target = self.handle(("column", path), path, rect, carry)
        self.canvas.fill(rect, faded(WHITE, 0.16 if self.gui.add(target) else 0.06))
        self.mark_problem(path, rect)
        if self.bench.is_selected(path):
            self.mark_selected(rect)

    def _compose_path(self, column: ColumnSpec, field: Rect, home: float) -> None:
        points = [*(column.points or PATHS.get(column.path or "", ()))]
        reach = field.inset(_HANDLE - 4)
        spots = [
            (
                min(max(field.x + field.width * x / 100, reach.x), reach.right),
                min(max(field.y + field.height * y / 100, reach.y), reach.bottom),
            )
            for x, y in points
        ]
        for start, end in pairwise([*spots, (home, field.cy)]):
            self.canvas.line(start, end, faded(WHITE, 0.6), 2)
        for index, (x, y) in enumerate(spots):
            bend = partial(self._bend, points, index, field)
            handle = Rect(x, y, 0, 0).inset(-_HANDLE - 4)
            is_lit = self.gui.add(Target(("point", index), handle, drag=bend, takes_focus=False))
            self.canvas.disc(x, y, _HANDLE + 2, BLACK)
            self.canvas.disc(x, y, _HANDLE, WHITE if is_lit else self.gui.colours["accent"])
            self.canvas.text(str(index + 1), handle, 13, BLACK, "centre", bold=True)

    def _bend(self, points: list[tuple[float, float]], index: int, field: Rect, drag: Drag) -> None:
        if drag.moves:
            across, down = (drag.x - field.x) / field.width, (drag.y - field.y) / field.height
            points[index] = (_percent(across), _percent(down))
            written = [[round(x), round(y)] for x, y in points]
            self.bench.set((*self.bench.selection, "points"), written, merge=drag)

    def _enemies(self) -> list[tuple[str, int]]:
        """Each with how many to begin with. A boss's later phases are left out."""
        if (level := self.bench.level) is None:
            return []
        offered = {
            name: level.definitions[name] for name in self.prefabs() if name in level.definitions
        }
        later = {each["morph"].get("into") for each in offered.values() if "morph" in each}
        return [
            (name, 1 if each["lives"].get("gauge") else _DEFAULT_COUNT)
            for name, each in offered.items()
            if "lives" in each and "bounty" in each and "velocity" not in each and name not in later
        ]


def _percent(share: float) -> float:
    return min(max(100 * share, -20), 120)
