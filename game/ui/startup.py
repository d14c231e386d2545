"""Says in one sentence why no window could be opened."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from game.errors import UserError

_PACKAGES = {
    "GL": "libgl1",
    "GLU": "libglu1-mesa",
    "EGL": "libegl1",
    "X11": "libx11-6",
    "fontconfig": "libfontconfig1",
    "freetype": "libfreetype6",
}
_NO_OPENGL = {
    "NoSuchConfigException",
    "NoOpenGLException",
    "ContextException",
    "ConfigException",
    "GLException",
}


@contextmanager
def starting_graphics() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if advice := _advice(error):
            raise UserError(advice) from None
        raise


def _advice(error: Exception) -> str:
    # Matched by name: pyglet may have failed before its exception classes could be imported.
    kind = type(error).__name__
    if kind == "NoSuchDisplayException":
        return (
            "Tricade found no display to open its window on; run it from a desktop, or set DISPLAY."
        )
    if missing := re.search(r'Library "(\w+)" not found', str(error)):
        package = _PACKAGES.get(missing[1], f"lib{missing[1].lower()}")
        return f"Tricade needs the system library {missing[1]}; install it (on Debian or Ubuntu: sudo apt install {package})."
    if kind in _NO_OPENGL:
        return "Tricade needs OpenGL 3.3; update your graphics driver (on Debian or Ubuntu: sudo apt install libgl1-mesa-dri)."
    return ""
