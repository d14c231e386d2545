"""The levels of one game, or the player's own, with their pictures and bests."""

from functools import partial
from typing import NamedTuple

from game.games import load_level
from game.levels.catalog import user_folder
from game.progress.boards import NORMAL, board_for
from game.ui.drawing.canvas import BLACK, faded
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.hud import clock
from game.ui.play.library import MINE, Entry, entries, first_not_won
from game.ui.play.thumbnails import SHAPE
from game.ui.screens.screen import Screen, Shell
from game.ui.widgets.parts import Choice, button, button_row, plate
from game.ui.widgets.targets import Target

ACROSS = 5
_GAP = 12


class Standing(NamedTuple):
    is_won: bool
    medal: str
    words: str


class LevelsScreen(Screen):
    heading = "Levels"

    def __init__(self, shell: Shell, tab: str = MINE) -> None:
        super().__init__(shell)
        self._tabs = {**shell.titles, MINE: "My levels"}
        self._open(tab)

    def on_show(self) -> None:
        if self._tab == MINE:
            self._entries = entries(MINE)
        self._standings: dict[str, Standing] = {}

    def update(self, seconds: float) -> bool:
        """Reads one level and pictures one in each frame, so that a long list opens at once."""
        entry = next((each for each in self._entries if each.name not in self._standings), None)
        if entry:
            self._standings[entry.name] = self._standing(entry)
        return self.shell.thumbnails.work() or entry is not None

    def on_press(self, press: Press) -> None:
        if (press.key == "PAD_X" or (press.key == "E" and not press.commands)) and self._chosen:
            self._edit()
        elif press.key in ("PAD_LEFTSHOULDER", "PAD_RIGHTSHOULDER"):
            tabs, way = list(self._tabs), 1 if press.key == "PAD_RIGHTSHOULDER" else -1
            self._open(tabs[(tabs.index(self._tab) + way) % len(tabs)])
        else:
            super().on_press(press)

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        colours = self.gui.colours
        tabs, bar = bar.cut_left(580, 12)
        choices = [Choice(title, partial(self._open, tab)) for tab, title in self._tabs.items()]
        button_row(self.gui, tabs, choices, self._tabs[self._tab])
        self.canvas.text(self._progress(), bar, 19, colours["muted"], "right")

        foot, body = body.cut_bottom(42, 12)
        picture_height = (body.columns(ACROSS, _GAP)[0].width - 12) * SHAPE[1] / SHAPE[0]
        rows = -(-len(self._entries) // ACROSS)
        for n, row in self.gui.rows(self._tab, body, rows, picture_height + 60, _GAP):
            for index, place in enumerate(row.columns(ACROSS, _GAP), n * ACROSS):
                if index < len(self._entries):
                    self._compose_entry(index, place)
        if not self._entries:
            words = f"Make a level here, or put level files in {user_folder()}"
            self.canvas.paragraph(words, body.centred(800, 90), 21, colours["muted"], "centre")
        self._compose_foot(foot)

    @property
    def _chosen(self) -> Entry | None:
        """The last to have had the focus."""
        if isinstance(self.gui.focus, int):
            self._index = self.gui.focus
        return self._entries[self._index] if self._index < len(self._entries) else None

    def _open(self, tab: str) -> None:
        self._tab, self._entries, self._standings = tab, entries(tab), {}
        wanted = first_not_won(self._entries, self.shell.records) if tab != MINE else None
        self._index = self._entries.index(wanted) if wanted else 0
        self.gui.focus = self._index if self._entries else "New level"
        scroll = self.gui.scroll_of(tab)
        scroll.offset = max(0, self._index // ACROSS - 1) * 195

    def _standing(self, entry: Entry) -> Standing:
        if entry.is_large:
            return Standing(False, "", "Too large to picture")
        if (level := entry.level) is None or not level.is_played:
            return Standing(False, "", "A game of chance" if level else "Has errors")
        records = self.shell.records
        best = records.scores.progress(level.content, board_for(NORMAL, self.shell.settings.speed))
        words = f"Best {best.best_points:,}" if best.plays else "Not played yet"
        time = f" · {clock(best.best_ticks)}" if best.best_ticks else ""
        return Standing(records.has_won(level), "", words + time)

    def _progress(self) -> str:
        levels = [each.level for each in self._entries if each.name in self._standings]
        winnable = sum(
            bool(each and each.is_played and not each.spec.never_ends) for each in levels
        )
        won = sum(each.is_won for each in self._standings.values())
        return f"{won} of {winnable} won" if winnable and len(levels) == len(self._entries) else ""

    def _compose_entry(self, index: int, place: Rect) -> None:
        canvas, entry = self.canvas, self._entries[index]
        is_lit = self.gui.add(Target(index, place, partial(self._play, entry)))
        ink = plate(self.gui, place, is_lit, index == self._index)
        words, picture = place.inset(6).cut_bottom(44, 4)
        canvas.fill(picture, faded(BLACK, 0.5))
        standing = self._standings.get(entry.name)
        if standing is None:
            return
        if entry.level:
            self.shell.thumbnails.draw(entry.level, picture)
        if is_lit:
            # The pointer would choose other levels on its way to the buttons at the foot.
            corner = Rect(picture.right - 62, picture.bottom - 34, 58, 30)
            button(self.gui, corner, Choice("Edit", self._edit), "corner", takes_focus=False)
        name, best = words.inset(4, 0).cut_top(24)
        canvas.text(entry.level.name if entry.level else entry.path.name, name, 18, ink, bold=True)
        canvas.text(standing.words, best, 15, faded(ink, 0.8))
        if standing.medal:
            icon(
                canvas,
                self.shell.art,
                f"medal.{standing.medal}",
                Rect(picture.right - 44, picture.y, 44, 44),
            )
        elif standing.is_won:
            badge = Rect(picture.right - 56, picture.y + 6, 50, 24)
            canvas.fill(badge, self.gui.colours["good"], 12)
            canvas.text("Won", badge, 15, self.gui.colours["background"], "centre", bold=True)

    def _compose_foot(self, foot: Rect) -> None:
        entry = self._chosen
        level = entry.level if entry and entry.name in self._standings else None
        choices = [
            Choice("New level", self.go.new_level),
            Choice("Edit" if self._tab == MINE else "Edit a copy", self._edit if entry else None),
            Choice(
                "Scores",
                partial(self.go.scores_of, level, "") if level and level.is_played else None,
            ),
        ]
        for choice in choices:
            place, foot = foot.cut_right(140, 8)
            button(self.gui, place, choice)
        hint = f"{level.name}. {level.spec.hint}" if level else ""
        self.canvas.paragraph(hint, foot.inset(4, 0), 16, self.gui.colours["muted"])

    def _play(self, entry: Entry) -> None:
        # Read afresh, since its file may have been saved in the meantime.
        self.go.play(load_level(entry.name))

    def _edit(self) -> None:
        if entry := self._chosen:
            self.go.edit_file(entry.path)
