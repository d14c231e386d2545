"""A level that is being edited: what is selected, what is wrong, and the edits on offer."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from game import crash
from game.ecs.parts import PARTS
from game.editor.copies import copy_to
from game.editor.document import Document
from game.editor.fields import Field, fields_at
from game.editor.game_edits import Editables, Part, dig
from game.editor.opening import game_of
from game.editor.outline import count_of, outline
from game.errors import UserError
from game.levels.level import Level
from game.levels.models.prefab import in_full
from game.levels.problems import FieldPath, LevelError, Problem
from game.levels.reader import level_from_parsed
from game.levels.syntax.parsed import fold
from game.limits import IMAGE_BYTES
from game.wording import listed


class Workbench:
    def __init__(
        self, games: Editables, document: Document, tell: Callable[[str], object] = lambda _: None
    ) -> None:
        self._tell = tell
        self.document = document
        self._games = games
        self.game = games[game_of(games, document)]
        self.level: Level | None = None
        """The last version that had no errors."""
        self.problems: tuple[Problem, ...] = ()
        self.parts: list[Part] = []
        self.selection: FieldPath = ()
        self._revision = -1
        self._good_parts: list[Part] = []
        self._fields: tuple[object, list[Field]] = (None, [])
        self.refresh()

    @property
    def errors(self) -> list[Problem]:
        return [each for each in self.problems if each.severity == "error"]

    @property
    def is_in_step(self) -> bool:
        """Whether the last good level still has the parts that the document has."""
        return self.parts == self._good_parts

    @property
    def index(self) -> int | None:
        """Of the selected item of the main list."""
        index = self.selection[1] if self.selection else None
        return index if isinstance(index, int) else None

    @property
    def fields(self) -> list[Field]:
        key = (self.document.revision, self.selection, self.level)
        if self._fields[0] != key:
            self._fields = (
                key,
                list(fields_at(self.document, self.game, self.selection, self._default_at)),
            )
        return self._fields[1]

    def refresh(self, *, force: bool = False) -> bool:
        """Check the document if it has changed, and say whether it had."""
        if self._revision == self.document.revision and not force:
            return False
        self._revision = self.document.revision
        if (name := game_of(self._games, self.document)) and name != self.game.name:
            self.game, self.level = self._games[name], None
        try:
            self.level = level_from_parsed(self._games, self.document.source, self.document.path)
            self.problems = self.level.warnings
        except LevelError as error:
            self.problems = error.problems
        except Exception as error:
            # A fault in the checks must not lock the designer out of Undo, Save or Discard.
            message = f"Tricade failed to check this level; see {crash.write_log(error)}"
            self.problems = (Problem(str(self.document.path), 1, 1, (), "error", message),)
        self.parts = outline(self.document, self.game)
        self._good_parts = self._good_parts if self.errors else self.parts
        self.selection = self.part_for(self.selection)
        return True

    def part_for(self, path: FieldPath) -> FieldPath:
        """The part that holds a path, or the nearest one that is left."""
        known = {part.path for part in self.parts}
        for end in range(len(path), 0, -1):
            holder, last = path[: end - 1], path[end - 1]
            if isinstance(last, int):
                last = min(last, count_of(self.document, holder) - 1)
            if (*holder, last) in known:
                return (*holder, last)
        return ()

    def label_of(self, path: FieldPath) -> str:
        return next((part.label for part in self.parts if part.path == path), "")

    def set(self, path: FieldPath, value: Any, merge: object = None) -> None:
        """None takes the key away."""
        document = self.document
        displaced = self.displaced_by(path, value)
        # Choosing the same keyword again is no change, and must not take other keys away.
        if displaced and isinstance(value, str) and fold(str(document.get(path))) == value:
            return
        with document.step(merge):
            self._spell_out(path)
            for other in displaced:
                document.remove(other)
            if value is None:
                document.remove(path)
            else:
                document.set(path, value)
        keys = [str(other[-1]) for other in displaced if other[:-1] == path[:-1]]
        if keys and not merge:
            self._tell(f"That took away its {listed(keys)}. Ctrl+Z undoes it.")

    def displaced_by(self, path: FieldPath, value: Any) -> list[FieldPath]:
        """The keys that a value would leave with nothing to do, or would clash with."""
        if not value or path[0] == "prefabs":
            return []
        others = self.game.edits.displaced_by(self.document, path, value)
        return [other for other in others if self.document.source.find(other)]

    def set_image(self, path: FieldPath, file: Path) -> None:
        """A picture from elsewhere is copied beside the level, so that the two travel together."""
        folder, file = self.document.path.parent, file.absolute()
        if not file.is_relative_to(folder):
            file = copy_to(file, folder / file.name, IMAGE_BYTES)
        self.set(path, file.relative_to(folder).as_posix())

    def add_item(self, field: Field) -> None:
        """A list that is inherited is first written out, so that it can be changed."""
        items = field.value if isinstance(field.value, list) else []
        self.set(field.path, [*items, *items[-1:]] or field.default or [{}])

    def add_prefab(self, parent: str, name: str) -> None:
        name = fold(name)
        if self.document.source.find(("prefabs", name)):
            raise UserError(f"This level already has a prefab called {name}.")
        self.document.set(("prefabs", name), {"extends": parent})
        self.selection = ("prefabs", name)

    def duplicate(self) -> None:
        match self.selection:
            case (*holder, int(index)):
                self.document.duplicate(tuple(holder), index)
                self.selection = (*holder, index + 1)

    def delete(self) -> None:
        holder = self.selection[:-1]
        if holder and count_of(self.document, holder) == 1:
            raise UserError(f"This is the last of the {holder[-1]}, and there must be one.")
        if holder:
            self.document.remove(self.selection)

    def move_to(self, target: int, merge: object = None) -> None:
        match self.selection:
            case (*holder, int(index)):
                target = min(max(target, 0), count_of(self.document, tuple(holder)) - 1)
                if target != index:
                    with self.document.step(merge):
                        self.document.move(tuple(holder), index, target)
                        self.selection = (*holder, target)

    def move_by(self, way: int) -> None:
        if self.selection and isinstance(index := self.selection[-1], int):
            self.move_to(index + way)

    def append(self, item: dict[str, Any]) -> None:
        """Add to the main list, after the selected item if there is one."""
        holder = (str(self.game.main_list),)
        index = count_of(self.document, holder) if self.index is None else self.index + 1
        self.insert(holder, index, item)

    def insert(self, holder: FieldPath, index: int, item: dict[str, Any]) -> None:
        self.document.insert(holder, index, item)
        self.selection = (*holder, index)

    def _default_at(self, path: FieldPath) -> Any:
        if (level := self.level) is None:
            return None
        match path:
            case ("prefabs", str(name), *rest) if name in level.spec.prefabs:
                parent = level.data["prefabs"][name].get("extends") or name
                return dig(
                    (level.library if parent == name else level.definitions).get(parent), rest
                )
        return self.game.edits.default_at(level, path)

    def _spell_out(self, path: FieldPath) -> None:
        """A component in shorthand, such as `"lives": 2`, has no keys to set."""
        component = path[:3]
        if path[0] == "prefabs" and len(path) > 3 and component[2] in PARTS:
            written = self.document.get(component)
            if written is not None and not isinstance(written, dict):
                self.document.set(component, in_full(str(component[2]), written) or {})
