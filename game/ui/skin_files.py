"""Finding and reading skins."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from game.errors import UserError
from game.files import FileError, read_text
from game.levels.models.values import ImagePath, Keyword, Model
from game.levels.problems import Finding, LevelError
from game.paths import RESOURCES, home
from game.wording import did_you_mean, listed

DEFAULT_SKIN = "toybox"
FORMAT = 1

Colour = tuple[int, int, int, int]
ColourName = Literal["background", "panel", "text", "muted", "accent", "good", "danger"]


class SpriteSpec(Model):
    images: list[ImagePath] = Field(min_length=1)
    frames: int = Field(default=1, ge=1, le=1_000)
    fps: float = Field(default=0, ge=0, le=120)
    loop: bool = True
    scale: float = Field(default=4, ge=0.25, le=32)
    fit: Annotated[Literal["centre", "tile", "stretch"], Keyword] = "centre"
    cap: float = Field(default=0, ge=0, le=1_000)
    turn: Annotated[Literal["none", "mirror", "rotate"], Keyword] = "none"
    shadow: bool = False


class SkinSpec(Model):
    format: int = Field(ge=1)
    name: str = ""
    extends: str = DEFAULT_SKIN
    colours: dict[ColourName, Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]] = Field({})
    sprites: dict[str, SpriteSpec] = Field({})


@dataclass(frozen=True)
class Skin:
    id: str
    colours: dict[ColourName, Colour]
    sprites: dict[str, tuple[Path, SpriteSpec]]
    """By key, each with the folder that its images are in."""


def skin_folders() -> dict[str, Path]:
    found = [*(RESOURCES / "skins").glob("*/skin.json"), *(home() / "skins").glob("*/skin.json")]
    folders: dict[str, Path] = {}
    for file in found:
        folders.setdefault(file.parent.name.casefold(), file.parent)
    return dict(sorted(folders.items(), key=lambda item: (item[0] != DEFAULT_SKIN, item[0])))


def read_skin(name: str, heirs: tuple[str, ...] = ()) -> Skin:
    folders = skin_folders()
    name = name.strip().casefold()
    if name not in folders:
        hint = did_you_mean(name, folders) or f"; the skins are {listed(list(folders))}"
        raise UserError(f"there is no skin `{name}`{hint}")
    folder = folders[name]
    if name in heirs:
        raise FileError(folder / "skin.json", "skins extend each other in a cycle")
    spec = _read_spec(folder / "skin.json")
    base = Skin("", {}, {}) if name == DEFAULT_SKIN else read_skin(spec.extends, (*heirs, name))

    # Redrawing a sprite hides the states that it had, or two styles would take turns.
    redrawn = {
        key.partition(".")[0] for key in spec.sprites if "." not in key or key.startswith("seam.")
    }
    kept = {key: each for key, each in base.sprites.items() if key.partition(".")[0] not in redrawn}
    own = {key: (folder, sprite) for key, sprite in spec.sprites.items()}
    colours = {key: _rgba(text) for key, text in spec.colours.items()}
    return Skin(name, base.colours | colours, kept | own)


def _read_spec(path: Path) -> SkinSpec:
    text = read_text(path).content
    if path.is_relative_to(RESOURCES):
        return SkinSpec.model_validate(json.loads(text))

    from game import pictures
    from game.levels.syntax import parse

    source = parse(text, str(path))
    if any(problem.severity == "error" for problem in source.problems):
        raise LevelError(source.problems)
    version = source.find(("format",))
    if version and isinstance(version.data, int) and version.data > FORMAT:
        raise FileError(path, f"this skin is in format {version.data}; upgrade Tricade to use it")
    try:
        spec = SkinSpec.model_validate(source.data)
    except ValidationError as error:
        findings = (Finding(each["loc"], each["msg"].lower()) for each in error.errors())
        raise LevelError([source.locate(finding) for finding in findings]) from None
    for sprite in spec.sprites.values():
        for image in sprite.images:
            pictures.inspect(path.parent / image)
    return spec


def _rgba(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue, 255
