"""What a party can play: the cup, any contest, and every pack together."""

from functools import partial

from game.games import load_level, load_pack
from game.levels.pack import Pack
from game.together.contests import PACK
from game.ui.drawing.canvas import INK
from game.ui.drawing.rect import Rect
from game.ui.play.library import Entry
from game.ui.play.party import Party
from game.ui.play.thumbnails import ASPECT
from game.ui.screens.packs.covers import covers_for
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.together.cup import NAME
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.surfaces import plate, signboard
from game.ui.widgets.targets import Target

_ACROSS = 4


class GamesScreen(Screen):
    heading = "What shall we play?"
    icon = "together"

    def __init__(self, shell: Shell, party: Party) -> None:
        super().__init__(shell)
        self._party = party
        self._packs = [("together", load_pack(PACK))]
        for game in shell.titles:
            mascot = shell.view_of(game).mascot
            self._packs += [(mascot, each.pack) for each in covers_for(shell, game)]
        self._open(self._packs[0][1])
        self.gui.focus = NAME

    def update(self, seconds: float) -> bool:
        return self.shell.thumbnails.work()

    def compose(self, area: Rect) -> None:
        gui = self.gui
        side, shelf = self.page(area)[1].cut_left(270, 10)
        cup, side = side.cut_top(64, 12)
        button(gui, cup, Choice(NAME, partial(self.go.cup_draw, self._party), icon="trophy"))
        for n, row in gui.rows("packs", side, len(self._packs), 56, 0):
            picture, pack = self._packs[n]
            choice = Choice(pack.name, partial(self._open, pack), icon=picture)
            is_open = pack is self._pack
            button(gui, row.inset(4), choice, pack.id, is_chosen=is_open, align="left")
        words, grid = signboard(gui, shelf, self._pack.name).cut_top(40, 2)
        self.canvas.text(self._terms(), words, 19, gui.colours["text"], "centre")
        name, height = ("levels", self._pack.id), grid.width / _ACROSS / ASPECT + 38
        for n, cell in gui.grid(name, grid, len(self._entries), _ACROSS, height, 0):
            self._compose_level(self._entries[n], cell.inset(5))

    def _terms(self) -> str:
        first = self._entries[0].level
        if first and first.spec.is_shared and not first.spec.contest:
            return "All on one side. Nobody is out while a friend is still going."
        return "Everyone for themselves."

    def _compose_level(self, entry: Entry, cell: Rect) -> None:
        gui, level = self.gui, entry.level
        ink = plate(gui, cell, gui.add(Target(entry.name, cell, partial(self._play, entry))))
        label, picture = cell.inset(8, 7).cut_bottom(30)
        self.canvas.fill(picture, INK)
        if level:
            self.shell.thumbnails.draw(level, picture)
        name = level.name if level else entry.path.stem
        size = fitting_size(self.canvas, name, label.width, (19, 17, 14))
        self.canvas.text(name, label, size, ink, "centre", typeface=gui.typeface)

    def _open(self, pack: Pack) -> None:
        self._pack, self._entries = pack, [Entry(*each) for each in pack.levels.items()]

    def _play(self, entry: Entry) -> None:
        self.go.party_play(self._party, load_level(entry.name), None)
