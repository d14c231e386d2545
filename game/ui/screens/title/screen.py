from collections.abc import Callable
from functools import partial

from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.menu_entry import MenuEntry
from game.ui.screens.screen import PAGE_WIDTH, Screen, Shell
from game.ui.screens.title.booth import Booth
from game.ui.screens.title.entries import CORNER, DOCK, MULTIPLAYER
from game.ui.text.typefaces import DISPLAY
from game.ui.widgets.buttons import Choice, tile
from game.ui.widgets.scenery import backdrop, bunting
from game.ui.widgets.surfaces import board, ribbon

SECONDS_TO_REST = 20
"""With no input for this long, the demo stops and nothing more is drawn."""
_TALLEST = 800
_WIDEST_GAP = 30


class TitleScreen(Screen):
    frame_rate = 24

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._booths = [Booth(shell, self.gui, game, n) for n, game in enumerate(shell.titles)]
        self._running = self._booths[0]
        self._has_been_drawn = self._has_offered_drafts = False
        self.gui.focus = self._running.game

    def on_show(self) -> None:
        self._unloaded = list(self._booths)
        self._has_new_pictures = True

    def update(self, seconds: float) -> bool:
        if self._has_new_pictures:
            self._has_new_pictures = bool(self._unloaded)
            self.shell.art.release_originals()
        # The menu is up first, and the games join it a frame at a time.
        if self._unloaded:
            if self._has_been_drawn:
                self._unloaded.pop(0).load()
            return True
        if not self._has_offered_drafts:
            self._has_offered_drafts = True
            self._offer_drafts()
        return False

    def animate(self, seconds: float) -> Callable[[], None] | None:
        self._running = next((each for each in self._booths if each.has_focus), self._running)
        is_resting = self.shell.idle_seconds > SECONDS_TO_REST
        if is_resting or self.shell.settings.reduced_motion or not self._running.demo:
            return None
        self._running.demo.update(seconds)
        return self._running.draw_demo

    def on_press(self, press: Press) -> None:
        booths = {str(number): each for number, each in enumerate(self._booths, 1)}
        if booth := booths.get(press.key) or booths.get(press.place):
            booth.play()
        elif press.means("back"):
            self.gui.focus = "Quit"
        else:
            super().on_press(press)

    def compose(self, area: Rect) -> None:
        self._has_been_drawn = True
        backdrop(self.canvas, self.shell.art)
        bunting(self.canvas, self.shell.art, 440)
        sheet = area.centred(min(area.width - 32, PAGE_WIDTH), min(area.height, _TALLEST) - 20)
        top, sheet = sheet.cut_top(sheet.height * 0.205, 2)
        foot, sheet = sheet.cut_bottom(116, 12)
        places = sheet.columns(len(self._booths), 18)
        for booth, place in zip(self._booths, places, strict=True):
            booth.compose(place)
        icon(self.canvas, self.shell.art, "logo", top)
        classics, dock = foot.cut_left(places[0].width, 14)
        self._compose_classics(classics.inset(14, 0).cut_top(22)[1].cut_bottom(10)[1])
        self._compose_tiles(DOCK, dock.cut_bottom(2)[1].cut_bottom(90)[0])
        self._compose_tiles(MULTIPLAYER, top.cut_left(250)[0].cut_bottom(12)[1].cut_bottom(84)[0])
        self._compose_tiles(CORNER, top.cut_right(176)[0].cut_bottom(12)[1].cut_bottom(68)[0])

    def _compose_classics(self, area: Rect) -> None:
        board(self.gui, area)
        ribbon(self.gui, "The classics", area.cx, area.y - 12, 20)
        places = area.inset(6).cut_top(8)[1].columns(len(self._booths), 5)
        for booth, place in zip(self._booths, places, strict=True):
            game = booth.game
            mascot = self.shell.view_of(game).mascot if booth.demo else ""
            choice = Choice(self.shell.titles[game], partial(self.go.classic, game), icon=mascot)
            tile(self.gui, place, choice, (game, "classic"))

    def _compose_tiles(self, entries: list[MenuEntry], area: Rect) -> None:
        """Each is as wide as its label needs, and they share what is left."""
        needs = [
            max(56, self.canvas.text_width(each.label, 18, typeface=DISPLAY)) for each in entries
        ]
        spare = min(_WIDEST_GAP, (area.width - sum(needs)) / len(entries))
        area = area.centred(sum(needs) + spare * len(entries), area.height)
        for (label, picture, action), need in zip(entries, needs, strict=True):
            place, area = area.cut_left(need + spare)
            tile(self.gui, place, Choice(label, partial(action, self.shell), icon=picture))

    def _offer_drafts(self) -> None:
        from game.editor.opening import user_drafts
        from game.ui.screens.dialogs import Question

        drafts = user_drafts()
        for path in drafts.pending()[:1]:
            words = f"The editor was closed before your changes to {path.name} were saved."
            choices = [
                Choice("Open it", partial(self.go.edit_file, path)),
                Choice("Later", None),
                Choice("Discard them", partial(drafts.discard, path)),
            ]
            self.shell.push(Question(self.shell, "Unsaved work", words, choices))
