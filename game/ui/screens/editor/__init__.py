"""The level editor's screen. Its edits are in `game.editor`."""

from game.ui.screens.editor.screen import EditorScreen

__all__ = ["EditorScreen"]
