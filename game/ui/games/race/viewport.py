"""The race in the editor: the whole track, whose horses, hurdles and going are dragged."""

from functools import partial
from typing import Any

from game.ecs.units import seconds
from game.games.race.edits import add_horse, new_feature
from game.games.race.model import RaceSpec
from game.games.race.setup import TICKS_A_STEP
from game.levels.level import Level
from game.playtest.report import Report
from game.ui.drawing.camera import Framing, Lens
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.games.race.course_handles import GRID, CourseHandles, along
from game.ui.games.race.measures import LANE, STAND, START
from game.ui.screens.editor.viewport import Viewport
from game.ui.widgets.badges import tag
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.targets import Drag, Target

_LONGEST_SHOWN = seconds(180)


class TrackViewport(Viewport):
    framing = Framing(height=12 * LANE, gutter=90)
    hint = "Click a horse to select it, or drag it to another lane. Drop a GIF on it to dress it."
    drop_hint = "Drop a picture on a horse, or on a selected prefab."
    why_no_report = "Nobody plays a race of chance. Each lane shows its share of the wins."

    def ticks(self, level: Level) -> int:
        spec = level.spec
        if not isinstance(spec, RaceSpec):
            return 0
        steps = spec.length / max(1, sum(spec.stride) / 2)
        return min(_LONGEST_SHOWN, round(steps * TICKS_A_STEP * 1.05))

    def selected_height(self) -> float:
        return STAND + ((self.bench.index or 0) + 0.5) * LANE

    def select_for_drop(self, under: Target | None) -> None:
        match under:
            case Target(id=("lane", int(index))):
                self.bench.selection = ("horses", index)

    def compose_palette(self, area: Rect) -> None:
        hurdles = self._hurdles()
        choices = [
            Choice("+ Horse", partial(add_horse, self.bench)),
            Choice("+ Hurdle", partial(self._add, "hurdles")),
            Choice("– Hurdle", partial(self._set_hurdles, hurdles[:-1]) if hurdles else None),
            Choice("+ Mud", partial(self._add, "mud")),
            Choice("+ Water", partial(self._add, "water")),
            Choice("+ Hill", partial(self._add, "hills")),
            Choice("+ Carrot", partial(self._add, "carrots")),
        ]
        button_row(self.gui, area.inset(0, 4), choices)

    def compose_handles(self, level: Level, lens: Lens, report: Report | None) -> None:
        if not isinstance(spec := level.spec, RaceSpec):
            return
        for index in range(len(spec.horses)):
            rect = lens.rect(0, STAND + index * LANE, 0, LANE)
            if lens.view.y - rect.height < rect.y < lens.view.bottom:
                odds = report.odds[index : index + 1] if report and report.races > 1 else ()
                self._compose_lane(index, rect._replace(x=lens.view.x, width=lens.view.width), odds)
        CourseHandles(self, spec, lens).compose()
        for index, place in enumerate(spec.hurdles[:50]):
            flag = Rect(lens.to_screen(START + place, 0)[0] - 22, lens.view.y + 4, 44, 24)
            slide = partial(self._slide, [*spec.hurdles], index, lens, spec.length)
            target = Target(("hurdle", index), flag, drag=slide, takes_focus=False)
            target.help = "Drag it along the track."
            self.canvas.fill(flag, WHITE if self.gui.add(target) else self.gui.colours["accent"], 6)
            self.canvas.text(str(place), flag, 14, BLACK, "centre", bold=True)

    def _compose_lane(self, index: int, rect: Rect, odds: tuple[float, ...]) -> None:
        carry = partial(self.carry_row, index, rect)
        path = ("horses", index)
        if self.gui.add(self.handle(("lane", index), path, rect, carry)):
            self.canvas.fill(rect, faded(WHITE, 0.15))
        self.mark_problem(path, rect)
        words = "  ".join([str(index + 1), *(f"{share:.0%}" for share in odds)])
        tag(self.canvas, words, rect.x + 6, rect.cy - 11, 14)
        if self.bench.is_selected(path):
            self.mark_selected(rect)

    def _hurdles(self) -> list[Any]:
        written = self.bench.document.get(("hurdles",))
        return written if isinstance(written, list) else []

    def _set_hurdles(self, places: list[int], merge: object = None) -> None:
        self.bench.set(("hurdles",), places or None, merge)

    def _add(self, key: str) -> None:
        """In the middle of the longest gap. It needs a rider, so one horse gets one."""
        level, written = self.bench.level, self.bench.document.get((key,))
        if level and isinstance(spec := level.spec, RaceSpec):
            with self.bench.document.step():
                if not spec.is_derby:
                    self.bench.set(("horses", self.bench.index or 0, "player"), True)
                    self.shell.tell("That is for a derby, so the player now rides.")
                items = written if isinstance(written, list) else []
                self.bench.set((key,), [*items, new_feature(spec, key)])

    def _slide(self, places: list[int], index: int, lens: Lens, length: int, drag: Drag) -> None:
        if drag.moves:
            place = along(lens, drag)
            places[index] = max(1, min(place, length - GRID))
            self._set_hurdles([*places], merge=drag)
