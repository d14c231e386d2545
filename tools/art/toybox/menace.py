"""What enemies and bosses share: a scowl, the marks of damage, and their states."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.sprites import Turn
from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    at,
    cross,
    eye,
    flat,
    glow,
    layers,
    line,
    loop,
    move,
    solid,
    within,
)
from tools.art.toybox.palette import INK, ORANGE, RED, SILVER, WHITE, YELLOW
from tools.art.toybox.shapes import cloud, oval, points, polygon, star


def glare(x: float, y: float, radius: float, lid: str, iris: str = INK) -> str:
    """An eye that scowls to the left."""
    brow = "M-1.2 -0.05L1.2 -0.85"
    hood = flat(brow + "V-2H-1.2Z", lid) + line(brow, INK, 0.2)
    return move(
        eye(0, 0, radius, -0.28 + 0.12j, iris),
        move(within(oval(0, 0, 1.04), hood), size=radius),
        x=x,
        y=y,
    )


def scars(*spots: complex, size: float = 1) -> str:
    """Holes with embers in them, and cracks that run away from them."""
    cracks = "M0 0l-4 -1l-2 -3l-3 -0.5M0 0l1 4l-2 2.5l1 3M0 0l3 -3l3 0.6l2 -2.6"
    hole = polygon(star(5, 4, 2.4, 10))
    scar = layers(
        flat(oval(0, 0, 7, 6), INK, 0.35),
        line(cracks, INK, 1),
        flat(hole, INK),
        move(flat(hole, ORANGE), size=0.62),
        flat(oval(0, 0, 1), YELLOW),
    )
    return layers(at(spot, scar, turn=n * 130, size=size) for n, spot in enumerate(spots))


def smoke(phase: float) -> str:
    ages = ((phase + offset) % 1 for offset in (0, 0.5))
    return layers(
        move(
            flat(cloud(6, 1.8 + age * 1.8), SILVER, 0.85 - age * 0.6), x=8 + age * 6, y=-7 - age * 7
        )
        for age in ages
    )


class Mood(NamedTuple):
    """How a boss's fight is going."""

    rage: int = 0
    is_shut: bool = False
    is_wrecked: bool = False

    def pick(self, *colours: str) -> str:
        return colours[self.rage]

    def eye(self, x: float, y: float, radius: float, lid: str, iris: str = RED) -> str:
        if self.is_wrecked:
            return solid(oval(x, y, radius), WHITE, cross(x, y, radius * 0.42), depth=0.8)
        return glare(x, y, radius, lid, iris)

    def scars(self, spots: str) -> str:
        return scars(*points(spots)[: 2 * (self.rage + self.is_wrecked)], size=1.7)


_MOODS = {"": Mood(), ".angry": Mood(1), ".furious": Mood(2), ".armoured": Mood(is_shut=True)}
# Large pictures are stored less finely, to keep the download small.
_BOSS_SCALE = 2


def boss(
    name: str,
    size: tuple[int, int],
    draw: Callable[[Mood, float], str],
    aiming: str,
    turn: Turn = "none",
    zoom: float = 1,
) -> dict[str, Drawing]:
    """A boss's core in each state. `aiming` is laid over any of them before it fires."""
    states = {key: loop(partial(draw, mood), 4) for key, mood in _MOODS.items()}
    states |= {".wrecked": [_sooty(draw(Mood(2, is_wrecked=True), 0))], ".aiming": [aiming]}
    return {
        name + key: Drawing(
            round(size[0] * zoom),
            round(size[1] * zoom),
            [[move(frame, size=zoom) for frame in frames] if zoom != 1 else frames],
            _BOSS_SCALE,
            fps=7 + 3 * _MOODS[key].rage if key in _MOODS else 0,
            turn=turn,
        )
        for key, frames in states.items()
    }


def enemy(
    name: str,
    size: tuple[int, int],
    draw: Callable[[float], str],
    wounds: str = "",
    turn: Turn = "none",
    frames: int = 4,
) -> dict[str, Drawing]:
    """With `wounds`, the places of its scars, it has a damaged state too."""
    whole = Drawing(*size, [loop(draw, frames)], 3, fps=9 * (frames > 1), turn=turn)
    if not wounds:
        return {name: whole}
    marks = scars(*points(wounds), size=min(1.3, min(size) / 44))
    scarred = [[frame + marks for frame in whole.variants[0]]]
    damaged = replace(whole, variants=scarred)
    return {name: whole, f"{name}.damaged": damaged}


def blaze(x: float, y: float, radius: float) -> str:
    """An eye or a muzzle that is about to fire."""
    rays = flat(polygon(star(4, radius * 1.9, radius * 0.22, 0)), WHITE)
    core = flat(oval(0, 0, radius * 0.62), YELLOW) + flat(oval(0, 0, radius * 0.45), WHITE)
    return move(glow(0, 0, radius * 1.8, RED, 0.95), core, rays, x=x, y=y)


def teeth(left: float, right: float, y: float, count: int, length: float) -> str:
    """A row of fangs that point down, or up if `length` is negative."""
    pitch = (right - left) / count
    fang = polygon([0, complex(pitch / 2, length), pitch], 0.5)
    return layers(
        move(solid(fang, WHITE, depth=0, edge=0.4), x=left + n * pitch, y=y) for n in range(count)
    )


def _sooty(markup: str) -> str:
    matrix = "0.36 0.2 0.06 0 0.03 0.14 0.38 0.06 0 0.02 0.14 0.2 0.28 0 0.06 0 0 0 1 0"
    soot = f'<feColorMatrix values="{matrix}"/>'
    return (
        f'<filter id="soot" color-interpolation-filters="sRGB">{soot}</filter>'
        f'<g filter="url(#soot)">{markup}</g>'
    )
