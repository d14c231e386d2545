"""Where the bundled files and the user's files are."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent

# A wheel and the executable carry the folder inside the package; a checkout has it alongside.
RESOURCES = next(
    (folder for folder in [_PACKAGE / "resources"] if folder.is_dir()),
    _PACKAGE.parent / "resources",
)


def is_bundled(path: Path) -> bool:
    """Whether the file comes with Tricade."""
    return any(map(path.resolve().is_relative_to, (_PACKAGE, RESOURCES)))


def home() -> Path:
    """The folder for scores, settings, replays and the user's levels. It may not exist yet."""
    chosen = os.environ.get("TRICADE_HOME")
    if chosen:
        return Path(chosen).expanduser().absolute()
    return user_data_path("Tricade", appauthor=False)
