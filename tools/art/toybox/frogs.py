"""The frog and its friend, from above, and the frog's face from the front."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    at,
    cross,
    eye,
    faded,
    flat,
    gleam,
    layers,
    line,
    loop,
    move,
    outline,
    rimmed,
    rod,
    solid,
)
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    INK,
    LIME,
    ORANGE,
    PINK,
    RED,
    WATER,
    WHITE,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    SIDES,
    between,
    blob,
    cloud,
    disc,
    limb,
    on_side,
    oval,
    polar,
    polygon,
    polyline,
    star,
    symmetric,
    wave,
)

_BODY = blob(symmetric("11.8,0 10.2,-4.6 5,-7 -1.5,-7 -7,-4.8 -9.3,0"))
# Each leg's joints when it is folded, and when it is at full stretch.
_HIND = ("-6,4 -2.5,9.6 -9.5,8.2 -9.6,10.2", "-6,3.5 -11,7 -15.5,5 -18.5,6")
_FORE = ("2,5 4,9.4 7.6,10.2", "3,5 7.5,9 11.5,8.8")
_SPLAYED = ("-5,3 -6,10 -11,9 -13,11.5", "2,5 5,10 9,12")
_SPOTS = ((-5.5, -2, 1.3), (-1.5, -4, 1.1), (-4, 3, 1.5), (0, 3.8, 0.9), (-1, 0, 1.2))


def _foot(ankle: complex, heading: float, colour: str) -> str:
    tips = [ankle + polar(2.3, heading + spread) for spread in (-52, 0, 52)]
    toes = "".join(polyline([ankle, tip]) + disc(tip, 0.3) for tip in tips)
    return rod(toes, ORANGE if colour == LIME else light(colour, 0.25), 1.5, 0.65)


def _legs(hind: list[complex], fore: list[complex], colour: str) -> str:
    parts = []
    for side in SIDES:
        hip, knee, heel, ankle = on_side(hind, side)
        arm = on_side(fore, side)
        parts += [
            _foot(ankle, 150 * side, colour),
            rod(polyline([knee, heel, ankle]), dark(colour, 0.14), 2.2),
            solid(limb([hip, (hip + knee) / 2, knee], (2.6, 3, 2)), colour, depth=0.9),
            _foot(arm[-1], 15 * side, colour),
            rod(polyline(arm), dark(colour, 0.08), 2, 0.7),
        ]
    return layers(parts)


def _body(colour: str, eyes: str = "open") -> str:
    marks = ORANGE if colour == LIME else dark(colour, 0.2)
    decals = layers(
        flat(
            oval(0, 0, 9, 4.8), mix(colour, YELLOW, 0.75) if colour == LIME else light(colour, 0.3)
        ),
        (flat(oval(*spot), marks) for spot in _SPOTS),
        line("M8.6 -3.4Q12 0 8.6 3.4", dark(colour, 0.6), 0.6),
        (flat(oval(8.4, side * 0.9, 0.35), dark(colour, 0.6)) for side in SIDES),
    )
    parts = [solid(_BODY, colour, decals)]
    for y in (-4.6, 4.6):
        parts.append(solid(oval(5, y, 3.6), colour, depth=0.7, edge=0.65))
        if eyes == "open":
            parts.append(eye(5.7, y, 2.7, 0.25))
        elif eyes == "shut":
            parts.append(line(f"M5.6 {y - 2.2}q2 2.2 0 4.4", dark(colour, 0.7)))
        else:
            parts.append(flat(oval(5.4, y, 2.8), WHITE) + cross(5.4, y, 1.4))
    return layers(parts)


def frog(reach: float = 0, colour: str = LIME, eyes: str = "open", breath: float = 0) -> str:
    legs = _legs(between(*_HIND, reach), between(*_FORE, reach), colour)
    return rimmed(legs, move(_body(colour, eyes), size=1 + breath * 0.035))


def face(colour: str = LIME, *, blink: bool = False) -> str:
    """A grinning head, 22 wide."""
    head = blob("0,-5.5 7.5,-4 11,1.5 8,6.8 0,8.2 -8,6.8 -11,1.5 -7.5,-4")
    mouth = "M-6 1.6Q0 3.6 6 1.6Q4.5 6.6 0 6.6T-6 1.6Z"
    bumps = [oval(side * 5.4, -5.2, 4.4) for side in SIDES]
    parts = [
        *(outline(shape, colour) for shape in (head, *bumps)),
        solid(head, colour, flat(oval(0, 8, 9, 4.6), light(colour, 0.6)), depth=1.1, edge=0),
        *(solid(bump, colour, depth=0.5, edge=0) for bump in bumps),
        solid(mouth, dark(RED, 0.6), flat(oval(0, 6.8, 3.2, 2.3), PINK), depth=0, edge=0.3),
    ]
    for side in SIDES:
        shut = line(f"M{side * 5.4 - 2.3} -4.4q2.3 -2.8 4.6 0", INK, 1)
        parts += [
            shut if blink else eye(side * 5.4, -5.2, 3.1, -side * 0.12 + 0.08j),
            flat(oval(side * 8.2, 1.4, 1.6, 1.1), PINK, 0.8),
            flat(oval(side * 1.2, 0, 0.4), dark(colour, 0.6)),
        ]
    return layers(parts)


def _idle(colour: str, worn: str = "") -> list[str]:
    def draw(phase: float) -> str:
        eyes = "shut" if phase > 0.9 else "open"
        return frog(0, colour, eyes, wave(phase * 2)) + worn

    return loop(draw, 12)


def _hop() -> list[str]:
    poses = ((0.4, 1, 1.03), (0.9, 1.07, 1.08), (1, 1.13, 1.08), (0.65, 1.08, 1.02))
    landing = ((0, 1.02, 0.88), (0, 1, 0.97))
    return [move(frog(reach), size=s, stretch=long) for reach, s, long in poses + landing]


def _limp(colour: str) -> str:
    hind, fore = (on_side(leg, 1) for leg in _SPLAYED)
    return _legs(hind, fore, colour) + _body(colour, "out")


def _sliding(phase: float) -> str:
    hind, fore = (on_side(leg, 1) for leg in _SPLAYED)
    streaks = line("M-20 -4H-14M-21 3H-15", WHITE, 1.3)
    return streaks + move(rimmed(_legs(hind, fore, LIME), _body(LIME)), turn=wave(phase) * 9)


def _squashed(size: float) -> str:
    treads = (
        line(f"M{x} -6.5l2 2.2l-2 2.2l2 2.2l-2 2.2l2 2.2l-2 2", INK, 1.2, 0.55) for x in (-6, -3)
    )
    drops = (flat(disc(polar(16, n * 51 + 20), 1.6 - n % 3 * 0.4), LIME) for n in range(7))
    splat = solid(polygon(star(9, 17, 8.5, 10), 4), dark(LIME, 0.25), depth=0.5, edge=0.4)
    tongue = rod("M10 0q3 -1.5 5.5 1", PINK, 2.2, 0.5)
    return move(splat, drops, tongue, _limp(LIME), treads, size=size)


def _drowned(phase: float) -> str:
    sunk = move(_limp(mix(LIME, WATER, phase * 0.7)), size=1 - phase * 0.35, turn=phase * 35)
    rings = (line(oval(0, 0, r + phase * 5), WHITE, 1.2, 0.8 - phase * 0.6) for r in (11, 14))
    bubbles = (
        at(
            polar(8 + phase * 7, n * 67 - 130),
            line(oval(0, 0, 1 + n % 2), CREAM),
            gleam(0, -0.4, 0.6),
        )
        for n in range(4)
    )
    return layers(flat(cloud(9, 12), CYAN, 0.2), faded(1 - phase * 0.35, sunk), rings, bubbles)


def _dazed(phase: float) -> str:
    twinkle = solid(polygon(star(5, 3.6, 1.8), 0.5), YELLOW, depth=0.5, edge=0.55)
    stars = (at(3 + polar(11, (n + phase) * 120), twinkle, turn=phase * 72) for n in range(3))
    return layers(move(_limp(LIME), turn=wave(phase) * 6), stars)


def drawings() -> dict[str, Drawing]:
    flower = move(
        solid(cloud(5, 2.6), WHITE, depth=0.5, edge=0.5), flat(oval(0, 0, 1.3), YELLOW), x=-2.5
    )
    squashed = [_squashed(size) for size in (0.85, 1.08, 1)]
    return {
        "frog": Drawing(34, 34, [_idle(LIME)], fps=5, turn="rotate", shadow=True),
        "frog.hop": Drawing(60, 38, [_hop()], fps=24, loop=False, turn="rotate", shadow=True),
        "frog.sliding": Drawing(44, 40, [loop(_sliding, 4)], 3, 14, turn="rotate", shadow=True),
        "frog.squashed": Drawing(40, 40, [squashed], fps=20, loop=False, turn="rotate"),
        "frog.drowned": Drawing(
            40, 40, [loop(_drowned, 6)], scale=3, fps=7, loop=False, turn="rotate"
        ),
        "frog.dazed": Drawing(38, 36, [loop(_dazed, 5)], fps=12, turn="rotate", shadow=True),
        "friend": Drawing(34, 34, [_idle(PINK, flower)], fps=5, turn="rotate", shadow=True),
    }
