"""The level editor's screen. Its edits are in `game.editor`."""
