"""Turns SVG drawings into a skin folder: one PNG strip a picture, and `skin.json`."""

import io
import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import resvg_py
from PIL import Image

SKINS = Path(__file__).resolve().parents[2] / "resources" / "skins"


@dataclass(frozen=True)
class Drawing:
    """One sprite. Each frame is SVG markup in field pixels, with the origin at its centre."""

    width: int
    height: int
    variants: Sequence[Sequence[str]]
    scale: int = 4
    fps: float = 0
    loop: bool = True
    fit: Literal["centre", "tile", "stretch"] = "centre"
    turn: Literal["none", "mirror", "rotate"] = "none"
    cap: int = 0
    shadow: bool = False


@dataclass(frozen=True)
class Skin:
    folder: str
    name: str
    colours: Mapping[str, str]
    drawings: Mapping[str, Drawing]
    extends: str | None = None
    ready_made: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """Entries for `skin.json` whose files the caller writes, such as a GIF."""


def render(markup: str, width: int, height: int, scale: int) -> Image.Image:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale}" '
        f'height="{height * scale}" viewBox="{-width / 2} {-height / 2} {width} {height}">'
        f"{markup}</svg>"
    )
    png = bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))
    return Image.open(io.BytesIO(png)).convert("RGBA")


def write(skin: Skin) -> Path:
    """Write the skin's folder afresh, and return it."""
    strips: dict[str, Image.Image] = {}
    sprites = dict(skin.ready_made)
    for key, drawing in skin.drawings.items():
        numbers = range(1, len(drawing.variants) + 1)
        names = [f"{key}-{n}.png" if len(numbers) > 1 else f"{key}.png" for n in numbers]
        for name, frames in zip(names, drawing.variants, strict=True):
            strips[name] = _strip(drawing, frames)
        sprites[key] = {"images": names, "frames": len(drawing.variants[0])} | _options(drawing)

    folder = SKINS / skin.folder
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, strip in strips.items():
        strip.save(folder / name, optimize=True)
    head = {"format": 1, "name": skin.name, "extends": skin.extends, "colours": skin.colours}
    lines = [f'  "{key}": {json.dumps(value)},' for key, value in head.items() if value]
    entries = ",\n".join(f'    "{key}": {json.dumps(entry)}' for key, entry in sprites.items())
    text = "\n".join(["{", *lines, '  "sprites": {', entries, "  }", "}", ""])
    (folder / "skin.json").write_text(text, encoding="utf-8")
    return folder


def _strip(drawing: Drawing, frames: Sequence[str]) -> Image.Image:
    width, height = drawing.width * drawing.scale, drawing.height * drawing.scale
    strip = Image.new("RGBA", (width * len(frames), height))
    for index, markup in enumerate(frames):
        strip.paste(
            render(markup, drawing.width, drawing.height, drawing.scale), (width * index, 0)
        )
    return strip


def _options(drawing: Drawing) -> dict[str, object]:
    plain = Drawing(0, 0, ())
    names = ("scale", "fps", "loop", "fit", "turn", "cap", "shadow")
    return {n: getattr(drawing, n) for n in names if getattr(drawing, n) != getattr(plain, n)}
