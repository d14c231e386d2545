"""A level that has passed its checks."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.ecs.carrying import Kit
from game.ecs.prefabs import Bundle
from game.ecs.state import State
from game.levels.fingerprint import fingerprint, rules_of
from game.levels.media import Media
from game.levels.models.base import LevelSpec
from game.levels.pack import Pack
from game.levels.prefabs import Definition, Library, resolve_all, to_bundle
from game.levels.problems import Problem
from game.levels.ruleset import Ruleset, Spec
from game.levels.usage import used
from game.schedule import new_world


@dataclass(frozen=True, eq=False)
class Level:
    ruleset: Ruleset[Any] = field(repr=False)
    spec: LevelSpec = field(repr=False)
    library: Library = field(repr=False)
    id: str = ""
    """The name or path that loads it again."""
    path: Path | None = None
    warnings: tuple[Problem, ...] = ()
    pack: Pack | None = None
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """For each sprite that it or its pack brings, a bundled one to draw in its place."""
    kits: tuple[Kit, ...] = ()
    """In a run, what each seat brings from the level before."""

    def __reduce__(self) -> tuple[Any, ...]:
        # The prefab models are made at run time, so pickle cannot find them by name.
        made_of = (self.ruleset, self.data, dict(self.library), self.id, self.path)
        return (
            _rebuilt,
            made_of,
            {"kits": self.kits, "pack": self.pack, "stand_ins": self.stand_ins},
        )

    @property
    def name(self) -> str:
        return self.spec.name

    @property
    def game(self) -> str:
        return self.spec.game

    @property
    def is_played(self) -> bool:
        return self.spec.is_played

    @cached_property
    def data(self) -> dict[str, Any]:
        """The level as tidy JSON values, which check again to the same level."""
        return self.spec.model_dump(mode="json", by_alias=True, exclude_unset=True)

    @cached_property
    def definitions(self) -> Mapping[str, Definition]:
        return resolve_all(self.data.get("prefabs", {}), self.library)

    @cached_property
    def prefabs(self) -> Mapping[str, Bundle]:
        return _Bundles(self.definitions)

    @cached_property
    def content(self) -> str:
        """A fingerprint of how it plays. Comments, layout, titles and looks do not count."""
        rules = rules_of(self.spec, is_in_pack=self.pack is not None)
        if not (self.pack and self.pack.prefabs):
            return fingerprint(rules, {})
        with closing(new_world(State(0), self.prefabs)) as world:
            self.ruleset.set_up(world, self.spec, self.definitions, 1)
            opening = world.snapshot()
        return fingerprint(rules, used(self.pack.prefabs, self.definitions, rules, opening))

    @cached_property
    def media(self) -> Media:
        """Its pack's sprites, sounds and music, and its own over them."""
        shared = self.pack.media if self.pack else Media()
        return shared.under(self.spec, self.folder or Path())

    @cached_property
    def look(self) -> int:
        """Differs for levels that look different. It is not the same from run to run."""
        return hash(repr((self.path, self.data, self.pack and self.pack.data)))

    @property
    def number(self) -> int:
        """Its place in its pack, from 1, or 0."""
        return self.pack.number_of(self.path) if self.pack else 0

    def spec_as(self, model: type[Spec]) -> Spec:
        """For one game's own code, which knows what model its levels have."""
        assert isinstance(self.spec, model)
        return self.spec

    def varied(self, **changes: object) -> "Level":
        """With other values for some of its fields. They are not checked."""
        return replace(self, spec=self.spec.model_copy(update=changes))

    @property
    def folder(self) -> Path | None:
        return self.path.parent if self.path else None

    def locate_image(self, file: str) -> Path:
        return (self.folder or Path()) / file

    @property
    def image_files(self) -> set[Path]:
        names = [*self.spec.prefabs, *(self.pack.prefabs if self.pack else ())]
        own = (self.definitions[name] for name in names)
        files = {each.get("image", {}).get("file") for each in own}
        return {self.locate_image(file) for file in (*files, *self.spec.images) if file}

    @property
    def files(self) -> set[Path]:
        """Every other file that it depends on."""
        return self.image_files | self.media.files | (self.pack.files if self.pack else set())


def _rebuilt(
    game: Ruleset[Any], data: object, library: Library, name: str, path: Path | None
) -> Level:
    return Level(game, game.model.model_validate(data), library, name, path)


class _Bundles(dict[str, Bundle]):
    """Builds each prefab when it is first wanted: a level uses few of the library's."""

    def __init__(self, definitions: Mapping[str, Definition]) -> None:
        super().__init__()
        self._definitions = definitions

    def __missing__(self, name: str) -> Bundle:
        self[name] = to_bundle(self._definitions[name])
        return self[name]
