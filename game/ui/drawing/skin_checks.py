"""Checking a user's skin. The bundled ones need no check, so the menu does not wait for this."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, ValidationError

from game import pictures
from game.files import FileError
from game.levels.models.media import SpriteModel
from game.levels.models.values import Model
from game.levels.problems import Finding, LevelError
from game.levels.syntax.parser import parse
from game.ui.drawing.skin import ColourName

FORMAT = 1


class _Skin(Model):
    format: int = Field(ge=1)
    name: str = ""
    extends: str = ""
    fixed: bool | None = None
    colours: dict[ColourName, Annotated[str, Field(pattern="^#[0-9a-fA-F]{6}$")]] = Field({})
    sprites: dict[str, SpriteModel] = Field({})


def checked(text: str, path: Path) -> dict[str, Any]:
    """The skin as tidy JSON values."""
    source = parse(text, str(path))
    if any(problem.severity == "error" for problem in source.problems):
        raise LevelError(source.problems)
    version = source.find(("format",))
    if version and isinstance(version.data, int) and version.data > FORMAT:
        raise FileError(path, f"this skin is in format {version.data}; upgrade Tricade to use it")
    try:
        skin = _Skin.model_validate(source.data)
    except ValidationError as error:
        findings = (Finding(each["loc"], each["msg"].lower()) for each in error.errors())
        raise LevelError([source.locate(finding) for finding in findings]) from None
    for image in dict.fromkeys(each for sprite in skin.sprites.values() for each in sprite.images):
        pictures.inspect(path.parent / image)
    return skin.model_dump()
