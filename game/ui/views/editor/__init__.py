"""The level editor's screen. Its edits are in `game.editor`."""

from game.ui.views.editor.view import EditorView

__all__ = ["EditorView"]
