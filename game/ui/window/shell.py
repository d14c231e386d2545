"""All that the screens share, and the stack that they stand in."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from game.errors import UserError
from game.paths import home
from game.storage.settings import Settings, SettingsStore
from game.ui import games
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.skin import Skin
from game.ui.drawing.skin_files import DEFAULT_SKIN, read_skin
from game.ui.drawing.textures import Art
from game.ui.input.bindings import Bindings
from game.ui.screens.routes import Routes
from game.ui.screens.screen import Screen
from game.ui.systems.audio import Audio
from game.ui.window.notices import Notices
from game.ui.window.transitions import Transitions

if TYPE_CHECKING:
    from game.progress.records import Records
    from game.ui.play.game_view import GameView
    from game.ui.play.thumbnails import Thumbnails


class WindowShell:
    """The `Shell` that screens are given."""

    def __init__(self, seed: int | None, skin: Skin | None, clipboard: Callable[[], str]) -> None:
        self.seed = seed
        self.titles: Mapping[str, str] = games.TITLES
        self.stick: Callable[[int], tuple[float, float]] = lambda _: (0, 0)
        self.clipboard = clipboard
        self.set_clipboard: Callable[[str], object] = lambda _: None
        self.notices = Notices()
        self.transitions = Transitions()
        self.idle_seconds = 0.0
        self.used_controls: set[object] = set()
        self._store = SettingsStore(home(), self.tell)
        self._layout: dict[str, str] = {}
        self.bindings = Bindings(self.settings.keys)
        self.canvas = Canvas()
        self.art = Art(skin or self._saved_skin(), self.tell)
        self.audio = Audio(self.settings, self.tell_mistake)
        self.go = Routes(self, self.push)
        self.go_instead = Routes(self, self.replace)
        self.screens: list[Screen] = []
        self.on_gamepad = False
        self.is_running = True

    # These two import the simulation, which the menu's first frame can do without.
    @cached_property
    def records(self) -> "Records":
        from game.progress.records import Records

        return Records(home(), self.tell)

    @cached_property
    def thumbnails(self) -> "Thumbnails":
        from game.ui.play.thumbnails import Thumbnails

        return Thumbnails(self)

    @property
    def settings(self) -> Settings:
        return self._store.current

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def shown(self) -> list[Screen]:
        """The top screen, and those that show through it."""
        first = max(n for n, screen in enumerate(self.screens) if not (n and screen.is_overlay))
        return self.screens[first:]

    def view_of(self, game: str) -> "GameView":
        return games.view_of(game)

    def tell(self, message: str) -> None:
        self.notices.tell(message)

    def change(self, **fields: object) -> None:
        if isinstance(skin := fields.get("skin"), str):
            self.art = Art(read_skin(skin), self.tell)
        self._store.change(**fields)
        self.bindings = Bindings(self.settings.keys, self._layout)
        self.audio.configure(self.settings)

    def learn_layout(self, names: dict[str, str]) -> None:
        """Takes the names of some keys, by their places."""
        self._layout |= names
        self.bindings = Bindings(self.settings.keys, self._layout)

    def key_for(self, command: str) -> str:
        return self.bindings.label(command, self.on_gamepad)

    def push(self, screen: Screen) -> None:
        if self.screens:
            self.screen.gui.let_go()
            self.screen.on_unfocus()
            screen.gui.is_plain |= screen.is_overlay and self.screen.gui.is_plain
        self.screens.append(screen)
        screen.on_show()

    def replace(self, screen: Screen) -> None:
        self.screens.pop().on_leave()
        self.push(screen)

    def pop(self) -> None:
        """Go back one screen, or to the title if the game was started past it."""
        self.screens.pop().on_leave()
        if self.screens:
            self.screen.on_show()
        else:
            self.go.title()

    def ask_to_quit(self) -> None:
        """A screen with unsaved work comes to the front, and asks what to do with it."""
        unsaved = next((screen for screen in self.screens if screen.has_unsaved_work), None)
        if unsaved is None:
            self.quit()
            return
        while self.screen is not unsaved:
            self.pop()
        unsaved.settle(self.quit)

    def quit(self) -> None:
        self.is_running = False

    def close(self) -> None:
        while self.screens:
            self.screens.pop().on_leave()
        self.records.close()
        self._store.change()
        self.audio.close()

    @contextmanager
    def telling_mistakes(self) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.audio.play("error")
            self.tell_mistake(error)

    def tell_mistake(self, error: UserError) -> None:
        self.tell(str(error).partition("\n")[0])

    def update(self, seconds: float) -> bool:
        """Move on by that long, and say whether the picture has changed."""
        self.idle_seconds += seconds
        self.transitions.is_on = not (
            self.settings.reduced_motion or self.settings.reduced_flashing
        )
        is_changed = self.transitions.update(seconds)
        with self.telling_mistakes():
            is_changed |= self.screen.update(seconds)
        return is_changed | self.notices.update(seconds)

    def compose(self, width: int, height: int) -> None:
        self.canvas.begin(width, height)
        self.canvas.is_playful = not (self.shown[0].has_plain_type or self.screen.gui.is_plain)
        for screen in self.shown:
            screen.gui.targets, screen.gui.card_layer = [], None
            screen.compose(self.canvas.area)
        self.transitions.draw(self.canvas, self.shown, self.art.colours["background"])
        if self.screen.is_in_play:
            self.notices.draw_aside(self.canvas, self.art)
        else:
            self.notices.draw(self.canvas, self.art, is_low=self.screen.gui.is_plain)

    def _saved_skin(self) -> Skin:
        try:
            return read_skin(self.settings.skin)
        except UserError as error:
            self.tell(f"The default skin is in use, because {error}")
            return read_skin(DEFAULT_SKIN)
