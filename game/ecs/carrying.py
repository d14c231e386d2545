"""What players take from one level of a run to the next."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from game.ecs.world import World

Kit = Mapping[str, int | str]
"""What one player has, by the name of each `Carried`."""


@dataclass(frozen=True, slots=True)
class Carried:
    """A field of one of the player's components: a number, a switch, or a prefab's name."""

    name: str
    component: type
    field: str
    least: int = 0
    most: int = 2**63 - 1
    """A kit may come from a file, so a number is held within these."""
    then: Callable[[World, int], None] | None = None
    """Brings the rest of the player into line with the new value."""


def pack_kit(world: World, entity: int, carried: Iterable[Carried]) -> Kit:
    holders: list[tuple[Carried, object]] = [(c, world.get(entity, c.component)) for c in carried]
    return {each.name: getattr(holder, each.field) for each, holder in holders if holder}


def unpack_kit(world: World, entity: int, kit: Kit, carried: Iterable[Carried]) -> None:
    """Whatever this level's player has no use for is left behind."""
    for each in carried:
        holder: object = world.get(entity, each.component)
        value = kit.get(each.name)
        if holder and type(value) is type(getattr(holder, each.field)):
            held = min(max(value, each.least), each.most) if type(value) is int else value
            setattr(holder, each.field, held)
            if each.then:
                each.then(world, entity)
