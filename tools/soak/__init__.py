"""Long runs that look for exceptions, leaks and lost saves."""

import ctypes
import statistics
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import psutil

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Trend:
    """Something counted at intervals through a run, which should stay flat."""

    name: str
    samples: Sequence[float]
    slack: float
    """The most growth that still counts as flat."""

    @property
    def early(self) -> float:
        """The most in the first half, in which caches fill."""
        return max(self.samples[: max(1, len(self.samples) // 2)])

    @property
    def late(self) -> float:
        return statistics.median(self.samples[len(self.samples) * 3 // 4 :])

    @property
    def is_flat(self) -> bool:
        return self.late <= self.early + self.slack

    def __str__(self) -> str:
        return (
            f"{self.name} {self.early:,.0f} to {self.late:,.0f}{'' if self.is_flat else ' GROWS'}"
        )


def memory() -> float:
    # glibc holds on to what has been freed, which would hide a small leak in noise.
    with suppress(OSError, AttributeError):
        ctypes.CDLL("libc.so.6").malloc_trim(0)
    return psutil.Process().memory_info().rss / MEGABYTE
