"""The values of the selected part. It knows kinds of field, and no field by name."""

from functools import partial

from game.editor.fields import Field, as_text
from game.levels.problems import Problem
from game.ui.drawing.canvas import faded
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Palette
from game.ui.screens.editor.pane import Pane
from game.ui.screens.files import PICTURES, FileChooser
from game.ui.widgets.parts import Choice, button, plate, text_field
from game.ui.widgets.targets import Target

_ROW = 32
_GAP = 5
_NOTE_SIZE = 14
_HELP_HEIGHT = 112


class PropertiesPane(Pane):
    def compose(self, area: Rect) -> None:
        bench, colours = self.bench, self.gui.colours
        heading, area = area.cut_top(30, 4)
        label = bench.label_of(bench.selection)
        self.canvas.text(label, heading, 20, colours["text"], bold=True)
        help, area = area.cut_bottom(_HELP_HEIGHT, 8)
        rows = [(field, self._problem_of(field)) for field in bench.fields]
        heights = [_ROW + self._note_height(problem, area) for _, problem in rows]
        with self.gui.scrolling("fields", area, sum(heights) + _GAP * (len(rows) - 1)) as rest:
            for (field, problem), height in zip(rows, heights, strict=True):
                place, rest = rest.cut_top(height, _GAP)
                if area.y - 2 * height < place.y < area.bottom + height:
                    self._compose_field(field, problem, place)
        target = (
            self.gui.hovered if self.gui.hovered and self.gui.hovered.help else self.gui.focused
        )
        words = (target and target.help) or "Point at anything to read what it does."
        self.canvas.fill(help, colours["panel"], 8)
        self.canvas.paragraph(words, help.inset(10, 7), 15, colours["muted"])

    def _problem_of(self, field: Field) -> Problem | None:
        found = self.problems_in(field.path)
        return next((p for p in found if field.kind != "group" or p.path == field.path), None)

    def _note_height(self, problem: Problem | None, area: Rect) -> float:
        if problem is None:
            return 0
        return 4 + self.canvas.paragraph_height(problem.message, area.width - 16, _NOTE_SIZE)

    def _compose_field(self, field: Field, problem: Problem | None, place: Rect) -> None:
        gui, colours = self.gui, self.gui.colours
        row, note = place.cut_top(_ROW, 3)
        label, row = row.cut_left(104, 4)
        reset, control = row.cut_right(24, 3)
        gui.add(Target((field.path, "label"), label, help=field.help, takes_focus=False))
        ink = colours["text" if field.value is not None else "muted"]
        ink = self.colour_of(problem) if problem else ink
        self.canvas.text(field.label, label.cut_left(12 * field.depth)[1], 15, ink)
        if problem:
            self.canvas.paragraph(problem.message.replace("`", ""), note, _NOTE_SIZE, ink)
        if field.value is not None and not field.is_required and field.kind != "group":
            clear = Choice("×", partial(self.bench.set, field.path, None))
            button(gui, reset, clear, (field.path, "reset"), help="Go back to the default value.")
        widgets = {"switch": self._switch, "group": self._group, "items": self._items}
        widgets |= dict.fromkeys(("choice", "prefab", "image"), self._chooser)
        if field.kind == "stray":
            self.canvas.text(field.text, control.inset(8, 0), 16, ink)
        else:
            widgets.get(field.kind, self._typed)(field, control)

    def _switch(self, field: Field, rect: Rect) -> None:
        label = "On" if field.is_on else "Off"
        choice = Choice(label, partial(self.bench.set, field.path, field.toggled))
        button(self.gui, rect, choice, field.path, is_chosen=field.is_on, help=field.help)

    def _group(self, field: Field, rect: Rect) -> None:
        is_inherited = field.default is not None and isinstance(field.path[-1], str)

        def add() -> None:
            self.bench.set(field.path, None if is_inherited else field.blank_group(self.bench.game))
            # Its own fields appear below it, so bring them into view.
            scroll = self.gui.scroll_of("fields")
            scroll.offset += rect.y - scroll.area.y

        remove = Choice(
            "Remove", partial(self.bench.set, field.path, False if is_inherited else None)
        )
        choice = remove if field.is_on else Choice("+ Add", add)
        button(self.gui, rect, choice, field.path, is_chosen=field.is_on, help=field.help)

    def _items(self, field: Field, rect: Rect) -> None:
        label = "Change" if field.default and field.value is None else "+ Add"
        choice = Choice(label, partial(self.bench.add_item, field))
        button(self.gui, rect, choice, field.path, help=field.help)

    def _chooser(self, field: Field, rect: Rect) -> None:
        target = Target(field.path, rect, partial(self._choose, field), help=field.help)
        # Arrow keys are easily pressed by mistake, so they make no change that removes other keys.
        if field.kind == "choice" and not self.bench.displaced_by(
            field.path, field.schema["enum"][0]
        ):
            target.adjust = lambda way: self.bench.set(field.path, field.next_choice(way))
        ink = plate(self.gui, rect, self.gui.add(target))
        arrow, words = rect.inset(9, 0).cut_right(14)
        shown = as_text(field.value) or as_text(field.default) or "–"
        self.canvas.text(shown, words, 16, faded(ink, 1 if field.value else 0.7))
        self.canvas.text("…", arrow, 14, ink, "right")

    def _typed(self, field: Field, rect: Rect) -> None:
        def enter(text: str) -> None:
            self.bench.set(field.path, field.typed(text))

        def step(way: int) -> None:
            merge = None if field.value is None else field.path
            self.bench.set(field.path, field.stepped(way), merge)

        target = Target(field.path, rect, text=field.text, enter=enter, help=field.help)
        if field.kind == "number":
            less, rect = rect.cut_left(28, 3)
            more, target.rect = rect.cut_right(28, 3)
            target.adjust = step
            for sign, way, end in (("–", -1, less), ("+", 1, more)):
                choice = Choice(sign, partial(step, way))
                button(self.gui, end, choice, (field.path, way), takes_focus=False, help=field.help)
        text_field(self.gui, target, as_text(field.default), "centre" if target.adjust else "left")

    def _choose(self, field: Field) -> None:
        shell, take = self.shell, partial(self.bench.set, field.path)
        if field.kind == "image":
            folder = self.bench.document.path.parent
            use = partial(self.bench.set_image, field.path)
            shell.push(FileChooser(shell, "Choose a picture", PICTURES, use, folder))
            return
        words = dict.fromkeys(field.schema.get("enum", ()), "")
        shell.push(Palette(shell, field.label, words or self.prefabs(), field.keyword, take))
