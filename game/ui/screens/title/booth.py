"""One game on the title screen: its demo, its Play button and its modes."""

from functools import partial
from typing import TYPE_CHECKING

from game.ui.drawing.canvas import INK
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import detail_for
from game.ui.play.menu_entry import MenuEntry
from game.ui.screens.screen import Shell
from game.ui.widgets.buttons import Choice, tile
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.surfaces import drawn, plate, symbol
from game.ui.widgets.targets import Target

if TYPE_CHECKING:
    from game.levels.level import Level
    from game.ui.play.demo import Demo


class Booth:
    """It can be drawn before its game has been imported, and `load` then fills it in."""

    def __init__(self, shell: Shell, gui: Gui, game: str, number: int) -> None:
        self.game = game
        self.demo: Demo | None = None
        self.next_level: Level | None = None
        self._shell = shell
        self._gui = gui
        self._number = number
        self._screen = self._roof = Rect(0, 0, 0, 0)

    @property
    def has_focus(self) -> bool:
        focus = self._gui.focus
        return self.game == (focus[0] if isinstance(focus, tuple) else focus)

    def load(self) -> None:
        from game.ui.play.demo import Demo

        self.demo = self.demo or Demo(self.game, self._shell)
        self.next_level = self._find_next_level()

    def play(self) -> None:
        self._shell.go.play(self._find_next_level())

    def compose(self, rect: Rect) -> None:
        gui, canvas = self._gui, self._gui.canvas
        if not drawn(gui, "booth", rect.cut_top(16)[1], self._number):
            canvas.fill(rect, gui.colours["panel"], 20)
        roof = rect.inset(-9, -6).cut_top(72)[0]
        body = rect.inset(20, 14).cut_top(36)[1]
        modes, body = body.cut_bottom(74, 6)
        play, screen = body.cut_bottom(54, 12)
        is_lit = gui.add(Target(self.game, body, self.play))
        canvas.fill(screen.inset(-2), gui.colours["accent"] if is_lit else INK, 8)
        self._compose_play(play, is_lit)
        entries = [MenuEntry("Levels", "map", lambda shell: shell.go.levels(self.game))]
        entries += self._shell.view_of(self.game).modes if self.demo else []
        places = modes.cut_top(70)[0].columns(len(entries), 5)
        for (label, icon, action), place in zip(entries, places, strict=True):
            choice = Choice(label, partial(action, self._shell), icon=icon)
            tile(gui, place, choice, (self.game, label))
        self._screen, self._roof = screen.inset(2), roof
        self._draw_roof()
        self.draw_demo()
        canvas.layer()

    def draw_demo(self) -> None:
        """All that lies within its screen, where the roof's hem hangs too."""
        canvas = self._gui.canvas
        canvas.layer(self._screen)
        with canvas.opaque():
            canvas.fill(self._screen, INK)
        if self.demo:
            self.demo.stage.draw(canvas, self._screen, words=False)
        canvas.layer(self._screen)
        self._draw_roof()

    def _draw_roof(self) -> None:
        gui, canvas, roof, number = self._gui, self._gui.canvas, self._roof, self._number
        if awning := gui.host.art.clip("ui.awning", variant=number):
            texture = awning.texture(0, detail_for(canvas.scale))
            canvas.picture(texture, roof.cx, roof.cy, roof.width, roof.height)
        title, sign = self._shell.titles[self.game], roof.cut_bottom(10)[1]
        size = fitting_size(canvas, title, sign.width * 0.47, (32, 28, 24))
        canvas.lettering(title, sign, size, gui.colours["text"], "centre")

    def _compose_play(self, rect: Rect, is_lit: bool) -> None:
        gui, canvas = self._gui, self._gui.canvas
        ink = plate(gui, rect, is_lit)
        arrow, room = rect.inset(14, 0).cut_left(32, 8)
        symbol(gui, "play", arrow)
        room = room.cut_left(canvas.text("Play", room, 30, ink, typeface=gui.typeface), 12)[1]
        if self.next_level:
            canvas.text(self.next_level.name, room, 17, ink, "right", typeface=gui.typeface)

    def _find_next_level(self) -> "Level":
        from game.ui.play.demo import demo_level
        from game.ui.play.library import next_to_play

        packs = self._shell.view_of(self.game).packs
        return next_to_play(packs, self._shell.records) or demo_level(self.game)
