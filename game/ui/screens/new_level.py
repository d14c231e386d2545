"""Choosing the game and the name of a new level."""

from functools import partial
from pathlib import Path

from game.editor.opening import new_document
from game.games import GAMES
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.screens.screen import Screen, Shell
from game.ui.text.typefaces import DISPLAY
from game.ui.widgets.fields import text_field
from game.ui.widgets.surfaces import plate, signboard
from game.ui.widgets.targets import Target


class NewLevelScreen(Screen):
    heading = "New level"
    icon = "pencil"
    default_name = "My level"

    def __init__(self, shell: Shell, path: Path | None = None) -> None:
        super().__init__(shell)
        self._path = path
        self._name = path.stem if path else self.default_name
        self.gui.focus = "name"

    def compose(self, area: Rect) -> None:
        canvas, colours = self.canvas, self.gui.colours
        body = signboard(self.gui, self.page(area)[1].centred(980, 500)).inset(14, 12)
        label, body = body.cut_top(34, 4)
        canvas.text("What is it called?", label, 24, colours["text"], typeface=DISPLAY)
        field, body = body.cut_top(48, 30)
        text_field(self.gui, Target("name", field, text=self._name, enter=self._rename))
        label, body = body.cut_top(34, 4)
        canvas.text("Which game is it for?", label, 24, colours["text"], typeface=DISPLAY)
        titles = self.shell.titles
        for game, place in zip(titles, body.cut_top(250)[0].columns(len(titles), 18), strict=True):
            view = self.shell.view_of(game)
            ink = plate(
                self.gui, place, self.gui.add(Target(game, place, partial(self._make, game)))
            )
            picture, words = place.inset(12, 16).cut_top(112, 10)
            icon(canvas, self.shell.art, view.mascot, picture)
            name, pitch = words.cut_top(36)
            canvas.text(titles[game], name, 30, ink, "centre", typeface=DISPLAY)
            canvas.paragraph(view.pitch, pitch, 17, ink, "centre")

    def _rename(self, name: str) -> None:
        self._name = name.strip() or self._name
        if self.gui.focus == "name":
            self.gui.focus = next(iter(self.shell.titles))

    def _make(self, game: str) -> None:
        self.make(game, self._name)

    def make(self, game: str, name: str) -> None:
        self.shell.go_instead.edit(new_document(GAMES[game], name, self._path))
