"""Colours, which say what belongs with what: a switch with its gates, a pipe with its twin."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import Setting, part


@part
@dataclass(slots=True)
class Colour:
    """Links a switch to what is `wired`, or one pipe to another."""

    name: Annotated[str, Setting("Any word. It does not change the sprite.")] = "yellow"
    group: int = 0
    """Keeps apart the stretches of an endless level, which may use the same colours."""


COLOURS = Mechanic(premises=Premises(steady={Colour}))
