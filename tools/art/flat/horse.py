"""A horse and jockey, posed by the angles of the legs. The nose is at x = 30."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.art.flat.shapes import (
    BLACK,
    WHITE,
    Point,
    circle,
    fill,
    inside,
    line,
    placed,
    polar,
    polygon,
)
from tools.art.flat.style import Style

Angles = Sequence[float]
"""One for each bone from the body down, in degrees forward of straight down."""


@dataclass(frozen=True)
class Pose:
    hind: tuple[Angles, Angles]
    fore: tuple[Angles, Angles]
    """The far leg, then the near one."""
    rise: float = 0
    nod: float = 0


@dataclass(frozen=True)
class _Leg:
    joint: Point
    bones: Sequence[float]
    girths: Sequence[float]


_HIND = _Leg((-13, -0.5), (6.5, 7, 6.8, 2.6), (9.5, 5.6, 2.6, 1.9, 2))
_FORE = _Leg((6.5, 3), (8.4, 6.4, 2.6), (5.2, 2.5, 1.8, 2))

# One stride, from the moment when all four hooves are gathered off the ground.
_HIND_STRIDE = (
    (50, -20, 60, 20),
    (55, 10, 55, 55),
    (40, -8, 24, 45),
    (15, -35, -3, 25),
    (-6, -46, -22, -20),
    (-18, -56, -40, -62),
    (-6, -80, -30, -70),
    (25, -65, 15, -30),
)
_FORE_STRIDE = (
    (10, -85, -130),
    (60, -55, -110),
    (82, 0, -40),
    (65, 50, 45),
    (26, 26, 45),
    (-5, -5, 25),
    (-34, -34, -40),
    (-32, -85, -125),
)
_RISE = (1.2, 0.8, 0, -0.2, -0.5, -0.2, -0.2, 0.6)
_NOD = (0, -3, -4, -2, 1, 4, 5, 3)

# Each near leg does what the far one did a frame earlier.
GALLOP = tuple(
    Pose((_HIND_STRIDE[n], _HIND_STRIDE[n - 1]), (_FORE_STRIDE[n], _FORE_STRIDE[n - 1]), rise, nod)
    for n, (rise, nod) in enumerate(zip(_RISE, _NOD, strict=True))
)
STAND = Pose(((8, -32, -6, 15), (22, -24, 2, 20)), ((-7, -5, 15), (4, 2, 20)), nod=-5)
JUMP = Pose(((-2, -78, -38, -70), (-16, -56, -44, -62)), ((95, -15, -70), (78, -45, -95)), 1.2)

_BARREL = (
    "M-18.5,-1C-18.5,-6 -14,-7.2 -10,-6.6C-5,-5.4 -1,-5 4,-6.8L11,-4C13,0 11.5,4.5 8,6"
    "C3,7.6 -4,6.2 -9,3.6C-14,5 -18.5,3 -18.5,-1Z"
)
_NECK_AND_HEAD = (
    "M3,-6C9,-9 14,-14 20,-14.2L20.8,-17.4L22.6,-13.6C25,-12 28,-8 30.1,-5.2"
    "Q30.4,-2.8 27.6,-2.8L23.4,-6Q20.6,-6 19.4,-8C16,-5.5 14.5,-1 11,3L4,1Z"
)
_MANE = "M20.5,-14Q15,-17 10.5,-13.6L11,-12.4L7,-11.6L8,-10.4L4,-8.4L6,-7Q14,-13 20.5,-13Z"
_TAIL = "M1,-1C-3,-3.5 -7,-3 -13.2,-2L-10,-0.2L-13,2L-8.6,2.2L-9.6,4.2C-5,3.8 -3,0.4 1,1Z"
_JACKET = "M-4.5,-13.4Q0,-19.4 7,-17.2L7.6,-13.4Q2,-12.4 -1,-10.4Z"
_CLOTH = "M-9.5,-6.8Q-3,-5 3.5,-6.8V5H-9.5Z"


def horse(style: Style, pose: Pose, silk: str, emblem: str = "") -> str:
    """`emblem` is drawn on the saddle cloth, around the origin."""
    far, near = zip(pose.hind, pose.fore, strict=True)
    head = (
        fill(_NECK_AND_HEAD, style.coat)
        + fill(_MANE, style.mane)
        + fill(circle(23.4, -10.4, 0.8) + circle(28.2, -4.8, 0.5), BLACK)
    )
    markup = (
        _legs(*far, style.far_legs, style.mane)
        + placed(fill(_TAIL, style.mane), -17.5, -4, turn=-2 * pose.nod - 4)
        + fill(_BARREL, style.coat)
        + _legs(*near, style.coat, style.mane)
        + f'<g transform="rotate({pose.nod} 8 -4)">{head}</g>'
        + _jockey(style, silk, emblem)
    )
    return placed(markup, y=-pose.rise)


def _jockey(style: Style, silk: str, emblem: str) -> str:
    cloth = line(_CLOTH, BLACK, 1.4) + fill(_CLOTH, silk) + inside(_CLOTH, placed(emblem, -3, -0.5))
    leg = "M-2.4,-12L4.4,-8.6"
    return (
        (cloth if emblem else fill("M-5,-6Q0,-5 4.5,-6.8V0.5H-5Z", WHITE))
        + line("M12.5,-11L26,-5.4", BLACK, 0.5)
        + style.aid(line(leg, BLACK, 5))
        + line("M4.4,-8.6L2,-3.6h2", BLACK, 2.4)
        + line(leg, WHITE, 3.6)
        + fill(_JACKET, silk)
        + line("M5.4,-15L8,-11.6L12.4,-11.2", silk, 2.2)
        + fill(circle(9.4, -17.6, 2.4), "#f2c49b")
        + fill("M6.7,-18a2.8,2.9 0 0 1 5.5,-0.9l2,0.9Z", silk)
    )


def _legs(hind: Angles, fore: Angles, coat: str, horn: str) -> str:
    legs = ((_HIND, hind), (_FORE, fore))
    return "".join(fill(_leg(*leg), coat) + fill(_hoof(*leg), horn) for leg in legs)


def _joints(leg: _Leg, angles: Angles) -> list[Point]:
    joints = [leg.joint]
    for length, angle in zip(leg.bones, angles, strict=True):
        joints.append(_step(joints[-1], length, angle))
    return joints


def _step(start: Point, length: float, angle: float) -> Point:
    across, down = polar(length, 180 - angle)
    return start[0] + across, start[1] + down


def _bone(top: Point, bottom: Point, angle: float, upper: float, lower: float) -> str:
    ends = ((top, upper, 90), (top, upper, -90), (bottom, lower, -90), (bottom, lower, 90))
    return polygon(_step(end, girth / 2, angle + side) for end, girth, side in ends)


def _leg(leg: _Leg, angles: Angles) -> str:
    joints, girths = _joints(leg, angles), leg.girths
    knuckles = (circle(*joint, girth / 2) for joint, girth in zip(joints, girths, strict=True))
    bones = (
        _bone(joints[n], joints[n + 1], angle, girths[n], girths[n + 1])
        for n, angle in enumerate(angles)
    )
    return "".join([*knuckles, *bones])


def _hoof(leg: _Leg, angles: Angles) -> str:
    foot, angle = _joints(leg, angles)[-1], angles[-1]
    return _bone(_step(foot, -0.6, angle), _step(foot, 1.3, angle), angle, 2.1, 2.9)
