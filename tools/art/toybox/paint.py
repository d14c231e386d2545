"""Turns outlines into SVG markup. `solid` gives everything the same painted-toy finish."""

import re
import zlib
from collections.abc import Callable, Iterable

from tools.art.toybox.palette import CREAM, INK, WHITE, dark
from tools.art.toybox.shapes import box, oval, phases

Markup = str | Iterable[str]
EDGE = 0.8


def layers(*parts: Markup) -> str:
    """Stack markup, the last on top."""
    return "".join(part if isinstance(part, str) else "".join(part) for part in parts)


def flat(shape: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{shape}" fill="{colour}" fill-opacity="{opacity:.2f}"/>'


def line(shape: str, colour: str, width: float = EDGE, opacity: float = 1) -> str:
    return (
        f'<path d="{shape}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" '
        f'stroke-opacity="{opacity:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def outline(shape: str, colour: str, edge: float = EDGE) -> str:
    """The dark edge that goes under a shape of this colour."""
    return line(shape, dark(colour, 0.78), edge * 2) if edge else ""


def rod(shape: str, colour: str, width: float, edge: float = EDGE) -> str:
    """A line with a dark edge."""
    return outline(shape, colour, width / 2 + edge) + line(shape, colour, width)


def solid(shape: str, colour: str, *decals: Markup, depth: float = 1.6, edge: float = EDGE) -> str:
    """An edged shape, lit from above. Its decals are cut to it, and shaded with it."""
    lighting = (
        _crescent(shape, -depth * 1.9, INK, 0.09),
        _crescent(shape, -depth, INK, 0.2),
        _crescent(shape, depth * 0.55, CREAM, 0.42),
    )
    return outline(shape, colour, edge) + flat(shape, colour) + within(shape, *decals, lighting)


def within(shape: str, *parts: Markup) -> str:
    name = _name(shape)
    clip = f'<clipPath id="{name}"><path d="{shape}"/></clipPath>'
    return f'{clip}<g clip-path="url(#{name})">{layers(*parts)}</g>'


def move(
    *parts: Markup,
    x: float = 0,
    y: float = 0,
    turn: float = 0,
    size: float = 1,
    stretch: float = 1,
) -> str:
    """Scale, turn and then place markup. `stretch` makes it longer and as much thinner."""
    scale = f"scale({size * stretch:.3f} {size / stretch:.3f})"
    place = f"translate({x:.2f} {y:.2f}) rotate({turn:.1f})"
    return f'<g transform="{place} {scale}">{layers(*parts)}</g>'


def at(point: complex, *parts: Markup, turn: float = 0, size: float = 1) -> str:
    return move(*parts, x=point.real, y=point.imag, turn=turn, size=size)


def faded(opacity: float, *parts: Markup) -> str:
    return f'<g opacity="{opacity:.2f}">{layers(*parts)}</g>'


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 0.7) -> str:
    name = _name(f"{colour}{opacity}")
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity * share:.3f}"/>'
        for offset, share in ((0, 1), (0.5, 0.55), (0.8, 0.12), (1, 0))
    )
    gradient = f'<radialGradient id="{name}">{stops}</radialGradient>'
    return gradient + flat(oval(x, y, radius), f"url(#{name})")


def rimmed(*parts: Markup, colour: str = WHITE, width: float = 1) -> str:
    """A light rim round the dark edge: one of the two shows against any ground."""
    name = _name(f"rim{colour}{width}")
    steps = (
        f'<feGaussianBlur in="SourceAlpha" stdDeviation="{width * 0.7}"/>'
        '<feComponentTransfer result="grown"><feFuncA type="linear" slope="14" intercept="-0.6"/>'
        f'</feComponentTransfer><feFlood flood-color="{colour}"/>'
        '<feComposite in2="grown" operator="in"/>'
        '<feMerge><feMergeNode/><feMergeNode in="SourceGraphic"/></feMerge>'
    )
    area = 'x="-0.3" y="-0.3" width="1.6" height="1.6" color-interpolation-filters="sRGB"'
    return (
        f'<filter id="{name}" {area}>{steps}</filter><g filter="url(#{name})">{layers(*parts)}</g>'
    )


def gleam(x: float, y: float, size: float) -> str:
    return move(flat(oval(0, 0, size, size * 0.45), WHITE, 0.75), x=x, y=y, turn=-30)


def eye(x: float, y: float, radius: float, look: complex = 0, iris: str = INK) -> str:
    pupil = layers(
        flat(oval(0, 0, radius * 0.62), iris),
        flat(oval(0, 0, radius * 0.38), INK),
        flat(oval(-radius * 0.2, -radius * 0.25, radius * 0.2), WHITE),
    )
    white = solid(oval(0, 0, radius), WHITE, at(look * radius, pupil), depth=radius / 6, edge=0.5)
    return move(white, x=x, y=y)


def cross(x: float, y: float, reach: float, colour: str = INK) -> str:
    return move(line("M-1 -1L1 1M1 -1L-1 1", colour, 0.7), x=x, y=y, size=reach)


def stripes(colour: str, other: str, reach: int = 60) -> str:
    """Warning stripes, which repeat each cell. Cut them to a shape."""
    bands = "".join(f"M{x} 30l60 -60h5l-60 60Z" for x in range(-reach - 60, reach, 10))
    return flat(box(-reach, -30, 2 * reach, 60), colour) + flat(bands, other)


def wrapped(width: float, *parts: Markup) -> str:
    """Repeat markup a tile to each side, so that what leaves one edge enters at the other."""
    markup = layers(*parts)
    return layers(move(markup, x=shift) for shift in (-width, 0, width))


def flipped(*parts: Markup) -> str:
    """Facing the other way."""
    return f'<g transform="scale(-1 1)">{layers(*parts)}</g>'


def mirrored(*parts: Markup) -> str:
    """Markup, and its reflection in the x axis."""
    markup = layers(*parts)
    return f'{markup}<g transform="scale(1 -1)">{markup}</g>'


def shaded(shape: str, *colours: str) -> str:
    """Filled with colours that blend from its top to its foot. Each may end in an opacity."""
    name = _name("".join(colours))
    stops = "".join(
        f'<stop offset="{n / (len(colours) - 1):.3f}" stop-color="{colour}"/>'
        for n, colour in enumerate(colours)
    )
    gradient = f'<linearGradient id="{name}" x2="0" y2="1">{stops}</linearGradient>'
    return gradient + flat(shape, f"url(#{name})")


def loop(draw: Callable[[float], str], frames: int) -> list[str]:
    return [draw(phase) for phase in phases(frames)]


def _crescent(shape: str, drop: float, colour: str, opacity: float) -> str:
    """Tint what the shape no longer covers once it is moved down by `drop`."""
    if not drop:
        return ""
    # The renderer allocates a layer as large as the surround, so it must not be vast.
    reach = 1.5 * max(map(float, re.findall(r"[\d.]+", shape))) + 2 * abs(drop)
    surround = box(-reach, -reach, 2 * reach, 2 * reach)
    tint = f'fill="{colour}" fill-opacity="{opacity}" fill-rule="evenodd"'
    return move(f'<path d="{surround}{shape}" {tint}/>', x=drop * 0.25, y=drop)


def _name(content: str) -> str:
    return f"n{zlib.crc32(content.encode()):x}"
