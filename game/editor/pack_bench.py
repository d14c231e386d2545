"""A pack that is open in the editor. Each change is saved at once, and no file is ever deleted."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path, PurePosixPath
from typing import Any

from game import limits, sounds
from game.editor.copies import copy_to, store
from game.editor.document import DiskChange, Document
from game.editor.opening import new_document
from game.editor.sprite_making import Template, make_cover, make_sprite
from game.errors import UserError
from game.files import FileError, first_unused, numbered
from game.levels.catalog import is_level_file
from game.levels.level import Level
from game.levels.pack import MANIFEST, Pack
from game.levels.pack_reader import pack_from_parsed
from game.levels.portable import path_fault
from game.levels.problems import FieldPath, LevelError, Problem
from game.levels.reader import read_level
from game.levels.ruleset import Rulesets, bundled_library
from game.levels.syntax.parsed import fold
from game.sprites import SpriteSpec
from game.wording import slug

_LEVELS: FieldPath = ("levels",)


class PackBench:
    def __init__(self, games: Rulesets, folder: Path) -> None:
        self.games = games
        self.folder = folder.absolute()
        self.document = Document.open(self.folder / MANIFEST)
        self.pack: Pack | None = None
        """None while `pack.json` has errors."""
        self.problems: tuple[Problem, ...] = ()
        self.spare_files: list[str] = []
        """Level files in the folder that have no place in the order."""
        self.levels: dict[str, Level | None] = {}
        """By file, as far as `read_next` has got. None where a level has errors."""
        self._unread: list[str] = []
        self.refresh()

    @property
    def files(self) -> list[str]:
        written = self.document.get(_LEVELS)
        return (
            [str(each).replace("\\", "/") for each in written] if isinstance(written, list) else []
        )

    @property
    def game(self) -> str:
        """The game of its first level that has no errors."""
        while not any(self.levels.values()) and self.read_next():
            pass
        return next((each.game for each in self.levels.values() if each), next(iter(self.games)))

    def text(self, key: str) -> str:
        return str(self.document.get((key,)) or "")

    def table(self, key: str) -> dict[str, Any]:
        written = self.document.get((key,))
        return written if isinstance(written, dict) else {}

    def refresh(self) -> None:
        try:
            self.pack = pack_from_parsed(self.games, self.document.source, self.folder)
            self.problems = self.pack.warnings
        except LevelError as error:
            self.pack, self.problems = None, error.problems
        # Each stands as it was until it has been read again, so that the list does not flicker.
        self.levels = {each: self.levels[each] for each in self.files if each in self.levels}
        self._unread = self.files if self.pack else []
        listed = {MANIFEST, *(str(PurePosixPath(each)) for each in self.files)}
        found = (each.name for each in self.folder.glob("[!.]*") if each.is_file())
        self.spare_files = sorted(
            each for each in found if is_level_file(each) and each not in listed
        )

    def read_next(self) -> bool:
        """Read one more level, and say whether one was left."""
        if not self._unread:
            return False
        file = self._unread.pop(0)
        try:
            self.levels[file] = read_level(self.games, self.folder / file)
        except LevelError:
            self.levels[file] = None
        return True

    def poll_disk(self) -> bool:
        """Take up what another program has saved, and say whether there was any."""
        if self.document.poll_disk() is not DiskChange.LOADED:
            return False
        self.refresh()
        return True

    def undo(self) -> None:
        self.document.undo()
        self._save()

    def redo(self) -> None:
        self.document.redo()
        self._save()

    def set(self, path: FieldPath, value: object) -> None:
        with self._change():
            self.document.set(path, value)

    def set_each(self, path: FieldPath, values: Mapping[str, object]) -> None:
        with self._change():
            for key, value in values.items():
                self.document.set((*path, key), value)

    def remove(self, path: FieldPath) -> None:
        if path[:1] == _LEVELS and len(self.files) == 1:
            raise UserError("A pack needs at least one level. Add another first.")
        with self._change():
            self.document.remove(path)
            if path[0] == "sprites" and self.pack:
                # Its prefabs go back to the look of what they extend.
                for name, prefab in self.pack.prefabs.items():
                    if prefab.get("sprite") == {"name": path[1]}:
                        self.document.remove(("prefabs", name, "sprite"))

    def move(self, index: int, to: int) -> None:
        if 0 <= to < len(self.files) and to != index:
            order = list(range(len(self.files)))
            order.insert(to, order.pop(index))
            with self._change():
                self.document.rearrange(_LEVELS, order)

    def append(self, file: str) -> None:
        with self._change():
            self.document.insert(_LEVELS, len(self.files), file)

    def new_level(self, name: str) -> Path:
        path = first_unused(self._place_for(name, ".json"))
        new_document(self.games[self.game], name, path).save()
        self.append(path.name)
        return path

    def add_level(self, source: Path) -> None:
        """With the pictures and sounds that it names."""
        level = read_level(self.games, source)
        if level.folder == self.folder:
            return self.append(source.name)
        shared = level.pack.files if level.pack else set()
        for file in level.files - shared - {*sounds.tunes().values()}:
            is_below = file.is_relative_to(source.absolute().parent)
            inside = (file.relative_to(source.absolute().parent) if is_below else file).as_posix()
            if fault := path_fault(inside):
                raise FileError(source, f"it names `{inside}`, and {fault}")
            if copy_to(file, self.folder / inside, limits.PACK_BYTES) != self.folder / inside:
                raise FileError(source, f"it names `{inside}`, and the pack has another of those")
        copy = copy_to(source, self._place_for(source.stem, ".json"), limits.TEXT_BYTES)
        return self.append(copy.name)

    def add_sound(self, source: Path, at: FieldPath) -> None:
        sounds.inspect(source)
        wanted = self._place_for(source.stem, source.suffix.lower(), "sounds")
        self.set(at, self._named(copy_to(source, wanted, limits.SOUND_BYTES)))

    def add_cover(self, source: Path) -> None:
        self.set(("cover",), self._named(store(make_cover(source), self.folder / "cover.jpg")))

    def add_sprite(self, source: Path, name: str, template: Template, extends: str = "") -> None:
        """With `extends`, a prefab of that name comes too."""
        picture, spec = make_sprite(source, template)
        file = self._named(store(picture, self._place_for(name, ".png", "art")))
        default = asdict(SpriteSpec([]))
        written = {key: value for key, value in asdict(spec).items() if value != default[key]}
        with self._change():
            self.document.set(("sprites", name), {"images": [file], **written})
            if extends:
                self.document.set(("prefabs", name), {"extends": extends, "sprite": name})

    def free_name(self, wanted: str, taken: Iterable[str]) -> str:
        """For a new prefab or sprite: one that changes none that is there already."""
        mine = map(fold, [*self.table("prefabs"), *self.table("sprites")])
        used = {*taken, *bundled_library(self.games), *mine}
        names = (fold(each.name) for each in numbered(Path(slug(wanted) or "new")))
        return next(name for name in names if name not in used)

    @contextmanager
    def _change(self) -> Iterator[None]:
        """A change that would put errors into a pack that has none is refused."""
        self.poll_disk()
        with self.document.step():
            yield
            try:
                pack_from_parsed(self.games, self.document.source, self.folder)
            except LevelError as error:
                if self.pack:
                    first = error.errors[0]
                    raise UserError(f"{first.field}: {first.message}") from None
        self._save()

    def _save(self) -> None:
        try:
            self.document.save()
        finally:
            self.refresh()

    def _place_for(self, title: str, suffix: str, folder: str = "") -> Path:
        name = f"{slug(title) or 'new'}{suffix}"
        is_unusable = path_fault(name) or name == MANIFEST or name.endswith("schema.json")
        return self.folder / folder / (f"{slug(title)}-1{suffix}" if is_unusable else name)

    def _named(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()
