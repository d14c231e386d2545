"""Outlines as SVG path data, and the markup that paints and moves them."""

import math
import zlib
from collections.abc import Iterable

from tools.art.sheet import Drawing

Point = tuple[float, float]

BLACK = "#000000"
WHITE = "#ffffff"


def still(width: int, height: int, markup: str) -> Drawing:
    return Drawing(width, height, [[markup]])


def polygon(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points) + "Z"


def symmetric(*upper: Point) -> str:
    """A polygon from its upper half, mirrored below the x axis."""
    return polygon([*upper, *((x, -y) for x, y in reversed(upper))])


def oval(x: float, y: float, across: float, down: float) -> str:
    arc = f"a{across},{down} 0 1 0"
    return f"M{x - across},{y}{arc} {2 * across},0{arc} {-2 * across},0Z"


def circle(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    """A rectangle centred on (x, y)."""
    across, down, r = width - 2 * corner, height - 2 * corner, corner
    arc = f"a{r},{r} 0 0 1"
    return (
        f"M{x - across / 2},{y - height / 2}h{across}{arc} {r},{r}v{down}{arc} {-r},{r}"
        f"h{-across}{arc} {-r},{-r}v{-down}{arc} {r},{-r}Z"
    )


def diamond(across: float, down: float) -> str:
    return symmetric((-across, 0), (0, -down), (across, 0))


def polar(radius: float, degrees: float) -> Point:
    """A point at an angle clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def around(count: int, radius: float) -> list[Point]:
    return [polar(radius, 360 * n / count) for n in range(count)]


def star(tips: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if n % 2 else outer, 180 * n / tips) for n in range(2 * tips))


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}"/>'


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'opacity="{opacity}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def inside(path: str, markup: str) -> str:
    name = f"c{zlib.crc32(path.encode())}"
    clip = f'<clipPath id="{name}"><path d="{path}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{markup}</g>'


def placed(markup: str, x: float = 0, y: float = 0, turn: float = 0, size: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({size})">{markup}</g>'


def paired(markup: str) -> str:
    """The markup and its reflection in the x axis."""
    return f'{markup}<g transform="scale(1 -1)">{markup}</g>'


def eye(x: float, y: float, radius: float, gaze: int = 1) -> str:
    """`gaze` is 1 to look right and -1 to look left."""
    return (
        fill(circle(x, y, radius + 0.7), BLACK)
        + fill(circle(x, y, radius), WHITE)
        + fill(circle(x + gaze * radius * 0.3, y, radius * 0.52), BLACK)
    )


def cross(x: float, y: float, reach: float) -> str:
    span = 2 * reach
    return f"M{x - reach},{y - reach}l{span},{span}m0,{-span}l{-span},{span}"


HEART = "M0,8C-13,-1 -8,-11 0,-4.5C8,-11 13,-1 0,8Z"
