"""The left half of the organiser's screen: who is entered, on the turf."""

from collections.abc import Callable
from functools import partial

from game.draw.entrants import Entrants, Person
from game.draw.entries import Repeats
from game.draw.raffle import Raffle
from game.names.selection import person
from game.ui.drawing.brush import Brush
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.games.race.faces import Faces, horse_for
from game.ui.text.typefaces import BOLD, REGULAR
from game.ui.widgets.badges import warning_mark
from game.ui.widgets.buttons import Choice, button_row, list_row
from game.ui.widgets.fields import text_field
from game.ui.widgets.fitting import SQUEEZED, fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import symbol, well
from game.ui.widgets.targets import Target
from game.wording import counted, some

_REPEATS = {Repeats.ADD: "Add tickets up", Repeats.ONCE: "Count once", Repeats.APART: "Keep apart"}
_EMPTY = (
    "Drop a spreadsheet here, paste a list or type names. "
    "Columns headed Tickets and Photo come along too."
)


class Roster:
    def __init__(self, gui: Gui, faces: Faces, choose_picture: Callable[[Person], None]) -> None:
        self._gui, self._faces, self._choose_picture = gui, faces, choose_picture

    def compose(self, raffle: Raffle, area: Rect) -> None:
        gui, entrants = self._gui, raffle.entrants
        if entrants.tally.pool.repeated and not raffle.evening:
            strip, area = area.cut_bottom(70, 8)
            self._compose_repeats(entrants, strip)
        if turf := gui.host.art.clip("track"):
            gui.canvas.layer(area)
            Brush(gui.canvas, Lens(area, 1.2, 1.2, area.x, area.y)).tile(turf, 0, area)
            gui.canvas.layer()
        holders = {person(win.name) for win in raffle.holders[:1000]}
        for n, row in gui.rows("names", area, len(entrants.all), 48, 2):
            gui.canvas.fill(row._replace(y=row.bottom, height=2), faded(WHITE, 0.5))
            name = self._compose_picture(entrants.all[n], n, row.inset(6, 4))
            if raffle.evening:
                self._draw_settled(entrants.all[n], name, holders)
            else:
                self._compose_fields(entrants, entrants.all[n], name)
        if not entrants.all:
            herd, place = area.centred(520, 190).cut_top(110, 28)
            for n, stall in enumerate(herd.columns(3, 10)):
                fitted(gui.canvas, gui.host.art.clip("horse", "stand", n), stall)
            well(gui, place.inset(-14, -8))
            gui.canvas.paragraph(_EMPTY, place, 19, gui.colours["text"], "centre")

    def _compose_repeats(self, entrants: Entrants, area: Rect) -> None:
        gui, repeated = self._gui, entrants.tally.pool.repeated
        line, buttons = area.cut_top(26, 6)
        names = some((rows[0].name for rows in repeated[:4]), 4)
        words = f"{counted(len(repeated), 'name is', 'names are')} listed more than once: {names}"
        gui.canvas.text(words, line, 18, gui.colours["accent"], bold=True)
        choices = [
            Choice(
                label, partial(entrants.treat_repeats, how), icon="tick" * (how is entrants.repeats)
            )
            for how, label in _REPEATS.items()
        ]
        button_row(gui, buttons, choices, _REPEATS[entrants.repeats])

    def _compose_picture(self, entrant: Person, n: int, row: Rect) -> Rect:
        """Returns the rest of the row."""
        gui = self._gui
        picture, rest = row.cut_left(70, 8)
        list_row(gui, Target(("picture", entrant), picture, partial(self._choose_picture, entrant)))
        face = self._faces.face(entrant.picture)
        fitted(
            gui.canvas,
            face or horse_for(gui.host.art, entrant.picture, n, "stand"),
            picture.inset(-3),
        )
        return rest

    def _compose_fields(self, entrants: Entrants, entrant: Person, row: Rect) -> None:
        gui, rename = self._gui, partial(entrants.rename, entrant)
        remove, row = row.cut_right(40, 6)
        count, row = row.cut_right(88, 4)
        ticket, name = row.cut_right(36, 10)
        text_field(gui, Target(("name", entrant), name, text=entrant.name, enter=rename))
        if not entrant.tickets:
            note = "Left out: no tickets"
            gui.canvas.text(note, name.inset(14, 0), 16, gui.colours["danger"], "right")
        symbol(gui, "ticket", ticket)
        if entrant.name in entrants.tally.repeated:
            warning_mark(gui, name.x, name.cy)
        give = partial(entrants.give_tickets, entrant)
        target = Target(("tickets", entrant), count, text=str(entrant.tickets), enter=give)
        text_field(gui, target, align="centre")
        list_row(gui, Target(("remove", entrant), remove, partial(rename, "")))
        symbol(gui, "cross", remove.inset(6))

    def _draw_settled(self, entrant: Person, row: Rect, holders: set[str]) -> None:
        gui, has_won = self._gui, person(entrant.name) in holders
        gui.add(Target(("name", entrant), row, takes_focus=False))
        well(gui, row)
        count, name = row.inset(14, 4).cut_right(130, 8)
        ink = gui.colours["accent" if has_won else "text" if entrant.tickets else "muted"]
        typeface = BOLD if has_won else REGULAR
        size = fitting_size(gui.canvas, entrant.name, name.width, (19, *SQUEEZED), typeface)
        gui.canvas.text(entrant.name, name, size, ink, bold=has_won)
        picture, count = count.cut_right(32, 8)
        symbol(gui, "trophy" if has_won else "ticket", picture)
        gui.canvas.text("Winner" if has_won else f"{entrant.tickets:,}", count, 19, ink, "right")
