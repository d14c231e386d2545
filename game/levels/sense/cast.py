"""Checks of a level's prefabs and images, and of each use of them."""

from collections.abc import Iterator
from pathlib import Path

from game.files import FileError
from game.levels.level import Level
from game.levels.prefabs import ChainError, Definition, references, resolve
from game.levels.problems import FieldPath, Finding
from game.wording import did_you_mean, listed

_LONGEST_CIRCLE_SHOWN = 8


class Cast:
    """The prefabs that a level can use. Broken ones are reported once, then passed over."""

    def __init__(self, level: Level) -> None:
        self._level = level
        self._own: dict[str, Definition] = level.data.get("prefabs", {})
        self._resolved: dict[str, Definition] = {}
        self._image_faults: dict[Path, str] = {}
        self._names = {*self._own, *level.library}

    def check(self) -> Iterator[Finding]:
        for name in self._own:
            yield from self._check_chain(name)
        for name, written in self._own.items():
            yield from self.check_parts(written, ("prefabs", name))

    def get(self, name: str) -> Definition | None:
        return self._resolved.get(name) if name in self._own else self._level.library.get(name)

    def known(self, name: str | None, at: FieldPath) -> Iterator[Finding]:
        if name is not None and name not in self._names:
            yield Finding(at, self._unknown(name))

    def check_player(self, name: str) -> Iterator[Finding]:
        yield from self.known(name, ("player",))
        player = self.get(name)
        if player and not ("sensor" in player and player["collider"].get("tag") == "player"):
            message = f"`{name}` cannot be played; make a prefab that extends `frog` or `hero`"
            yield Finding(("player",), message)

    def check_parts(self, written: Definition, at: FieldPath) -> Iterator[Finding]:
        for key, field, name in references(written):
            yield from self.known(name, (*at, key, field))
        if file := (written.get("image") or {}).get("file"):
            yield from self.check_image(file, (*at, "image", "file"))
        sprite = (written.get("sprite") or {}).get("name")
        if sprite and sprite not in (drawn := self._bundled_sprites()):
            message = f"no bundled skin has a sprite `{sprite}`{did_you_mean(sprite, drawn)}"
            yield Finding((*at, "sprite", "name"), message, "warning")

    def check_image(self, file: str, at: FieldPath) -> Iterator[Finding]:
        path = self._level.locate_image(file)
        if path not in self._image_faults:
            self._image_faults[path] = _image_fault(path)
        if fault := self._image_faults[path]:
            yield Finding(at, f"the image `{file}` cannot be used: {fault}")

    def _check_chain(self, name: str) -> Iterator[Finding]:
        try:
            resolve(name, self._own, self._level.library, self._resolved)
        except ChainError as broken:
            at, chain = ("prefabs", name, "extends"), broken.chain
            if broken.is_circle and chain[-1] == name:
                circle = " → ".join(chain[:_LONGEST_CIRCLE_SHOWN])
                yield Finding(at, f"these prefabs extend each other in a cycle: {circle}")
            elif not broken.is_circle and len(chain) == 2:
                yield Finding(at, self._unknown(chain[-1]))

    def _unknown(self, name: str) -> str:
        hint = did_you_mean(name, self._names)
        return f"there is no prefab `{name}`" + (
            hint or f"; the bundled ones are {listed(sorted(self._level.library))}"
        )

    def _bundled_sprites(self) -> set[str]:
        return {each["sprite"].get("name", "") for each in self._level.library.values()}


def _image_fault(path: Path) -> str:
    # Imported here because Pillow takes a while to load, and few levels have images.
    from game import pictures

    try:
        pictures.inspect(path)
    except FileError as error:
        try:
            neighbours = [each.name for each in path.parent.iterdir() if each.name != path.name]
        except (OSError, ValueError):
            return error.reason
        return error.reason + (
            "" if "no such" not in error.reason else did_you_mean(path.name, neighbours)
        )
    return ""
