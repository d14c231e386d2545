"""Switches, and the gates and bridges that are wired to them by colour."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import NO_TAG, Collider, Sprite
from game.ecs.events import Cue
from game.ecs.mechanic import Contact, Mechanic, Premises
from game.ecs.parts import Setting, TagName, part_named
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.world import World
from game.mechanics.colours import Colour
from game.mechanics.hopping import just_landed
from game.mechanics.players import PLAYER
from game.mechanics.riding import stand

SWITCH = Cue("switch")
"""The detail is its colour."""
DOOR = Cue("door")
"""Something wired has opened or shut."""

ON = "on"


@part_named("switch", requires=(Colour,))
@dataclass(slots=True)
class Switch:
    """Landing on it works all that is `wired` and has its `colour`. Its tag must be `switch`."""


@part_named("wired", requires=(Colour,))
@dataclass(slots=True)
class Wired:
    """Swaps its tag and its sprite's state for these, and back, when a switch is landed on."""

    tag: Annotated[str, TagName("The collider's other tag.")] = NO_TAG
    state: Annotated[str, Setting("The sprite's other state.")] = ""


def throw(world: World, entity: int, other: Body) -> None:
    switch, _ = other
    colour = world.get(switch, Colour)
    if not (colour and world.has(switch, Switch) and just_landed(world, entity)):
        return
    # Two players who land at once would otherwise undo each other.
    if any(world.get(each, Colour) == colour for each in world.cued(SWITCH)):
        return
    world.emit(SWITCH, switch, colour.name, by=entity)
    for _, (_, own, sprite) in world.query(Switch, Colour, Sprite):
        if own == colour:
            sprite.state = "" if sprite.state == ON else ON
    for door, (wired, own, box, sprite) in world.query(Wired, Colour, Collider, Sprite):
        if own == colour:
            box.tag, wired.tag = wired.tag, box.tag
            sprite.state, wired.state = wired.state, sprite.state
            world.emit(DOOR, door, colour.name)


SWITCHES = Mechanic(
    contacts=[Contact(PLAYER, "switch", (stand, throw), underfoot=True)],
    stats=[Stat("switches", "Throw {}", "switch", "switches", cue=SWITCH)],
    premises=Premises(tags={"switch"}, fixtures={Switch}, lasting={Wired}, changes={SWITCH}),
)
