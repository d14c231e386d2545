"""What the level reader and the simulation are told of a game. `games.game.Game` adds the rest."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.ecs.world import World
from game.levels.models.base import LevelSpec
from game.levels.prefabs import Library, resolve_all
from game.levels.problems import Finding
from game.levels.validation.cast import Cast

Spec = TypeVar("Spec", bound=LevelSpec)


@dataclass(frozen=True, eq=False)
class Ruleset(Generic[Spec]):
    name: str
    """What a level's `game` says."""
    folder: Path
    """Holds its `prefabs.json`, and two levels: `starter.json` and the title's `demo.json`."""
    model: type[Spec]
    check: Callable[[Spec, Cast], Iterable[Finding]]
    set_up: Callable[[World, Spec, Library, int], None]
    """Fills an empty world for that many players. Raises `ValueError` if it cannot seat them."""
    lists: Mapping[str, int | None] = field(default_factory=dict)
    """Its levels' long lists, the main one first, each with the most items that it may have."""

    @property
    def main_list(self) -> str | None:
        return next(iter(self.lists), None)

    @cached_property
    def prefabs(self) -> Library:
        """The bundled prefabs that were made for it, as they are written."""
        written: Library = json.loads((self.folder / "prefabs.json").read_bytes())
        return written


Rulesets = Mapping[str, Ruleset[Any]]
"""Games by name."""


def bundled_library(games: Rulesets) -> Library:
    """A level of any game can use the prefabs of all."""
    return _library(*games.values())


@cache
def _library(*games: Ruleset[Any]) -> Library:
    return resolve_all({name: each for game in games for name, each in game.prefabs.items()}, {})
