"""How a horse moves: the angles of its legs through a gallop, a jump and a stand."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.art.toybox.shapes import wave

Leg = tuple[float, ...]
"""Degrees forward of straight down, for the upper leg, the cannon and the pastern."""

# One stride of each leg, in equal steps from the moment that its hoof lands.
_HIND = (
    (-5, 30, 55),
    (-28, 10, 55),
    (-45, -10, 30),
    (-52, -35, -25),
    (-68, -56, -90),
    (-76, -56, -105),
    (-80, -20, -80),
    (-62, 30, -35),
    (-30, 58, 10),
    (0, 56, 50),
)
_FORE = (
    (28, 28, 50),
    (2, 2, 50),
    (-24, -24, 15),
    (-42, -52, -85),
    (-36, -92, -145),
    (0, -100, -155),
    (45, -65, -125),
    (76, -12, -65),
    (70, 42, 20),
    (52, 52, 60),
)
# The footfalls of a gallop: hind, hind, fore, fore, and then all four gathered in the air.
_LANDINGS = ((_HIND, 0.2), (_HIND, 0.33), (_FORE, 0.48), (_FORE, 0.66))


@dataclass(frozen=True)
class Pose:
    legs: Sequence[Leg]
    """Far hind, near hind, far fore, near fore."""
    rise: float = 0
    pitch: float = 0
    nod: float = 0
    flutter: float = 0
    """The phase of the wave that runs down the mane and tail."""
    crouch: float = 1
    """1 when racing, with the jockey low and the tail streaming; 0 at rest."""


def _sample(stride: Sequence[Leg], phase: float) -> Leg:
    step, part = divmod(phase % 1 * len(stride), 1)
    before, after = (stride[(int(step) + n) % len(stride)] for n in (0, 1))
    return tuple(a + (b - a) * part for a, b in zip(before, after, strict=True))


def gallop(phase: float) -> Pose:
    legs = [_sample(stride, phase - landing) for stride, landing in _LANDINGS]
    return Pose(legs, wave(phase + 0.2) * 1.1, wave(phase - 0.55) * 3, wave(phase - 0.4), phase)


def stand(phase: float) -> Pose:
    legs = ((-18, 6, 30), (-34, -6, 25), (-6, -6, 25), (5, 3, 30))
    return Pose(legs, nod=wave(phase + 0.25) * 0.5 - 0.5, flutter=phase, crouch=0)


JUMP = (
    Pose(((-55, -40, -50), (-48, -30, -40), (70, -50, -110), (85, -35, -100)), 0, -8, 1.4),
    Pose(((-72, -58, -90), (-52, -40, -70), (70, -45, -110), (88, -20, -80)), 0, -2, 1, 0.3),
    Pose(((-85, -35, -90), (-75, -20, -80), (48, 40, 40), (62, 56, 55)), 0, 6, -0.5, 0.6),
)
