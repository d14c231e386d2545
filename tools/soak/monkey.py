"""Random keys, clicks, drags, drops and resizes, sent to every screen of a real window."""

import gc
import time
from collections import Counter
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

import arcade
import pyglet
from PIL import Image

from game.editor.opening import new_document
from game.games import GAMES, bundled_levels, load_level, load_pack
from game.games.race.variations import classic_race
from game.levels.catalog import bundled_packs, campaign
from game.replay.timeline import record
from game.storage.name_lists import Listed, NameList
from game.together.bots import Strength
from game.together.cup import Cup
from game.ui.games.race.modes import open_draw, open_season
from game.ui.games.shooter.arcade_menu import ArcadeMenu
from game.ui.input.bindings import DEFAULT_KEYS, FIXED_KEYS
from game.ui.input.devices import LEFT_KEYS, RIGHT_KEYS
from game.ui.play.party import Party
from game.ui.screens.files import FileChooser
from game.ui.window.window import Window
from tools.soak import MEGABYTE, Trend, memory

_KEYS = [*FIXED_KEYS, *DEFAULT_KEYS.values(), *"EZ1", "DELETE", "HOME", "END", "COMMA", "PAGEDOWN"]
_CHORDS = [*"ZYDSAV", "UP", "DOWN"]
_TEXTS = [
    "1",
    "0",
    "-3",
    "2.5",
    "1,5",
    "1e999",
    "2 5",
    "XX..",
    "car",
    "Zoé 王",
    "=1+1",
    "9" * 40,
    " ",
]
_SIZES = [(320, 240), (800, 600), (1280, 720), (500, 900), (1400, 400), (1920, 1080)]
# Gestures on one screen, before the monkey is carried to the next.
VISIT = 120
# Until each screen has been seen a few times, growth is only the caches filling.
_LAPS_TO_JUDGE = 4


class Monkey:
    def __init__(self, window: Window, folder: Path, seed: int) -> None:
        self.window = window
        self.shell = window.shell
        self.seen: Counter[str] = Counter()
        self._folder = folder
        self._random = Random(seed)
        self._held: list[str] = []
        self._files = _files_to_drop(folder)
        self.shell.clipboard = lambda: "\n".join(self._random.sample(_TEXTS, 3))
        self.shell.go.title()

    @property
    def screens(self) -> list[Callable[[], object]]:
        go, choice = self.shell.go, self._random.choice
        name, game = choice(list(bundled_levels())), choice(list(GAMES))
        pack = choice(["together", "marsh", "starfall"])
        return [
            lambda: None,
            lambda: go.levels(game),
            go.my_levels,
            lambda: go.play(load_level(name)),
            lambda: go.play(classic_race(count=choice([1, 2, 40]), seconds=1)),
            lambda: go.daily(game, date(2030, 1, 1)),
            lambda: go.watch(record(load_level(name), 1, bytes([1, 0, 16] * 100))),
            lambda: go.edit_file(bundled_levels()[name]),
            *(partial(self._edit_new, each) for each in GAMES),
            partial(open_draw, self.shell),
            self._show_a_draw,
            lambda: go.pack(load_pack(choice(list(bundled_packs())))),
            lambda: go.ending(load_pack(choice(list(bundled_packs())))),
            lambda: go.run(choice([run for each in GAMES.values() for run in each.runs])),
            lambda: self.shell.push(ArcadeMenu(self.shell)),
            go.join,
            lambda: go.party_games(self._party()),
            lambda: go.party_play(self._party(), load_level(choice(campaign(pack))), None),
            lambda: go.cup_draw(self._party()),
            lambda: go.cup(self._party(), Cup(3, 5, 1)),
            partial(open_season, self.shell),
            go.wardrobe,
            go.achievements,
            go.dailies,
            go.scores,
            go.replays,
            go.settings,
            go.new_level,
        ]

    def visit(self, number: int, gestures: int = VISIT) -> None:
        while len(self.shell.screens) > 1:
            self.shell.pop()
        screens = self.screens
        screens[number % len(screens)]()
        self._frame()
        moves = [self._key, self._click, self._drag, self._type, self._chord, self._scroll]
        moves += [self._drop, self._resize, self.window.on_deactivate, self.window.on_close]
        for _ in range(gestures):
            self.seen[type(self.shell.screen).__name__] += 1
            self._random.choices(moves, [30, 34, 10, 10, 7, 4, 1.5, 1, 1, 0.5])[0]()
            self.shell.is_running = True
            view = self.shell.screen
            # It may browse its own folder, and no other.
            if isinstance(view, FileChooser) and not view.folder.is_relative_to(self._folder):
                self.shell.pop()
            if self._random.random() < 0.4:
                self._frame()

    def _show_a_draw(self) -> None:
        count = self._random.choice([1, 5, 40])
        people = tuple(Listed(f"Guest {n}", 1 + n % 3) for n in range(count))
        open_draw(self.shell, NameList(people))
        for _ in range(self._random.randint(1, 2)):
            self.window.press("ENTER", False, False)
            self.window.release("ENTER")

    def _party(self) -> Party:
        party = Party(self.shell.records.career)
        party.join(LEFT_KEYS)
        party.join(RIGHT_KEYS)
        party.add_bot(Strength.EASY)
        return party

    def _edit_new(self, game: str) -> None:
        self.shell.go.edit(new_document(GAMES[game], "Mine"))

    def _frame(self) -> None:
        self.window.dispatch_events()
        pyglet.app.platform_event_loop.dispatch_posted_events()
        self.window.frame(self._random.choice([1 / 144, 1 / 60, 0.1]))

    def _key(self) -> None:
        self._held.append(key := self._random.choice(_KEYS))
        # Going back or to full screen as often as anything else would leave little time inside.
        if key not in ("ESCAPE", "PAD_B", "F11") or self._random.random() < 0.15:
            self.window.press(key, shift=self._random.random() < 0.05)
        while len(self._held) > self._random.choice([0, 0, 2]):
            self.window.release(self._held.pop(0))

    def _chord(self) -> None:
        self.window.press(key := self._random.choice(_CHORDS), control=True)
        self.window.release(key)

    def _type(self) -> None:
        self.window.on_text(self._random.choice(_TEXTS))
        if self.shell.screen.gui.entry:
            self.window.press("ENTER")

    def _spot(self) -> tuple[int, int]:
        """Mostly on a widget, and otherwise anywhere."""
        uniform, area = self._random.uniform, self.shell.canvas.area
        targets = [each for each in self.shell.screen.gui.targets if each.id != "‹ Back"]
        is_aimed = targets and self._random.random() < 0.85
        rect = self._random.choice(targets).rect if is_aimed else area.inset(-20)
        x, y = uniform(rect.x, rect.right) / area.width, uniform(rect.y, rect.bottom) / area.height
        return round(x * self.window.width), round((1 - y) * self.window.height)

    def _click(self, drags: int = 0) -> None:
        x, y = self._spot()
        button = (
            arcade.MOUSE_BUTTON_LEFT if self._random.random() < 0.9 else arcade.MOUSE_BUTTON_RIGHT
        )
        self.window.on_mouse_motion(x, y, 0, 0)
        self.window.on_mouse_press(x, y, button, 0)
        for _ in range(drags):
            x, y = self._spot()
            self.window.on_mouse_motion(x, y, 0, 0)
            self._random.choice([self._frame, self._frame, self._key, self._chord])()
        self.window.on_mouse_release(x, y, button, 0)

    def _drag(self) -> None:
        self._click(drags=3)

    def _scroll(self) -> None:
        self.window.on_mouse_scroll(*self._spot(), 0, self._random.choice([-3, -1, 1]))

    def _drop(self) -> None:
        self.window.on_file_drop(
            *self._spot(), self._random.sample(self._files, self._random.randint(1, 2))
        )

    def _resize(self) -> None:
        if not self.window.fullscreen:
            self.window.set_size(*self._random.choice(_SIZES))


def rampage(
    folder: Path, seed: int, seconds: float, gestures: int = VISIT
) -> tuple[Counter[str], list[Trend]]:
    """Visits each screen at least once, and goes on until the time is up."""
    window = Window(None, None)
    window.set_visible(True)
    monkey, deadline = Monkey(window, folder, seed), time.monotonic() + seconds
    counts: list[tuple[float, ...]] = []
    try:
        while len(counts) < len(monkey.screens) or time.monotonic() < deadline:
            monkey.visit(len(counts), gestures)
            gc.collect()
            atlas = window.shell.canvas.renderer.atlas
            # The atlas doubles once, on whichever screen first overfills it.
            megabytes = memory() - 4 * atlas.width * atlas.height / MEGABYTE
            counts.append((megabytes, len(atlas.unique_textures), window.shell.audio.voices))
    finally:
        window.shell.close()
        window.close()
    if len(counts) < _LAPS_TO_JUDGE * len(monkey.screens):
        return monkey.seen, []
    slacks = {"MB besides the atlas": 5, "textures": 50, "voices": 2}
    columns = zip(slacks.items(), zip(*counts, strict=True), strict=True)
    return monkey.seen, [Trend(name, samples, slack) for (name, slack), samples in columns]


def _files_to_drop(folder: Path) -> list[str]:
    frames = [Image.new("RGB", (40, 30), colour) for colour in ("red", "blue")]
    frames[0].save(folder / "pony.gif", save_all=True, append_images=frames[1:])
    (folder / "names.csv").write_text("Name,Class\nAnn,1\nBo,2\n")
    (folder / "broken.png").write_text("not a picture")
    names = ("pony.gif", "names.csv", "broken.png", "missing.json", "")
    return [str(folder / name) for name in names]
