"""Outlines, as SVG path data. A point is a complex number, or `x,y` in a string of points."""

import cmath
import math
from collections.abc import Sequence
from random import Random

Points = str | Sequence[complex]
SIDES = (-1, 1)


def points(given: Points) -> list[complex]:
    if isinstance(given, str):
        return [complex(*map(float, pair.split(","))) for pair in given.split()]
    return list(given)


def polar(length: float, degrees: float) -> complex:
    """A step clockwise from the right."""
    return cmath.rect(length, math.radians(degrees))


def wave(phase: float) -> float:
    return math.sin(phase * math.tau)


def phases(frames: int) -> list[float]:
    """How far through a loop each of its frames is."""
    return [frame / frames for frame in range(frames)]


def between(start: Points, end: Points, amount: float) -> list[complex]:
    return [a + (b - a) * amount for a, b in zip(points(start), points(end), strict=True)]


def on_side(given: Points, side: int) -> list[complex]:
    return [complex(point.real, point.imag * side) for point in points(given)]


def symmetric(half: Points) -> list[complex]:
    """Complete an outline from its upper half."""
    return points(half) + [point for point in reversed(on_side(half, -1)) if point.imag]


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx:.2f} {ry or rx:.2f} 0 1 0"
    return f"M{x - rx:.2f} {y:.2f}{arc} {2 * rx:.2f} 0{arc} {-2 * rx:.2f} 0Z"


def disc(centre: complex, radius: float) -> str:
    return oval(centre.real, centre.imag, radius)


def box(left: float, top: float, width: float, height: float, radius: float = 0) -> str:
    corner = complex(left, top)
    steps = (0, width, complex(width, height), height * 1j)
    return polygon([corner + step for step in steps], radius)


def polyline(given: Points) -> str:
    return "M" + "L".join(_text(point) for point in points(given))


def polygon(given: Points, radius: float = 0) -> str:
    """A closed outline of straight sides, whose corners are rounded by `radius`."""
    corners = points(given)
    parts = []
    for index, corner in enumerate(corners):
        start, end = (
            corner + (other - corner) * min(0.5, radius / abs(other - corner))
            for other in (corners[index - 1], corners[(index + 1) % len(corners)])
        )
        pulls = (_text(corner + (point - corner) * 0.45) for point in (start, end))
        parts.append(f"{_text(start)}C{' '.join(pulls)} {_text(end)}")
    return "M" + "L".join(parts) + "Z"


def blob(given: Points) -> str:
    """A smooth closed curve through the points."""
    knots = points(given)
    parts = [f"M{_text(knots[0])}"]
    for index in range(len(knots)):
        before, start, end, after = (knots[(index + n) % len(knots)] for n in (-1, 0, 1, 2))
        pulls = (start + (end - before) / 6, end - (after - start) / 6, end)
        parts.append("C" + " ".join(map(_text, pulls)))
    return "".join(parts) + "Z"


def limb(spine: Points, radii: Sequence[float]) -> str:
    """A smooth tube along a spine, with a radius at each joint."""
    joints = points(spine)
    left, right, ways = [], [], []
    for index, (joint, radius) in enumerate(zip(joints, radii, strict=True)):
        way = joints[min(index + 1, len(joints) - 1)] - joints[max(index - 1, 0)]
        ways.append(way / abs(way) * radius)
        left.append(joint + ways[-1] * 1j)
        right.append(joint - ways[-1] * 1j)
    return blob([joints[0] - ways[0], *left, joints[-1] + ways[-1], *reversed(right)])


def star(tips: int, outer: float, inner: float, turn: float = -90) -> list[complex]:
    return [polar(inner if n % 2 else outer, turn + n * 180 / tips) for n in range(tips * 2)]


def cloud(lobes: int, radius: float, turn: float = 0) -> str:
    """A ring of round bumps."""
    knots = [_text(polar(radius, turn + n * 360 / lobes)) for n in range(lobes + 1)]
    bump = radius * math.sin(math.pi / lobes) * 1.05
    return f"M{knots[0]}" + "".join(f"A{bump:.2f} {bump:.2f} 0 0 1 {k}" for k in knots[1:]) + "Z"


def gear(cogs: int, outer: float, inner: float, turn: float = 0) -> str:
    pitch = 360 / cogs
    profile = ((inner, -0.3), (outer, -0.17), (outer, 0.17), (inner, 0.3))
    corners = [polar(r, turn + (n + along) * pitch) for n in range(cogs) for r, along in profile]
    return polygon(corners, (outer - inner) / 5)


def lump(seed: int, across: float, down: float, corners: int = 7) -> list[complex]:
    """The corners of a rough stone."""
    dice = Random(seed)
    steps = (
        polar(dice.uniform(0.88, 1.12), (n + dice.uniform(-0.25, 0.25)) * 360 / corners + seed * 37)
        for n in range(corners)
    )
    return [complex(step.real * across, step.imag * down) for step in steps]


def _text(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"
