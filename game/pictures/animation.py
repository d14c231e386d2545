"""Frames, and how long each is shown."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from PIL import Image

# Browsers play any shorter delay as the default one.
SHORTEST_DELAY = 20
DEFAULT_DELAY = 100


@dataclass(frozen=True)
class Animation:
    """RGBA frames of one size, each with its delay in milliseconds."""

    frames: tuple[Image.Image, ...]
    delays: tuple[int, ...]
    scale: float = 1
    """Below 1 if the frames are smaller than was asked for, to save memory."""

    def index_at(self, milliseconds: float) -> int:
        """The frame that shows this long after the start, looping without end."""
        return bisect_right(self._ends, int(milliseconds // 1) % self._ends[-1])

    @cached_property
    def _ends(self) -> tuple[int, ...]:
        return tuple(accumulate(self.delays))


def played_delay(stated: float) -> int:
    return round(stated) if stated >= SHORTEST_DELAY else DEFAULT_DELAY
