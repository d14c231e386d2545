"""The arcade window: it paces the frames, and hands input to the screen on top."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image

from game import crash, garbage
from game.paths import RESOURCES
from game.ui import platforms
from game.ui.drawing.skin import Skin
from game.ui.input.bindings import Press
from game.ui.input.gamepads import Gamepads
from game.ui.input.keyboard import Keyboard, is_modifier
from game.ui.input.repeat import Repeat
from game.ui.screens.routes import Routes
from game.ui.screens.screen import Screen
from game.ui.window import interruptions
from game.ui.window.shell import WindowShell

SIZE = (1280, 720)
SMALLEST = (320, 240)
# After a stall the game goes on from where it was, and does not rush to catch up.
LONGEST_FRAME = 0.1
IDLE_INTERVAL = 0.1
_NEVER = 1e6
# The most of a screen's height or width to take, which leaves room for a title bar and a taskbar.
_SHARE_OF_SCREEN = 0.85


class Window(arcade.Window):
    # pyglet reads this as it makes the window, and arcade has no argument for it.
    _file_drops = property(lambda _: True, lambda *_: None)

    def __init__(self, seed: int | None, skin: Skin | None) -> None:
        self._is_changed = True
        self._composed: Screen | None = None
        """The screen on top, if its targets are up to date."""
        self._is_hidden = self._is_idle = self._has_ended = self._is_on_film = False
        self._is_focused = self._shows_pointer = True
        self._last_frame = self._due = time.perf_counter()
        self._repeat = Repeat()
        self._opener: Press | None = None
        """The press that brought up this screen, while its key is down."""
        self._thread_errors: list[BaseException] = []
        self.platform = platforms.current()
        self.keys = Keyboard(self.platform)
        screen = pyglet.display.get_display().get_default_screen()
        # `frame` does the pacing, so arcade's own timer is set to never.
        super().__init__(
            *size_to_fit(*self.platform.screen_size(screen)),
            "Tricade",
            resizable=True,
            antialiasing=False,
            vsync=True,
            visible=False,
            enable_polling=False,
            update_rate=_NEVER,
            draw_rate=_NEVER,
        )
        self.platform.attach(self)
        self.shell = WindowShell(seed, skin, self._clipboard)
        self.shell.set_clipboard = self.platform.copy
        self.shell.learn_layout(self.keys.layout())
        self.gamepads = Gamepads(self._press_on_gamepad, self.release, self.unplug)
        self.shell.stick = self.gamepads.tilt
        self._interval = 1 / self._refresh_rate()

    def run_from(self, start: Callable[[Routes], None]) -> None:
        with ExitStack() as stack:
            stack.enter_context(interruptions.raising_callback_errors(pyglet.app.exit))
            stack.enter_context(interruptions.collecting_thread_errors(self._thread_errors.append))
            stack.callback(self._end)
            stack.enter_context(interruptions.stopping_on_ctrl_c(self.shell.quit))
            start(self.shell.go)
            self.set_caption(self.shell.screen.title)
            self.set_visible(True)
            pyglet.clock.schedule_once(self._on_timer, 0)
            pyglet.clock.schedule_once(self._after_first_frame, 0.2)
            pyglet.app.run(None)

    def dispatch_event(self, *event: Any) -> None:
        # Closing the window sends events of its own, when no screen is left to take them.
        if not self._has_ended:
            super().dispatch_event(*event)

    def draw(self, dt: float) -> None:
        """pyglet calls this while the window is dragged, and would flip an undrawn buffer."""

    def frame(self, seconds: float) -> bool:
        """Move on by that long, draw if anything has changed, and say whether it had."""
        shell = self.shell
        if repeated := self._repeat.due(seconds):
            self._deliver(repeated)
        is_changed, self._is_changed = self._is_changed, False
        if self._thread_errors:
            # Sound and gamepads have the threads, and the game can go on without either.
            shell.tell(f"Something has gone wrong. {crash.report(self._thread_errors.pop(0))}")
        garbage.defer_collections(shell.screen.needs_even_frames)
        is_changed |= shell.update(seconds) or shell.screen is not self._composed
        if shell.settings.full_screen != self.fullscreen:
            self.platform.set_full_screen(shell.settings.full_screen)
            self._release_keys()
            self._set_icon_and_limits()
        draw_part = None if self._is_hidden else shell.screen.animate(seconds)
        is_drawn = bool(is_changed or draw_part) and not self._is_hidden
        if is_drawn:
            # A notice may lie over the part.
            self._draw(None if is_changed or shell.notices.seconds_left else draw_part)
        if shell.screen.title != self.caption:
            self.set_caption(shell.screen.title)
        shell.audio.override(shell.shown[0].sounds)
        shell.audio.tune("" if self._is_hidden else shell.shown[0].tune)
        shell.audio.update()
        return is_drawn

    def press(
        self, key: str, control: bool = False, shift: bool = False, place: str = "", pad: int = 0
    ) -> None:
        press = self.shell.bindings.press(key, control, shift)._replace(place=place, pad=pad)
        self.shell.on_gamepad = key.startswith("PAD_")
        self._repeat.start(press)
        top = self.shell.screen
        self._deliver(press)
        self._opener = None if self.shell.screen is top else press

    def release(self, key: str, pad: int = 0) -> None:
        self._repeat.stop(key)
        if self._opener and self._opener.key == key:
            self._opener = None
        with self._input(needs_targets=False) as top:
            top.on_release(key, pad)

    def unplug(self, pad: int) -> None:
        with self._input(needs_targets=False):
            for screen in self.shell.screens:
                screen.on_unplug(pad)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        self._is_focused = True
        if stroke := self.keys.down(symbol, modifiers):
            shell, key = self.shell, stroke.key
            if stroke.place:
                # The layout can be switched at any time, and macOS reveals it only key by key.
                shell.learn_layout(self.keys.layout() | {stroke.place: key})
            is_bound = key in shell.bindings.keys.values() or shell.screen.takes_any_key
            if is_bound or not is_modifier(key):
                self.press(key, stroke.control, stroke.shift, stroke.place)
        if self.platform.hides_releases(modifiers):
            self._release_keys()

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if key := self.keys.up(symbol):
            self.release(key)

    def on_text(self, text: str) -> None:
        text = self.platform.text(text)
        # The key that opened a screen must not also type into it.
        is_from_opener = self._opener and self.platform.place() == self._opener.place
        if text and not is_from_opener:
            with self._input(needs_targets=not self.shell.screen.is_in_play) as top:
                top.on_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        with self._input(needs_targets=False) as top:
            top.gui.point(*self._in_layout(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        with self._input() as top:
            control = bool(modifiers & (arcade.key.MOD_CTRL | arcade.key.MOD_COMMAND))
            shift, is_secondary = (
                bool(modifiers & arcade.key.MOD_SHIFT),
                button != arcade.MOUSE_BUTTON_LEFT,
            )
            top.gui.mouse_down(*self._in_layout(x, y), is_secondary, control, shift)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        with self._input(needs_targets=False) as top:
            top.gui.mouse_up(button != arcade.MOUSE_BUTTON_LEFT)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        *position, notches = self.platform.wheel(x, y, scroll_y)
        with self._input() as top:
            top.gui.wheel(*self._in_layout(*position), notches)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        position = self.platform.drop(x, y)
        with self._input() as top:
            top.on_drop([Path(path) for path in paths], *self._in_layout(*position))

    def on_activate(self) -> None:
        self._is_focused = True
        self.shell.idle_seconds = 0
        self.shell.learn_layout(self.keys.layout())
        self._wake()

    def on_deactivate(self) -> None:
        self._is_focused = False
        self._lose_input()

    def on_hide(self) -> None:
        self._is_hidden = True
        self._lose_input()

    def on_show(self) -> None:
        self._is_hidden = False
        self._wake()

    def on_expose(self) -> None:
        self._wake()

    def on_resize(self, width: int, height: int) -> None:
        self._wake()

    def on_close(self) -> None:
        with self._input():
            self.shell.ask_to_quit()

    def _on_timer(self, _: float) -> None:
        if not self.shell.is_running:
            pyglet.app.exit()
            return
        now = time.perf_counter()
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_FRAME), now
        self._is_idle = False
        is_busy = self.frame(seconds)
        if self._shows_pointer != self.shell.screen.shows_pointer:
            self._shows_pointer = not self._shows_pointer
            self.set_mouse_visible(self._shows_pointer)
        self._is_idle = not (is_busy or self._repeat.press or self._is_changed)
        least = 0 if self.shell.transitions.is_moving else 1 / self.shell.screen.frame_rate
        self._due = max(self._due + max(self._interval, least), now)
        wait = IDLE_INTERVAL if self._is_idle else self._due - time.perf_counter()
        # pyglet counts the wait from the start of this call, unless its clock is read again.
        pyglet.clock.get_default().update_time()
        pyglet.clock.schedule_once(self._on_timer, max(wait, 1e-4))

    def _after_first_frame(self, _: float) -> None:
        self._set_icon_and_limits()
        self.gamepads.watch()

    def _end(self) -> None:
        self._has_ended = True
        self.gamepads.close()
        try:
            self.shell.close()
        finally:
            self.close()

    def _press_on_gamepad(self, key: str, pad: int) -> None:
        # pyglet reads gamepads even while they are being used for another program.
        if self._is_focused and not self._is_hidden:
            self.press(key, pad=pad)

    def _release_keys(self) -> None:
        for key in self.keys.let_go():
            self.release(key)

    def _lose_input(self) -> None:
        # Keys that go up in another window are never reported.
        self._release_keys()
        self._repeat.stop()
        with self._input(needs_targets=False) as top:
            top.gui.let_go()
            top.on_unfocus()
        self.shell.idle_seconds = math.inf

    def _wake(self) -> None:
        self._composed, self._is_changed = None, True
        if self._is_idle:
            self._is_idle = False
            self._last_frame = time.perf_counter() - self._interval
            pyglet.clock.unschedule(self._on_timer)
            pyglet.clock.schedule_once(self._on_timer, 0)

    def _deliver(self, press: Press) -> None:
        with self._input(needs_targets=not self.shell.screen.is_in_play) as top:
            if press.means("full_screen"):
                self.shell.change(full_screen=not self.shell.settings.full_screen)
            else:
                top.deliver(press)

    @contextmanager
    def _input(self, needs_targets: bool = True) -> Iterator[Screen]:
        # Several events may come between two pictures, and each must see what the last one did.
        if needs_targets and self.shell.screen is not self._composed:
            self._compose()
        with self.shell.telling_mistakes():
            yield self.shell.screen
        self.shell.idle_seconds = 0
        self._wake()

    def _draw(self, draw_part: Callable[[], None] | None) -> None:
        """Without a graphics card, a whole picture costs several times as much as a part."""
        canvas, background = self.shell.canvas, self.shell.art.colours["background"]
        if draw_part and self._is_on_film:
            canvas.begin(*self.get_framebuffer_size())
            draw_part()
            canvas.show_film(None)
        elif draw_part:
            self._compose()
            canvas.show_film(background)
        else:
            self._compose()
            canvas.flush(background)
        self._is_on_film = draw_part is not None
        self.flip()

    def _compose(self) -> None:
        self.shell.compose(*self.get_framebuffer_size())
        self._composed = self.shell.screen

    def _in_layout(self, x: float, y: float) -> tuple[float, float]:
        area = self.shell.canvas.area
        return x / self.width * area.width, (1 - y / self.height) * area.height

    def _clipboard(self) -> str:
        try:
            return str(self.get_clipboard_text())
        except UnicodeDecodeError:
            return ""

    def _refresh_rate(self) -> float:
        with suppress(Exception):
            if 50 <= (rate := self.screen.get_mode().rate or 0) <= 360:
                return float(rate)
        return 60

    def _set_icon_and_limits(self) -> None:
        """Going to or from full screen makes a new window, which needs them again."""
        if not self.fullscreen:
            self.set_minimum_size(*SMALLEST)
        with Image.open(RESOURCES / "images" / "icon.png") as large:
            icon = large.convert("RGBA").reduce(large.width // 64)
        side = icon.width
        self.set_icon(pyglet.image.ImageData(side, side, "RGBA", icon.tobytes(), -4 * side))


def size_to_fit(width: float, height: float) -> tuple[int, int]:
    """The window's first size, on a screen of this size."""
    shrink = min(1, _SHARE_OF_SCREEN * min(width / SIZE[0], height / SIZE[1]))
    return round(SIZE[0] * shrink), round(SIZE[1] * shrink)
