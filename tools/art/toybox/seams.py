"""The banks, verges, kerbs and markings between Frogger's lanes.

Each is drawn along y = 0. Land only ever reaches past that line, which hides how straight it is.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import Markup, flat, layers, line, move, solid, wrapped
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    ICE,
    INK,
    MEADOW,
    PINE,
    SAND,
    SILVER,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.toybox.shapes import box, oval, polyline, wave

WIDTH = 420
_END = WIDTH // 2 + 12

Profile = Callable[[float], float]
"""How far an edge reaches at each x."""


@dataclass(frozen=True)
class Land:
    top: str
    face: str
    """The side that shows above water."""
    foam: str = light(CYAN, 0.6)
    beach: str = SAND
    blades: float = 1.5
    """How far its tufts stick out."""
    step: int = 3
    """Pixels between the corners of its edge. Long steps look broken off."""


def uneven(seed: int, least: float, most: float) -> Profile:
    """Bays and headlands that come round again after one tile."""
    dice = Random(seed)
    swells = [(cycles, dice.random(), share) for cycles, share in _SWELLS]

    def reach(x: float) -> float:
        swell = sum(share * wave(x / WIDTH * cycles + phase) for cycles, phase, share in swells)
        return least + (most - least) * min(max(0.5 + swell, 0), 1)

    return reach


_SWELLS = ((3, 0.22), (7, 0.2), (13, 0.13), (23, 0.08), (41, 0.04))


def _edge(profile: Profile, drop: float = 0, blades: float = 0, step: int = 3) -> list[complex]:
    def tuft(x: int) -> float:
        return blades * Random(x % WIDTH).uniform(0.2, 1) * (x // step % 2)

    xs = range(-WIDTH // 2 - 2 * step, _END + step, step)
    return [complex(x, profile(x % WIDTH) + drop + tuft(x)) for x in xs]


def _sheet(edge: list[complex], colour: str, opacity: float = 1, back: float = -1) -> str:
    corners = [complex(edge[-1].real, back), complex(edge[0].real, back)]
    return flat(polyline([*edge, *corners]) + "Z", colour, opacity)


def _lip(land: Land, profile: Profile, back: float = -1.5) -> str:
    edge = _edge(profile, 0, land.blades, land.step)
    return layers(
        line(polyline(edge), dark(land.top, 0.55), 1.3),
        _sheet(edge, land.top, back=back),
        line(polyline(_edge(profile, -0.7, step=land.step)), light(land.top, 0.3), 0.9, 0.7),
    )


def strip(top: float, foot: float, *parts: Markup, flip: bool = False) -> Drawing:
    """A seam no taller than its picture. Flipped, what reached down reaches up."""
    middle, way = (top + foot) / 2, -1 if flip else 1
    markup = move(move(*parts, y=-middle), turn=180 * flip)
    return Drawing(WIDTH, round(foot - top), [[markup]], 3, fit="tile", offset=(0, way * middle))


def bank(land: Land, seed: int = 1) -> Drawing:
    """Land above water shows its face, with foam at its foot."""
    profile, dice = uneven(seed, -0.6, 4.2), Random(seed)
    wash = uneven(seed + 1, 3.6, 5.4)
    foot = _edge(profile, 3.6, step=land.step)
    stones = (
        flat(oval(x, profile(x) + 2.3, dice.uniform(0.8, 2.2), 0.7), light(land.face, 0.3))
        for x in dice.sample(range(WIDTH), 44)
    )
    return strip(
        -3,
        12,
        _sheet(_edge(profile, 7.2), INK, 0.18),
        _sheet(_edge(lambda x: profile(x) + wash(x)), land.foam, 0.75),
        line(polyline(foot), dark(land.face, 0.7), 1.2),
        _sheet(foot, dark(land.face, 0.25)),
        _sheet(_edge(profile, 2.4, step=land.step), land.face),
        wrapped(WIDTH, stones),
        _lip(land, profile, -3),
    )


def shore(land: Land, seed: int = 3) -> Drawing:
    """Land below water hides its face, and shows a beach here and there."""
    profile, beach = uneven(seed, 0, 3.6), uneven(seed + 1, -0.5, 3)

    def tide(x: float) -> float:
        return profile(x) + beach(x)

    return strip(
        -2,
        9,
        _sheet(_edge(tide, 2.2), land.foam, 0.55),
        _sheet(_edge(tide, 0.8, step=land.step), land.beach),
        _lip(land, profile),
        flip=True,
    )


def verge(land: Land, seed: int = 5, *, flip: bool = False) -> Drawing:
    profile = uneven(seed + flip, 0, 4)
    shadow = "" if flip else _sheet(_edge(profile, 2.2, land.blades, land.step), INK, 0.25)
    return strip(-2, 8, shadow, _lip(land, profile), flip=flip)


def kerbstones(colours: Sequence[str], seed: int, height: float = 4.4) -> str:
    """Stones of unequal lengths, each a little out of line."""
    dice, stones, x = Random(seed), [], 0.0
    while x < WIDTH:
        length = WIDTH - x if WIDTH - x < 28 else dice.uniform(11, 22)
        shape = box(0.3, -height / 2, length - 0.6, height, 1)
        stone = solid(shape, dice.choice(colours), depth=1.3, edge=0.35)
        stones.append(move(stone, x=x, y=dice.uniform(-0.35, 0.35), turn=dice.uniform(-1.2, 1.2)))
        x += length
    return line(f"M{-_END} 1.8H{_END}", INK, height, 0.25) + wrapped(WIDTH, stones)


def kerb(colours: Sequence[str], land: Land | None = None, *, flip: bool = False) -> Drawing:
    """The land, if any, grows over it in places. It is above, or with `flip` below."""
    growth = move(_lip(land, uneven(8 + flip, -3.6, 0.8), -5), turn=180 * flip) if land else ""
    return strip(-5, 5, kerbstones(colours, 7 + flip), growth)


def dashes(colour: str, opacity: float = 0.8) -> Drawing:
    dice = Random(2)
    marks = (
        flat(
            box(x + 7, -0.8, dice.uniform(14, 17), 1.6, 0.6), colour, opacity * dice.uniform(0.6, 1)
        )
        for x in range(-WIDTH // 2, WIDTH // 2, 30)
    )
    return strip(-1, 1, marks)


def natural(land: Land, thicket: Land, kerbs: Sequence[str] = ()) -> dict[str, Drawing]:
    """The edges of soft ground, which the skin calls `grass`, and of ice."""
    ice = Land(ICE, "#6fb3dd", WHITE, WHITE, blades=1.2, step=15)
    return {
        "seam.grass.river": bank(land),
        "seam.river.grass": shore(land),
        "seam.grass.any": verge(land),
        "seam.any.grass": verge(land, flip=True),
        "seam.grass.road": kerb(kerbs, land) if kerbs else verge(land),
        "seam.road.grass": kerb(kerbs, land, flip=True) if kerbs else verge(land, flip=True),
        "seam.hedge.river": bank(thicket, 11),
        "seam.hedge.any": verge(thicket, 12),
        "seam.ice.river": bank(ice, 13),
        "seam.river.ice": shore(ice, 14),
    }


def drawings() -> dict[str, Drawing]:
    stones = (light(SILVER, 0.2), SILVER, dark(SILVER, 0.1))
    edged = ("road.any", "any.road", "rail.river", "river.rail", "void.river")
    return {
        **natural(Land(MEADOW, WOOD), Land(dark(PINE, 0.2), dark(WOOD), blades=2.4), stones),
        **dict.fromkeys((f"seam.{pair}" for pair in edged), kerb(stones)),
        "seam.road.road": dashes(CREAM),
    }
