"""What every screen can do, and what it is given to do it with."""

import math
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.errors import UserError
from game.storage.settings import Settings
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Bindings, Press
from game.ui.screens.routes import Routes
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.gui import Gui, GuiHost
from game.ui.widgets.scenery import backdrop
from game.ui.widgets.surfaces import symbol

if TYPE_CHECKING:
    from game.progress.records import Records
    from game.ui.play.game_view import GameView
    from game.ui.play.thumbnails import Thumbnails

PAGE_WIDTH = 1180


class Shell(GuiHost, Protocol):
    """All that a screen may ask of the program around it."""

    seed: int | None
    """From the command line: every game is played on it."""
    titles: Mapping[str, str]
    """Of the games, by their names."""
    go: Routes
    """Opens a screen over this one."""
    go_instead: Routes
    """Opens a screen in this one's place."""
    bindings: Bindings
    on_gamepad: bool
    """Whether the latest press came from one."""
    used_controls: set[object]
    """Controls that the player has used, which need no more hints."""
    idle_seconds: float
    """Since the last input. It is infinite while another window has the focus."""
    stick: Callable[[int], tuple[float, float]]
    """The tilt of that gamepad's stick, from -1 to 1 across and down. Pad 0 is any of them."""
    clipboard: Callable[[], str]
    set_clipboard: Callable[[str], object]

    @property
    def settings(self) -> Settings: ...
    @property
    def records(self) -> "Records": ...
    @property
    def thumbnails(self) -> "Thumbnails": ...
    def view_of(self, game: str) -> "GameView": ...
    def change(self, **fields: object) -> None: ...
    def key_for(self, command: str) -> str: ...
    def tell(self, message: str) -> None: ...
    def tell_mistake(self, error: UserError) -> None: ...
    def telling_mistakes(self) -> AbstractContextManager[None]: ...
    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def ask_to_quit(self) -> None: ...


class Screen:
    heading = ""
    icon = ""
    """Shown beside the heading."""
    frame_rate = math.inf
    """The most pictures a second that it needs while it is changing."""
    is_overlay = False
    """Whether the screen below shows through."""
    has_plain_type = False
    """For a screen that is mostly users' text, which should all be in one typeface."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.go = shell.go
        self.canvas = shell.canvas
        self.gui = Gui(shell)

    @property
    def title(self) -> str:
        return f"Tricade - {self.heading}" if self.heading else "Tricade"

    @property
    def tune(self) -> str | Path:
        return "menu"

    @property
    def sounds(self) -> Mapping[str, Path]:
        """Files to play in place of the bundled sounds, by cue."""
        return {}

    @property
    def is_in_play(self) -> bool:
        """Whether keys go to a game, and not to widgets."""
        return False

    @property
    def needs_even_frames(self) -> bool:
        """Whether a pause to collect garbage would be noticed."""
        return self.is_in_play

    @property
    def shows_pointer(self) -> bool:
        return True

    @property
    def takes_any_key(self) -> bool:
        """Whether Shift and its like count as presses."""
        return False

    @property
    def has_unsaved_work(self) -> bool:
        return False

    def settle(self, then: Callable[[], None]) -> None:
        """Ask what to do with any unsaved work, and call `then` unless the player cancels."""
        then()

    def compose(self, area: Rect) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Say whether the picture has changed."""
        return False

    def animate(self, seconds: float) -> Callable[[], None] | None:
        """Move a small part of the picture on, and give a function that draws only that part."""
        return None

    def deliver(self, press: Press) -> None:
        if press.chord == "ctrl+v":
            self.on_paste(self.shell.clipboard())
        elif press.chord in ("ctrl+c", "ctrl+x") and (entry := self.gui.entry):
            self.shell.set_clipboard(entry.text)
            if press.key == "X" and entry.is_selected:
                entry.insert("")
        elif not self.gui.press_in_entry(press):
            self.on_press(press)

    def on_press(self, press: Press) -> None:
        if press.means("back"):
            self.back()
        else:
            self.gui.press(press)

    def on_text(self, text: str) -> None:
        self.gui.type(text)

    def on_paste(self, text: str) -> None:
        self.gui.type(text)

    def on_drop(self, paths: list[Path], x: float, y: float) -> None:
        for path in paths[:1]:
            self.go.open_file(path)

    def on_release(self, key: str, pad: int) -> None: ...

    def on_unplug(self, pad: int) -> None:
        """Every screen in the stack is told."""

    def on_show(self) -> None:
        """It has come to the top, for the first time or again."""

    def on_unfocus(self) -> None:
        """Another window, or another screen, has taken the keys."""

    def on_leave(self) -> None:
        """It has gone for good."""

    def back(self) -> None:
        self.settle(self.shell.pop)

    def page(self, area: Rect) -> tuple[Rect, Rect]:
        """Draw the scenery, the heading and the way back. Returns the room beside, and below."""
        backdrop(self.canvas, self.shell.art)
        sheet = area.centred(min(area.width - 56, PAGE_WIDTH), area.height - 44)
        bar, body = sheet.cut_top(44, 18)
        back, bar = bar.cut_left(116, 20)
        button(self.gui, back, Choice("Back", self.back, icon="back"), "‹ Back")
        if self.icon:
            picture, bar = bar.cut_left(48, 10)
            symbol(self.gui, self.icon, picture.inset(0, -2))
        width = self.canvas.lettering(self.heading, bar, 38, self.gui.colours["accent"])
        return bar.cut_left(width, 28)[1], body
