"""A column that names each person's photo."""

import os
from pathlib import Path
from typing import NamedTuple

from game.names.headings import heads_photos
from game.names.selection import Selection


class Photos(NamedTuple):
    found: dict[int, Path]
    """By line."""
    missing: list[int]
    """The lines that name a file which is not there."""


def photo_column(selection: Selection) -> int | None:
    return next((at for at, cell in enumerate(selection.headings) if heads_photos(cell)), None)


def photos_in(selection: Selection, column: int | None, folder: Path) -> Photos:
    """A path that is not absolute starts from `folder`, which is the list's own."""
    photos = Photos({}, [])
    for row, _ in selection.people() if column is not None else ():
        if cell := row.cell(column or 0).replace("\\", "/"):
            path = folder.absolute() / cell
            # Looking at another machine's share would hand it the user's Windows login.
            if not cell.startswith("//") and os.path.isfile(path):  # noqa: PTH113
                photos.found[row.line] = path
            else:
                photos.missing.append(row.line)
    return photos
