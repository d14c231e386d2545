"""Vectors and curves in whole numbers: a platform's trigonometry may differ in the last bit."""

from collections.abc import Sequence
from math import isqrt

Point = tuple[int, int]

_ONE = 1 << 16


def rotated(dx: int, dy: int, degrees: int) -> Point:
    """Turn clockwise, as y points down."""
    sine, cosine = _sine(degrees), _sine(degrees + 90)
    return _rescaled(dx * cosine - dy * sine), _rescaled(dx * sine + dy * cosine)


def towards(dx: int, dy: int, speed: int) -> Point:
    """A vector of length `speed` along (dx, dy); leftwards if that is no direction."""
    distance = length(dx, dy)
    return (dx * speed // distance, dy * speed // distance) if distance else (-speed, 0)


def length(dx: int, dy: int) -> int:
    return isqrt(dx * dx + dy * dy)


def heading(dx: int, dy: int) -> int:
    """Degrees clockwise from right, to within one."""
    near, far = sorted((abs(dx), abs(dy)))
    if not far:
        return 0
    # In degrees, atan(t) is close to 45t + 16t(1 - t) for t up to 1.
    angle = (2 * near * (61 * far - 16 * near) + far * far) // (2 * far * far)
    angle = 90 - angle if abs(dy) > abs(dx) else angle
    angle = 180 - angle if dx < 0 else angle
    return -angle % 360 if dy < 0 else angle


def clamped(value: int, least: int, most: int) -> int:
    """`most` wins if the two cross. This is several times as fast as `min` and `max`."""
    if value < least:
        value = least
    return most if value > most else value


def back_and_forth(travelled: int, span: int) -> int:
    """Where something is after bouncing that far between 0 and `span`."""
    return span - abs(travelled % (2 * span) - span) if span > 0 else 0


def along_curve(points: Sequence[Point], done: int, total: int) -> Point:
    """The place `done / total` of the way along a Catmull-Rom curve through the points.

    Before the start, it is the first point.
    """
    if done <= 0:
        return points[0]
    last = len(points) - 1
    leg, part = divmod(done * last, total)
    ax, ay = points[leg - 1 if leg else 0]
    bx, by = points[leg]
    cx, cy = points[leg + 1 if leg < last else last]
    dx, dy = points[leg + 2 if leg + 1 < last else last]
    return _blend(ax, bx, cx, dx, part, total), _blend(ay, by, cy, dy, part, total)


def _blend(a: int, b: int, c: int, d: int, part: int, total: int) -> int:
    square = total * total
    cubic = (3 * (b - c) + d - a) * part + (2 * a - 5 * b + 4 * c - d) * total
    return b + (cubic * part + (c - a) * square) * part // (2 * square * total)


def _sine(degrees: int) -> int:
    # Bhaskara's approximation: exact at right angles, and within 0.002 elsewhere.
    half_turns, angle = divmod(degrees, 180)
    arch = angle * (180 - angle)
    sine = 4 * arch * _ONE // (40_500 - arch)
    return -sine if half_turns % 2 else sine


def _rescaled(value: int) -> int:
    return (value + _ONE // 2) // _ONE
