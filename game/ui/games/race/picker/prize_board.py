"""The right half of the organiser's screen: the prizes, the winners so far, and the proof."""

from collections.abc import Callable
from functools import partial

from game.draw.evening import Evening, Win
from game.draw.raffle import Raffle
from game.errors import UserError
from game.names.selection import checked_name
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Prompt
from game.ui.screens.screen import Shell
from game.ui.text.typefaces import BOLD
from game.ui.widgets.buttons import Choice, button, list_row
from game.ui.widgets.dials import stepper
from game.ui.widgets.fields import text_field
from game.ui.widgets.fitting import SQUEEZED, fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.prizes import MEDALS
from game.ui.widgets.surfaces import symbol, well
from game.ui.widgets.targets import Target
from game.wording import ordinal

_ROW = 44


class PrizeBoard:
    def __init__(self, shell: Shell, gui: Gui, redraw: Callable[[str], None]) -> None:
        self._shell, self._gui, self._redraw = shell, gui, redraw

    def compose(self, raffle: Raffle, area: Rect) -> None:
        gui, prizes, evening = self._gui, raffle.prizes, raffle.evening
        proof, area = area.cut_bottom(86, 10)
        count, area = area.cut_top(42, 8)
        if evening:
            height = min(len(prizes), 2.5) * (_ROW + 4)
            area, winners = area.cut_top(height, 2)
        self._compose_count(raffle, count)
        for n, row in gui.rows("prizes", area, len(prizes), _ROW):
            medal, field = row.cut_left(46, 4)
            if n < len(MEDALS):
                symbol(gui, MEDALS[n], medal)
            else:
                gui.canvas.lettering(f"{n + 1}", medal, 22 if n < 99 else 14, align="centre")
            name = partial(raffle.name_prize, n)
            hint = f"{ordinal(n + 1)} prize" if len(prizes) > 1 else "The prize"
            target = Target(("prize", n), field.inset(3), text=prizes[n], enter=name)
            text_field(gui, target, f"{hint}, if it has a name")
        if evening:
            self._compose_winners(evening, winners)
        self._compose_proof(raffle, proof)

    def _compose_count(self, raffle: Raffle, area: Rect) -> None:
        def step(way: int) -> None:
            raffle.set_winners(len(raffle.prizes) + way)

        def take(typed: str) -> None:
            if not typed.isdecimal():
                raise UserError("The number of winners is a whole number.")
            raffle.set_winners(int(typed[:9]))

        count = len(raffle.prizes)
        stepper(self._gui, area, "Winners", f"{count:,}", step)
        ask = partial(Prompt, self._shell, "How many winners?", str(count), take)
        number = area.cut_right(162)[0].cut_left(118)[0]
        self._gui.add(Target("count", number, lambda: self._shell.push(ask()), takes_focus=False))

    def _compose_winners(self, evening: Evening, area: Rect) -> None:
        gui, gone = self._gui, evening.no_shows
        heading, area = area.cut_top(26, 2)
        gui.canvas.text("Winners so far", heading, 20, gui.colours["accent"], typeface=gui.typeface)
        wins = [win for each in evening.rounds[::-1] for win in each.wins]
        for n, row in gui.rows("winners", area, len(wins), _ROW):
            self._compose_winner(wins[n], wins[n].name in gone, row)

    def _compose_winner(self, win: Win, is_gone: bool, row: Rect) -> None:
        gui, canvas = self._gui, self._gui.canvas
        well(gui, row)
        end, words = row.inset(4).cut_right(104, 6)
        name, prize = words.inset(8, 0).cut_top(20 if win.prize else words.height)
        size = fitting_size(canvas, win.name, name.width, (18, *SQUEEZED), BOLD)
        width = canvas.text(
            win.name, name, size, gui.colours["muted" if is_gone else "text"], bold=True
        )
        canvas.text(win.prize, prize, 15, gui.colours["muted" if is_gone else "accent"])
        if is_gone:
            canvas.fill(Rect(name.x, name.cy, width, 2), gui.colours["danger"])
            canvas.text("Redrawn", end, 17, gui.colours["muted"], "centre", typeface=gui.typeface)
        else:
            button(
                gui, end, Choice("No-show", partial(self._redraw, win.name)), ("absent", win.name)
            )

    def _compose_proof(self, raffle: Raffle, area: Rect) -> None:
        def set_seed(typed: str) -> None:
            raffle.seed = checked_name(typed, "the seed")

        gui, fingerprint = self._gui, raffle.entrants.tally.fingerprint
        labels, values = area.cut_left(104)
        for label, row in zip(
            ("Seed", "Fingerprint" * bool(fingerprint)), labels.rows(40, 6), strict=True
        ):
            gui.canvas.text(label, row, 18, gui.colours["muted"], typeface=gui.typeface)
        seed, digest = values.rows(40, 6)
        if raffle.evening:
            self._compose_copyable("seed", seed, [raffle.seed], 18)
        else:
            target = Target("seed", seed, text=raffle.seed, enter=set_seed)
            text_field(gui, target, "any text, or leave it to chance")
        if fingerprint:
            self._compose_copyable("fingerprint", digest, [fingerprint[:32], fingerprint[32:]], 14)

    def _compose_copyable(self, what: str, rect: Rect, lines: list[str], size: float) -> None:
        def copy() -> None:
            self._shell.set_clipboard("".join(lines))
            self._shell.tell(f"The {what} is copied.")

        ink, room = list_row(self._gui, Target(what, rect, copy)), rect.inset(12, 3)
        for line, row in zip(lines, room.rows(room.height / len(lines)), strict=True):
            self._gui.canvas.text(line, row, size, ink)
