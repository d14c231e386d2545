"""A file's table, with the names' column and rows marked for the user to check and change."""

from collections.abc import Callable
from functools import partial

from game import limits
from game.draw.entries import Entry
from game.draw.name_source import CODE_PAGES, NameSource
from game.ui.drawing.rect import Rect
from game.ui.games.race.picker.name_grid import NameGrid
from game.ui.input.bindings import Press
from game.ui.screens.dialogs import Picklist
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.badges import warning_mark
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.surfaces import signboard
from game.wording import counted, line_ranges

_ADD, _REPLACE = "add", "replace"
_ALONE = "Nothing"


class NameTable(Screen):
    heading = "Who runs?"
    has_plain_type = True
    icon = "together"

    def __init__(
        self,
        shell: Shell,
        source: NameSource,
        entered: int,
        done: Callable[[list[Entry], bool], object],
    ) -> None:
        """`done` is also told whether they replace the names that are `entered` already."""
        super().__init__(shell)
        self._source = source
        self._entered = entered
        self._done = done
        self._grid = NameGrid(shell, self.gui, source)
        self.gui.focus = _ADD

    def update(self, seconds: float) -> bool:
        self._grid.update(seconds)
        return False

    def on_show(self) -> None:
        if self._source.is_sheet_unclear:
            self._source.is_sheet_unclear = False
            self._ask_sheet()

    def on_press(self, press: Press) -> None:
        in_rows = self._grid.has_focus
        way = press.means("right") - press.means("left")
        rows = len(self._source.selection.sheet.rows)
        if way and (in_rows or self.gui.focus == _ADD):
            self._grid.step_column(way)
        elif press.key == "PAD_START":
            self._add()
        elif press.means("next") and in_rows:
            self.gui.focus = _ADD
        elif press.key in ("HOME", "END"):
            self._grid.focus_row(0 if press.key == "HOME" else rows - 1)
        elif press.key in ("PAGEUP", "PAGEDOWN"):
            self._grid.turn_page(-1 if press.key == "PAGEUP" else 1)
        else:
            super().on_press(press)

    def compose(self, area: Rect) -> None:
        gui, canvas, source = self.gui, self.canvas, self._source
        bar, body = self.page(area)
        body = signboard(gui, body.inset(-8, -6))
        add, bar = bar.cut_right(260, 16)
        if self._entered:
            other, bar = bar.cut_right(260, 16)
            swap = None if self._question(replaces=True) else partial(self._add, replaces=True)
            button(gui, other, Choice(f"Replace the {self._entered:,} listed", swap), _REPLACE)
        title = source.path.name if source.path else "Pasted text"
        canvas.text(title, bar, 19, gui.colours["text"])
        question = self._question()
        label = f"Add {counted(source.count, 'name')}" if source.count else "Add names"
        button(gui, add, Choice(label, None if question else self._add), _ADD)

        tools, body = body.cut_top(38, 10)
        words = self._compose_tools(tools)
        if words.width < 380:
            words, body = body.cut_top(24, 8)
        colour = gui.colours["accent" if question else "text"]
        canvas.text(question or source.summary(), words, 19, colour, bold=True)

        keys, body = body.cut_bottom(26, 8)
        key_caps(gui, keys, self._keys())
        for note in source.notes()[::-1]:
            line, body = body.cut_bottom(24, 4)
            mark, line = line.cut_left(24, 8)
            warning_mark(gui, mark.cx, mark.cy)
            canvas.text(note, line, 17, gui.colours["text"])
        self._grid.compose(body.cut_bottom(4)[1])

    def _room(self, replaces: bool) -> int:
        return max(0, limits.ENTRANTS - (0 if replaces else self._entered))

    def _question(self, replaces: bool = False) -> str:
        """What must be settled before the names can be added."""
        if not self._source.selection.columns:
            return "Which column holds the names? Choose its heading."
        if self._source.count > (room := self._room(replaces)):
            return f"There is room for {counted(room, 'more name')}. Untick some rows."
        if self._source.are_tickets_unclear:
            return "Which column holds the tickets?"
        if bad := self._source.bad_tickets:
            return f"Mend or untick {line_ranges(bad, 3)}."
        return "" if self._source.count else "Nobody is ticked."

    def _keys(self) -> list[tuple[str, str]]:
        key, on_add, in_rows = self.shell.key_for, self.gui.focus == _ADD, self._grid.has_focus
        confirms = "add the names" if on_add else "tick or untick" if in_rows else "choose"
        return [
            ("← →" * (len(self._source.columns) > 1), "column"),
            ("↑ ↓", "row"),
            (key("confirm"), confirms),
            (key("pause") if self.shell.on_gamepad else "", "add the names"),
            (key("next") if in_rows else "", "to the buttons"),
            (key("back"), "cancel"),
        ]

    def _compose_tools(self, area: Rect) -> Rect:
        """Returns the room that is left."""
        source, sheet = self._source, self._source.selection.sheet
        choices = []
        if len(source.sheets) > 1:
            choices.append(("sheet", Choice(f"Sheet: {sheet.name}", self._ask_sheet)))
        if source.code_page:
            choices.append(("encoding", Choice("Encoding…", self._ask_script)))
        if len(source.columns) > 1 and source.selection.columns:
            choices.append(("join", Choice("Join a column…", self._ask_join)))
            for what, now, take in (
                ("tickets", source.tickets, source.use_tickets),
                ("photos", source.photo_column, source.use_photos),
            ):
                ask = partial(self._ask_column, f"Which column holds the {what}?", now, take)
                choices.append((what, Choice(f"{what.title()}…", ask)))
        if source.selection.marks:
            choices.append(("all", Choice("Reset ticks", source.unmark)))
        else:
            untick = partial(source.mark, range(len(sheet.rows)), False)
            choices.append(("all", Choice("Untick all", untick)))
        widths = [min(220, self.canvas.text_width(c.label, 19, True) + 28) for _, c in choices]
        widths[-1] = 136  # Its label changes, and it must stay under the pointer.
        places, rest = area.cut_right(sum(widths) + 8 * (len(widths) - 1), 12)
        for (name, choice), width in zip(choices, widths, strict=True):
            place, places = places.cut_left(width, 8)
            button(self.gui, place, choice, name)
        return rest

    def _ask(self, heading: str, options: list[str], now: str, take: Callable[[str], None]) -> None:
        self.shell.push(Picklist(self.shell, heading, options, now, take))

    def _ask_sheet(self) -> None:
        def take(name: str) -> None:
            self._source.use_sheet(name)
            self._grid.reveal_names()

        names = [sheet.name for sheet in self._source.sheets]
        self._ask("Which sheet holds the names?", names, self._source.selection.sheet.name, take)

    def _ask_script(self) -> None:
        heading = "Which letters is the file written in?"
        self._ask(heading, list(CODE_PAGES), self._source.script, self._source.use_script)

    def _ask_join(self) -> None:
        first, *joined = self._source.selection.columns
        options = self._other_columns([first])
        now = next((label for label, columns in options.items() if columns == joined), _ALONE)
        heading = f"What comes after {self._grid.label(first)} in a name?"
        self._ask(
            heading, list(options), now, lambda label: self._grid.choose([first, *options[label]])
        )

    def _ask_column(
        self, heading: str, now: int | None, take: Callable[[int | None], None]
    ) -> None:
        options = self._other_columns(self._source.selection.columns)
        label = next((label for label, columns in options.items() if columns == [now]), _ALONE)
        self._ask(heading, list(options), label, lambda it: take(next(iter(options[it]), None)))

    def _other_columns(self, used: list[int]) -> dict[str, list[int]]:
        options: dict[str, list[int]] = {_ALONE: []}
        for column in self._source.columns:
            if column not in used:
                label = self._grid.label(column)
                options[f"{label} ({column + 1})" if label in options else label] = [column]
        return options

    def _add(self, replaces: bool = False) -> None:
        if not self._question(replaces):
            self._source.selection.checked_names(self._room(replaces))
            self.shell.pop()
            self._done(self._source.entries(), replaces)
