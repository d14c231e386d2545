"""A message box, for when Tricade was started from a desktop and nobody sees what it prints."""

import ctypes
import html
import os
import shutil
import stat
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

_TITLE = "Tricade"
_LONGEST = 1500  # A box taller than the screen hides its own button.
_WINDOWS_ERROR_ICON = 0x10


def is_needed() -> bool:
    """Whether errors go unseen: neither to a terminal, nor to a script that keeps them."""
    if sys.stderr is None:
        return True
    if sys.platform == "win32" or any(map(os.isatty, range(3))):
        return False
    with suppress(OSError):
        errors = os.fstat(sys.stderr.fileno())
        if stat.S_ISSOCK(errors.st_mode):
            return os.environ.get("JOURNAL_STREAM") == f"{errors.st_dev}:{errors.st_ino}"
        for sink in (os.devnull, "~/.xsession-errors"):
            if os.path.samestat(errors, Path(sink).expanduser().stat()):
                return True
    return False


def show(text: str) -> None:
    """Uses the system's own tools, since it may be OpenGL that failed."""
    if len(text) > _LONGEST:
        text = f"{text[:_LONGEST]}..."
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _WINDOWS_ERROR_ICON)
    elif command := next((each for each in _commands(text) if shutil.which(each[0])), None):
        # The executable points this at its own libraries, which would break the system's programs.
        libraries = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        with suppress(OSError):
            subprocess.Popen(command, env=os.environ | libraries, stdout=subprocess.DEVNULL)


def _commands(text: str) -> list[list[str]]:
    if sys.platform == "darwin":
        script = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv)\nend run'
        return [["osascript", "-e", script, "--", text]]
    markup = html.escape(text, quote=False)
    return [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["kdialog", "--title", _TITLE, "--error", f"<pre>{markup}</pre>"],
        ["notify-send", "--urgency=critical", "--", _TITLE, markup],
        # The space keeps text that starts with a dash from being read as an option.
        ["xmessage", "-center", "-title", _TITLE, f" {text}"],
    ]
