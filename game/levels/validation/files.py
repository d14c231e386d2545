"""Checks of the files that a level or a pack names."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Literal

from game import sounds
from game.files import FileError
from game.levels.portable import fold_path, link_fault, path_fault
from game.levels.problems import FieldPath, Finding
from game.limits import IMAGE_SUFFIXES, LEVEL_SUFFIXES, SOUND_SUFFIXES
from game.wording import closest

Kind = Literal["image", "picture", "sound", "level"]
"""An `image` (a prefab's or a horse's) is always opened; the rest, only in a thorough check."""

_SUFFIXES = {
    "image": IMAGE_SUFFIXES,
    "picture": IMAGE_SUFFIXES,
    "sound": SOUND_SUFFIXES,
    "level": LEVEL_SUFFIXES,
}
_MISSING = "there is no such file"


class FileChecker:
    """Decodes each file once, however many times it is named."""

    def __init__(self, folder: Path | None, pack: Path | None, thorough: bool) -> None:
        """Paths start from `folder`. In a pack, they may not leave the pack's own folder."""
        self._folder, self._pack, self._thorough = folder, pack, thorough
        self._faults: dict[tuple[Kind, str], str] = {}
        self._listings: dict[Path, dict[str, list[str]]] = {}

    def check(self, kind: Kind, file: str, at: FieldPath) -> Iterator[Finding]:
        path = (self._folder or Path()) / file
        if (kind, file) not in self._faults:
            self._faults[kind, file] = self._escape(file, path) or self._fault(kind, file, path)
        if fault := self._faults[kind, file]:
            yield Finding(at, f"the {kind} `{file}` cannot be used: {fault}")
        # A level made from flags or in the picker has no folder, and is not passed on.
        elif self._folder and not self._pack and not self._is_inside(path):
            message = (
                f"the {kind} `{file}` is outside the level's folder, so it will be missing when "
                "the level is shared; copy it into the folder"
            )
            yield Finding(at, message, "warning")

    def _escape(self, file: str, path: Path) -> str:
        return (path_fault(file) or link_fault(self._pack, path)) if self._pack else ""

    def _fault(self, kind: Kind, file: str, path: Path) -> str:
        if kind != "image" and not self._thorough:
            return ""
        if self._pack and (fault := self._misspelling(file)):
            return fault
        try:
            _open(kind, path)
        except FileError as error:
            # Somebody else's level must not reveal the names of files beyond its own folder.
            if "no such" in error.reason and self._is_inside(path.parent):
                return error.reason + _suggestion(path, _SUFFIXES[kind])
            return error.reason
        return ""

    def _misspelling(self, file: str) -> str:
        """What only Windows or a Mac would find, or what is left out when the pack is zipped."""
        folder = self._folder or Path()
        for part in PurePosixPath(file).parts:
            if part.startswith("."):
                return "a name that starts with a dot is hidden, and left out of a pack"
            alike = self._names_in(folder).get(fold_path(part))
            if alike and part not in alike:
                return f"it is spelt `{alike[0]}`, and some systems tell the two apart"
            folder /= part
        return ""

    def _names_in(self, folder: Path) -> dict[str, list[str]]:
        """By their folded form."""
        if folder not in self._listings:
            names = self._listings[folder] = {}
            for name in (unicodedata.normalize("NFC", each.name) for each in _listing(folder)):
                names.setdefault(fold_path(name), []).append(name)
        return self._listings[folder]

    def _is_inside(self, path: Path) -> bool:
        """Links and `..` are followed."""
        folder = os.path.realpath(self._folder or Path())
        return Path(os.path.realpath(path)).is_relative_to(folder)


def _open(kind: Kind, path: Path) -> None:
    if kind == "sound":
        sounds.inspect(path)
    elif kind != "level":
        # Imported here because Pillow takes a while to load, and few levels have images.
        from game import pictures

        pictures.inspect(path)
    elif not path.is_file():
        raise FileError(path, _MISSING)


def _listing(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except (OSError, ValueError):
        return []


def _suggestion(path: Path, suffixes: tuple[str, ...]) -> str:
    # Only the stems are compared: a shared `.png` makes any two short names look alike.
    names = {
        each.stem.casefold(): each.name
        for each in _listing(path.parent)
        if each.suffix.lower() in suffixes and each.name != path.name
    }
    stem = closest(path.stem.casefold(), names)
    return f"; did you mean `{names[stem]}`?" if stem else ""
