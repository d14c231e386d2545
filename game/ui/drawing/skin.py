"""A skin, once it has been read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from game.sprites import Sheet

Colour = tuple[int, int, int, int]
ColourName = Literal["background", "panel", "text", "muted", "accent", "good", "danger"]
WEATHER = "weather"


@dataclass(frozen=True)
class Skin:
    id: str
    colours: dict[ColourName, Colour]
    sprites: Sheet
    is_fixed: bool = False
    """It keeps its own pictures in every pack, and has no weather."""

    def borrowing(self, stand_ins: Mapping[str, str]) -> "Skin":
        """With a new name for some of its sprites, states and all."""
        keys = {
            like: list(group)
            for like, group in groupby(sorted(self.sprites, key=_name_in), _name_in)
        }
        borrowed = {
            name + key.removeprefix(like): self.sprites[key]
            for name, like in stand_ins.items()
            for key in keys.get(like, ())
            if name not in keys
        }
        return replace(self, sprites=self.sprites | borrowed)

    def under(self, sheet: Sheet) -> "Skin":
        """With these sprites laid over its own."""
        if self.is_fixed:
            own = {WEATHER, *(key.partition(".")[0] for key in self.sprites)}
            sheet = {key: each for key, each in sheet.items() if key.partition(".")[0] not in own}
        # Redrawing a sprite hides the states that it had, or two styles would take turns.
        redrawn = {
            key.partition(".")[0]
            for key in sheet
            if "." not in key or _name_in(key) in ("seam", WEATHER)
        }
        kept = {k: each for k, each in self.sprites.items() if not _is_part_of(k, redrawn)}
        return replace(self, sprites=kept | sheet)


def _name_in(key: str) -> str:
    return key.partition(".")[0]


def _is_part_of(key: str, names: set[str]) -> bool:
    """The bank between two grounds is part of both: snow must not get a fringe of grass."""
    name, *sides = key.split(".")
    is_bank = name == "seam" and len(set(sides)) > 1
    return name in names or (is_bank and not names.isdisjoint(sides))
