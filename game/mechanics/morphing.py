"""A boss's phases."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Lives, Sprite
from game.ecs.events import Cue
from game.ecs.parts import Count, PrefabName, part
from game.ecs.prefabs import part_of
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.looks import Image, Title
from game.mechanics.weapons import Weapon

PHASE = Cue("phase")


@part
@dataclass(slots=True)
class Morph:
    """Once hurt enough, takes on the sprite, image, weapon and morph of another prefab."""

    into: Annotated[str, PrefabName("The next phase.")] = ""
    at: Annotated[int, Count("The percentage of its lives left by then.", 1, 99)] = 50


@needs(Morph)
def morphing(world: World) -> None:
    """Move what has been hurt enough on to its next phase."""
    for entity, (morph, lives) in world.query(Morph, Lives):
        if not morph.into or 100 * lives.count > morph.at * (lives.count + lives.lost):
            continue
        before = _picture(world, entity)
        for kind in (Sprite, Image, Weapon, Morph):
            world.remove(entity, kind)
            if replacement := part_of(world.prefabs[morph.into], kind):
                world.add(entity, replacement)
        # A new picture is a new creature, and takes its own name. A new mood is not.
        if _picture(world, entity) != before:
            world.add(entity, Title(morph.into))
        # A phase that extends the one before inherits its morph, and would begin every tick.
        if (following := world.get(entity, Morph)) and following.at >= morph.at:
            world.remove(entity, Morph)
        world.emit(PHASE, entity)


def _picture(world: World, entity: int) -> str:
    image, sprite = world.get(entity, Image) or Image(), world.get(entity, Sprite) or Sprite()
    return image.file or sprite.name
