"""Entering names for a race of chance."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.names import parse_names, read_names
from game.paths import home
from game.storage.name_lists import NameLists
from game.storage.settings import RACE_SECONDS
from game.ui.canvas import faded
from game.ui.icons import fitted
from game.ui.input.bindings import Press
from game.ui.play.entrants import Entrants
from game.ui.play.fixture import Fixture
from game.ui.rect import Rect
from game.ui.views.dialogs import Prompt, Question
from game.ui.views.files import PICTURES, FileChooser
from game.ui.views.view import View
from game.ui.widgets.parts import Choice, button, button_row, plate, seed_field, stepper, text_field
from game.ui.widgets.targets import Target
from game.wording import counted

if TYPE_CHECKING:
    from game.ui.shell import Shell

# The names that were last on screen are kept as a list of their own.
LATEST = "Last used"
_START = "Start the race"
_DURATIONS = (RACE_SECONDS[0], 5, 8, 12, 20, 30, 45, 60, 90, RACE_SECONDS[-1])
_PORTRAIT_BOX = (48, 36)


class PickerView(View):
    heading = "Pick a name"

    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell)
        self._shelf = NameLists(home(), shell.tell)
        self._lists = self._shelf.all()
        self._entrants = Entrants(self._lists.pop(LATEST, []))
        self._list_title = ""
        self._seed = shell.seed
        self.gui.focus = _START

    def on_leave(self) -> None:
        self._shelf.keep(LATEST, self._entrants.names)

    def on_press(self, press: Press) -> None:
        # A letter starts a name, wherever the focus is.
        if len(press.key) == 1 and not press.control:
            self.gui.focus = "add"
        else:
            super().on_press(press)

    def on_paste(self, text: str) -> None:
        if self.gui.entry and len(text.strip().splitlines()) < 2:
            super().on_paste(text)
        else:
            self.gui.finish_entry()
            self._add(parse_names(text))

    def on_drop(self, paths: list[Path], x: float, y: float) -> None:
        self.gui.finish_entry()
        self.gui.pointer = (x, y)
        match self.gui.hovered:
            case Target(id=("name" | "picture", int(index))):
                under: int | None = index
            case _:
                under = None
        for path in paths:
            if path.suffix.lower() not in PICTURES:
                self._read(path)
        if pictures := [path for path in paths if path.suffix.lower() in PICTURES]:
            self._entrants.dress(pictures, under)

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        count = counted(len(self._entrants.all), "horse")
        self.canvas.text(count, bar, 19, self.gui.colours["muted"])
        side, names = body.cut_right(400, 28)
        self._compose_names(names)
        start, side = side.cut_top(60, 12)
        button(self.gui, start, Choice(_START, self._start))
        duration, side = side.cut_top(44, 8)
        seconds = f"about {self.shell.settings.race_seconds} s"
        stepper(self.gui, duration, "Duration", seconds, self._step_duration)
        seed, side = side.cut_top(44, 18)
        seed_field(self.gui, seed, self._seed, self._set_seed, "a fresh one each race")
        self._compose_lists(side)

    def _compose_names(self, area: Rect) -> None:
        gui, entrants = self.gui, self._entrants
        field, area = area.cut_top(46, 10)
        text_field(gui, Target("add", field, enter=self._type), "Type a name and press Enter")
        tools, area = area.cut_bottom(42, 10)
        for n, row in gui.rows("names", area, len(entrants.all), 40):
            self._compose_entrant(n, row)
        if not entrants.all:
            words = (
                "Type names, paste a list, or drop a CSV file here. Drop GIFs to make them the "
                "horses. With no names, six house horses run."
            )
            self.canvas.paragraph(words, area.centred(480, 90), 19, gui.colours["muted"], "centre")
        choices = [
            Choice("Paste", lambda: self._add(parse_names(self.shell.clipboard()))),
            Choice("Open a file…", self._browse_for_names),
            Choice("One picture for all…", partial(self._browse_for_picture, None)),
            Choice("Clear", self._clear if entrants.all else None),
        ]
        button_row(gui, tools, choices)

    def _compose_entrant(self, n: int, row: Rect) -> None:
        gui, art, entrant = self.gui, self.shell.art, self._entrants.all[n]
        number, row = row.cut_left(44, 8)
        self.canvas.text(str(n + 1), number, 17, gui.colours["muted"], "right")
        remove, row = row.cut_right(40, 6)
        picture, name = row.cut_right(68, 6)
        rename = partial(self._entrants.rename, n)
        text_field(gui, Target(("name", n), name, text=entrant.name, enter=rename))
        choose = partial(self._browse_for_picture, n)
        plate(gui, picture, gui.add(Target(("picture", n), picture, choose)))
        own = entrant.picture and art.picture(entrant.picture, *_PORTRAIT_BOX)
        fitted(self.canvas, own or art.clip("horse", "stand", n), picture.inset(2))
        button(gui, remove, Choice("×", partial(rename, "")), ("remove", n))

    def _compose_lists(self, area: Rect) -> None:
        gui, titles = self.gui, list(self._lists)
        heading, area = area.cut_top(26, 4)
        self.canvas.text("SAVED LISTS", heading, 15, gui.colours["muted"], bold=True)
        save, area = area.cut_bottom(42, 10)
        for n, row in gui.rows("lists", area, len(titles), 40):
            title = titles[n]
            remove, row = row.cut_right(40, 6)
            load = Choice(title, partial(self._load, title), str(len(self._lists[title])))
            button(gui, row, load, ("list", n), is_chosen=title == self._list_title, align="left")
            button(gui, remove, Choice("×", partial(self._ask_to_forget, title)), ("forget", n))
        if not titles:
            words = "None yet."
            self.canvas.text(words, area.cut_top(30)[0], 17, faded(gui.colours["muted"], 0.8))
        button(
            gui, save, Choice("Save this list…", self._ask_title if self._entrants.all else None)
        )

    def _start(self) -> None:
        self._shelf.keep(LATEST, self._entrants.names)
        level = self._entrants.level(self.shell.settings.race_seconds)
        self.go.start(Fixture(level, self._seed))

    def _type(self, name: str) -> None:
        self._add([name] if name.strip() else [])

    def _add(self, names: list[str]) -> None:
        self._entrants.add(names)
        self.gui.scroll_of("names").offset = float("inf")

    def _read(self, path: Path) -> None:
        self._add(read_names(path))

    def _clear(self) -> None:
        self._entrants, self._list_title, self.gui.focus = Entrants(), "", "add"

    def _load(self, title: str) -> None:
        self._entrants, self._list_title = Entrants(self._lists[title]), title

    def _set_seed(self, seed: int | None) -> None:
        self._seed = seed

    def _step_duration(self, way: int) -> None:
        now = self.shell.settings.race_seconds
        further = (each for each in _DURATIONS[::way] if (each - now) * way > 0)
        self.shell.change(race_seconds=next(further, now))

    def _browse_for_names(self) -> None:
        suffixes = (".csv", ".tsv", ".txt")
        self.shell.push(FileChooser(self.shell, "Open a list of names", suffixes, self._read))

    def _browse_for_picture(self, index: int | None) -> None:
        def dress(file: Path) -> None:
            self._entrants.dress([file], index)

        self.shell.push(FileChooser(self.shell, "Choose a picture", PICTURES, dress))

    def _ask_title(self) -> None:
        title = self._list_title or f"List {len(self._lists) + 1}"
        self.shell.push(Prompt(self.shell, "Name this list", title, self._ask_to_keep))

    def _ask_to_keep(self, title: str) -> None:
        if title == self._list_title or title not in self._lists:
            self._keep(title)
            return
        choices = [Choice("Cancel", None), Choice("Replace it", partial(self._keep, title))]
        words = f"There is already a list called {title}."
        self.shell.push(Question(self.shell, "Replace this list?", words, choices))

    def _keep(self, title: str) -> None:
        self._shelf.keep(title, self._entrants.names)
        self._lists[title], self._list_title = self._entrants.names, title

    def _ask_to_forget(self, title: str) -> None:
        def forget() -> None:
            self._shelf.forget(title)
            del self._lists[title]

        words = f"{title} has {counted(len(self._lists[title]), 'name')}."
        choices = [Choice("Keep it", None), Choice("Delete it", forget)]
        self.shell.push(Question(self.shell, "Delete this list?", words, choices))
