"""The organiser's screen: names go in, and a draw or a classic race comes out."""

import math
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.draw.entrants import Entrants, Person
from game.draw.entries import Entry
from game.draw.name_source import NameSource
from game.draw.raffle import Raffle
from game.ecs import rng
from game.errors import UserError
from game.games.race.variations import race_between
from game.limits import IMAGE_SUFFIXES
from game.names.reading import TABLES
from game.names.text import split_text
from game.storage.name_lists import NameList
from game.storage.settings import RACE_SECONDS
from game.ui.drawing.rect import Rect
from game.ui.games.race.faces import Faces
from game.ui.games.race.picker.name_table import NameTable
from game.ui.games.race.picker.prize_board import PrizeBoard
from game.ui.games.race.picker.roster import Roster
from game.ui.games.race.picker.saved_lists import ListsDialog, SavedLists, ask
from game.ui.games.race.picker.show_screen import ShowScreen
from game.ui.input.bindings import Press
from game.ui.play.request import PlayRequest
from game.ui.screens.dialogs import Question
from game.ui.screens.files import FileChooser
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.buttons import Choice, button, button_row, tile
from game.ui.widgets.dials import arrows
from game.ui.widgets.fields import text_field
from game.ui.widgets.surfaces import plate, signboard
from game.ui.widgets.targets import Target
from game.wording import counted

_START, _CLASSIC = "start", "Classic race"
_DURATIONS = (RACE_SECONDS[0], 5, 8, 12, 20, 30, 45, 60, 90, RACE_SECONDS[-1])
_RECORD = ".json"


class PickerScreen(Screen):
    heading = "Prize draw"
    has_plain_type = True
    icon = "ticket"

    def __init__(self, shell: Shell, given: NameList | None = None, no_show: str = "") -> None:
        """`given` is from the command line, and takes the place of the latest list."""
        super().__init__(shell)
        self._lists = SavedLists(shell)
        self._faces = Faces(shell.tell)
        self._roster = Roster(self.gui, self._faces, self._browse_for_picture)
        self._prizes = PrizeBoard(shell, self.gui, self._start)
        self._no_show = no_show
        if given:
            self._take_over(given)
        if shell.seed is not None and not self._raffle.evening:
            self._raffle.seed = str(shell.seed)
        self.gui.focus = _START

    @property
    def _raffle(self) -> Raffle:
        return self._lists.raffle

    @property
    def _entrants(self) -> Entrants:
        return self._raffle.entrants

    def update(self, seconds: float) -> bool:
        return self._faces.poll()

    def on_show(self) -> None:
        no_show, self._no_show = self._no_show, ""
        if no_show:
            self._start(no_show)

    def on_leave(self) -> None:
        self._lists.keep_latest()

    def on_press(self, press: Press) -> None:
        match self.gui.focus:
            # A pointer that rests on the list must not turn Enter into an edit, or a removal.
            case (_, Person()) if press.key == "ENTER" and self.canvas.area.contains(
                *self.gui.pointer
            ):
                self.gui.focus = _START
        # Letters are for names here, even those that steer in other menus.
        if not press.is_typing or press.key == "SPACE":
            super().on_press(press)

    def deliver(self, press: Press) -> None:
        was_typing = bool(self.gui.entry)
        super().deliver(press)
        match self.gui.focus:
            case ("prize", int(n)) if was_typing and press.key == "ENTER" and not self.gui.entry:
                self.gui.focus = ("prize", n + 1) if n + 1 < len(self._raffle.prizes) else _START

    def on_text(self, text: str) -> None:
        # The pointer may be resting on a name, which typing must not replace unasked.
        match self.gui.focus:
            case "seed" | ("prize" | "tickets", _):
                pass
            case _ if text.strip() and not self.gui.entry:
                self.gui.focus = "add"
        super().on_text(text)

    def on_paste(self, text: str) -> None:
        if self.gui.entry and len(text.strip().splitlines()) < 2 and "\t" not in text:
            super().on_paste(text)
        else:
            self.gui.finish_entry()
            self._take(text)

    def on_drop(self, paths: list[Path], x: float, y: float) -> None:
        self.gui.finish_entry()
        self.gui.pointer = (x, y)
        match self.gui.hovered:
            case Target(id=(_, Person() as entrant)):
                under: Person | None = entrant
            case _:
                under = None
        pictures = [picture for path in paths for picture in _pictures_at(path)]
        lists = [path for path in paths if not _pictures_at(path)]

        def take_next() -> None:
            """Each list is shown in turn, and then the pictures go to the names."""
            if lists:
                self._read(lists.pop(0), take_next)
            elif pictures:
                self._dress(pictures, under)

        take_next()

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        self._compose_bar(bar)
        side, names = body.cut_right(450, 14)
        self._compose_names(signboard(self.gui, names))
        evening = self._raffle.evening
        start, side = signboard(self.gui, side).cut_top(66, 10)
        label = f"Draw round {len(evening.rounds) + 1}" if evening else "To the start line"
        button(self.gui, start, Choice(label, self._start, icon="flag"), _START)
        if evening:
            tools, side = side.cut_bottom(62, 4)
            choices = (
                Choice("Watch again", self._watch_again, icon="replay"),
                Choice("Spreadsheet", self._export, icon="file"),
                Choice("The record", self._tell_of_record, icon="folder"),
                Choice("New draw", self._ask_to_start_afresh, icon="retry"),
            )
            for choice, place in zip(choices, tools.columns(len(choices)), strict=True):
                tile(self.gui, place, choice)
        self._prizes.compose(self._raffle, side)

    def _compose_bar(self, bar: Rect) -> None:
        gui, tally, step = self.gui, self._entrants.tally, self._step_duration
        dial, bar = bar.cut_right(186, 6)
        classic, bar = bar.cut_right(196, 12)
        words = (
            f"{counted(len(tally.pool.entrants), 'entrant')} · {counted(tally.tickets, 'ticket')}"
        )
        self.canvas.lettering(words, bar, 22 if len(words) < 30 else 17, gui.colours["text"])
        button(gui, classic, Choice(_CLASSIC, self._race, icon="dice"))
        ink = plate(gui, dial, gui.add(Target("Duration", dial, partial(step, 1), step)))
        arrows(gui, dial, "Duration", f"Classic: {self.shell.settings.race_seconds} s", step, ink)

    def _compose_names(self, area: Rect) -> None:
        gui, is_open = self.gui, not self._raffle.evening
        field, area = area.cut_top(46, 10)
        if is_open:
            text_field(gui, Target("add", field, enter=self._take), "Type a name and press Enter")
        else:
            words = f"The list is settled, and {self._raffle.left:,} can still win"
            self.canvas.lettering(words, field, 22, gui.colours["text"], "centre")
        tools, area = area.cut_bottom(42, 10)
        self._roster.compose(self._raffle, area)
        choices = [
            Choice("Open a file…", self._browse_for_names),
            Choice("Paste", (lambda: self._take(self.shell.clipboard())) if is_open else None),
            Choice("Picture for all…", partial(self._browse_for_picture, None)),
            Choice("Lists…", lambda: self.shell.push(ListsDialog(self.shell, self._lists))),
            Choice("Clear", partial(self._lists.load, "") if self._entrants.all else None),
        ]
        button_row(gui, tools, choices)

    def _take_over(self, given: NameList) -> None:
        raffle = Raffle(given)
        if raffle.record and raffle.record.exists():
            # A record holds no pictures, but the list that was last on screen may.
            raffle.entrants = raffle.entrants if given.people else self._entrants
            raffle.resume(raffle.record)
        elif not given.people:
            raffle.entrants = self._entrants
        self._lists.take_over(raffle)

    def _start(self, no_show: str = "") -> None:
        self._raffle.check(1 if no_show else len(self._raffle.prizes))
        self._lists.keep_latest()
        self.shell.push(ShowScreen(self.shell, self._lists, self._faces, no_show))
        self.gui.focus = _START

    def _watch_again(self) -> None:
        self.shell.push(ShowScreen(self.shell, self._lists, self._faces, is_rerun=True))

    def _export(self) -> None:
        self.shell.tell(f"Saved as {self._raffle.export()}")

    def _tell_of_record(self) -> None:
        path = str(self._raffle.record)
        words = f"Every round is saved in {path}. Anyone can check it with tricade draw --verify."
        ask(
            self.shell,
            "The record",
            words,
            "Copy its path",
            partial(self.shell.set_clipboard, path),
        )

    def _ask_to_start_afresh(self) -> None:
        words = "Everyone can win again, on a new seed. This draw's record is kept."
        ask(self.shell, "Start a new draw?", words, "Start afresh", self._raffle.start_afresh)

    def _race(self) -> None:
        level = race_between(self._entrants.listed, self.shell.settings.race_seconds)
        typed = self._raffle.seed
        self._lists.keep_latest()
        is_number = typed.isascii() and typed.isdigit() and int(typed) < rng.SEEDS
        seed = int(typed) if is_number else rng.stream(0, typed) if typed else None
        self.go.start(PlayRequest(level, seed))
        if len({each.tickets for each in self._entrants.all} - {0}) > 1:
            self.shell.tell("Tickets do not count in the classic race: all have the same chance.")

    def _check_is_open(self) -> None:
        if self._raffle.evening:
            raise UserError("This draw's list is settled. Choose New draw to change it.")

    def _take(self, text: str) -> None:
        sheet = split_text(text)
        if not sheet.rows:
            return
        self._check_is_open()
        # What is typed on one line is never a heading.
        if len(text.strip().splitlines()) == 1:
            self._add([Entry(name) for row in sheet.rows for name in row.filled])
        elif (source := NameSource([sheet])).is_plain:
            self._add(source.entries())
        else:
            self._show(source)

    def _read(self, path: Path, then: Callable[[], None] = lambda: None) -> None:
        if path.suffix.lower() == _RECORD:
            self._lists.open_record(path)
            then()
        else:
            self._check_is_open()
            self._show(NameSource.read(path), then)

    def _show(self, source: NameSource, then: Callable[[], None] = lambda: None) -> None:
        def done(entries: list[Entry], replaces: bool) -> None:
            if replaces:
                self._lists.take_over(Raffle(replace(self._raffle.saved, people=())))
            self._add(entries)
            self._lists.keep_latest()
            self.gui.focus = _START
            then()

        self.shell.push(NameTable(self.shell, source, len(self._entrants.all), done))

    def _add(self, entries: list[Entry]) -> None:
        self.gui.scroll_of("names").offset = math.inf if self._entrants.all else 0
        self._entrants.add(entries)

    def _dress(self, files: list[Path], entrant: Person | None) -> None:
        if entrant and len(files) == 1:
            self._entrants.give_picture(files[0], entrant)
        elif note := self._entrants.dress(files):
            self.shell.tell(note)

    def _step_duration(self, way: int) -> None:
        now = self.shell.settings.race_seconds
        further = (each for each in _DURATIONS[::way] if (each - now) * way > 0)
        self.shell.change(race_seconds=next(further, now))

    def _browse_for_names(self) -> None:
        suffixes, heading = (".txt", *TABLES, _RECORD), "Open a list, or a draw's record"
        self.shell.push(FileChooser(self.shell, heading, suffixes, self._read))

    def _browse_for_picture(self, entrant: Person | None) -> None:
        def give(file: Path | None) -> None:
            self._entrants.give_picture(file, entrant)

        def browse() -> None:
            self.shell.push(FileChooser(self.shell, "Choose a picture", IMAGE_SUFFIXES, give))

        if count := sum(
            bool(each.picture) for each in ([entrant] if entrant else self._entrants.all)
        ):
            whose = entrant.name if entrant else counted(count, "person", "people")
            words = f"This replaces the picture of {whose}."
            choices = [
                Choice("Cancel", None),
                Choice("Choose another…", browse),
                Choice("No picture", partial(give, None)),
            ]
            self.shell.push(Question(self.shell, "Change the picture?", words, choices))
        else:
            browse()


def _pictures_at(path: Path) -> list[Path]:
    """The file itself, or those in the folder."""
    files = sorted(path.glob("[!.]*")) if os.path.isdir(path) else [path]  # noqa: PTH112
    return [file for file in files if file.suffix.lower() in IMAGE_SUFFIXES]
