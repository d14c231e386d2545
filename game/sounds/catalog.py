"""The bundled sounds, by name."""

from functools import cache
from pathlib import Path

from game.paths import RESOURCES

FOLDER = RESOURCES / "sounds"


@cache
def effects() -> dict[str, list[Path]]:
    """The takes of each effect and ambience: `hop.flac`, `hop.2.flac` and so on.

    These are the names under which a pack may bring sounds of its own.
    """
    takes: dict[str, list[Path]] = {}
    for path in sorted([*FOLDER.glob("[!.]*.*"), *FOLDER.glob("ambience/[!.]*.*")]):
        takes.setdefault(path.name.partition(".")[0], []).append(path)
    return takes


@cache
def tunes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("music/[!.]*.*"))}
