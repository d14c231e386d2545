"""The title screen, with the games running in it."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.ui.drawing.canvas import BLACK, faded
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.screens.screen import PAGE_WIDTH, Screen, Shell
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.parts import Choice, button, button_row, plate
from game.ui.widgets.targets import Target

if TYPE_CHECKING:
    from game.ui.play.demo import Demo

_TALLEST = 740


class TitleScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.gui.focus = next(iter(shell.titles))
        self._demos: dict[str, Demo] = {}
        self._has_been_drawn = False

    def update(self, seconds: float) -> bool:
        waiting = [game for game in self.shell.titles if game not in self._demos]
        # The menu is up first, and the games join it a frame at a time.
        if waiting and self._has_been_drawn:
            from game.ui.play.demo import Demo

            self._demos[waiting[0]] = Demo(waiting[0], self.shell)
            if len(waiting) == 1:
                self._offer_drafts()
        if self.shell.settings.reduced_motion:
            return bool(waiting)
        for demo in self._demos.values():
            demo.update(seconds)
        return True

    def on_press(self, press: Press) -> None:
        games = {str(number): game for number, game in enumerate(self.shell.titles, 1)}
        if game := games.get(press.key) or games.get(press.place):
            self._play(game)
        elif press.means("back"):
            self.gui.focus = "Quit"
        else:
            super().on_press(press)

    def compose(self, area: Rect) -> None:
        self._has_been_drawn = True
        sheet = area.centred(min(area.width - 56, PAGE_WIDTH), min(area.height, _TALLEST) - 28)
        logo, sheet = sheet.cut_top(142, 12)
        icon(self.canvas, self.shell.art, "logo", logo)
        keys, sheet = sheet.cut_bottom(28, 10)
        others, sheet = sheet.cut_bottom(44, 22)
        for game, column in zip(
            self.shell.titles, sheet.columns(len(self.shell.titles), 22), strict=True
        ):
            self._compose_game(game, column)
        choices = [
            Choice("My levels", self.go.my_levels),
            Choice("New level", self.go.new_level),
            Choice("High scores", self.go.scores),
            Choice("Replays", self.go.replays),
            Choice("Settings", self.go.settings),
            Choice("Quit", self.shell.ask_to_quit),
        ]
        button_row(self.gui, others, choices)
        key = self.shell.key_for
        hints = [
            ("← ↑ ↓ →", "choose"),
            (key("confirm"), "play"),
            (key("full_screen"), "full screen"),
        ]
        key_caps(self.gui, keys, hints)

    def _compose_game(self, game: str, column: Rect) -> None:
        canvas = self.canvas
        below, cabinet = column.cut_bottom(42, 8)
        ink = plate(
            self.gui, cabinet, self.gui.add(Target(game, cabinet, partial(self._play, game)))
        )
        name, screen = cabinet.inset(7).cut_bottom(44, 4)
        name = name.inset(10, 0)
        rest = name.cut_left(canvas.text(self.shell.titles[game], name, 28, ink, bold=True), 8)[1]
        # A game's view comes with its demo, after the first frame.
        view = self.shell.view_of(game) if game in self._demos else None
        verb = f"{view.play_label if view else 'Play'} ›"
        canvas.text(verb, rest, 19, faded(ink, 0.85), "right", bold=True)
        levels, daily = below.columns(2, 8)
        label = view.levels_label if view else "Levels"
        button(self.gui, levels, Choice(label, partial(self.go.levels, game)), (game, "levels"))
        today = Choice("Daily", lambda: self.go.daily(game, date.today()))
        if view and not self._demos[game].has_daily:
            today = today._replace(action=None)
        button(self.gui, daily, today, (game, "daily"))
        if game in self._demos:
            self._demos[game].stage.draw(canvas, screen, words=False)
        else:
            canvas.fill(screen, faded(BLACK, 0.7))

    def _play(self, game: str) -> None:
        from game.ui.play.demo import demo_level
        from game.ui.play.library import entries, first_not_won

        if front := self.shell.view_of(game).front_screen():
            self.shell.push(front(self.shell))
        elif (entry := first_not_won(entries(game), self.shell.records)) and entry.level:
            self.go.play(entry.level)
        else:
            self.go.play(demo_level(game))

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
