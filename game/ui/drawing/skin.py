"""A skin, once it has been read."""

from dataclasses import dataclass, replace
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

    def under(self, sheet: Sheet) -> "Skin":
        """With these sprites laid over its own."""
        if self.is_fixed:
            own = {WEATHER, *(key.partition(".")[0] for key in self.sprites)}
            sheet = {key: each for key, each in sheet.items() if key.partition(".")[0] not in own}
        # Redrawing a sprite hides the states that it had, or two styles would take turns.
        redrawn = {
            key.partition(".")[0] for key in sheet if "." not in key or key.startswith("seam.")
        }
        kept = {k: each for k, each in self.sprites.items() if k.partition(".")[0] not in redrawn}
        return replace(self, sprites=kept | sheet)
