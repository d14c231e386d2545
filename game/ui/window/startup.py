"""Says in one sentence why no window could be opened."""

import os
import re
import signal
import sys
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr
from pathlib import Path

from game.errors import UserError
from game.garbage import without_collecting
from game.ui.window.unused import skip_unused_imports

_STANDARD_ERROR = 2
_PACKAGES = {
    "GL": "libgl1",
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
    warnings.filterwarnings("ignore", category=UserWarning, module=r"pyglet\.")
    # Otherwise pyglet asks for errors after every single OpenGL call.
    os.environ.setdefault("PYGLET_DEBUG_GL", "0")
    skip_unused_imports()
    try:
        with _drivers_muted(), _signals_kept(), without_collecting():
            yield
            _find_fonts()
    except Exception as error:
        if advice := _advice(error):
            raise UserError(advice) from None
        raise


def _find_fonts() -> None:
    """pyglet would load this library only when it drew its first text, too late to explain."""
    if sys.platform == "linux":
        from pyglet.font.fontconfig import get_fontconfig

        get_fontconfig()


@contextmanager
def _signals_kept() -> Iterator[None]:
    """On macOS, importing pyglet makes Ctrl-C end the process with nothing saved."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


@contextmanager
def _drivers_muted() -> Iterator[None]:
    """Sound and graphics drivers list each device that they fail to find. Python is still heard."""
    is_real = sys.__stderr__ and getattr(sys.stderr, "buffer", None) is sys.__stderr__.buffer
    if sys.platform != "linux" or not is_real:
        yield
        return
    descriptor = _STANDARD_ERROR
    with ExitStack() as stack:
        real = os.dup(descriptor)
        heard = stack.enter_context(os.fdopen(real, "w", errors="backslashreplace"))
        stack.enter_context(redirect_stderr(heard))
        stack.callback(os.dup2, real, descriptor)
        os.dup2(stack.enter_context(Path(os.devnull).open("w")).fileno(), descriptor)
        yield


def _advice(error: Exception) -> str:
    # Matched by name: pyglet may have failed before its exception classes could be imported.
    kind = type(error).__name__
    if kind == "NoSuchDisplayException":
        return (
            "Tricade found no display to open its window on; run it from a desktop, or set DISPLAY."
        )
    if missing := re.search(r'Library "(\w+)" not found', str(error)):
        package = _PACKAGES.get(missing[1], f"lib{missing[1].lower()}")
        return f"Tricade needs the system library lib{missing[1]}; install it{_on_debian(package)}."
    if kind in _NO_OPENGL:
        driver = _on_debian("libgl1-mesa-dri libglx-mesa0 libegl-mesa0")
        return f"Tricade needs OpenGL 3.3; install or update your graphics driver{driver}."
    return ""


def _on_debian(packages: str) -> str:
    hint = f" (on Debian or Ubuntu: sudo apt install {packages})"
    return hint if sys.platform == "linux" else ""
