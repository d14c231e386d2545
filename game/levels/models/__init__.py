"""The level format. The schema, the error messages and the editor's panel all come from here."""

from game.levels.models.base import FORMAT
from game.levels.models.frogger import FroggerSpec
from game.levels.models.race import RaceSpec
from game.levels.models.shooter import ShooterSpec

Spec = FroggerSpec | ShooterSpec | RaceSpec

GAMES: dict[str, type[Spec]] = {"frogger": FroggerSpec, "shooter": ShooterSpec, "race": RaceSpec}

__all__ = ["FORMAT", "GAMES", "Spec"]
