"""The files of a pack, in a folder or a zip, and the rules that both must meet."""

import os
import stat
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from game import limits
from game.files import reason_for
from game.levels.diagnosis import refusal
from game.levels.pack import SUFFIX
from game.levels.portable import LINK, fold_path, is_link, path_fault
from game.levels.problems import LevelError
from game.wording import megabytes, printable

SPECIAL = "it is a pipe or a device, and a pack holds only files"
TOO_MANY = f"it is over the limit of {limits.PACK_FILES:,} files"
TOO_LARGE = f"unpacked, it is over the limit of {megabytes(limits.PACK_BYTES)}"

_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "icon\r"}
_LONGEST_SHOWN = 200


class Item(NamedTuple):
    path: str
    """From the pack's folder, with `/`."""
    size: int
    is_folder: bool = False


def is_clutter(path: str) -> bool:
    """Hidden files, and what Finder and Explorer leave about."""
    names = PurePosixPath(path).parts
    return any(name.startswith(".") or name.casefold() in _CLUTTER for name in names)


def refused(pack: Path, path: str, fault: str) -> LevelError:
    return refusal(pack, printable(f"`{path[:_LONGEST_SHOWN]}` is refused: {fault}"))


def vetted(pack: Path, items: Iterable[Item]) -> list[Item]:
    """The files among them. Raises `LevelError` at the first that breaks a rule or a limit."""
    files: list[Item] = []
    seen: dict[str, tuple[str, bool]] = {}
    total = 0
    for item in items:
        if fault := path_fault(item.path) or _clash(item, seen):
            raise refused(pack, item.path, fault)
        if not item.is_folder:
            files.append(item)
            total += item.size
        if len(files) > limits.PACK_FILES or len(seen) > 2 * limits.PACK_FILES:
            raise refusal(pack, TOO_MANY)
        if total > limits.PACK_BYTES:
            largest = max(files, key=lambda each: each.size)
            raise refusal(pack, f"{TOO_LARGE}; `{largest.path}` is the largest file")
    return files


def _clash(item: Item, seen: dict[str, tuple[str, bool]]) -> str:
    """`seen` has each path so far, and whether it is a folder, by its folded form."""
    path = PurePosixPath(item.path)
    for each, is_folder in [*((each, True) for each in path.parents[:-1]), (path, item.is_folder)]:
        if earlier := seen.get(fold_path(str(each))):
            if earlier[0] != str(each):
                return f"it clashes with `{earlier[0]}`: on Windows or a Mac the two are one name"
            if not (is_folder and earlier[1]):
                return f"the name `{each}` is used twice"
        seen[fold_path(str(each))] = (str(each), is_folder)
    return ""


def folder_contents(folder: Path) -> list[Item]:
    try:
        return vetted(folder, _items_in(folder, ""))
    except OSError as error:
        raise refusal(error.filename or folder, f"it cannot be read: {reason_for(error)}") from None


def _items_in(pack: Path, inside: str) -> Iterator[Item]:
    for name in sorted(os.listdir(pack / inside)):  # noqa: PTH208
        # An earlier export may have been saved in the folder.
        if is_clutter(name) or name.casefold().endswith(SUFFIX):
            continue
        path = inside + name
        if is_link(pack / path):
            raise refused(pack, path, LINK)
        facts = (pack / path).stat()
        is_folder = stat.S_ISDIR(facts.st_mode)
        if not (is_folder or stat.S_ISREG(facts.st_mode)):
            raise refused(pack, path, SPECIAL)
        yield Item(path, facts.st_size, is_folder)
        if is_folder:
            yield from _items_in(pack, f"{path}/")
