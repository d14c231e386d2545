"""A file's rows and columns: headings that choose the names, and rows that are ticked."""

from functools import partial

from game.draw.name_source import NameSource
from game.names.selection import FAULTS
from game.ui.drawing.canvas import faded, mixed
from game.ui.drawing.rect import Rect
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import plate, symbol, well
from game.ui.widgets.targets import Drag, Target

_SIZE = 18
_ROW, _GAP = 32, 2
_GUTTER = 104  # For the tick and the line number.
_VERDICT = 230
_NARROWEST, _WIDEST = 96, 250
_MEASURED_ROWS = 60
_DOUBLE_CLICK_SECONDS = 0.4


class NameGrid:
    def __init__(self, shell: Shell, gui: Gui, source: NameSource) -> None:
        self.shell, self.gui, self.canvas, self._source = shell, gui, gui.canvas, source
        self._age = 0.0
        self._first_column = 0
        self._follows_choice = True
        """Whether the columns scroll to keep the chosen one in view."""
        self.reveal_names()

    @property
    def has_focus(self) -> bool:
        return isinstance(self.gui.focus, tuple) and self.gui.focus[0] == "row"

    def update(self, seconds: float) -> None:
        self._age += min(seconds, 0.05)  # Reading the file may have taken a while.

    def turn_page(self, way: int) -> None:
        scroll = self.gui.scroll_of("rows")
        top, page = round(scroll.offset / (_ROW + _GAP)), int(scroll.area.height / _ROW) - 1
        self.focus_row(top - page if way < 0 else top + 2 * page)

    def label(self, column: int) -> str:
        return self._source.selection.heading(column)[:60] or f"Column {column + 1}"

    def choose(self, columns: list[int]) -> None:
        self._source.use_columns(columns)
        self._follows_choice = True

    def step_column(self, way: int) -> None:
        columns, chosen = self._source.columns, self._source.selection.columns
        at = columns.index(chosen[0]) + way if chosen and chosen[0] in columns else 0
        self.shell.audio.play("move")
        self.choose([columns[min(max(at, 0), len(columns) - 1)]])

    def focus_row(self, at: int) -> None:
        at = min(max(at, 0), len(self._source.selection.sheet.rows) - 1)
        scroll, self.gui.focus = self.gui.scroll_of("rows"), ("row", at)
        top = scroll.area.y - scroll.offset + at * (_ROW + _GAP)
        scroll.reveal(scroll.area._replace(y=top, height=_ROW))

    def reveal_names(self) -> None:
        """Scroll past a long preamble, leaving its last rows in view."""
        above = (self._source.selection.header or 0) - 3
        self.gui.scroll_of("rows").offset = max(0, above) * (_ROW + _GAP)
        self._first_column, self._follows_choice = 0, True

    def compose(self, area: Rect) -> None:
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
        longest = max([self.label(column), *(row.cell(column) for row in rows)], key=len)
        width = self.canvas.text_width(longest[:40], _SIZE, bold=True) + 28
        width += 32 * (column in (self._source.tickets, self._source.photo_column))
        return min(max(width, _NARROWEST), _WIDEST)

    def _compose_heading(self, column: int, place: Rect) -> None:
        gui, is_chosen = self.gui, column in self._source.selection.columns
        choose = partial(self.choose, [column])
        is_lit = gui.add(Target(("column", column), place, choose, takes_focus=False))
        if is_chosen:
            self.canvas.fill(place, gui.colours["good"], 8)
        ink = gui.colours["background"] if is_chosen else plate(gui, place, is_lit)
        room = place.inset(10, 0)
        if role := {self._source.photo_column: "eye", self._source.tickets: "ticket"}.get(column):
            picture, room = room.cut_left(28, 4)
            symbol(gui, role, picture)
        self.canvas.text(self.label(column), room, _SIZE, ink, bold=True)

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

    def _turn_columns(self, step: int) -> None:
        self._first_column += step
        self._follows_choice = False
