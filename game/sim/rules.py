"""The contact table: what happens when something with a sensor touches something else.

For each sensor the first matching row wins, so "on a float" above "in water" is all that
drowning needs. One table serves every game.
"""

from collections.abc import Callable
from dataclasses import dataclass

from game.sim import effects
from game.sim.components.core import Tag
from game.sim.space import Body
from game.sim.world import World

Effect = Callable[[World, int, Body], None]


@dataclass(frozen=True, slots=True)
class Contact:
    sensor: Tag
    touches: Tag
    effects: tuple[Effect, ...]
    underfoot: bool = False
    """Only the sensor's centre counts, not its whole box."""
    harms: bool = False
    """Passes through a sensor that cannot be hurt just now."""
    strikes: bool = False
    """Passes through a target that cannot be hurt just now."""
    also: bool = False
    """Later rows still apply."""


CONTACTS = (
    Contact("player", "hazard", (effects.hurt,), harms=True),
    Contact("player", "enemy", (effects.hurt, effects.crash), harms=True),
    Contact("player", "bonus", (effects.collect,), also=True),
    Contact("player", "friend", (effects.escort,), also=True),
    Contact("player", "goal", (effects.arrive,), underfoot=True),
    Contact("player", "float", (effects.ride,), underfoot=True),
    Contact("player", "water", (effects.hurt,), underfoot=True),
    Contact("player", "pit", (effects.hurt,), underfoot=True),
    Contact("player", "ground", (effects.stand,), underfoot=True),
    Contact("shot", "enemy", (effects.strike,), strikes=True),
    Contact("shot", "target", (effects.strike,), strikes=True),
    Contact("shot", "hazard", (effects.strike,), strikes=True),
    Contact("shot", "solid", (effects.strike,), strikes=True),
    Contact("bullet", "player", (effects.strike,), strikes=True),
    Contact("runner", "finish", (effects.finish,)),
    Contact("runner", "hurdle", (effects.take_hurdle,)),
)

# The table as collision looks it up: by the sensor's tag, then the other's, in order.
ROWS_FOR: dict[str, dict[str, Contact]] = {
    sensor: {row.touches: row for row in CONTACTS if row.sensor == sensor}
    for sensor in {row.sensor for row in CONTACTS}
}
