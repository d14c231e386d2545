"""New level files."""

import json
from pathlib import Path
from typing import Any

from game.files import FileError, write_atomically
from game.levels.ruleset import Ruleset, Rulesets
from game.levels.schema import SCHEMA_FILE, level_schema


def starter_text(game: Ruleset[Any]) -> str:
    return (game.folder / "starter.json").read_text(encoding="utf-8")


def schema_text(games: Rulesets) -> str:
    return json.dumps(level_schema(games), indent=2) + "\n"


def write_schema_beside(games: Rulesets, level: Path) -> None:
    """Text editors then complete and check the level with no network."""
    write_atomically(level.with_name(SCHEMA_FILE), schema_text(games).encode())


def write_starter(games: Rulesets, game: str, path: Path) -> None:
    if path.name == SCHEMA_FILE:
        raise FileError(path, "the schema takes this name; choose another")
    write_atomically(path, starter_text(games[game]).encode(), replace=False)
    write_schema_beside(games, path)
