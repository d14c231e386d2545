"""The arcade window: it paces the frames, and hands input to the screen on top."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import arcade
import pyglet
from PIL import Image
from pyglet.window import key as keys

from game.paths import RESOURCES
from game.ui.input.bindings import Press
from game.ui.input.gamepads import Gamepads
from game.ui.input.repeat import Repeat
from game.ui.navigator import Navigator
from game.ui.shell import Shell
from game.ui.skin import Skin
from game.ui.views.view import View

SIZE = (1280, 720)
SMALLEST = (320, 240)
# After a stall the game goes on from where it was, and does not rush to catch up.
LONGEST_FRAME = 0.1
IDLE_INTERVAL = 0.1
_NEVER = 1e6
_ALIASES = {"RETURN": "ENTER", "NUM_ENTER": "ENTER", "LINEFEED": "ENTER"}
_MODIFIERS = ("SHIFT", "CTRL", "ALT", "COMMAND", "OPTION", "META", "WINDOWS", "LOCK")


class Window(arcade.Window):
    # pyglet reads this as it makes the window, and arcade has no argument for it.
    _file_drops = property(lambda _: True, lambda *_: None)

    def __init__(self, seed: int | None, skin: Skin | None) -> None:
        self._is_stale = self._is_changed = True
        self._is_hidden = self._is_idle = self._is_interrupted = False
        self._last_frame = self._due = time.perf_counter()
        self._repeat = Repeat()
        # `frame` does the pacing, so arcade's own timer is set to never.
        super().__init__(
            *SIZE,
            "Tricade",
            resizable=True,
            antialiasing=False,
            vsync=True,
            visible=False,
            enable_polling=False,
            update_rate=_NEVER,
            draw_rate=_NEVER,
        )
        self.shell = Shell(seed, skin, self._clipboard)
        self._gamepads = Gamepads(self.press, self.release)
        self._interval = 1 / self._refresh_rate()
        self._fit_to_screen()

    def run_from(self, start: Callable[[Navigator], None]) -> None:
        # An exception raised by the signal itself would be lost inside a driver's callback.
        handler = signal.signal(signal.SIGINT, self._interrupt)
        try:
            start(self.shell.go)
            self.set_caption(self.shell.view.title)
            self.set_visible(True)
            pyglet.clock.schedule_once(self._on_timer, 0)
            pyglet.clock.schedule_once(self._after_first_frame, 0.2)
            pyglet.app.run(None)
        finally:
            self.shell.close()
            self.close()
            signal.signal(signal.SIGINT, handler)
        if self._is_interrupted:
            raise KeyboardInterrupt

    def frame(self, seconds: float) -> bool:
        """Move on by that long, draw if anything has changed, and say whether it had."""
        shell = self.shell
        if repeated := self._repeat.due(seconds):
            self._deliver(repeated)
        is_changed, self._is_changed = self._is_changed, False
        with shell.telling_mistakes():
            is_changed |= shell.view.update(seconds)
        is_changed |= shell.notices.update(seconds)
        if shell.settings.full_screen != self.fullscreen:
            self.set_fullscreen(shell.settings.full_screen)
            self._furnish()
        if is_changed and not self._is_hidden:
            self._compose()
            background = shell.art.colours["background"]
            shell.canvas.flush(self.ctx.screen, background, self.get_pixel_ratio())
            self.flip()
        if shell.view.title != self.caption:
            self.set_caption(shell.view.title)
        shell.audio.tune("" if self._is_hidden else shell.view.tune)
        shell.audio.update()
        return is_changed and not self._is_hidden

    def press(self, key: str, control: bool = False, shift: bool = False) -> None:
        press = self.shell.bindings.press(key, control, shift)
        self.shell.on_gamepad = key.startswith("PAD_")
        self._repeat.start(press)
        self._deliver(press)

    def release(self, key: str) -> None:
        self._repeat.stop(key)
        with self._input(needs_targets=False) as view:
            view.on_release(key)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        name = _name(symbol)
        is_bound = name in self.shell.bindings.keys.values() or self.shell.view.takes_any_key
        if is_bound or not name.endswith(_MODIFIERS):
            # AltGr, which types letters, arrives as Ctrl and Alt together.
            control = (
                modifiers & (keys.MOD_CTRL | keys.MOD_COMMAND) and not modifiers & keys.MOD_ALT
            )
            control = control and not name.endswith(_MODIFIERS)
            self.press(name, bool(control), bool(modifiers & keys.MOD_SHIFT))

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self.release(_name(symbol))

    def on_text(self, text: str) -> None:
        with self._input(needs_targets=not self.shell.view.is_in_play) as view:
            view.on_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        with self._input(needs_targets=False) as view:
            view.gui.point(*self._in_layout(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        with self._input() as view:
            view.gui.mouse_down(*self._in_layout(x, y), button != arcade.MOUSE_BUTTON_LEFT)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        with self._input(needs_targets=False) as view:
            view.gui.mouse_up(button != arcade.MOUSE_BUTTON_LEFT)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        with self._input() as view:
            view.gui.wheel(*self._in_layout(x, y), scroll_y)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        with self._input() as view:
            view.on_drop([Path(path) for path in paths], *self._in_layout(x, y))

    def on_deactivate(self) -> None:
        # Keys that go up elsewhere are never reported, and pyglet would ignore their next press.
        getattr(self, "pressed_keys", set()).clear()
        self._repeat.stop()
        with self._input(needs_targets=False) as view:
            view.gui.let_go()
            view.on_unfocus()

    def on_hide(self) -> None:
        self._is_hidden = True
        self.on_deactivate()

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
        self._is_idle = not (is_busy or self._repeat.press or self._is_changed)
        self._due = max(self._due + self._interval, now)
        wait = IDLE_INTERVAL if self._is_idle else self._due - time.perf_counter()
        # pyglet counts the wait from the start of this call, unless its clock is read again.
        pyglet.clock.get_default().update_time()
        pyglet.clock.schedule_once(self._on_timer, max(wait, 1e-4))

    def _after_first_frame(self, _: float) -> None:
        self._furnish()
        self._gamepads.watch()

    def _wake(self) -> None:
        self._is_stale = self._is_changed = True
        if self._is_idle:
            self._is_idle = False
            self._last_frame = time.perf_counter() - self._interval
            pyglet.clock.unschedule(self._on_timer)
            pyglet.clock.schedule_once(self._on_timer, 0)

    def _deliver(self, press: Press) -> None:
        with self._input(needs_targets=not self.shell.view.is_in_play) as view:
            if press.means("full_screen"):
                self.shell.change(full_screen=not self.shell.settings.full_screen)
            else:
                view.deliver(press)

    @contextmanager
    def _input(self, needs_targets: bool = True) -> Iterator[View]:
        # Several events may come between two pictures, and each must see what the last one did.
        if needs_targets and self._is_stale:
            self._compose()
        with self.shell.telling_mistakes():
            yield self.shell.view
        self._wake()

    def _compose(self) -> None:
        self.shell.compose(*self.get_framebuffer_size())
        self._is_stale = False

    def _in_layout(self, x: int, y: int) -> tuple[float, float]:
        area = self.shell.canvas.area
        return x / self.width * area.width, (1 - y / self.height) * area.height

    def _interrupt(self, *_: object) -> None:
        self._is_interrupted = True
        self.shell.quit()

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

    def _fit_to_screen(self) -> None:
        shrink = min(self.screen.width / SIZE[0], self.screen.height / SIZE[1])
        if shrink < 1:
            self.set_size(int(SIZE[0] * shrink), int(SIZE[1] * shrink))

    def _furnish(self) -> None:
        """Going to or from full screen makes a new window, which has neither of these."""
        if not self.fullscreen:
            self.set_minimum_size(*SMALLEST)
        with Image.open(RESOURCES / "images" / "icon.png") as large:
            icon = large.convert("RGBA").reduce(large.width // 64)
        side = icon.width
        self.set_icon(pyglet.image.ImageData(side, side, "RGBA", icon.tobytes(), -4 * side))


def _name(symbol: int) -> str:
    name = keys.symbol_string(symbol).lstrip("_")
    return _ALIASES.get(name, name)
