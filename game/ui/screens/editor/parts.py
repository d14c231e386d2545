"""The list of a level's parts, which are selected and reordered in it."""

from functools import partial

from game.editor.game_edits import Part
from game.levels.problems import FieldPath
from game.ui.drawing.canvas import faded
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Palette, Prompt
from game.ui.screens.editor.pane import Pane
from game.ui.widgets.parts import Choice, button_row, plate
from game.ui.widgets.targets import Drag, Target

_ROW = 32
_GAP = 3


class PartsPane(Pane):
    _shown: FieldPath = ()

    def compose(self, area: Rect) -> None:
        bench = self.bench
        lower, area = area.cut_bottom(32, 6)
        upper, area = area.cut_bottom(32, 8)
        self._reveal_selection(area)
        marks = {bench.part_for(each.path): each for each in self.problems_in(())[19::-1]}
        for n, row in self.gui.rows("parts", area, len(bench.parts), _ROW, _GAP):
            part = bench.parts[n]
            self._compose_part(part, row.cut_left(16 * part.is_nested)[1])
            if problem := marks.get(part.path):
                self.canvas.disc(row.right - 15, row.cy, 10, self.gui.colours["background"])
                self.canvas.text(
                    "!", row.cut_right(30)[0], 16, self.colour_of(problem), "centre", True
                )
        is_item = bool(bench.selection) and isinstance(bench.selection[-1], int)
        moves = [
            Choice("Duplicate", bench.duplicate if is_item else None),
            Choice("↑", partial(bench.move_by, -1) if is_item else None),
            Choice("↓", partial(bench.move_by, 1) if is_item else None),
        ]
        button_row(self.gui, upper, moves)
        delete = Choice("Delete", bench.delete if bench.selection else None)
        button_row(self.gui, lower, [delete, Choice("+ Prefab", self._ask_for_prefab)])

    def _compose_part(self, part: Part, row: Rect) -> None:
        target = Target(("part", part.path), row, partial(self.select, part.path), drag=self._drag)
        target.help = "Drag it up or down to move it." if part.path else ""
        ink = plate(self.gui, row, self.gui.add(target), part.path == self.bench.selection)
        picture, words = row.inset(9, 4).cut_right(44, 6)
        icon(self.canvas, self.art, self.sprite_of(part.prefab), picture)
        words = words if part.prefab else row.inset(9, 4)
        words = words.cut_right(self.canvas.text(part.detail, words, 14, faded(ink, 0.8), "right"))[
            1
        ]
        self.canvas.text(part.label, words, 16, ink, bold=not part.is_nested)

    def _drag(self, drag: Drag) -> None:
        bench, scroll = self.bench, self.gui.scroll_of("parts")
        if not drag.moves or drag.is_over or drag.is_secondary:
            return
        row = int((drag.y - scroll.area.y + scroll.offset) / (_ROW + _GAP))
        over = bench.parts[min(max(row, 0), len(bench.parts) - 1)].path[: len(bench.selection)]
        if over and over[:-1] == bench.selection[:-1] and isinstance(over[-1], int):
            bench.move_to(over[-1], merge=drag)

    def _reveal_selection(self, area: Rect) -> None:
        paths = [part.path for part in self.bench.parts]
        if self.bench.selection != self._shown and self.bench.selection in paths:
            self._shown, scroll = self.bench.selection, self.gui.scroll_of("parts")
            scroll.area, scroll.length = area, len(paths) * (_ROW + _GAP)
            top = area.y + paths.index(self._shown) * (_ROW + _GAP) - scroll.offset
            scroll.reveal(Rect(area.x, top, area.width, _ROW))
            self.gui.scroll_of("fields").offset = 0

    def _ask_for_prefab(self) -> None:
        heading = "Make a prefab of your own, starting from"
        self.shell.push(Palette(self.shell, heading, self.prefabs(), "", self._ask_for_name))

    def _ask_for_name(self, parent: str) -> None:
        add = partial(self.bench.add_prefab, parent)
        self.shell.push(Prompt(self.shell, "Name your prefab", f"my_{parent}", add))
