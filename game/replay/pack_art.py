"""A replay names no files, as it may be passed on. With its pack at hand, it gets them back."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ConfigDict

from game.levels.catalog import bundled_packs, installed_packs, own_packs
from game.levels.level import Level
from game.levels.pack import Pack
from game.levels.pack_reader import read_pack
from game.levels.problems import LevelError
from game.levels.reader import read_level
from game.levels.ruleset import Rulesets
from game.levels.syntax.parsed import fold

_MEDIA = ("sprites", "sounds", "music", "boss_music")


class Origin(BaseModel):
    """The pack that a replay's level is from. These are only ever compared, never opened."""

    model_config = ConfigDict(defer_build=True)

    key: str
    bundled_as: str
    level: str


def origin_of(level: Level) -> dict[str, str] | None:
    if not (pack := level.pack):
        return None
    file = pack.spec.levels[level.number - 1] if level.number else ""
    return {"key": pack.key, "bundled_as": pack.id if pack.is_bundled else "", "level": file}


def without_files(level: dict[str, Any]) -> Any:
    return without_images({key: each for key, each in level.items() if fold(key) not in _MEDIA})


def without_images(data: Any, keys_are_names: bool = False) -> Any:
    if isinstance(data, list):
        return [without_images(each) for each in data]
    if not isinstance(data, dict):
        return data
    return {
        key: without_images(value, not keys_are_names and fold(key) == "prefabs")
        for key, value in data.items()
        if keys_are_names or fold(key) != "image"
    }


def with_pack_art(games: Rulesets, level: Level, origin: Origin) -> Level:
    """It plays by the rules that it was recorded with, whichever version of the pack is found."""
    if not (pack := _find(games, origin)):
        return level
    with suppress(LevelError):
        if origin.level in pack.spec.levels:
            source = read_level(games, pack.folder / origin.level)
            if source.game == level.game:
                media = {key: source.data[key] for key in _MEDIA if key in source.data}
                spec = level.spec.model_validate(_with_images(level.data, source.data) | media)
                library = _with_images(level.library, source.library)
                return replace(level, spec=spec, library=library, path=source.path, pack=pack)
    return replace(level, pack=pack)


def _find(games: Rulesets, origin: Origin) -> Pack | None:
    bundled = bundled_packs().get(origin.bundled_as)
    for folder in [bundled] if bundled else [*own_packs(), *installed_packs()]:
        with suppress(LevelError):
            if (pack := read_pack(games, folder)).key == origin.key or bundled:
                return pack
    return None


def _with_images(data: Any, source: Any) -> Any:
    """Undoes `without_images`, wherever the source still has the same shape."""
    if isinstance(data, list) and isinstance(source, list):
        return [*map(_with_images, data, source), *data[len(source) :]]
    if not (isinstance(data, dict) and isinstance(source, dict)):
        return data
    images = {"image": source["image"]} if "image" in source else {}
    return images | {key: _with_images(each, source.get(key)) for key, each in data.items()}
