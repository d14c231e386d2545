"""How a sprite is drawn. Skins, packs and levels all describe theirs in this way."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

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
    offset: tuple[float, float] = (0, 0)
    density: float = 0
    drift: tuple[float, float] = (0, 0)
    sway: float = 0


Sheet = dict[str, tuple[Path, SpriteSpec]]
"""Sprites by key, each with the folder that its images are in."""
