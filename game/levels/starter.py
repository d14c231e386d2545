"""New level files."""

import json
from pathlib import Path

from game.files import FileError, write_atomically
from game.levels.schema import SCHEMA_FILE, level_schema
from game.paths import RESOURCES


def starter_text(game: str) -> str:
    return (RESOURCES / "starters" / f"{game}.json").read_text(encoding="utf-8")


def schema_text() -> str:
    return json.dumps(level_schema(), indent=2) + "\n"


def write_schema_beside(level: Path) -> None:
    """Text editors then complete and check the level with no network."""
    write_atomically(level.with_name(SCHEMA_FILE), schema_text().encode())


def write_starter(game: str, path: Path) -> None:
    if path.name == SCHEMA_FILE:
        raise FileError(path, "the schema takes this name; choose another")
    write_atomically(path, starter_text(game).encode(), replace=False)
    write_schema_beside(path)
