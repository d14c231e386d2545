"""Turns SVG drawings into a skin or a pack's art: one PNG strip a picture, and their JSON."""

import io
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from fnmatch import fnmatch
from pathlib import Path

import oxipng
import resvg_py
from PIL import Image

from game.paths import RESOURCES
from game.sprites import Fit, Turn
from tools.art.manifest import write_manifest

SKINS = RESOURCES / "skins"
PACKS = RESOURCES / "packs"
EVERYTHING = ("*",)

Shrink = Callable[[Path], None]


@dataclass(frozen=True)
class Drawing:
    """One sprite. Each frame is SVG markup in field pixels, with the origin at its centre."""

    width: int
    height: int
    variants: Sequence[Sequence[str]]
    scale: int = 4
    fps: float = 0
    loop: bool = True
    fit: Fit = "centre"
    turn: Turn = "none"
    cap: int = 0
    shadow: bool = False
    lit: bool = False
    offset: tuple[float, float] = (0, 0)
    density: float = 0
    drift: tuple[float, float] = (0, 0)
    sway: float = 0


@dataclass(frozen=True)
class Skin:
    folder: str
    name: str
    colours: Mapping[str, str]
    drawings: Mapping[str, Drawing]
    extends: str | None = None
    fixed: bool = False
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


def recompress(path: Path) -> None:
    """Makes a PNG about a tenth smaller, and changes no pixel."""
    oxipng.optimize(path, level=2)


def write(skin: Skin, shrink: Shrink, only: Sequence[str] = EVERYTHING) -> Path:
    """Write the skin's folder, and return it. `only` has patterns for the keys to redraw."""
    folder = SKINS / skin.folder
    sprites = dict(skin.ready_made) | _draw(skin.drawings, folder, "", shrink, only)
    head = {
        "format": 1,
        "name": skin.name,
        "extends": skin.extends,
        "fixed": skin.fixed,
        "colours": skin.colours,
    }
    manifest = {key: value for key, value in head.items() if value} | {"sprites": sprites}
    write_manifest(folder / "skin.json", manifest)
    return folder


def write_pack(
    name: str,
    drawings: Mapping[str, Drawing],
    cover: Image.Image,
    shrink: Shrink,
    only: Sequence[str] = EVERYTHING,
) -> None:
    """Write a bundled pack's `sprites` and `cover`, and keep the rest of its `pack.json`."""
    folder = PACKS / name
    sprites = _draw(drawings, folder, "art/", shrink, only)
    cover.convert("RGB").save(folder / "cover.jpg", quality=85, optimize=True)
    path = folder / "pack.json"
    blank = {"format": 1, "name": name.replace("-", " ").capitalize(), "levels": []}
    manifest = json.loads(path.read_text(encoding="utf-8")) if path.exists() else blank
    write_manifest(path, manifest | {"cover": "cover.jpg", "sprites": sprites})


def _draw(
    drawings: Mapping[str, Drawing], folder: Path, prefix: str, shrink: Shrink, only: Sequence[str]
) -> dict[str, Mapping[str, object]]:
    """Keys with the same picture share its file. Pictures that nothing uses are deleted."""
    (folder / prefix).mkdir(parents=True, exist_ok=True)
    files: dict[tuple[object, ...], str] = {}
    sprites: dict[str, Mapping[str, object]] = {}
    for key, drawing in drawings.items():
        names = []
        for number, frames in enumerate(drawing.variants, 1):
            own = f"{prefix}{key}-{number}.png" if drawing.variants[1:] else f"{prefix}{key}.png"
            name = files.setdefault((drawing.width, drawing.height, drawing.scale, *frames), own)
            is_wanted = any(fnmatch(key, pattern) for pattern in only)
            if name == own and name not in names and (is_wanted or not (folder / name).exists()):
                _strip(drawing, frames).save(folder / name)
                shrink(folder / name)
                recompress(folder / name)
            names.append(name)
        sprites[key] = {"images": names, "frames": len(drawing.variants[0])} | _options(drawing)
    for path in set((folder / prefix).glob("*.png")) - {folder / name for name in files.values()}:
        path.unlink()
    return sprites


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
    names = [
        each.name for each in fields(Drawing) if each.name not in ("width", "height", "variants")
    ]
    return {n: getattr(drawing, n) for n in names if getattr(drawing, n) != getattr(plain, n)}
