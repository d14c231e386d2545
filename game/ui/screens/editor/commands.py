"""What can be done to the selected parts, by key, by button and from the menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import ClassVar

from game.editor.clips import PREFABS
from game.ui.screens.dialogs import Prompt
from game.ui.screens.editor.pane import Pane
from game.ui.widgets.buttons import Choice
from game.wording import counted


class Commands(Pane):
    _last_copy: ClassVar[tuple[list[str], Path | None]] = ([], None)
    """Its text and its level's folder. A path is private, so it is not put on the clipboard."""

    def groups(self) -> list[list[Choice]]:
        """Each choice's key is its shortcut. One that does not apply has no action."""
        bench = self.bench
        is_part = bool(bench.selection)
        is_item = is_part and isinstance(bench.selection[-1], int)
        is_one_prefab = is_part and not is_item and len(bench.selected) == 1
        return [
            [
                Choice("Cut", self._cut if is_part else None, "Ctrl+X"),
                Choice("Copy", self._copy if is_part else None, "Ctrl+C"),
                Choice("Paste", lambda: self.paste(self.shell.clipboard()), "Ctrl+V"),
                Choice("Duplicate", bench.duplicate if is_part else None, "Ctrl+D"),
                Choice("Delete", bench.delete if is_part else None, "Delete"),
            ],
            [
                Choice("Move up", partial(bench.move_by, -1) if is_item else None, "Ctrl+↑"),
                Choice("Move down", partial(bench.move_by, 1) if is_item else None, "Ctrl+↓"),
                Choice("Rename", self._ask_for_name if is_one_prefab else None, "F2"),
                Choice("Select all", bench.select_all, "Ctrl+A"),
            ],
        ]

    def shortcuts(self) -> dict[str, Callable[[], object] | None]:
        choices = (choice for group in self.groups() for choice in group)
        return {
            each.key.lower().replace("↑", "up").replace("↓", "down"): each.action
            for each in choices
        }

    def paste(self, text: str) -> None:
        clip, (words, folder) = self.bench.read_clip(text), Commands._last_copy
        # Windows may change the line ends.
        self.bench.paste(replace(clip, folder=folder) if text.split() == words else clip)

    def _copy(self) -> None:
        clip = self.bench.copy()
        text = clip.as_text(self.bench.game.name)
        self.shell.set_clipboard(text)
        Commands._last_copy = (text.split(), clip.folder)
        needed = len(clip.shared.get(PREFABS, ())) - len(clip.items) * (clip.key == PREFABS)
        words = counted(len(clip.items), clip.key.removesuffix("s"))
        self.shell.tell(
            f"Copied {words}" + f", with {counted(needed, 'prefab')}" * bool(needed) + "."
        )

    def _cut(self) -> None:
        self._copy()
        self.bench.delete()

    def _ask_for_name(self) -> None:
        old = str(self.bench.selection[-1])
        rename = partial(self.bench.rename_prefab, old)
        self.shell.push(Prompt(self.shell, f"Rename {old}", old, rename))
