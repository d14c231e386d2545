"""The limit on a pack's sprites once decoded, as a small file can hold a huge picture."""

import math
import os
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from game import limits
from game.files import FileError
from game.levels.diagnosis import read_source, refusal
from game.levels.models.base import LevelSpec
from game.levels.models.pack import PackSpec
from game.levels.pack import Pack
from game.levels.portable import fold_path
from game.levels.problems import LevelError
from game.levels.ruleset import Rulesets
from game.levels.shape import check_shape
from game.wording import megabytes, printable


def refuse_heavy_sprites(games: Rulesets, pack: Pack, paths: Collection[str]) -> None:
    memory = sprite_memory(games, pack, paths)
    if memory.total() > limits.PACK_SPRITE_BYTES:
        ((largest, size),) = memory.most_common(1)
        reason = (
            f"decoded, its sprites take {_rounded_up(memory.total())}, over the limit of "
            f"{megabytes(limits.PACK_SPRITE_BYTES)}; `{largest}` takes the most, "
            f"{_rounded_up(size)}. Make the pictures smaller, or use fewer"
        )
        raise refusal(pack.folder, printable(reason))


def sprite_memory(games: Rulesets, pack: Pack, paths: Collection[str]) -> Counter[str]:
    """Bytes for each picture, from its headers. Only `paths`, the pack's own files, are opened.

    What cannot be read is passed over, and left for the full check to report.
    """
    files = {fold_path(path): path for path in paths}
    uses = Counter(
        path
        for folder, spec in _specs(games, pack, files)
        for sprite in spec.sprites.values()
        for image in sprite.images
        if (path := _find(files, folder / image))
    )
    memory = Counter[str]()
    for path, count in uses.items():
        # Imported here because Pillow takes a while to load, and not every pack has sprites.
        from game import pictures

        with suppress(FileError):
            frames, size = pictures.measure(pack.folder / path)
            # Sprites share an animation, but each cuts its own frames from a still.
            memory[path] = size if frames > 1 else size * count
    return memory


def _specs(
    games: Rulesets, pack: Pack, files: dict[str, str]
) -> Iterator[tuple[Path, LevelSpec | PackSpec]]:
    """Each with the folder, within the pack, that its paths start from."""
    yield Path(), pack.spec
    for path in filter(None, (_find(files, Path(file)) for file in pack.spec.levels)):
        with suppress(LevelError):
            if spec := check_shape(games, read_source(pack.folder / path, {}).data).spec:
                yield Path(path).parent, spec


def _find(files: dict[str, str], path: Path) -> str | None:
    return files.get(fold_path(Path(os.path.normpath(path)).as_posix()))


def _rounded_up(size: int) -> str:
    return f"{math.ceil(size / limits.MEGABYTE)} MB"
