"""How a sprite is drawn. Skins, packs and levels all describe theirs in this way."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from game.paths import RESOURCES

Fit = Literal["centre", "tile", "stretch"]
Turn = Literal["none", "mirror", "rotate"]


@dataclass(frozen=True)
class SpriteSpec:
    """`levels.models.media.SpriteModel` checks what users write, and describes the fields."""

    images: list[str]
    frames: int = 1
    fps: float = 0
    loop: bool = True
    scale: float = 4
    fit: Fit = "centre"
    cap: float = 0
    turn: Turn = "none"
    shadow: bool = False
    lit: bool = False
    offset: tuple[float, float] = (0, 0)
    density: float = 0
    drift: tuple[float, float] = (0, 0)
    sway: float = 0


Sheet = dict[str, tuple[Path, SpriteSpec]]
"""Sprites by key, each with the folder that its images are in."""


def look_and_name(sprite: str) -> tuple[str, str]:
    """`winter/grass` is the sprite `grass` of the bundled pack `winter`. Most have no look."""
    look, _, name = sprite.rpartition("/")
    return look, name


@cache
def look_sheet(look: str) -> Sheet:
    """A bundled pack's sprites, or none if there is no such pack."""
    for manifest in (RESOURCES / "packs").glob("*/pack.json"):
        if manifest.parent.name == look.replace("_", "-"):
            sprites = json.loads(manifest.read_bytes()).get("sprites", {})
            return {key: (manifest.parent, SpriteSpec(**each)) for key, each in sprites.items()}
    return {}
