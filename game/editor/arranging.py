"""Adding, repeating, moving and removing the selected items of a level's lists."""

from collections.abc import Sequence
from typing import Any

from game.editor.document import Document
from game.editor.game_edits import Editable
from game.editor.outline import count_of
from game.editor.selection import Selection
from game.errors import UserError
from game.levels.problems import FieldPath


class Arranger(Selection):
    def __init__(self, game: Editable[Any], document: Document) -> None:
        super().__init__()
        self.game = game
        self.document = document

    @property
    def index(self) -> int | None:
        """The index of the selected item of the main list."""
        index = self.selection[1] if self.selection else None
        return index if isinstance(index, int) else None

    def duplicate(self) -> None:
        if chosen := self._indices:
            every, last = range(count_of(self.document, self.selection[:-1])), chosen[-1] + 1
            self._rearrange(
                [*every[:last], *chosen, *every[last:]], range(last, last + len(chosen))
            )

    def delete(self) -> None:
        holder, chosen = self.selection[:-1], set(self._indices)
        if not chosen:
            with self.document.step():
                for path in self.selected:
                    self.document.remove(path)
            return
        kept = [index for index in range(count_of(self.document, holder)) if index not in chosen]
        others = [key for key in self.game.edits.inner_lists if key != holder[-1] and holder[1:]]
        if not (kept or any(count_of(self.document, (*holder[:-1], key)) for key in others)):
            raise UserError(f"That would leave none of the {holder[-1]}, and there must be one.")
        self._rearrange(kept, [min(chosen)])

    def move_to(self, target: int, merge: object = None) -> None:
        """Move the selected items together, so that the one on show has that index."""
        if not (chosen := self._indices):
            return
        every = range(count_of(self.document, self.selection[:-1]))
        rest = sorted(set(every) - set(chosen))
        lead = chosen.index(int(self.selection[-1]))
        first = min(max(target - lead, 0), len(rest))
        places = [first + chosen.index(int(path[-1])) for path in self._chosen]
        if (origins := rest[:first] + chosen + rest[first:]) != list(every):
            self._rearrange(origins, places, merge)

    def move_by(self, way: int) -> None:
        if self._indices:
            self.move_to(int(self.selection[-1]) + way)

    def append(self, item: dict[str, Any]) -> None:
        """Add to the main list, beside the selected item if there is one."""
        self.insert(self._main, self._new_index(self._main), item)

    def insert(self, holder: FieldPath, index: int, *items: dict[str, Any]) -> None:
        document = self.document
        every = range(count_of(document, holder))
        with document.step():
            document.insert(holder, index, *items)
            if holder == self._main:
                new = [None] * len(items)
                self.game.edits.keep_play(document, [*every[:index], *new, *every[index:]])
        self.select([(*holder, index + n) for n in range(len(items))])

    @property
    def _main(self) -> FieldPath:
        return (str(self.game.main_list),)

    @property
    def _indices(self) -> list[int]:
        return [path[-1] for path in self.selected if path and isinstance(path[-1], int)]

    def _new_index(self, holder: FieldPath) -> int:
        count = count_of(self.document, holder)
        if holder == self._main:
            return self.game.edits.new_index(self.document, self.index, count)
        return self._indices[-1] + 1 if self.selection[:-1] == holder else count

    def _rearrange(self, origins: list[int], places: Sequence[int], merge: object = None) -> None:
        """Change the order of the selected items' list, and then select those places in it."""
        holder = self.selection[:-1]
        firsts = [each if origins.index(each) == n else None for n, each in enumerate(origins)]
        with self.document.step(merge):
            self.document.rearrange(holder, origins)
            if holder == self._main:
                self.game.edits.keep_play(self.document, firsts)
        self.select([(*holder, place) for place in places])
