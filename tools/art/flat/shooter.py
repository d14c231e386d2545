"""The hero, shots, power-ups and the sky."""

from tools.art.flat.grounds import tile
from tools.art.flat.shapes import (
    BLACK,
    HEART,
    box,
    circle,
    fill,
    line,
    oval,
    placed,
    star,
    symmetric,
)
from tools.art.flat.style import Style
from tools.art.sheet import Drawing

SCALE = 3

_SHIP = symmetric((-9, -3), (-13, -11), (-6, -10), (16, 0))
_PELLETS = circle(6, -6, 2.4) + circle(7.5, 0, 2.4) + circle(6, 6, 2.4)


def sprite(width: int, height: int, *frames: str, fps: int = 0) -> Drawing:
    return Drawing(width, height, [frames], scale=SCALE, fps=fps)


def drawings(style: Style) -> dict[str, Drawing]:
    shot = style.solid(box(0, 0, 16, 5, 2.5), style.teal)
    bullet = placed(style.hazard(star(8, 13, 9), style.yellow), size=0.6)
    bubble = fill(circle(0, 0, 21), style.blue, 0.15) + line(circle(0, 0, 21), style.blue, 2.2)
    return {
        **{
            name + state: _hero(style, pitch)
            for name in ("hero", "ship")
            for state, pitch in (("", 0), (".up", -12), (".down", 12))
        },
        "wingman": sprite(24, 18, placed(style.solid(_SHIP, style.teal), size=0.65)),
        "bubble": sprite(46, 46, bubble),
        "shot": Drawing(18, 8, [[shot]], scale=SCALE, turn="rotate"),
        "bullet": sprite(18, 18, bullet),
        **_power_ups(style),
        **_sky(style),
    }


def _hero(style: Style, pitch: float) -> Drawing:
    ship = style.solid(_SHIP, style.blue) + fill(oval(1, 0, 4.5, 2.2), style.sky)
    flames = (fill(symmetric((-tip, 0), (-9, -3.5)), style.orange) for tip in (20, 17))
    return sprite(42, 30, *(placed(flame + ship, turn=pitch) for flame in flames), fps=10)


def _power_ups(style: Style) -> dict[str, Drawing]:
    ships = (placed(fill(_SHIP, BLACK), x, y, size=0.38) for x, y in ((-2, -4), (2, 4)))
    pictograms = {
        "spread": (style.yellow, line("M6,-6L-6,0L6,6M-6,0H7", BLACK, 2.2)),
        "rapid": (style.orange, line("M-6,-5L-1,0L-6,5M1,-5L6,0L1,5", BLACK, 2.6)),
        "shield": (style.blue, fill("M0,-8L6.5,-5.5Q7,4 0,8Q-7,4 -6.5,-5.5Z", BLACK)),
        "scatter": (
            style.green,
            line("M-7,0L6,-6M-7,0L6,6M-7,0H7", BLACK, 1.4) + fill(_PELLETS, BLACK),
        ),
        "lance": (style.blue, fill(symmetric((-9, -1.6), (1, -1.6), (0, -6), (10, 0)), BLACK)),
        "seeker": (style.purple, line(circle(0, 0, 5.5) + "M0,-9v5m0,8v5M-9,0h5m8,0h5", BLACK, 2)),
        "bomb": (
            style.yellow,
            fill(circle(-1, 2, 6.5), BLACK) + line("M1,-2Q3,-9 8,-7", BLACK, 2.2),
        ),
        "ally": (style.teal, "".join(ships)),
        "life": (style.pink, placed(fill(HEART, BLACK), size=0.9)),
    }
    return {
        name: sprite(28, 28, style.solid(box(0, 0, 25, 25, 6), colour) + pictogram)
        for name, (colour, pictogram) in pictograms.items()
    }


def _sky(style: Style) -> dict[str, Drawing]:
    # Dim, grey and plain, so that none is taken for a bullet.
    return {
        "sky": tile(30, 30, style.sky),
        "sky.far": sprite(2, 2, fill(circle(0, 0, 0.8), style.grey, 0.35)),
        "sky.middle": sprite(4, 4, fill(circle(0, 0, 1.1), style.grey, 0.4)),
        "sky.near": sprite(10, 2, fill(box(0, 0, 9, 1, 0.5), style.grey, 0.3)),
    }
