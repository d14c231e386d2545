"""Components that change only how an entity is shown."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Sprite
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import FileName, Setting, part

WARNING = "warning"
"""The state of a sprite that is about to become dangerous."""


@part
@dataclass(slots=True)
class Image:
    """A picture in place of the sprite, fitted to the hit box. On a ground it is tiled whole."""

    file: Annotated[str, FileName("A PNG, GIF, JPEG or WebP in the level's folder.")] = ""
    flip: Annotated[bool, Setting("Mirror it. Pictures should face right.")] = False
    crop: Annotated[bool, Setting("Trim empty margins.")] = True
    cut_out: Annotated[bool, Setting("Remove a plain opaque background.")] = True


@dataclass(slots=True)
class Label:
    text: str


@dataclass(slots=True)
class Title:
    """What its health bar calls it, in place of its prefab's name."""

    text: str


@part
@dataclass(slots=True)
class Scenery:
    """Part of the board, not a thing on it."""


_ALL = {Sprite, Image, Scenery}
LOOKS = Mechanic(premises=Premises(on_player=_ALL, steady=_ALL))
