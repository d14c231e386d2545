"""The lists that are kept for later, and the one that is on screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from game.draw.raffle import Raffle
from game.files import FileError
from game.paths import home
from game.storage.name_lists import NameList, NameLists
from game.ui.drawing.rect import Rect
from game.ui.screens.dialogs import Dialog, Prompt, Question
from game.ui.screens.screen import Shell
from game.ui.text.typefaces import BOLD
from game.ui.widgets.buttons import Choice, button, button_row
from game.wording import counted

# The names that were last on screen are kept under a title that no list can be given.
_LATEST = ""


class SavedLists:
    raffle: Raffle

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._file = NameLists(home(), shell.tell)
        self.all = self._file.all()
        self.title = ""
        self._latest = self.all.pop(_LATEST, NameList())
        self._show(self._latest)

    def keep_latest(self) -> None:
        if (latest := self.raffle.saved) != self._latest:
            self._file.keep(_LATEST, latest)
            self._latest = latest

    def load(self, title: str) -> None:
        """With no title, it clears the names."""

        def swap() -> None:
            self._show(self.all.get(title, NameList()))
            self.title = title
            self.keep_latest()

        if self.raffle.evening:
            words = f"Its winners stay in its record, {self.raffle.record}"
            ask(self._shell, "End this draw?", words, "End it", swap)
        elif self._is_unsaved():
            names = counted(len(self.raffle.entrants.all), "name")
            words = f"The {names} on screen will go, and no saved list has them."
            ask(self._shell, "Drop these names?", words, "Drop them", swap)
        else:
            swap()

    def take_over(self, raffle: Raffle) -> None:
        """Show this one without asking. Names that it would push out are saved first."""
        if self._is_unsaved() and raffle.entrants.listed != self.raffle.entrants.listed:
            titles = (f"Earlier list {n}" for n in count(1))
            self._keep(title := next(each for each in titles if each not in self.all))
            self._shell.tell(f"The names that were here are saved as {title}.")
        self.raffle, self.title = raffle, ""
        self.keep_latest()

    def open_record(self, path: Path) -> None:
        raffle = Raffle(self.raffle.saved)
        raffle.resume(path)
        self.take_over(raffle)

    def ask_title(self) -> None:
        title = self.title or f"List {len(self.all) + 1}"
        self._shell.push(Prompt(self._shell, "Name this list", title, self._keep_as))

    def ask_to_forget(self, title: str) -> None:
        def forget() -> None:
            self._file.forget(title)
            del self.all[title]

        words = f"{title} has {counted(len(self.all[title].people), 'name')}."
        ask(self._shell, "Delete this list?", words, "Delete it", forget)

    def _show(self, saved: NameList) -> None:
        self.raffle = Raffle(saved)
        if record := self.raffle.record:
            try:
                self.raffle.resume(record)
            except FileError as error:
                self.raffle.start_afresh()
                self._shell.tell(f"The last draw cannot go on: {error}")

    def _is_unsaved(self) -> bool:
        people = self.raffle.entrants.listed
        return bool(people) and all(people != each.people for each in self.all.values())

    def _keep(self, title: str) -> None:
        saved = self._file.with_own_pictures(replace(self.raffle.saved, seed="", record=""))
        self._file.keep(title, saved)
        self.all[title], self.title = saved, title
        self.raffle.entrants = Raffle(saved).entrants

    def _keep_as(self, title: str) -> None:
        if title == self.title or title not in self.all:
            self._keep(title)
        else:
            words = f"There is already a list called {title}."
            ask(self._shell, "Replace this list?", words, "Replace it", partial(self._keep, title))


class ListsDialog(Dialog):
    def __init__(self, shell: Shell, lists: SavedLists) -> None:
        super().__init__(shell, "Saved lists")
        self._lists = lists
        self.gui.focus = ("list", 0) if lists.all else "Save this list…"

    def compose(self, area: Rect) -> None:
        gui, lists, titles = self.gui, self._lists, list(self._lists.all)
        foot, body = self.frame(area, 48 * min(max(len(titles), 2), 8) + 58).cut_bottom(46, 12)
        for n, row in gui.rows("lists", body, len(titles), 44):
            title = titles[n]
            remove, row = row.cut_right(44, 6)
            size = counted(len(lists.all[title].people), "name")
            load = Choice(title, partial(self.close_and, partial(lists.load, title)), size)
            is_chosen = title == lists.title
            button(gui, row, load, ("list", n), is_chosen=is_chosen, align="left", typeface=BOLD)
            button(gui, remove, Choice("×", partial(lists.ask_to_forget, title)), ("forget", n))
        if not titles:
            words = "A saved list keeps its tickets, pictures and prizes."
            self.canvas.text(words, body, 19, gui.colours["muted"], "centre")
        save = partial(self.close_and, lists.ask_title) if lists.raffle.entrants.all else None
        button_row(gui, foot, [Choice("Save this list…", save), Choice("Close", self.back)])


def ask(shell: Shell, heading: str, words: str, yes: str, action: Callable[[], object]) -> None:
    shell.push(Question(shell, heading, words, [Choice("Cancel", None), Choice(yes, action)]))
