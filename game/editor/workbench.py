"""A level that is being edited: what is selected, what is wrong, and the edits on offer."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from game import crash, sounds
from game.ecs.parts import PARTS
from game.editor import clips
from game.editor.arranging import Arranger
from game.editor.clips import PREFABS, Clip
from game.editor.copies import copy_to
from game.editor.document import Document
from game.editor.fields import Field, fields_at
from game.editor.game_edits import Editables, Part, dig
from game.editor.opening import game_of
from game.editor.outline import count_of, outline
from game.editor.pasting import adopt, with_pictures
from game.editor.references import mentions
from game.errors import UserError
from game.levels.level import Level
from game.levels.models.prefab import in_full
from game.levels.models.values import SWITCHES
from game.levels.prefabs import Library, parent_of
from game.levels.problems import FieldPath, LevelError, Problem
from game.levels.reader import level_from_parsed
from game.levels.ruleset import bundled_library
from game.levels.syntax.parsed import fold
from game.limits import IMAGE_BYTES, SOUND_BYTES
from game.wording import listed, slug


class Workbench(Arranger):
    def __init__(
        self, games: Editables, document: Document, tell: Callable[[str], object] = lambda _: None
    ) -> None:
        super().__init__(games[game_of(games, document)], document)
        self._tell = tell
        self._games = games
        self.level: Level | None = None
        """The last version that had no errors."""
        self.problems: tuple[Problem, ...] = ()
        self._revision = -1
        self._good_parts: Sequence[Part] = []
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
            self.problems = tuple(map(self._in_this_file, error.problems))
        except Exception as error:
            # A fault in the checks must not lock the designer out of Undo, Save or Discard.
            message = f"Tricade failed to check this level; see {crash.write_log(error)}"
            self.problems = (Problem.about(self.document.path, message),)
        self.parts = outline(self.document, self.game)
        self._good_parts = self._good_parts if self.errors else self.parts
        known = {part.path for part in self.parts}
        kept = [path for path in self._chosen if path in known]
        self.select(kept or [self.part_for(self.selection)])
        return True

    def _in_this_file(self, problem: Problem) -> Problem:
        """A fault in its pack's `pack.json` is at none of the level's own fields."""
        if problem.file == self.document.source.file:
            return problem
        message = f"{Path(problem.file).name}, line {problem.line}: {problem.message}"
        return replace(problem, path=(), message=message)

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
        if displaced and document.keyword(path) == value:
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

    def set_in_each(self, path: FieldPath, value: Any, merge: object = None) -> None:
        """Set a field of the part on show, and the same field of the others that are selected."""
        inner, parts = path[len(self.selection) :], self.selected
        # Their lists may be of other lengths.
        if len(parts) == 1 or any(isinstance(key, int) for key in inner):
            self.set(path, value, merge)
            return
        with self.document.step(merge):
            if path[0] == PREFABS:
                for part in parts:
                    self.set((*part, *inner), value)
            else:
                self.document.change_each(
                    {each: self._changes(each, inner, value) for each in parts}
                )

    def differs(self, path: FieldPath) -> bool:
        """Whether the selected parts have other values for this field than the one on show."""
        found = (self.document.source.find((*part, *path[len(part) :])) for part in self._chosen)
        return len({repr(node and node.data) for node in found}) > 1

    def displaced_by(self, path: FieldPath, value: Any) -> list[FieldPath]:
        """The keys that a value would leave with nothing to do, or would clash with."""
        if not value or path[0] == "prefabs":
            return []
        others = self.game.edits.displaced_by(self.document, path, value)
        return [other for other in others if self.document.source.find(other)]

    def set_image(self, path: FieldPath, file: Path) -> None:
        self.set(path, self._bring(file))

    def set_music(self, file: Path) -> None:
        sounds.inspect(file)
        beside = self.document.path.with_name(f"{slug(file.stem) or 'music'}{file.suffix.lower()}")
        self.set(("music",), copy_to(file, beside, SOUND_BYTES).name)

    def add_item(self, field: Field) -> None:
        """A list that is inherited is first written out, so that it can be changed."""
        items = field.value if isinstance(field.value, list) else []
        self.set(
            field.path, [*items, *items[-1:]] or field.default or [field.blank_group(self.game)]
        )

    def add_prefab(self, parent: str, name: str) -> None:
        name = self._free_name(name)
        self.document.set((PREFABS, name), {"extends": parent})
        self.selection = (PREFABS, name)

    def rename_prefab(self, old: str, name: str) -> None:
        if fold(name) == old:
            return
        if old in self.library:
            raise UserError(
                f"This changes the {old} that levels already have, so it needs that name. "
                "Duplicate it to get one that you can name."
            )
        if (name := self._free_name(name)) in self.library:
            raise UserError(f"There is already a prefab called {name}, which this would replace.")
        found = mentions(self.game, (), self.document.source.data)
        self.document.rename((PREFABS, old), name, [path for path, each in found if each == old])
        self.selection = (PREFABS, name)

    def copy(self) -> Clip:
        if not self.selection:
            raise UserError(f"Select the {self.game.main_list} or prefabs to copy.")
        return clips.copy(self.document, self.game, self.last_good, self._bundled, self.selected)

    def read_clip(self, text: str) -> Clip:
        is_item = self.selection and isinstance(self.selection[-1], int)
        return clips.read(text, self.game, self.selection[:-1] if is_item else self._main)

    def paste(self, clip: Clip) -> None:
        """Beside the selected part, and select what was pasted."""
        holder: FieldPath = (clip.key,)
        if clip.key in self.game.edits.inner_lists:
            holder = (*self._main, self.index or 0, clip.key)
        level, document = self.last_good, self.document
        most = self.game.lists.get(clip.key)
        if most and len(holder) == 1 and count_of(document, holder) + len(clip.items) > most:
            raise UserError(f"That would go over the limit of {most:,} {clip.key}.")
        with document.step():
            items = adopt(with_pictures(clip, self._bring), holder, document, self.game, level)
            if clip.key == PREFABS:
                self.select([(PREFABS, name) for name in items])
            else:
                self.insert(holder, self._new_index(holder), *items)

    def duplicate(self) -> None:
        if self.selection[:1] == (PREFABS,):
            self.paste(self.copy())
        else:
            super().duplicate()

    @property
    def library(self) -> Library:
        """The prefabs that it has without writing them: the bundled ones, and its pack's."""
        return self.level.library if self.level else self._bundled

    @property
    def _bundled(self) -> Library:
        return bundled_library(self._games)

    @property
    def last_good(self) -> Level:
        self.refresh()
        if self.level is None:
            raise UserError("Mend the errors first.")
        return self.level

    def _changes(self, part: FieldPath, inner: FieldPath, value: Any) -> dict[FieldPath, Any]:
        if value and self.document.keyword((*part, *inner)) == value:
            return {}
        displaced = self.displaced_by((*part, *inner), value)
        own = (each[len(part) :] for each in displaced if each[: len(part)] == part)
        return {**dict.fromkeys(own), inner: value}

    def _free_name(self, name: str) -> str:
        name = fold(name)
        if not name or name in SWITCHES:
            raise UserError("A prefab needs a name, and not true or false.")
        if self.document.source.find((PREFABS, name)):
            raise UserError(f"This level already has a prefab called {name}.")
        return name

    def _bring(self, file: Path) -> str:
        """A picture from elsewhere is copied beside the level, so that the two travel together."""
        folder, file = self.document.path.parent, Path(os.path.abspath(file))  # noqa: PTH100
        if not file.is_relative_to(folder):
            file = copy_to(file, folder / file.name, IMAGE_BYTES)
        return file.relative_to(folder).as_posix()

    def _default_at(self, path: FieldPath) -> Any:
        if (level := self.level) is None:
            return None
        match path:
            case ("prefabs", str(name), *rest) if name in level.spec.prefabs:
                # A list that is written takes nothing from the parent's.
                if any(isinstance(key, int) for key in rest):
                    return None
                parent = parent_of(name, level.data["prefabs"][name], level.library)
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
