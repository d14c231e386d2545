"""The level editor's document, edits, undo and drafts. Nothing here needs a window."""

from game.editor.document import Conflict, DiskChange, Document
from game.editor.drafts import Drafts

__all__ = ["Conflict", "DiskChange", "Document", "Drafts"]
