"""Checks of a level's prefabs and images, and of each use of them."""

from collections.abc import Collection, Iterator, Sequence

from game.levels.models.base import LevelSpec
from game.levels.models.pack import PackSpec
from game.levels.prefabs import (
    ALWAYS_PRESENT,
    ChainError,
    Definition,
    Library,
    own_prefabs,
    parent_of,
    references,
    resolve,
)
from game.levels.problems import FieldPath, Finding
from game.levels.syntax.scalars import quoted
from game.levels.validation.combat import check_combat
from game.levels.validation.files import FileChecker
from game.limits import ENTITIES
from game.sprites import look_and_name, look_sheet
from game.wording import did_you_mean, some

_LONGEST_CIRCLE_SHOWN = 8
_MOST_FOLLOWED = 50
# Marks a prefab that has a fault. Those that extend it inherit the mark.
_BROKEN: Definition = {"broken": {}}


class Cast:
    """The prefabs that a level can use. Broken ones are reported once, then passed over."""

    def __init__(
        self,
        spec: LevelSpec | PackSpec,
        library: Library,
        suggested: Collection[str],
        files: FileChecker,
        doubtful: Sequence[FieldPath] = (),
        shared_sprites: Collection[str] = (),
    ) -> None:
        """`suggested` are its own game's prefabs. `doubtful` is where it has stand-ins."""
        self._spec, self._library, self._suggested = spec, library, suggested
        self._own = own_prefabs(spec)
        self._resolved = {str(at[1]): _BROKEN for at in doubtful if at[0] == "prefabs" and at[1:]}
        self._files = files
        self._names = dict.fromkeys([*library, *self._own])
        self._sprites = {each["sprite"].get("name", "") for each in library.values()}
        self._sprites |= {key.partition(".")[0] for key in (*shared_sprites, *spec.sprites)}

    def check(self) -> Iterator[Finding]:
        for name in self._own:
            yield from self._check_chain(name)
        for name, written in self._own.items():
            yield from self.check_parts(written, ("prefabs", name))
            yield from self._check_growth(name)
            if name in self._library and not parent_of(name, written, self._library):
                message = (
                    f"this replaces the `{name}` that levels already have, and takes nothing from "
                    f'it; to change that one, add `"extends": "{name}"`, or else use another name'
                )
                yield Finding(("prefabs", name), message, "warning", on_key=True)
            if prefab := self.get(name):
                yield from check_combat(prefab, written, ("prefabs", name), self.get)

    def get(self, name: str) -> Definition | None:
        found = self._resolved.get(name) if name in self._own else self._library.get(name)
        return found if found and "broken" not in found else None

    def known(self, name: str | None, at: FieldPath) -> Iterator[Finding]:
        """Check one use of a prefab."""
        if name is None:
            return
        if name not in self._names:
            yield Finding(at, self._unknown(name))
        elif (found := self.get(name)) and not _is_visible(found):
            message = f"`{name}` would be invisible; give it `extends`, a `sprite` or an `image`"
            yield Finding(at, message, "warning")

    def check_player(self, name: str) -> Iterator[Finding]:
        named = "player" in self._spec.model_fields_set
        at = ("player",) if named else ("prefabs", name)
        yield from self.known(name, at)
        player = self.get(name)
        if player and not (
            "sensor" in player
            and player["collider"].get("tag") == "player"
            and ("hopper" in player or "steering" in player)
        ):
            needs = "a `sensor`, the tag `player`, and a `hopper` or `steering`"
            yield Finding(at, f"`{name}` cannot be played: like `frog` or `hero`, it needs {needs}")

    def check_parts(self, written: Definition, at: FieldPath) -> Iterator[Finding]:
        if (parent := written.get("extends")) is not None and parent not in self._names:
            yield Finding((*at, "extends"), self._unknown(parent))
        for key in ALWAYS_PRESENT:
            if written.get(key, {}) is None:
                yield Finding((*at, key), f"every prefab keeps its `{key}`", "warning")
        for key, field, name, _ in references(written):
            yield from self.known(name, (*at, key, *field))
        if file := (written.get("image") or {}).get("file"):
            yield from self.check_image(file, (*at, "image", "file"))
        yield from self.check_sprite(
            (written.get("sprite") or {}).get("name"), (*at, "sprite", "name")
        )

    def check_sprite(self, sprite: str | None, at: FieldPath) -> Iterator[Finding]:
        look, name = look_and_name(sprite or "")
        sheet = look_sheet(look)
        if (
            sprite
            and sprite not in self._sprites
            and not (sheet and name in {*sheet, *self._sprites})
        ):
            hint = did_you_mean(sprite, self._sprites)
            yield Finding(at, f"no bundled skin has a sprite `{sprite}`{hint}", "warning")

    def check_image(self, file: str, at: FieldPath) -> Iterator[Finding]:
        return self._files.check("image", file, at)

    def _check_chain(self, name: str) -> Iterator[Finding]:
        try:
            resolve(name, self._own, self._library, self._resolved)
        except ChainError as broken:
            chain = broken.chain
            self._resolved |= dict.fromkeys(chain[:-1], _BROKEN)
            if broken.is_circle:
                circle = chain[chain.index(chain[-1]) :]
                shown = " → ".join(circle[:_LONGEST_CIRCLE_SHOWN])
                message = f"these prefabs extend each other in a cycle: {shown}"
                yield Finding(("prefabs", circle[0], "extends"), message)

    def _check_growth(self, name: str) -> Iterator[Finding]:
        """What makes more of itself over and over, even by way of others, soon fills the world."""
        made: set[str] = set()
        waiting = [name]
        while waiting and len(made) < _MOST_FOLLOWED:
            for each in references(self.get(waiting.pop()) or {}):
                if each.repeats and each.prefab not in made:
                    made.add(each.prefab)
                    waiting.append(each.prefab)
        if name in made:
            message = (
                f"each `{name}` fires more of itself, so the game will slow down as it fills to "
                f"the limit of {ENTITIES:,} entities"
            )
            yield Finding(("prefabs", name), message, "warning", on_key=True)

    def _unknown(self, name: str) -> str:
        game = f"{self._spec.game} " if isinstance(self._spec, LevelSpec) else ""
        fault = f"there is no prefab {quoted(name)}" if name else "the prefab's name is empty"
        return fault + (
            did_you_mean(name, self._names)
            or f"; the bundled {game}ones are {some(self._suggested)}"
        )


def _is_visible(definition: Definition) -> bool:
    return bool(definition["sprite"].get("name") or definition.get("image", {}).get("file"))
