"""Characters, ships and silks. They change only how a player looks."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache

from game.paths import RESOURCES


@dataclass(frozen=True, slots=True)
class Outfit:
    id: str
    name: str
    about: str
    sprite: str
    stars: int = 0
    """How many it takes to unlock."""


@dataclass(frozen=True, slots=True)
class Rack:
    """The outfits of one kind. The first four are free, so that four seats can all differ."""

    id: str
    name: str
    game: str
    replaces: tuple[str, ...]
    """The players' sprites that its outfits stand in for."""
    outfits: tuple[Outfit, ...]


@cache
def racks() -> tuple[Rack, ...]:
    written = json.loads((RESOURCES / "progress" / "outfits.json").read_bytes())
    return tuple(
        Rack(
            each["id"],
            each["name"],
            each["game"],
            tuple(each["replaces"]),
            tuple(Outfit(**outfit) for outfit in each["outfits"]),
        )
        for each in written
    )


def every_outfit() -> list[Outfit]:
    """In the order in which they unlock."""
    return sorted((each for rack in racks() for each in rack.outfits), key=lambda each: each.stars)


def sprites_of(worn: Collection[str]) -> dict[str, str]:
    """What players' sprites are drawn as in the outfits with these ids. Others are ignored."""
    return {
        name: outfit.sprite
        for rack in racks()
        for outfit in rack.outfits
        if outfit.id in worn and outfit.sprite
        for name in rack.replaces
    }
