"""All that the window does differently on Windows, macOS and X11.

Each module corrects what pyglet 2.1 reports on one system, often through pyglet's private names,
so read them again when pyglet is upgraded.
"""

import sys

import arcade

from game.ui.platforms.base import Platform
from game.ui.platforms.macos import MacOS
from game.ui.platforms.windows import Windows


def current() -> Platform:
    if arcade.headless:
        return Platform()
    if sys.platform == "win32":
        return Windows()
    if sys.platform == "darwin":
        return MacOS()
    # Importing it loads Xlib.
    from game.ui.platforms.x11 import X11

    return X11()
