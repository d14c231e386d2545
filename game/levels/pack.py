"""A pack whose `pack.json` has passed its checks. Its levels are read one by one, when wanted."""

import os
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from pathlib import Path, PurePosixPath
from typing import Any

from game.levels.media import Media
from game.levels.models.pack import PackSpec
from game.levels.prefabs import Definition, Library, resolve_all
from game.levels.problems import Problem
from game.levels.syntax.parsed import fold
from game.paths import RESOURCES

MANIFEST = "pack.json"
SUFFIX = ".tricade"
BUNDLED_PACKS = RESOURCES / "packs"


@dataclass(frozen=True, eq=False)
class Pack:
    spec: PackSpec = field(repr=False)
    folder: Path
    warnings: tuple[Problem, ...] = ()

    def __reduce__(self) -> tuple[Any, ...]:
        # The prefab models are made at run time, so pickle cannot find them by name.
        return _rebuilt, (self.data, self.folder)

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def author(self) -> str:
        return self.spec.author

    @property
    def ending(self) -> str:
        return self.spec.ending

    @property
    def cover(self) -> Path | None:
        return self.folder / self.spec.cover if self.spec.cover else None

    @property
    def is_bundled(self) -> bool:
        return self.folder.parent == BUNDLED_PACKS

    @property
    def id(self) -> str:
        """The name or path that loads it again."""
        return self.folder.name if self.is_bundled else str(self.folder)

    @property
    def key(self) -> str:
        """The same for every version of the pack, on every machine."""
        return key_for(self.name, self.author)

    @cached_property
    def levels(self) -> dict[str, Path]:
        """Its levels' ids and files, in the order of play."""
        return {level_id(self.folder, file): self.folder / file for file in self.spec.levels}

    def number_of(self, path: Path | None) -> int:
        """A level file's place in the order, from 1, or 0 if it is not listed."""
        files = list(self.levels.values())
        wanted = path and Path(os.path.abspath(path))  # noqa: PTH100
        return files.index(wanted) + 1 if wanted in files else 0

    def after(self, number: int) -> str | None:
        """The id of the level that follows the one in that place."""
        return next(iter(list(self.levels)[number:]), None) if number else None

    @cached_property
    def data(self) -> dict[str, Any]:
        return self.spec.model_dump(mode="json", by_alias=True, exclude_unset=True)

    @cached_property
    def media(self) -> Media:
        return Media().under(self.spec, self.folder)

    @cached_property
    def files(self) -> set[Path]:
        """`pack.json`, and the pictures and sounds that it names."""
        images = ((each.get("image") or {}).get("file") for each in self.prefabs.values())
        named = filter(None, [MANIFEST, self.spec.cover, *images])
        return self.media.files | {self.folder / file for file in named}

    @property
    def prefabs(self) -> Library:
        """As they are written."""
        written: Library = self.data.get("prefabs", {})
        return written

    def library(self, bundled: Library, folder: Path) -> Library:
        """What a level in that folder can use. Images are named as that level would name them."""
        way_back = Path(os.path.relpath(self.folder, folder))
        return resolve_all(
            {name: _moved(each, way_back) for name, each in self.prefabs.items()}, bundled
        )


def key_for(name: str, author: str) -> str:
    return blake2b(repr((fold(name), fold(author))).encode(), digest_size=6).hexdigest()


def level_id(folder: Path, file: str) -> str:
    if folder.parent == BUNDLED_PACKS:
        return f"{folder.name}/{PurePosixPath(file).stem}"
    return str(folder / file)


def _moved(prefab: Definition, way_back: Path) -> Definition:
    image = prefab.get("image") or {}
    if not image.get("file"):
        return prefab
    return {**prefab, "image": image | {"file": (way_back / image["file"]).as_posix()}}


def _rebuilt(data: object, folder: Path) -> Pack:
    return Pack(PackSpec.model_validate(data), folder)
