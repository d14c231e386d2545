"""Undo and redo, keeping only the stretch of text that each step changed."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Splice:
    start: int
    old: str
    new: str

    @classmethod
    def between(cls, before: str, after: str) -> "Splice":
        start = _same_start(before, after)
        old, new = before[start:], after[start:]
        same_end = _same_start(old[::-1], new[::-1])
        return cls(start, old[: len(old) - same_end], new[: len(new) - same_end])

    def apply(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.start + len(self.old) :]

    def reversed(self) -> "Splice":
        return Splice(self.start, self.new, self.old)


class History:
    def __init__(self) -> None:
        self.done: list[Splice] = []
        self.undone: list[Splice] = []
        self._merge: object = None

    def record(self, before: str, after: str, merge: object = None) -> None:
        """Add a step, or extend the last one if it was recorded with an equal `merge`."""
        if before == after:
            return
        if merge is not None and merge == self._merge:
            before = self.done.pop().reversed().apply(before)
        self.undone.clear()
        # A drag that is back where it began leaves nothing to undo.
        self._merge = merge if before != after else None
        if before != after:
            self.done.append(Splice.between(before, after))

    def undo(self, text: str) -> str:
        self._merge = None
        self.undone.append(self.done.pop())
        return self.undone[-1].reversed().apply(text)

    def redo(self, text: str) -> str:
        self.done.append(self.undone.pop())
        return self.done[-1].apply(text)


def _same_start(one: str, other: str) -> int:
    """How many characters two texts have in common at the start."""
    differences = (i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))
