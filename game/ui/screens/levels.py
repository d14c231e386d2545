"""The player's own levels and packs, with their pictures and bests."""

from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.games import load_level, load_pack
from game.levels.catalog import installed_packs, own_packs, user_folder
from game.levels.pack import SUFFIX
from game.levels.problems import LevelError
from game.ui.drawing.canvas import BLACK, faded
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.library import Entry, best_line, own_entries
from game.ui.play.thumbnails import ASPECT
from game.ui.screens.packs.covers import Cover
from game.ui.screens.screen import Screen
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.empty import empty_board
from game.ui.widgets.fitting import whole_text
from game.ui.widgets.prizes import star_row
from game.ui.widgets.surfaces import plate, symbol, well
from game.ui.widgets.targets import Target
from game.wording import counted

_ACROSS = 5
_GAP = 6


class Standing(NamedTuple):
    name: str
    words: str
    stars: tuple[bool, ...] = ()
    cover: Cover | None = None


class LevelsScreen(Screen):
    heading = "My levels"
    icon = "folder"
    _index = 0

    def on_show(self) -> None:
        self._installed = installed_packs()
        self._packs = [Entry(str(each), each) for each in (*own_packs(), *self._installed)]
        self._entries = self._packs + own_entries()
        self._standings: dict[str, Standing] = {}
        self._index = min(self._index, max(0, len(self._entries) - 1))
        self.gui.focus = self._index if self._entries else "New level"

    def update(self, seconds: float) -> bool:
        """Reads one level and pictures one in each frame, so that a long list opens at once."""
        entry = next((each for each in self._entries if each.name not in self._standings), None)
        if entry:
            read = self._pack_standing if entry in self._packs else self._standing
            self._standings[entry.name] = read(entry)
        return self.shell.thumbnails.work() or entry is not None

    def on_press(self, press: Press) -> None:
        if press.asks_to_edit and self._chosen:
            self._edit()
        else:
            super().on_press(press)

    def compose(self, area: Rect) -> None:
        bar, body = self.page(area)
        new_level = Choice("New level", self.go.new_level, icon="plus")
        new_pack = Choice("New pack", self.go.new_pack, icon="map")
        if not self._entries:
            self._compose_empty(body, new_level, new_pack)
            return
        for choice in (new_pack, new_level):
            place, bar = bar.cut_right(170, 10)
            button(self.gui, place, choice)
        foot, body = body.cut_bottom(44, 12)
        height = (body.columns(_ACROSS, _GAP)[0].width - 18) / ASPECT + 68
        for index, place in self.gui.grid(
            "levels", body, len(self._entries), _ACROSS, height, _GAP
        ):
            self._compose_entry(index, place.inset(3, 4))
        if entry := self._chosen:
            self._compose_foot(foot, entry)

    @property
    def _chosen(self) -> Entry | None:
        """The last to have had the focus."""
        if isinstance(self.gui.focus, int):
            self._index = self.gui.focus
        return self._entries[self._index] if self._index < len(self._entries) else None

    def _standing(self, entry: Entry) -> Standing:
        if (level := entry.level) is None:
            return Standing(
                entry.path.name, "Too large to picture" if entry.is_large else "Has errors"
            )
        if not level.is_played:
            return Standing(level.name, "A game of chance")
        records = self.shell.records
        words = best_line(level, records, self.shell.settings.speed) or "Not played yet"
        earned = tuple(each.earned for each in records.career.stars(level))
        return Standing(level.name, words, earned)

    def _pack_standing(self, entry: Entry) -> Standing:
        with suppress(LevelError):
            pack = load_pack(entry.path)
            return Standing(
                pack.name, f"A pack of {counted(len(pack.levels), 'level')}", cover=Cover(pack)
            )
        return Standing(entry.path.name, "A pack that has errors")

    def _compose_empty(self, area: Rect, new_level: Choice, new_pack: Choice) -> None:
        gui, canvas = self.gui, self.canvas
        room = empty_board(
            gui, area, self.icon, "The levels that you make or add will be here.", 270
        )
        ways = (
            (new_level, "Start from a level that works, and change it in the editor."),
            (new_pack, "Put levels in order, with your own pictures and sounds."),
        )
        room = room.cut_top(12)[1]
        for choice, words in ways:
            row, room = room.cut_top(54, 12)
            place, row = row.cut_left(210, 20)
            button(gui, place, choice)
            canvas.text(words, row, 19, gui.colours["text"])
        well(gui, room)
        lines = (
            "To change one of Tricade's levels, choose Edit on its map. The copy is kept here.",
            f"To add a friend's pack, drop its {SUFFIX} file on this window.",
            "To add a level, put its file in this folder:",
        )
        rows = room.centred(room.width - 32, 28 * 4).rows(28)
        for line, row in zip(lines, rows, strict=False):
            canvas.text(line, row, 18, gui.colours["text"], "centre")
        whole_text(canvas, str(user_folder()), rows[-1], 17, gui.colours["accent"])

    def _compose_entry(self, index: int, place: Rect) -> None:
        canvas, entry = self.canvas, self._entries[index]
        is_lit = self.gui.add(Target(index, place, partial(self._play, entry)))
        ink = plate(self.gui, place, is_lit, index == self._index)
        words, picture = place.inset(6).cut_bottom(44, 4)
        canvas.fill(picture, faded(BLACK, 0.5))
        standing = self._standings.get(entry.name)
        if standing is None:
            return
        if standing.cover:
            standing.cover.draw(self.shell, picture)
            symbol(self.gui, "map", Rect(picture.x, picture.y, 44, 44))
        elif entry.level:
            self.shell.thumbnails.draw(entry.level, picture)
        if is_lit:
            # The pointer would choose other levels on its way to the buttons at the foot.
            corner = Rect(picture.right - 62, picture.bottom - 34, 58, 30)
            button(self.gui, corner, Choice("Edit", self._edit), "corner", takes_focus=False)
        name, best = words.inset(4, 0).cut_top(24)
        canvas.text(standing.name, name, 18, ink, typeface=self.gui.typeface)
        canvas.text(standing.words, best, 15, faded(ink, 0.8))
        star_row(self.gui, picture.right - 44, picture.y + 20, 28, standing.stars)

    def _compose_foot(self, foot: Rect, entry: Entry) -> None:
        standing = self._standings.get(entry.name)
        level = entry.level if standing else None
        scores = partial(self.go.scores_of, level, "") if level and level.is_played else None
        choices = [
            Choice("Edit", self._edit, icon="pencil"),
            Choice("Scores", scores, icon="scores"),
        ]
        if standing and entry.path in self._installed:
            choices[1] = Choice(
                "Remove", partial(self.go.remove_pack, entry.path, standing.name), icon="cross"
            )
        for choice in choices:
            place, foot = foot.cut_right(140, 10)
            button(self.gui, place, choice)
        if level:
            well(self.gui, foot)
            self.canvas.text(
                f"{level.name}. {level.spec.hint}", foot.inset(14, 0), 16, self.gui.colours["text"]
            )

    def _play(self, entry: Entry) -> None:
        # Read afresh, since its file may have been saved in the meantime.
        if entry in self._packs:
            self.go.pack(load_pack(entry.path))
        else:
            self.go.play(load_level(entry.name))

    def _edit(self) -> None:
        if entry := self._chosen:
            (self.go.edit_pack if entry in self._packs else self.go.edit_file)(entry.path)
