"""The real window class, off screen and with time under the test's control."""

import os
import sys
import time

import pytest

from game.stars import Summary

TICK = 1 / 60


class Hands:
    def __init__(self, window):
        self.window = window
        self.shell = window.shell
        self.go = window.shell.go

    @property
    def screen(self):
        return self.shell.screen

    @property
    def title(self):
        return self.screen.title

    @property
    def frame(self):
        return self.screen.attempt.stage.frame

    def wait(self, ticks=1):
        """Time passes for the screen on top. Nothing is drawn, which is far quicker."""
        for _ in range(ticks):
            self.screen.update(TICK)

    def wait_until(self, look):
        """For work in other processes. Only a failure takes long."""
        deadline = time.monotonic() + 60
        while not look():
            assert time.monotonic() < deadline, f"Waited in vain, at {self.title}"
            self.wait(6)
            time.sleep(0.01)

    def open_picker(self, given=None):
        from game.ui.games.race.modes import open_draw

        open_draw(self.shell, given)

    def open_season(self):
        from game.ui.games.race.modes import open_season

        open_season(self.shell)

    def keep(self, replay):
        summary = Summary(replay.outcome == "won", replay.score, replay.ticks)
        return self.shell.records.keep(replay, summary)

    def play_out(self):
        self.wait_until(lambda: self.screen.shows_results)

    def press(self, *chords):
        for chord in chords:
            *modifiers, key = chord.split("+")
            self.window.press(key, "ctrl" in modifiers, "shift" in modifiers)
            self.window.release(key)

    def words(self):
        self.shell.compose(*self.window.get_size())
        return [each.text for layer in self.shell.canvas.layers for each in layer.words]

    def says(self, part):
        return part in " ".join(self.words())

    def spot(self, name, across=0.5, down=0.5):
        self.words()
        rect = next(each.rect for each in self.screen.gui.targets if each.id == name)
        scale = self.shell.canvas.scale
        x, y = rect.x + rect.width * across, rect.y + rect.height * down
        return round(x * scale), round(self.window.height - y * scale)

    def click(self, name, across=0.5, down=0.5):
        self.drag(self.spot(name, across, down))

    def drag(self, start, *stops):
        self.window.on_mouse_motion(*start, 0, 0)
        self.window.on_mouse_press(*start, 1, 0)
        for stop in stops:
            self.window.on_mouse_motion(*stop, 0, 0)
            self.words()
        self.window.on_mouse_release(*(stops or [start])[-1], 1, 0)

    def fill(self, name, text):
        self.click(name)
        self.window.on_text(text)
        self.press("ENTER")


def pytest_collection_finish(session):
    """arcade chooses its display when it is first imported, which any earlier test might do."""
    assert "arcade" not in sys.modules, "a test module imports arcade at its top"
    if sys.platform == "linux" and any("window" in each.fixturenames for each in session.items):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("ARCADE_HEADLESS", "1")
            patch.setenv("ALSOFT_DRIVERS", "null")
            import arcade  # noqa: F401


@pytest.fixture(scope="session")
def window(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("arcade draws off screen only on Linux")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ALSOFT_DRIVERS", "null")
        patch.setenv("TRICADE_HOME", os.fspath(tmp_path_factory.mktemp("home")))
        from game.ui.window.window import Window

        return Window(None, None)


@pytest.fixture
def start(window, tricade_home):
    """Starts Tricade afresh, on seed 1, with whatever is in its folder."""
    from game.ui.window.shell import WindowShell

    def start():
        art, canvas = window.shell.art, window.shell.canvas
        window.shell = WindowShell(1, None, lambda: "")
        if window.shell.art.skin.id == art.skin.id:
            window.shell.art, window.shell.canvas = art, canvas
        window.shell.audio.close()
        return Hands(window)

    yield start
    window.shell.close()


@pytest.fixture
def hands(start):
    return start()


@pytest.fixture
def studio(hands, monkeypatch):
    """Draws previews in the tests' own window."""
    from game.ui import offscreen

    monkeypatch.setattr(offscreen.arcade, "Window", lambda *_, **__: hands.window)
    studio = offscreen.Studio(hands.shell.art.skin)
    studio.canvas = hands.shell.canvas
    return studio
