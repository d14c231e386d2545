"""The shooter's backdrop. It stays dim and cool, because all that is bright and warm can hurt."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.ground import fill
from tools.art.toybox.paint import flat, glow, layers, line, move, solid, wrapped
from tools.art.toybox.palette import BLUE, CYAN, PINK, PURPLE, SILVER, TEAL, dark, light, mix
from tools.art.toybox.shapes import oval, polygon, star, wave
from tools.art.toybox.ships import SCALE

_NIGHT = "#131232"
_WIDTH, _HEIGHT = 810, 420


def _sky() -> str:
    dice = Random(5)
    clouds = []
    for n in range(36):
        along = n / 36
        colour = (PURPLE, BLUE, mix(PURPLE, PINK, 0.5), mix(BLUE, TEAL, 0.6))[n // 9]
        puff = glow(0, 0, dice.uniform(45, 115), colour, 0.085)
        y = wave(along) * 95 + dice.uniform(-65, 65)
        clouds.append(move(puff, x=(along - 0.5) * _WIDTH, y=y, turn=-18, stretch=1.35))

    return layers(
        fill(_NIGHT),
        wrapped(_WIDTH, clouds),
    )


def _planet(colour: str, *, ringed: bool) -> str:
    dim = mix(colour, _NIGHT, 0.66)
    if not ringed:
        craters = flat(oval(-3, -3, 2.2) + oval(4, 1, 1.6) + oval(-1, 4, 1.2), dark(dim, 0.3))
        return solid(oval(0, 0, 9), dim, craters, depth=0.1, edge=0) + flat(
            "M6.4 -6.4A9 9 0 1 1 -6.4 6.4A11 11 0 0 0 6.4 -6.4", _NIGHT, 0.4
        )
    bands = line("M-9 -4H9M-9 0H9M-9 4.4H9", dark(dim, 0.25), 1.6)
    ring = light(dim, 0.1)
    return move(
        line(oval(0, 0, 14, 3.6), ring, 1.4),
        solid(oval(0, 0, 8), dim, bands, depth=0.1, edge=0),
        line("M-14 0A14 3.6 0 0 0 14 0", ring, 1.4),
        turn=-22,
    )


def drawings() -> dict[str, Drawing]:
    tints = (SILVER, light(BLUE, 0.5), light(PURPLE, 0.5))
    far = [[flat(oval(0, 0, radius), tint, 0.6)] for tint in tints for radius in (0.7, 1)]
    twinkles = [
        [glow(0, 0, reach, tint, 0.25) + flat(polygon(star(4, reach, reach / 5)), tint, 0.75)]
        for tint in tints
        for reach in (2, 2.6, 3.2, 4)
    ]
    planets = [[_planet(PURPLE, ringed=True)], [_planet(BLUE, ringed=False)]]
    streaks = [[flat(oval(0, 0, length, 0.45), light(CYAN), 0.16)] for length in (10, 16, 22)]
    return {
        "sky": Drawing(_WIDTH, _HEIGHT, [[_sky()]], scale=1, fit="tile"),
        "sky.far": Drawing(4, 4, far, scale=SCALE),
        "sky.middle": Drawing(32, 22, twinkles + planets, scale=SCALE),
        "sky.near": Drawing(46, 2, streaks, scale=SCALE),
    }
