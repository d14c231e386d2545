"""The values of the selected part, a row each. A prefab's are in a section for each component."""

from collections.abc import Iterator
from functools import partial

from game.editor.clips import PREFABS
from game.editor.fields import Field
from game.editor.sharing import share_prefab
from game.editor.workbench import Workbench
from game.games import GAMES
from game.levels.prefabs import ALWAYS_PRESENT
from game.levels.problems import FieldPath, Problem
from game.ui.drawing.canvas import faded, mixed
from game.ui.drawing.rect import Rect
from game.ui.screens.editor.controls import Controls
from game.ui.screens.editor.gallery import Gallery
from game.ui.screens.editor.pane import Pane
from game.ui.screens.editor.prefab_preview import prefab_preview
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fields import text_field
from game.ui.widgets.fitting import fitting_paragraph_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.targets import Target
from game.ui.widgets.text_area import area_height, fits_a_line, text_area

_ROW = 32
_GAP = 5
_LABEL, _RESET, _SCROLL_BAR = 108, 27, 12
_CAPTION = 24
_NOTE_SIZE = 14
_HELP_HEIGHT = 100
_PREVIEW_HEIGHT = 112


class PropertiesPane(Pane):
    def __init__(self, shell: Shell, gui: Gui, bench: Workbench) -> None:
        super().__init__(shell, gui, bench)
        self._controls = Controls(shell, gui, bench)
        self._is_open: dict[FieldPath, bool] = {}
        """For each component of a prefab."""
        self._shown: FieldPath = ()
        self._added: FieldPath = ()

    def compose(self, area: Rect) -> None:
        heading, area = area.cut_top(32, 6)
        help, area = area.cut_bottom(_HELP_HEIGHT, 8)
        if self.bench.selection[:1] == (PREFABS,):
            area = self._compose_prefab(str(self.bench.selection[-1]), heading, area)
        else:
            self._compose_heading(heading)
        self._compose_rows(area)
        self._compose_help(help)

    def _compose_heading(self, heading: Rect) -> None:
        bench, colours = self.bench, self.gui.colours
        if others := len(bench.selected) - 1:
            help = "A change to a field here is made to all that are selected."
            self.gui.add(Target("others", heading, help=help, takes_focus=False))
            width = self.canvas.text(f"and {others} more", heading, 16, colours["accent"], "right")
            heading = heading.cut_right(width, 8)[1]
        self.canvas.text(bench.label_of(bench.selection), heading, 20, colours["text"], bold=True)

    def _compose_prefab(self, name: str, heading: Rect, area: Rect) -> Rect:
        """All that stands above its rows. Returns the room that is left."""
        if len(self.bench.selected) > 1:
            self._compose_heading(heading)
        else:
            rename = partial(self.bench.rename_prefab, name)
            help = "Its name. Type another, and everything in this level that uses it follows."
            text_field(self.gui, Target("prefab name", heading, text=name, enter=rename, help=help))
        preview, area = area.cut_top(_PREVIEW_HEIGHT, 6)
        prefab_preview(self, name, preview)
        add, area = area.cut_top(_ROW, 6)
        if self.bench.level and self.bench.level.pack and len(self.bench.selected) == 1:
            share, add = add.cut_right(136, 6)
            help = "Save it in the pack, for all of its levels, in place of this level's copy."
            button(self.gui, share, Choice("Give to pack", partial(self._share, name)), help=help)
        button(self.gui, add, Choice("+ Add component", self._offer_components))
        return area

    def _share(self, name: str) -> None:
        share_prefab(GAMES, self.bench, name)
        self.shell.tell(f"Every level of the pack has this {name} now.")

    def _compose_rows(self, area: Rect) -> None:
        scroll = self.gui.scroll_of("fields")
        if self._shown != self.bench.selection:
            self._shown, scroll.offset = self.bench.selection, 0
        # The bar's room is always left, so that nothing moves sideways when it comes or goes.
        width = area.width - _SCROLL_BAR
        rows = [(field, self._problem_of(field)) for field in self._visible()]
        heights = [
            self._height(field, width) + self._note_height(note, width) for field, note in rows
        ]
        paths = [field.path for field, _ in rows]
        if self._added in paths:
            above = heights[: paths.index(self._added)]
            scroll.offset = max(
                0,
                min(
                    sum(above) + _GAP * len(above), sum(heights) + _GAP * len(heights) - area.height
                ),
            )
        self._added = ()
        # When rows go, the space stays until it is scrolled away: nothing moves under the pointer.
        length = max(sum(heights) + _GAP * (len(rows) - 1), scroll.offset + area.height)
        with self.gui.scrolling("fields", area, length) as rest:
            for (field, problem), height in zip(rows, heights, strict=True):
                place, rest = rest.cut_top(height, _GAP)
                if area.y - height - 2 * _ROW < place.y < area.bottom + 2 * _ROW:
                    self._compose_row(field, problem, place._replace(width=width))

    def _visible(self) -> Iterator[Field]:
        is_open = True
        for field in self.bench.fields:
            if field.is_component:
                if not (field.is_on or self.problems_in(field.path)):
                    continue
                is_open = self._is_open.setdefault(field.path, field.value is not None)
            if is_open or not field.depth:
                yield field

    def _compose_help(self, area: Rect) -> None:
        gui, room = self.gui, area.inset(10, 6)
        target = gui.hovered if gui.hovered and gui.hovered.help else gui.focused
        words = (target and target.help) or "Point at anything to read what it does."
        size = fitting_paragraph_size(self.canvas, words, room, (15, 14, 13, 12))
        self.canvas.fill(area, gui.colours["panel"], 8)
        self.canvas.paragraph(words, room, size, gui.colours["muted"])

    def _problem_of(self, field: Field) -> Problem | None:
        shows_all = field.kind not in ("group", "items") or self._is_open.get(field.path) is False
        return next(
            (p for p in self.problems_in(field.path) if shows_all or p.path == field.path), None
        )

    def _note_height(self, problem: Problem | None, width: float) -> float:
        return (
            4 + self.canvas.paragraph_height(problem.message, width, _NOTE_SIZE) if problem else 0
        )

    def _height(self, field: Field, width: float) -> float:
        """Text that is too long for its row gets the pane's whole width, below its label."""
        target = self._controls.typing_target(field, Rect(0, 0, 0, 0))
        if field.kind not in ("text", "list") or fits_a_line(
            self.gui, target, width - _LABEL - _RESET
        ):
            return _ROW
        return _CAPTION + area_height(self.gui, target, width)

    def _compose_row(self, field: Field, problem: Problem | None, place: Rect) -> None:
        row, note = place.cut_top(self._height(field, place.width), 3)
        if problem:
            words = problem.message.replace("`", "")
            self.canvas.paragraph(words, note, _NOTE_SIZE, self.colour_of(problem))
        if field.is_component:
            self._compose_section(field, row)
        else:
            self._compose_field(field, problem, row)

    def _compose_field(self, field: Field, problem: Problem | None, row: Rect) -> None:
        gui, is_long = self.gui, row.height > _ROW
        row, below = row.cut_top(_CAPTION if is_long else _ROW)
        label, row = row.cut_left(_LABEL - 4, 4)
        reset, control = row.cut_right(_RESET - 3, 3)
        differs = self.bench.differs(field.path)
        help = f"{field.label}: {field.help}" + " The selected parts differ in it." * differs
        gui.add(Target((field.path, "label"), label, help=help, takes_focus=False))
        ink = gui.colours["text" if field.value is not None else "muted"]
        ink = gui.colours["accent"] if differs else ink
        ink = self.colour_of(problem) if problem else ink
        self.canvas.text(field.label + " ≠" * differs, label.cut_left(10 * field.depth)[1], 15, ink)
        if field.value is not None and not field.is_required and field.kind != "group":
            clear = Choice("×", self._controls.setter(field, None))
            button(gui, reset, clear, (field.path, "reset"), help="Go back to the usual value.")
        if is_long:
            text_area(gui, self._controls.typing_target(field, below))
        else:
            self._controls.compose(field, control)

    def _compose_section(self, field: Field, row: Rect) -> None:
        colours, is_open = self.gui.colours, self._is_open[field.path]
        remove, bar = row.cut_right(_RESET - 3, 3)
        fold = partial(self._is_open.update, {field.path: not is_open})
        is_lit = self.gui.add(Target(field.path, bar, fold, help=field.help))
        ground = colours["accent"] if is_lit else mixed(colours["panel"], colours["muted"], 0.25)
        ink = colours["background" if is_lit else "text"]
        self.canvas.fill(bar, ground, 5)
        mark, words = bar.inset(8, 0).cut_left(14, 4)
        if field.schema.get("properties"):
            tip = (mark.cx, mark.cy + 3) if is_open else (mark.cx + 3, mark.cy)
            for side in (-5, 5):
                dx, dy = (side, -5) if is_open else (-5, side)
                self.canvas.line(tip, (tip[0] + dx, tip[1] + dy), ink, 2)
        self.canvas.text(field.label, words, 16, ink, bold=True)
        self.canvas.text("inherited" * (field.value is None), words, 13, faded(ink, 0.7), "right")
        if field.path[-1] not in ALWAYS_PRESENT:
            choice = Choice("×", partial(self._controls.remove_group, field))
            button(
                self.gui, remove, choice, (field.path, "reset"), help="Take this component away."
            )

    def _offer_components(self) -> None:
        absent = {str(f.path[-1]): f for f in self.bench.fields if f.is_component and not f.is_on}

        def add(name: str) -> None:
            self._controls.add_group(absent[name])
            self._added = absent[name].path
            self._is_open[self._added] = True

        options = {name: field.help for name, field in absent.items()}
        self.shell.push(Gallery(self.shell, "Add a component", options, add))
