"""How each skin paints the interface's shapes."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from tools.art.toybox import paint
from tools.art.toybox.palette import INK, WHITE, light


@dataclass(frozen=True)
class Finish:
    kind: Literal["toy", "flat", "bold"]
    menu: Mapping[str, str]

    @property
    def ink(self) -> str:
        return INK if self.kind == "toy" else "#000000"

    def solid(self, shape: str, colour: str, *decals: str) -> str:
        if self.kind == "toy":
            return paint.solid(shape, colour, *decals, depth=2, edge=1.7)
        edge = paint.line(shape, self.ink, self._edge)
        return edge + paint.flat(shape, self._paint(colour)) + paint.within(shape, *decals)

    def rod(self, shape: str, colour: str, width: float) -> str:
        edge = paint.line(shape, self.ink, width + self._edge)
        return edge + paint.line(shape, self._paint(colour), width)

    @property
    def _edge(self) -> float:
        return {"toy": 3.4, "flat": 2, "bold": 4.4}[self.kind]

    def _paint(self, colour: str) -> str:
        """On black, every colour must be pale."""
        return light(colour, 0.45) if self.kind == "bold" and colour != WHITE else colour
