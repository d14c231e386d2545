"""A skin, once it has been read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Colour = tuple[int, int, int, int]
ColourName = Literal["background", "panel", "text", "muted", "accent", "good", "danger"]
Fit = Literal["centre", "tile", "stretch"]
Turn = Literal["none", "mirror", "rotate"]


@dataclass(frozen=True)
class SpriteSpec:
    images: list[str]
    frames: int = 1
    fps: float = 0
    loop: bool = True
    scale: float = 4
    fit: Fit = "centre"
    cap: float = 0
    turn: Turn = "none"
    shadow: bool = False


@dataclass(frozen=True)
class Skin:
    id: str
    colours: dict[ColourName, Colour]
    sprites: dict[str, tuple[Path, SpriteSpec]]
    """By key, each with the folder that its images are in."""
