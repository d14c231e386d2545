"""The name picker's lists, which are kept for later races."""

from collections.abc import Callable
from functools import partial

from game.paths import home
from game.storage.name_lists import NameLists
from game.ui.drawing.canvas import faded
from game.ui.drawing.rect import Rect
from game.ui.games.race.picker.entrants import Entrants
from game.ui.screens.dialogs import Prompt, Question
from game.ui.screens.screen import Shell
from game.ui.text.typefaces import BOLD
from game.ui.widgets.gui import Gui
from game.ui.widgets.parts import Choice, button
from game.wording import counted

# The names that were last on screen are kept under a title that no list can be given.
_LATEST = ""


class SavedLists:
    def __init__(self, shell: Shell, gui: Gui) -> None:
        self._shell = shell
        self._gui = gui
        self._file = NameLists(home(), shell.tell)
        self._lists = self._file.all()
        self._title = ""
        self.entrants = Entrants(self._lists.pop(_LATEST, []))
        """Those on screen."""

    def keep_latest(self) -> None:
        self._file.keep(_LATEST, self.entrants.names)

    def load(self, title: str) -> None:
        """With no title, it clears the names."""

        def replace() -> None:
            self.entrants, self._title = Entrants(self._lists.get(title, [])), title

        names = self.entrants.names
        if not names or names in self._lists.values():
            replace()
        else:
            words = (
                f"The {counted(len(names), 'name')} on screen will go, and no saved list has them."
            )
            self._ask("Drop these names?", words, "Drop them", replace)

    def compose(self, area: Rect) -> None:
        gui, titles = self._gui, list(self._lists)
        heading, area = area.cut_top(26, 4)
        gui.canvas.text("Saved lists", heading, 21, gui.colours["accent"], typeface=gui.typeface)
        save, area = area.cut_bottom(42, 10)
        for n, row in gui.rows("lists", area, len(titles), 40):
            title = titles[n]
            remove, row = row.cut_right(40, 6)
            load = Choice(title, partial(self.load, title), str(len(self._lists[title])))
            button(
                gui,
                row,
                load,
                ("list", n),
                is_chosen=title == self._title,
                align="left",
                typeface=BOLD,
            )
            button(gui, remove, Choice("×", partial(self._ask_to_forget, title)), ("forget", n))
        if not titles:
            gui.canvas.text("None yet.", area.cut_top(30)[0], 17, faded(gui.colours["muted"], 0.8))
        button(gui, save, Choice("Save this list…", self._ask_title if self.entrants.all else None))

    def _ask(self, heading: str, words: str, yes: str, action: Callable[[], None]) -> None:
        choices = [Choice("Cancel", None), Choice(yes, action)]
        self._shell.push(Question(self._shell, heading, words, choices))

    def _ask_title(self) -> None:
        title = self._title or f"List {len(self._lists) + 1}"
        self._shell.push(Prompt(self._shell, "Name this list", title, self._keep_as))

    def _keep_as(self, title: str) -> None:
        def keep() -> None:
            self._file.keep(title, self.entrants.names)
            self._lists[title], self._title = self.entrants.names, title

        if title == self._title or title not in self._lists:
            keep()
        else:
            self._ask(
                "Replace this list?", f"There is already a list called {title}.", "Replace it", keep
            )

    def _ask_to_forget(self, title: str) -> None:
        def forget() -> None:
            self._file.forget(title)
            del self._lists[title]

        words = f"{title} has {counted(len(self._lists[title]), 'name')}."
        self._ask("Delete this list?", words, "Delete it", forget)
