"""Entering names for a race of chance."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.names.reading import TABLES
from game.names.text import split_text
from game.storage.settings import RACE_SECONDS
from game.ui.drawing.brush import Brush
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.games.race.picker.entrants import Entrant, Entrants
from game.ui.games.race.picker.name_source import NameSource
from game.ui.games.race.picker.name_table import NameTable
from game.ui.games.race.picker.saved_lists import SavedLists
from game.ui.input.bindings import Press
from game.ui.play.request import PlayRequest
from game.ui.screens.files import PICTURES, FileChooser
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.parts import (
    Choice,
    button,
    button_row,
    list_row,
    seed_field,
    signboard,
    stepper,
    symbol,
    text_field,
    well,
)
from game.ui.widgets.targets import Target
from game.wording import counted

_START = "Start the race"
_DURATIONS = (RACE_SECONDS[0], 5, 8, 12, 20, 30, 45, 60, 90, RACE_SECONDS[-1])
_PORTRAIT_BOX = (48, 36)


class PickerScreen(Screen):
    heading = "Pick a name"
    icon = "dice"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._lists = SavedLists(shell, self.gui)
        self._seed = shell.seed
        self.gui.focus = _START

    @property
    def _entrants(self) -> Entrants:
        return self._lists.entrants

    def on_leave(self) -> None:
        self._lists.keep_latest()

    def on_press(self, press: Press) -> None:
        # Letters are for names here, even those that steer in other menus.
        if not press.is_typing or press.key == "SPACE":
            super().on_press(press)

    def on_text(self, text: str) -> None:
        # The pointer may be resting on a name, which typing must not replace unasked.
        if text.strip() and not self.gui.entry and self.gui.focus != "seed":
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
            case Target(id=(_, Entrant() as entrant)):
                under: Entrant | None = entrant
            case _:
                under = None
        pictures = [path for path in paths if path.suffix.lower() in PICTURES]
        lists = [path for path in paths if path not in pictures]

        def take_next() -> None:
            """Each list is shown in turn, and then the pictures go to the names."""
            if lists:
                self._show(NameSource.read(lists.pop(0)), take_next)
            elif pictures:
                self._entrants.dress(pictures, under)

        take_next()

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        count = counted(len(self._entrants.all), "horse")
        self.canvas.lettering(count, bar, 22, self.gui.colours["text"])
        side, names = body.cut_right(410, 14)
        self._compose_names(signboard(self.gui, names))
        start, side = signboard(self.gui, side).cut_top(72, 12)
        button(self.gui, start, Choice(_START, self._start, icon="flag"))
        duration, side = side.cut_top(44, 8)
        seconds = f"about {self.shell.settings.race_seconds} s"
        stepper(self.gui, duration, "Duration", seconds, self._step_duration)
        seed, side = side.cut_top(44, 18)
        seed_field(self.gui, seed, self._seed, self._set_seed, "a fresh one each race")
        self._lists.compose(side)

    def _compose_names(self, area: Rect) -> None:
        gui, entrants = self.gui, self._entrants
        field, area = area.cut_top(46, 10)
        text_field(gui, Target("add", field, enter=self._take), "Type a name and press Enter")
        tools, area = area.cut_bottom(42, 10)
        self._draw_turf(area)
        for n, row in gui.rows("names", area, len(entrants.all), 54, 2):
            self.canvas.fill(row._replace(y=row.bottom, height=2), faded(WHITE, 0.6))
            self._compose_entrant(n, row.inset(4))
        if not entrants.all:
            words = (
                "Type names, paste a list, or drop a spreadsheet here. Drop GIFs to make them the "
                "horses. With no names, six house horses run."
            )
            herd, place = area.centred(560, 190).cut_top(110, 28)
            for n, stall in enumerate(herd.columns(3, 10)):
                fitted(self.canvas, self.shell.art.clip("horse", "stand", n), stall)
            well(gui, place.inset(-14, -8))
            self.canvas.paragraph(words, place, 19, gui.colours["text"], "centre")
        choices = [
            Choice("Paste", lambda: self._take(self.shell.clipboard())),
            Choice("Open a file…", self._browse_for_names),
            Choice("One picture for all…", partial(self._browse_for_picture, None)),
            Choice("Clear", partial(self._lists.load, "") if entrants.all else None),
        ]
        button_row(gui, tools, choices)

    def _draw_turf(self, area: Rect) -> None:
        if turf := self.shell.art.clip("track"):
            self.canvas.layer(area)
            Brush(self.canvas, Lens(area, 1.2, 1.2, area.x, area.y)).tile(turf, 0, area)
            self.canvas.layer()

    def _compose_entrant(self, n: int, row: Rect) -> None:
        gui, art, entrant = self.gui, self.shell.art, self._entrants.all[n]
        number, row = row.cut_left(40, 8)
        self.canvas.lettering(
            str(n + 1), number, 15 if n > 98 else 26, gui.colours["text"], "right"
        )
        remove, row = row.cut_right(40, 6)
        picture, name = row.cut_left(80, 8)
        rename = partial(self._entrants.rename, entrant)
        text_field(gui, Target(("name", entrant), name, text=entrant.name, enter=rename))
        choose = partial(self._browse_for_picture, entrant)
        list_row(gui, Target(("picture", entrant), picture, choose))
        own = entrant.picture and art.picture(entrant.picture, *_PORTRAIT_BOX)
        fitted(self.canvas, own or art.clip("horse", "stand", n), picture.inset(-3))
        list_row(gui, Target(("remove", entrant), remove, partial(rename, "")))
        symbol(gui, "cross", remove.inset(6))

    def _start(self) -> None:
        self._lists.keep_latest()
        level = self._entrants.level(self.shell.settings.race_seconds)
        self.go.start(PlayRequest(level, self._seed))

    def _take(self, text: str) -> None:
        sheet = split_text(text)
        if not sheet.rows:
            return
        # What is typed on one line is never a heading.
        if len(text.strip().splitlines()) == 1:
            self._add([name for row in sheet.rows for name in row.filled])
        elif (source := NameSource([sheet])).is_plain:
            self._add(source.selection.names)
        else:
            self._show(source)

    def _read(self, path: Path) -> None:
        self._show(NameSource.read(path))

    def _show(self, source: NameSource, then: Callable[[], None] = lambda: None) -> None:
        def done(names: list[str]) -> None:
            self._add(names)
            self.gui.focus = _START
            then()

        self.shell.push(NameTable(self.shell, source, self._entrants.room, done))

    def _add(self, names: list[str]) -> None:
        self._entrants.add(names)
        self.gui.scroll_of("names").offset = math.inf

    def _set_seed(self, seed: int | None) -> None:
        self._seed = seed

    def _step_duration(self, way: int) -> None:
        now = self.shell.settings.race_seconds
        further = (each for each in _DURATIONS[::way] if (each - now) * way > 0)
        self.shell.change(race_seconds=next(further, now))

    def _browse_for_names(self) -> None:
        suffixes = (".txt", *TABLES)
        self.shell.push(FileChooser(self.shell, "Open a list of names", suffixes, self._read))

    def _browse_for_picture(self, entrant: Entrant | None) -> None:
        def dress(file: Path) -> None:
            self._entrants.dress([file], entrant)

        self.shell.push(FileChooser(self.shell, "Choose a picture", PICTURES, dress))
