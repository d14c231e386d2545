"""The level editor's document, edits, undo and drafts, for any game and with no window."""
