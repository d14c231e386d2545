"""How a game's endings and its maps are pictured. A `GameView` has one of each."""

from typing import NamedTuple


class Scene(NamedTuple):
    """The sprite `scene_NAME` and its `front`, with the player's portrait between them."""

    name: str
    mood: str = ""
    """The portrait's state."""
    drop: float = 0
    tilt: float = 0
    squash: float = 1
    """Its height is divided by this, and its width multiplied by less."""


class MapLook(NamedTuple):
    land: str = "grass"
    takes_ground: bool = True
    """Whether the ground that each level starts on is used as the land around its stop."""
    water: str = "river"
    props: tuple[str, ...] = ("bush", "rock", "bush")
    extras: tuple[str, ...] = ("map_tree", "map_tree", "map_tree", "map_tree", "map_cottage")
    """More props, used only on the skin's own land, as they might not suit a pack's."""
    specks: str = "grass.decor"
    overlooked: tuple[str, ...] = ()
    """Sprites whose names have these endings are never a landmark or a prop."""
    crowding: float = 1
    trail: str = "road"
    """A tile, or none for a line of dots."""
    has_rails: bool = False
