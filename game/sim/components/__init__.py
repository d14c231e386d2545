"""Components: small slotted records of plain, immutable values."""

from game.sim.components import combat, core, crossing, motion, racing
from game.sim.components.settings import PARTS

__all__ = ["PARTS", "combat", "core", "crossing", "motion", "racing"]
