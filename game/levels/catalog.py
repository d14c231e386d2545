"""Finding levels: the bundled ones by name, the user's own, and any file."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from game.levels.level import Level
from game.levels.problems import LevelError, Problem
from game.levels.reader import read_level
from game.levels.ruleset import Rulesets
from game.paths import RESOURCES, home
from game.wording import did_you_mean

BUNDLED = RESOURCES / "levels"
_SUFFIXES = (".json", ".jsonc", ".json5")


def load_level(games: Rulesets, name_or_path: str | os.PathLike[str]) -> Level:
    """Read a level file, or a bundled level such as `frogger/classic`. Raises `LevelError`."""
    wanted = os.fspath(name_or_path)
    # Unlike Path's methods, these never raise, whatever the name.
    if not os.path.isfile(wanted):  # noqa: PTH113
        name = wanted.strip().replace("\\", "/").casefold()
        known = bundled_levels(games)
        if name in known:
            return read_level(games, known[name], name)
        if not os.path.exists(wanted) and not name.endswith(_SUFFIXES):  # noqa: PTH110
            beside = [wanted + each for each in _SUFFIXES if os.path.isfile(wanted + each)]  # noqa: PTH113
            hint = f"; did you mean `{beside[0]}`?" if beside else did_you_mean(name, known)
            hint = hint or "; `tricade levels` lists them"
            message = f"there is no such file or bundled level{hint}"
            raise LevelError([Problem(wanted, 1, 1, (), "error", message)])
    return read_level(games, Path(wanted))


def bundled_levels(games: Iterable[str]) -> dict[str, Path]:
    """By name, in playing order: each game's classic, its campaign, and its endless mode."""
    order = {"classic": 0, "endless": 2}
    return {
        f"{game}/{path.stem}": path
        for game in games
        for path in sorted(
            (BUNDLED / game).glob("*.json"), key=lambda each: (order.get(each.stem, 1), each.stem)
        )
    }


def campaign(game: str) -> list[str]:
    return [name for name in bundled_levels([game]) if not name.endswith(("/classic", "/endless"))]


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(BUNDLED.resolve())


def user_folder() -> Path:
    return home() / "levels"


def level_files(folder: Path) -> Iterator[Path]:
    """The level files in a folder and below it, less hidden ones and schemas."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(files):
            lower = name.casefold()
            if lower.endswith(_SUFFIXES) and not (lower[0] == "." or lower.endswith("schema.json")):
                yield Path(parent, name)
