"""Finding and reading skins."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.errors import UserError
from game.files import FileError, read_text
from game.paths import RESOURCES, home
from game.sprites import SpriteSpec
from game.ui.drawing.skin import Colour, Skin
from game.wording import did_you_mean, listed

DEFAULT_SKIN = "toybox"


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
    parent, sprites = spec.get("extends") or DEFAULT_SKIN, spec.get("sprites", {})
    base = Skin("", {}, {}) if name == DEFAULT_SKIN else read_skin(parent, (*heirs, name))

    own = {key: (folder, SpriteSpec(**sprite)) for key, sprite in sprites.items()}
    colours = {key: _rgba(text) for key, text in spec.get("colours", {}).items()}
    is_fixed = base.is_fixed if spec.get("fixed") is None else spec["fixed"]
    inherited = base.sprites
    if colours.items() - base.colours.items():
        # Panels are painted in their own skin's colours. Without them, widgets are drawn flat.
        inherited = {key: each for key, each in inherited.items() if not key.startswith("ui.")}
    skin = Skin(name, base.colours | colours, inherited).under(own)
    return replace(skin, is_fixed=is_fixed)


def _read_spec(path: Path) -> dict[str, Any]:
    text = read_text(path).content
    if path.is_relative_to(RESOURCES):
        return dict(json.loads(text))

    from game.ui.drawing.skin_checks import checked

    return checked(text, path)


def _rgba(text: str) -> Colour:
    red, green, blue = bytes.fromhex(text[1:])
    return red, green, blue, 255
