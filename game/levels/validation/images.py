"""Checks of the picture files that a level names."""

import os
from collections.abc import Iterator
from pathlib import Path

from game.files import FileError
from game.levels.problems import FieldPath, Finding
from game.limits import IMAGE_SUFFIXES
from game.wording import closest


class ImageChecker:
    """Decodes each file once, however many times the level names it."""

    def __init__(self, folder: Path | None) -> None:
        self._folder = folder
        self._faults: dict[Path, str] = {}

    def check(self, file: str, at: FieldPath) -> Iterator[Finding]:
        path = (self._folder or Path()) / file
        if path not in self._faults:
            self._faults[path] = self._fault(path)
        if fault := self._faults[path]:
            yield Finding(at, f"the image `{file}` cannot be used: {fault}")
        # A level made from flags or in the picker has no folder, and is not passed on.
        elif self._folder and not self._is_inside(path):
            message = (
                f"the image `{file}` is outside the level's folder, so it will be missing when "
                "the level is shared; copy it into the folder"
            )
            yield Finding(at, message, "warning")

    def _fault(self, path: Path) -> str:
        # Imported here because Pillow takes a while to load, and few levels have images.
        from game import pictures

        try:
            pictures.inspect(path)
        except FileError as error:
            # Somebody else's level must not reveal the names of files beyond its own folder.
            if "no such" in error.reason and self._is_inside(path.parent):
                return error.reason + _suggestion(path)
            return error.reason
        return ""

    def _is_inside(self, path: Path) -> bool:
        """Links and `..` are followed."""
        folder = os.path.realpath(self._folder or Path())
        return Path(os.path.realpath(path)).is_relative_to(folder)


def _suggestion(path: Path) -> str:
    try:
        files = sorted(path.parent.iterdir())
    except (OSError, ValueError):
        return ""
    # Only the stems are compared: a shared `.png` makes any two short names look alike.
    names = {
        each.stem.casefold(): each.name
        for each in files
        if each.suffix.lower() in IMAGE_SUFFIXES and each.name != path.name
    }
    stem = closest(path.stem.casefold(), names)
    return f"; did you mean `{names[stem]}`?" if stem else ""
