"""A file's table, with the names' column and rows marked for the user to check and change."""

from collections.abc import Callable
from functools import partial

from game import limits
from game.draw.entries import Entry
from game.names.selection import FAULTS
from game.ui.drawing.canvas import faded, mixed
from game.ui.drawing.rect import Rect
from game.ui.games.race.picker.name_source import CODE_PAGES, NameSource
from game.ui.input.bindings import Press
from game.ui.screens.dialogs import Picklist
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.badges import warning_mark
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.surfaces import plate, signboard, symbol, well
from game.ui.widgets.targets import Drag, Target
from game.wording import counted, line_ranges

_ADD, _REPLACE = "add", "replace"
_ALONE = "Nothing"
_SIZE = 18
_ROW, _GAP = 32, 2
_GUTTER = 104  # For the tick and the line number.
_VERDICT = 230
_NARROWEST, _WIDEST = 96, 250
_MEASURED_ROWS = 60
_DOUBLE_CLICK_SECONDS = 0.4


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
        self._age = 0.0
        self._first_column = 0
        self._follows_choice = True
        """Whether the columns scroll to keep the chosen one in view."""
        self._reveal_names()
        self.gui.focus = _ADD

    def update(self, seconds: float) -> bool:
        self._age += min(seconds, 0.05)  # Reading the file may have taken a while.
        return False

    def on_show(self) -> None:
        if self._source.is_sheet_unclear:
            self._source.is_sheet_unclear = False
            self._ask_sheet()

    @property
    def _is_in_rows(self) -> bool:
        return isinstance(self.gui.focus, tuple) and self.gui.focus[0] == "row"

    def on_press(self, press: Press) -> None:
        in_rows = self._is_in_rows
        way = press.means("right") - press.means("left")
        rows = len(self._source.selection.sheet.rows)
        if way and (in_rows or self.gui.focus == _ADD):
            self._step_column(way)
        elif press.key == "PAD_START":
            self._add()
        elif press.means("next") and in_rows:
            self.gui.focus = _ADD
        elif press.key in ("HOME", "END"):
            self._focus_row(0 if press.key == "HOME" else rows - 1)
        elif press.key in ("PAGEUP", "PAGEDOWN"):
            scroll = self.gui.scroll_of("rows")
            top, page = round(scroll.offset / (_ROW + _GAP)), int(scroll.area.height / _ROW) - 1
            self._focus_row(top - page if press.key == "PAGEUP" else top + 2 * page)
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
        self._compose_table(body.cut_bottom(4)[1])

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
        key, on_add, in_rows = self.shell.key_for, self.gui.focus == _ADD, self._is_in_rows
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

    def _compose_table(self, area: Rect) -> None:
        gui, source = self.gui, self._source
        well(gui, area)
        head, body = area.inset(6).cut_top(38, 4)
        gutter, head = head.cut_left(_GUTTER)
        verdict, head = head.cut_right(_VERDICT, 4)
        self.canvas.text("Line", gutter.inset(12, 0), 15, gui.colours["muted"], "right")
        places = self._place_columns(head)
        for column, place in places.items():
            self._compose_heading(column, place)
        if (hidden := len(source.columns) - len(places)) > 0:
            back, on = verdict.cut_left(38, 4)
            ahead = hidden - self._first_column
            more = Choice(f"{ahead:,} more  ›" if ahead else "›", None)
            for name, place, choice, step in (
                ("earlier", back, Choice("‹", None), -min(self._first_column, len(places))),
                ("later", on.cut_left(130)[0], more, len(places) * (ahead > 0)),
            ):
                action = partial(self._turn_columns, step) if step else None
                button(gui, place, choice._replace(action=action), name, takes_focus=False)
        for at, row in gui.rows("rows", body, len(source.selection.sheet.rows), _ROW, _GAP):
            self._compose_row(at, row, places, verdict)

    def _place_columns(self, area: Rect) -> dict[int, Rect]:
        """Those that fit, from the first in view."""
        columns, chosen = self._source.columns, self._source.selection.columns
        if self._follows_choice and chosen and chosen[0] in columns:
            index = columns.index(chosen[0])
            self._first_column = max(min(self._first_column, index), index - 8)
        # A narrow table's columns share the room that is left.
        slack = max(0, area.width - sum(self._width_of(each) + 4 for each in columns[:12]))
        slack /= len(columns)
        while True:
            places, rest = {}, area
            for column in columns[self._first_column :]:
                if rest.width < _NARROWEST:
                    break
                wanted = self._width_of(column) + slack
                places[column], rest = rest.cut_left(min(wanted, rest.width), 4)
            if not (self._follows_choice and chosen and chosen[0] in columns):
                return places
            place = places.get(chosen[0])
            if place and place.width >= self._width_of(chosen[0]):
                return places
            self._first_column += 1

    def _width_of(self, column: int) -> float:
        selection = self._source.selection
        rows = selection.sheet.rows[selection.header or 0 :][:_MEASURED_ROWS]
        longest = max([self._label(column), *(row.cell(column) for row in rows)], key=len)
        width = self.canvas.text_width(longest[:40], _SIZE, bold=True) + 28
        width += 32 * (column in (self._source.tickets, self._source.photo_column))
        return min(max(width, _NARROWEST), _WIDEST)

    def _compose_heading(self, column: int, place: Rect) -> None:
        gui, is_chosen = self.gui, column in self._source.selection.columns
        choose = partial(self._choose, [column])
        is_lit = gui.add(Target(("column", column), place, choose, takes_focus=False))
        if is_chosen:
            self.canvas.fill(place, gui.colours["good"], 8)
        ink = gui.colours["background"] if is_chosen else plate(gui, place, is_lit)
        room = place.inset(10, 0)
        if role := {self._source.photo_column: "eye", self._source.tickets: "ticket"}.get(column):
            picture, room = room.cut_left(28, 4)
            symbol(gui, role, picture)
        self.canvas.text(self._label(column), room, _SIZE, ink, bold=True)

    def _compose_row(self, at: int, rect: Rect, places: dict[int, Rect], verdict: Rect) -> None:
        canvas, colours, selection = self.canvas, self.gui.colours, self._source.selection
        row, name, reason = selection.sheet.rows[at], selection.names[at], selection.reason(at)
        target = Target(("row", at), rect, partial(self._toggle, at), drag=partial(self._sweep, at))
        ground = mixed(colours["panel"], colours["muted"], 0.03 if reason else 0.12)
        if self.gui.add(target):
            canvas.fill(rect, colours["accent"], 6)
        canvas.fill(rect.inset(2 * (self.gui.focus == target.id)), ground, 5)
        box, number = rect.cut_left(_GUTTER)[0].inset(12, 6).cut_left(20)
        self._draw_tick(box, not reason)
        canvas.text(str(row.line), number, 15, colours["muted"], "right")

        is_own = any(map(row.cell, selection.columns))
        used = [] if reason else selection.columns if is_own else selection.spare
        if used:
            used = [
                *used,
                *(c for c in (self._source.tickets, self._source.photo_column) if c is not None),
            ]
        is_dim = bool(reason and selection.columns)
        for column, heading in places.items():
            place = rect._replace(x=heading.x, width=heading.width)
            if column in used:
                canvas.fill(place.inset(0, 3), faded(colours["good"], 0.24), 5)
            if reason and len(row.filled) == 1:  # A title runs on over the empty cells.
                place = place._replace(width=verdict.x - place.x)
            ink = colours["text"] if column in used else faded(colours["muted"], 1 - 0.3 * is_dim)
            canvas.text(row.cell(column)[:200], place.inset(10, 0), _SIZE, ink, bold=column in used)

        place = rect._replace(x=verdict.x, width=verdict.width).inset(10, 0)
        if is_dim:
            ink = colours["danger" if reason in FAULTS else "muted"]
            canvas.text(reason[0].upper() + reason[1:], place, 16, ink)
        elif row.line in self._source.bad_tickets:
            canvas.text("Not a number of tickets", place, 16, colours["danger"])
        elif times := self._source.times.get(id(row)):
            canvas.text(f"Listed {times:,} times", place, 16, colours["accent"])
        elif used and not any(row.cell(column) == name for column in used if column in places):
            canvas.text(f"as {name[:200]}", place, 16, colours["text"])

    def _draw_tick(self, box: Rect, is_ticked: bool) -> None:
        canvas, colours = self.canvas, self.gui.colours
        canvas.fill(box, colours["good"] if is_ticked else faded(colours["muted"], 0.7), 4)
        if is_ticked:
            heel = (box.x + 8, box.y + 14.5)
            canvas.line((box.x + 4, box.y + 10), (heel[0] + 1, heel[1] + 1), colours["panel"], 3)
            canvas.line(heel, (box.x + 16, box.y + 5), colours["panel"], 3)
        else:
            canvas.fill(box.inset(2), colours["panel"], 3)

    def _label(self, column: int) -> str:
        return self._source.selection.heading(column)[:60] or f"Column {column + 1}"

    def _choose(self, columns: list[int]) -> None:
        self._source.use_columns(columns)
        self._follows_choice = True

    def _step_column(self, way: int) -> None:
        columns, chosen = self._source.columns, self._source.selection.columns
        at = columns.index(chosen[0]) + way if chosen and chosen[0] in columns else 0
        self.shell.audio.play("move")
        self._choose([columns[min(max(at, 0), len(columns) - 1)]])

    def _turn_columns(self, step: int) -> None:
        self._first_column += step
        self._follows_choice = False

    def _toggle(self, at: int) -> None:
        selection = self._source.selection
        # The second half of a double click on the file must not untick whoever is under it.
        if self._age < _DOUBLE_CLICK_SECONDS and self.gui.hovered:
            return
        if selection.names[at]:
            self._source.mark(range(at, at + 1), keep=bool(selection.reason(at)))
        else:
            self.shell.tell("That row has no name in the chosen column.")

    def _sweep(self, start: int, drag: Drag) -> None:
        """Dragging gives every row that is passed the tick of the first."""
        scroll, selection = self.gui.scroll_of("rows"), self._source.selection
        end = int((drag.y - scroll.area.y + scroll.offset) // (_ROW + _GAP))
        end = min(max(end, 0), len(selection.sheet.rows) - 1)
        if end != start and not drag.is_secondary:
            rows = range(min(start, end), max(start, end) + 1)
            self._source.mark(rows, keep=not selection.reason(start))

    def _focus_row(self, at: int) -> None:
        at = min(max(at, 0), len(self._source.selection.sheet.rows) - 1)
        scroll, self.gui.focus = self.gui.scroll_of("rows"), ("row", at)
        top = scroll.area.y - scroll.offset + at * (_ROW + _GAP)
        scroll.reveal(scroll.area._replace(y=top, height=_ROW))

    def _reveal_names(self) -> None:
        """Scroll past a long preamble, leaving its last rows in view."""
        above = (self._source.selection.header or 0) - 3
        self.gui.scroll_of("rows").offset = max(0, above) * (_ROW + _GAP)
        self._first_column, self._follows_choice = 0, True

    def _ask(self, heading: str, options: list[str], now: str, take: Callable[[str], None]) -> None:
        self.shell.push(Picklist(self.shell, heading, options, now, take))

    def _ask_sheet(self) -> None:
        def take(name: str) -> None:
            self._source.use_sheet(name)
            self._reveal_names()

        names = [sheet.name for sheet in self._source.sheets]
        self._ask("Which sheet holds the names?", names, self._source.selection.sheet.name, take)

    def _ask_script(self) -> None:
        heading = "Which letters is the file written in?"
        self._ask(heading, list(CODE_PAGES), self._source.script, self._source.use_script)

    def _ask_join(self) -> None:
        first, *joined = self._source.selection.columns
        options = self._other_columns([first])
        now = next((label for label, columns in options.items() if columns == joined), _ALONE)
        heading = f"What comes after {self._label(first)} in a name?"
        self._ask(heading, list(options), now, lambda label: self._choose([first, *options[label]]))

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
                label = self._label(column)
                options[f"{label} ({column + 1})" if label in options else label] = [column]
        return options

    def _add(self, replaces: bool = False) -> None:
        if not self._question(replaces):
            self._source.selection.checked_names(self._room(replaces))
            self.shell.pop()
            self._done(self._source.entries(), replaces)
