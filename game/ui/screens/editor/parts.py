"""The list of a level's parts, which are selected and reordered in it."""

from functools import partial

from game.editor.game_edits import Part
from game.levels.problems import FieldPath
from game.ui.drawing.canvas import faded
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Prompt, Question
from game.ui.screens.editor.gallery import Gallery
from game.ui.screens.editor.pane import Pane
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.surfaces import plate
from game.ui.widgets.targets import Drag

_ROW = 32
_GAP = 3
_HELP = "Drag it to move it. Ctrl or Shift with a click selects several. Right-click for more."


class PartsPane(Pane):
    _shown: FieldPath = ()

    def compose(self, area: Rect) -> None:
        bench = self.bench
        buttons, area = area.cut_bottom(32, 8)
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
        add = Choice("+ Prefab", self._ask_for_prefab)
        button_row(self.gui, buttons, [add, Choice("Edit…", self.gui.open_menu)])

    def _compose_part(self, part: Part, row: Rect) -> None:
        target = self.part_target(("part", part.path), part.path, row, self._drag)
        target.help = _HELP if part.path else ""
        is_lit, is_selected = self.gui.add(target), self.bench.is_selected(part.path)
        # The selection is the bright one here, as the focus only follows the pointer.
        ink = plate(self.gui, row, is_selected, is_lit)
        if is_lit and is_selected:
            self.canvas.fill(row.inset(4, 7)._replace(width=3), ink)
        picture, words = row.inset(11, 4).cut_right(40, 6)
        fitted(self.canvas, self.picture_of(part.prefab), picture)
        words = words if part.prefab else row.inset(11, 4)
        width = self.canvas.text(part.label, words, 16, ink, bold=not part.is_nested)
        self.canvas.text(part.detail, words.cut_left(width, 4)[1], 14, faded(ink, 0.8), "right")

    def _drag(self, drag: Drag) -> None:
        bench, scroll = self.bench, self.gui.scroll_of("parts")
        if drag.is_over:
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

    def _ask_for_prefab(self) -> None:
        heading = "Make a prefab of your own, starting from"
        self.shell.push(
            Gallery(self.shell, heading, self.prefabs(), self._start_from, self.picture_of)
        )

    def _start_from(self, parent: str) -> None:
        level = self.bench.level
        if not (level and level.pack and parent in level.pack.prefabs.keys() - level.spec.prefabs):
            return self._ask_for_name(parent)
        words = "A change is for this level, until you choose Give to pack."
        choices = [
            Choice("Change it", partial(self.bench.add_prefab, parent, parent)),
            Choice("Make another", partial(self._ask_for_name, parent)),
            Choice("Cancel", None),
        ]
        return self.shell.push(Question(self.shell, f"{parent} is the pack's", words, choices))

    def _ask_for_name(self, parent: str) -> None:
        add = partial(self.bench.add_prefab, parent)
        self.shell.push(Prompt(self.shell, "Name your prefab", f"my_{parent}", add))
