"""Which parts are selected: any one, or several items of one list, or several prefabs."""

from collections.abc import Sequence

from game.editor.game_edits import Part
from game.levels.problems import FieldPath


class Selection:
    def __init__(self) -> None:
        self.parts: Sequence[Part] = []
        self._chosen: list[FieldPath] = [()]
        """The latest is last."""

    @property
    def selection(self) -> FieldPath:
        """The part that was selected last, whose fields are shown."""
        return self._chosen[-1]

    @selection.setter
    def selection(self, path: FieldPath) -> None:
        self._chosen = [path]

    @property
    def selected(self) -> list[FieldPath]:
        """The selected parts, in the level's order."""
        chosen = set(self._chosen)
        if len(chosen) == 1 or all(isinstance(path[-1], int) for path in chosen):
            return sorted(chosen)
        return [part.path for part in self.parts if part.path in chosen]

    def select(self, paths: Sequence[FieldPath]) -> None:
        self._chosen = list(dict.fromkeys(paths)) or [()]

    def is_selected(self, path: FieldPath) -> bool:
        return path in self._chosen

    def pick_up(self, path: FieldPath) -> None:
        """Select it. If it is one of several, they stay selected, so that all can be dragged."""
        others = [each for each in self._chosen if each != path] if path in self._chosen else []
        self._chosen = [*others, path]

    def toggle(self, path: FieldPath) -> None:
        if not self._is_sibling(path):
            self.selection = path
        elif path in self._chosen:
            self.select([each for each in self._chosen if each != path] or [path])
        else:
            self._chosen.append(path)

    def extend_to(self, path: FieldPath) -> None:
        """Select from the part that was selected first to this one."""
        siblings, anchor = self._siblings(path), self._chosen[0]
        if anchor not in siblings or path not in siblings:
            self.selection = path
            return
        start, end = siblings.index(anchor), siblings.index(path)
        self.select(siblings[start : end + 1] if start <= end else siblings[end : start + 1][::-1])

    def select_all(self) -> None:
        """The selected part's whole list, or the level's first."""
        like = self.selection or next((part.path for part in self.parts if part.path), ())
        self.select([*self._siblings(like)] if like else [])

    def _siblings(self, path: FieldPath) -> list[FieldPath]:
        return [part.path for part in self.parts if part.path and part.path[:-1] == path[:-1]]

    def _is_sibling(self, path: FieldPath) -> bool:
        return bool(path and self.selection) and path[:-1] == self.selection[:-1]
