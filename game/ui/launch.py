"""The ways into the user interface. arcade is loaded only when one is called."""

import os
import sys
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.window.startup import starting_graphics

if TYPE_CHECKING:
    from game.levels.level import Level
    from game.levels.pack import Pack
    from game.playtest.report import Report
    from game.replay.replay import Replay
    from game.storage.name_lists import NameList
    from game.ui.offscreen import Studio
    from game.ui.window.window import Window


def menu(seed: int | None, skin: str | None) -> None:
    _window(seed, skin).run_from(lambda go: go.title())


def play(level: "Level", seed: int | None, skin: str | None, record: Path | None = None) -> None:
    _window(seed, skin).run_from(lambda go: go.record(level, record))


def join(
    level: "Level", players: int, seed: int | None, skin: str | None, record: Path | None = None
) -> None:
    _window(seed, skin).run_from(lambda go: go.join_level(level, players, record))


def open_pack(pack: "Pack", news: str, seed: int | None, skin: str | None) -> None:
    window = _window(seed, skin)
    window.shell.tell(news)
    window.run_from(lambda go: go.pack(pack))


def daily(game: str, day: date, skin: str | None) -> None:
    _window(None, skin).run_from(lambda go: go.daily(game, day))


def draw(given: "NameList | None", no_show: str, skin: str | None) -> None:
    window = _window(None, skin)
    from game.ui.games.race.modes import open_draw

    window.run_from(lambda _: open_draw(window.shell, given, no_show))


def watch(replay: "Replay", skin: str | None) -> None:
    _window(None, skin).run_from(lambda go: go.watch(replay))


def edit(name: str, seed: int | None, skin: str | None) -> None:
    from game.editor.opening import open_for_editing
    from game.games import GAMES

    path, document = open_for_editing(GAMES, name)
    _window(seed, skin).run_from(
        lambda go: go.edit(document) if document else go.new_level_at(path)
    )


def edit_pack(folder: Path, seed: int | None, skin: str | None) -> None:
    _window(seed, skin).run_from(lambda go: go.edit_pack(folder))


def preview(level: "Level", out: Path, tick: int, seed: int | None, skin: str | None) -> int:
    """Returns the seed that was used."""
    return _studio(skin).preview(level, out, tick, seed)


def heatmap(level: "Level", report: "Report", out: Path, skin: str | None) -> None:
    _studio(skin).heatmap(level, report, out)


def export(replay: "Replay", out: Path, skin: str | None, done: Callable[[int], None]) -> None:
    _studio(skin).export(replay, out, done)


def _window(seed: int | None, skin: str | None) -> "Window":
    from game.ui.drawing.skin_files import read_skin

    chosen = read_skin(skin) if skin else None
    with starting_graphics():
        from game.ui.window.window import Window

        return Window(seed, chosen)


def _studio(skin: str | None) -> "Studio":
    from game.ui.drawing.skin_files import DEFAULT_SKIN, read_skin

    chosen = read_skin(skin or DEFAULT_SKIN)
    if sys.platform == "linux":
        os.environ["ARCADE_HEADLESS"] = "1"
    with starting_graphics():
        from game.ui.offscreen import Studio

        return Studio(chosen)
