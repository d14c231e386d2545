"""The title and the app's icon."""

from tools.art.sheet import Drawing
from tools.art.toybox import gait
from tools.art.toybox.frogs import face
from tools.art.toybox.horses import RUNNERS, horse
from tools.art.toybox.paint import at, flat, glow, layers, line, move, solid
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    INK,
    LIME,
    MENU,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    TEAL,
    WHITE,
    YELLOW,
    dark,
    light,
)
from tools.art.toybox.shapes import SIDES, box, oval, points, polar, polygon, star
from tools.art.toybox.ships import hero

ICON_SIZE = 64
# Each letter's centre line, 44 high, with its place in the word and its colour.
_LETTERS = (
    ("M-18 -22H18M0 -22V22", -168, LIME),
    ("M-14 22V-22H1C20 -22 20 3 1 3H-14M2 3L15 22", -110, YELLOW),
    ("M0 -22V22", -66, ORANGE),
    ("M15 -17C4 -28 -18 -22 -18 0S4 28 15 17", -21, RED),
    ("M-19 22L-2 -22H2L19 22M-13 11H13", 39, PINK),
    ("M-15 -22H-4C24 -22 24 22 -4 22H-15Z", 103, PURPLE),
    ("M14 -22H-13V22H14M-13 0H9", 163, BLUE),
)


def _word() -> str:
    backs, fronts = [], []
    for index, (path, x, colour) in enumerate(_LETTERS):
        place, lean = complex(x, 20 + index % 2 * 3), (-3, 2)[index % 2]
        drops = range(7)
        backs.append(at(place, (move(line(path, CREAM, 28), y=y) for y in drops), turn=lean))
        letter = layers(
            (move(line(path, INK, 23), y=y) for y in drops),
            (move(line(path, dark(colour, 0.42), 17), y=y) for y in drops),
            line(path, light(colour, 0.55), 17),
            move(line(path, colour, 15.4), y=0.9, x=0.3),
            move(line(path, light(colour, 0.2), 5), x=-1.6, y=-2),
        )
        fronts.append(at(place, letter, turn=lean))
    return layers(backs, fronts)


def _paws(spread: float) -> str:
    paw = layers(
        solid(oval(x, abs(x) * -0.2, 1.2, 2), LIME, depth=0.5, edge=0.45) for x in (-2, 2, 0)
    )
    return layers(move(paw, x=side * spread) for side in SIDES)


def _logo() -> str:
    sparkle = flat(polygon(star(4, 5, 1.4), 0.4), YELLOW)
    spots = points("-196,-28 -88,-48 -62,-28 52,-50 72,-30 196,-24")
    return layers(
        (at(spot, sparkle, size=1 - n % 3 * 0.22) for n, spot in enumerate(spots)),
        move(face(), x=-8, y=-32, size=2.9, turn=-3),
        _word(),
        move(_paws(11), x=-8, y=-11, size=2.7),
        move(hero(0.25), x=-136, y=-41, size=1.75, turn=-10),
        move(horse(RUNNERS[3], gait.gallop(0.68)), x=132, y=-37, size=1.2),
    )


def icon() -> str:
    rays = (
        flat(polygon([0, polar(60, n * 30), polar(60, n * 30 + 15)]), WHITE, 0.08)
        for n in range(12)
    )
    stripes = (
        solid(box(-30 + n * 20, 15, 20, 20), colour, depth=1, edge=0.6)
        for n, colour in enumerate((RED, YELLOW, TEAL))
    )
    scene = layers(
        glow(0, -2, 36, BLUE, 0.95),
        rays,
        move(face(), y=-1, size=2.15),
        stripes,
        move(_paws(9), y=16, size=2),
    )
    return solid(box(-30, -30, 60, 60, 13), MENU["panel"], scene, depth=1, edge=1)


def drawings() -> dict[str, Drawing]:
    return {"logo": Drawing(420, 132, [[_logo()]], scale=2)}
