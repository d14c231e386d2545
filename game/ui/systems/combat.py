"""What a fight shows besides its fighters: bullets, hit boxes, guns that aim, and bombs."""

import cmath
import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from random import Random

from game.ecs.mechanic import Gauge
from game.ecs.units import TICKS_A_SECOND
from game.frame import Thing
from game.storage.settings import Settings
from game.ui.drawing.brush import Brush
from game.ui.drawing.camera import Point
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art, Clip

_HEAT, _GOLD, _AMBER = (255, 90, 110, 255), (255, 226, 120, 255), (255, 170, 60, 255)
_BOMB_SPEED = 1_150
_BOMB_STARS = 90


def draw_bullets(
    brush: Brush, art: Art, bullets: Iterable[Thing], place: Callable[[Thing], Point], time: float
) -> None:
    """There may be hundreds, so each kind is looked up once."""
    kinds: dict[tuple[str, str, float, float], tuple[Clip, int, float] | None] = {}
    to_screen = brush.lens.to_screen
    for bullet in bullets:
        look = bullet.look
        key = look.sprite, look.state, bullet.width, bullet.height
        if key not in kinds:
            clip = art.clip(look.sprite, look.state) or art.clip("pellet")
            kinds[key] = (clip, clip.frame_at(time), covering(clip, bullet)) if clip else None
        if kind := kinds[key]:
            brush.stamp(kind[0], kind[1], *to_screen(*place(bullet)), look.facing, kind[2])


def covering(clip: Clip, thing: Thing) -> float:
    """The picture grows to cover a larger hit box, so that nothing invisible can hurt."""
    return max(1, thing.width / clip.width, thing.height / clip.height)


def draw_aim(
    brush: Brush, art: Art, gun: Thing, x: float, y: float, aiming: Gauge, settings: Settings
) -> None:
    """A glare that grows, and a ring that closes on the muzzle as the gun is about to fire."""
    share, zoom = aiming.fraction, brush.lens.zoom
    if glare := art.state(gun.look.sprite, "aiming"):
        brush.stamp(glare, 0, x, y, gun.look.facing, 1, faded(WHITE, share * 1.5))
        return
    x += math.cos(math.radians(gun.look.facing)) * gun.width / 2 * zoom
    if flare := art.clip("flare"):
        brush.stamp(flare, 0, x, y, 0, 0.5 + 0.7 * share, faded(_HEAT, 0.4 + share))
    if (ring := art.clip("ring")) and not settings.reduced_motion:
        brush.stamp(ring, 0, x, y, 0, 0.75 - 0.6 * share, faded(_HEAT, share * 2))


def draw_bomb(
    brush: Brush, art: Art, origin: Point, blast: Gauge, part: float, settings: Settings
) -> None:
    """A wave of stars that crosses the field. Many small pictures fill less than one large one."""
    age = max(0, blast.most - blast.value - 1 + part) / TICKS_A_SECOND
    left, lens = blast.fraction, brush.lens
    flare, spark, ring = art.clip("flare"), art.clip("spark"), art.clip("ring")
    if not (flare and spark and ring):
        return
    x, y = lens.to_screen(*origin)
    if settings.reduced_motion:
        brush.stamp(ring, 0, x, y, 0, 3, faded(_GOLD, 2 * left))
        return
    if age < 0.3 and not settings.reduced_flashing:
        brush.stamp(flare, 0, x, y, 0, 5 + 40 * age, faded(WHITE, 1 - age / 0.3))
    strength = min(1, 3 * left) * (0.5 if settings.reduced_flashing else 1)
    for delay, colour, thickness in ((0.1, _AMBER, 2), (0.045, _GOLD, 4), (0, WHITE, 8)):
        radius = _BOMB_SPEED * (age - delay) * lens.zoom
        if 0 < radius < 2 * lens.view.width:
            _draw_circle(brush, x, y, radius, faded(colour, strength), thickness * lens.zoom)
    dice = Random(0)
    for number in range(_BOMB_STARS):
        reach = _BOMB_SPEED * dice.uniform(0.15, 0.8) * age**0.7 * lens.zoom
        angle, size = number * 2.4, dice.uniform(1.2, 3.4) * left**0.5
        across, down = reach * math.cos(angle), reach * math.sin(angle)
        brush.stamp(spark, 0, x + across, y + down, 0, size, faded(_GOLD, strength))


def _draw_circle(
    brush: Brush, x: float, y: float, radius: float, colour: Colour, thickness: float
) -> None:
    steps = (cmath.rect(radius, math.tau * number / 72) for number in range(73))
    for start, end in pairwise((x + step.real, y + step.imag) for step in steps):
        brush.canvas.line(start, end, colour, thickness)
