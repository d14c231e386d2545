"""What the editor is told of a game. The defaults are enough to edit any game's fields."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.editor.document import Document
from game.levels.level import Level
from game.levels.prefabs import Definition, box_of
from game.levels.problems import FieldPath
from game.levels.ruleset import Ruleset, Spec
from game.mechanics.players import PLAYER

PLENTY_OF_LIVES = 9_999
"""For a level on the editor's canvas, where nobody dodges."""


class Part(NamedTuple):
    """A row of a level's outline."""

    path: FieldPath
    label: str
    detail: str = ""
    prefab: str = ""
    """What to show a picture of."""

    @property
    def is_nested(self) -> bool:
        return len(self.path) > 2


class GameEdits:
    inner_lists: tuple[str, ...] = ()
    """The keys of lists inside each item of the main list, whose items are parts as well."""
    row_keys: tuple[str, ...] = ()
    """The keys, in an item, of rows of characters that stand for what the `legend` says."""

    def describe(self, path: FieldPath, number: int, written: Callable[[str], str]) -> Part:
        """`written` gives the text of one of the part's values, or nothing."""
        return Part(path, f"Number {number}")

    def default_at(self, level: Level, path: FieldPath) -> Any:
        """What holds where nothing is written, if that depends on the rest of the level."""
        return None

    def is_offered(self, document: Document, path: FieldPath) -> bool:
        """Whether a key that is not written could do anything where it stands."""
        return True

    def suits(self, path: FieldPath, name: str, prefab: Definition) -> bool:
        """Whether to offer one of the game's own prefabs for a field. Any can still be typed."""
        return (box_of(prefab).tag == PLAYER) == (path == ("player",))

    def displaced_by(self, document: Document, path: FieldPath, value: Any) -> list[FieldPath]:
        """The keys that a new value would leave with nothing to do, or would clash with."""
        return []

    def new_index(self, document: Document, selected: int | None, count: int) -> int:
        """Where a new item goes in the main list, which has `count`."""
        return count if selected is None else selected + 1

    def keep_play(self, document: Document, origins: Sequence[int | None]) -> None:
        """Undo any side effect of a change to the main list's order.

        `origins` has each item's old index, or None if it is new.
        """

    def portable(self, document: Document, path: FieldPath) -> Any:
        """A part's data, with whatever follows from its place or its level written out."""
        return document.get(path)

    def played_from(self, level: Level, index: int) -> Level:
        """A version that begins at that item of the main list, for trying it out."""
        return level

    def on_show(self, level: Level, index: int) -> Level:
        """A version to run on the editor's canvas while that item is selected."""
        return level


@dataclass(frozen=True, eq=False, kw_only=True)
class Editable(Ruleset[Spec]):
    edits: GameEdits = field(default_factory=GameEdits)


Editables = Mapping[str, Editable[Any]]


def dig(data: Any, path: Sequence[str | int]) -> Any:
    """The value at a path in nested lists and dicts, or None."""
    for part in path:
        try:
            data = data[part]
        except (LookupError, TypeError):
            return None
    return data
