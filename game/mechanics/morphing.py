"""A boss's phases."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Lives, Sprite
from game.ecs.events import Cue
from game.ecs.parts import Count, PrefabName, part
from game.ecs.prefabs import part_of
from game.ecs.systems import needs
from game.ecs.world import World
from game.mechanics.assemblies import Parts
from game.mechanics.bullets import cancel_bullets
from game.mechanics.looks import Image, Title
from game.mechanics.patterns import Attacks
from game.mechanics.routes import Route
from game.mechanics.weapons import Weapon

PHASE = Cue("phase")


@part
@dataclass(slots=True)
class Morph:
    """Once hurt enough, takes on another prefab's looks, weapon, attacks, route and morph."""

    into: Annotated[str, PrefabName("The next phase.")] = ""
    at: Annotated[int, Count("The percentage of its lives left by then.", 1, 99)] = 50


@needs(Morph)
def morphing(world: World) -> None:
    """Move what has been hurt enough on to its next phase."""
    for entity, (morph, lives) in world.query(Morph, Lives):
        if not morph.into or 100 * lives.count > morph.at * (lives.count + lives.lost):
            continue
        before = _picture(world, entity)
        for kind in (Sprite, Image, Weapon, Attacks, Route, Morph):
            world.remove(entity, kind)
            if replacement := part_of(world.prefabs[morph.into], kind):
                world.add(entity, replacement)
        _regrow(world, entity, morph.into)
        cancel_bullets(world, entity)
        # The health bar takes the new phase's name only if the picture has changed.
        if _picture(world, entity) != before:
            world.add(entity, Title(morph.into))
        # A phase that extends the one before inherits its morph, and would begin every tick.
        if (following := world.get(entity, Morph)) and following.at >= morph.at:
            world.remove(entity, Morph)
        world.emit(PHASE, entity)


def _regrow(world: World, entity: int, phase: str) -> None:
    """A phase that lists other parts than the one before grows them, beside any that are left."""
    had, wanted = world.get(entity, Parts) or Parts(), part_of(world.prefabs[phase], Parts)
    if wanted and wanted.mounts != had.mounts:
        wanted.guard_lives, wanted.bare = had.guard_lives, had.bare
        world.add(entity, wanted)


def _picture(world: World, entity: int) -> str:
    image, sprite = world.get(entity, Image) or Image(), world.get(entity, Sprite) or Sprite()
    return image.file or sprite.name
