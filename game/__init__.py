"""Tricade: three games on one entity-component system. These four names are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.games import load_level
    from game.levels.problems import LevelError
    from game.mechanics.input import Action
    from game.simulation import Simulation

__all__ = ["Action", "LevelError", "Simulation", "load_level"]

_MODULES = {
    "Action": "game.mechanics.input",
    "LevelError": "game.levels.problems",
    "Simulation": "game.simulation",
    "load_level": "game.games",
}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line is ready for Ctrl-C before anything slow.
    if name not in _MODULES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)


def __dir__() -> list[str]:
    return __all__
