"""Which paths a pack may hold: those that stay inside it, and mean the same on every system."""

import os
import re
import unicodedata
from pathlib import Path

from game import limits

LINK = "it is a link, and a pack may hold none"

_DRIVE = re.compile(r"[A-Za-z]:")
_FORBIDDEN = re.compile(r'[<>:"|?*\\\x00-\x1f\x7f\ud800-\udfff]')
_RESERVED = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.I)
# Such as PROGRA~1, which Windows may have given to another file as its second name.
_SHORT_NAME = re.compile(r"[^.]{1,6}~[0-9]+(\.[^.]{0,3})?")
_LONGEST_NAME = 255  # In bytes.


def escape_fault(path: str) -> str:
    if path.startswith("/") or _DRIVE.match(path):
        return "it is an absolute path, and a pack's paths stay inside the pack"
    if ".." in path.split("/"):
        return "it has `..`, and a pack's paths stay inside the pack"
    return ""


def path_fault(path: str) -> str:
    """Why a pack cannot hold this path, written with `/`. Empty if it can."""
    if fault := escape_fault(path):
        return fault
    names = [name for name in path.split("/") if name not in ("", ".")]
    if not names:
        return "it names no file"
    if len(path) > limits.PATH_LENGTH:
        return f"its path is over the limit of {limits.PATH_LENGTH} characters"
    return next(filter(None, map(_name_fault, names)), "")


def _name_fault(name: str) -> str:
    if found := _FORBIDDEN.search(name):
        return f"Windows does not allow `{found[0]}` in a name"
    if name[-1] in ". ":
        return "Windows does not allow a name to end in a dot or a space"
    if _RESERVED.fullmatch(name) or _SHORT_NAME.fullmatch(name):
        return f"the name `{name}` is reserved on Windows"
    if len(name.encode()) > _LONGEST_NAME:
        return f"its name is over the limit of {_LONGEST_NAME} bytes"
    return ""


def link_fault(pack: Path, path: Path) -> str:
    """Says so if the way from the pack's folder to the file passes through a link."""
    steps = Path(os.path.relpath(path, pack))
    has_link = any(is_link(pack / each) for each in (steps, *steps.parents[:-1]))
    return LINK if has_link else ""


def is_link(path: Path) -> bool:
    """Windows' junctions count."""
    try:
        path.readlink()
    except (OSError, ValueError):
        return False
    return True


def fold_path(path: str) -> str:
    """Two paths that fold alike are one file on Windows or on a Mac."""
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", path).upper().casefold())
