"""The crocodile: its back, its jaws, and its head lurking in a home."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    flat,
    layers,
    line,
    loop,
    move,
    rod,
    solid,
)
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    INK,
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
    blob,
    box,
    limb,
    oval,
    points,
    polar,
    polygon,
    polyline,
    wave,
)

_HIDE = "#62a038"
_BELLY = light(YELLOW, 0.3)
_THROAT = dark(RED, 0.35)
# Dark water hides the lily pad, on which a green head would be lost.
_POOL = flat(oval(0, 1, 12.2), dark(WATER, 0.45))


def _crocodile(phase: float) -> str:
    sway = wave(phase) * 1.4
    tail = f"C-23 9 -27 {4 + sway} -28.8 {sway * 2 - 4}C-23 {sway} -22 -9 -15 -9"
    back = f"M-15 -9H15Q17.4 -8 17.4 0T15 9H-15{tail}Z"
    spike = solid(polygon("-3,1.4 -1.2,-3.6 3,1.4", 0.8), dark(_HIDE, 0.22), depth=0.9, edge=0.5)
    crest = [move(spike, x=x, y=-8.6) for x in range(-12, 13, 6)]
    crest += [
        move(spike, x=x, y=y + sway * size * 0.4, turn=-28, size=size)
        for x, y, size in ((-18.6, -7.6, 0.9), (-23, -3.6, 0.75))
    ]
    ridge = (move(spike, x=x, y=-2.4, size=0.85) for x in range(-21, 16, 6))
    scales = (line(f"M{x} 1.4q1.5 1.6 3 0", light(_HIDE, 0.35), 0.7) for x in range(-25, 20, 5))
    belly = flat(box(-30, 5, 60, 5), _BELLY)
    creases = (line(f"M{x} 5.2v4", dark(_BELLY, 0.3), 0.5) for x in range(-30, 20, 3))
    hip, knee, foot = points(f"-5,4.6 {sway - 8},9.4 {sway * 2 - 3.6},11.4")
    claws = "".join(polyline([foot, foot + polar(3, n * 35)]) for n in (-1, 0, 1))
    leg = rod(claws, CREAM, 0.9, 0.45) + solid(
        limb([hip, knee, foot], (2.6, 2.1, 1.6)), _HIDE, depth=0.8, edge=0.7
    )
    return layers(crest, solid(back, _HIDE, belly, creases, scales, ridge), leg)


def _teeth(left: float, count: int, y: float, length: float) -> str:
    zigzag = f"l1.4 {length}l1.4 {-length}" * count
    return solid(f"M{left} {y}{zigzag}Z", WHITE, depth=0, edge=0.35)


def _reptile_eye(x: float, y: float, slant: int) -> str:
    lid = flat(
        polygon(f"-4,{-0.9 - slant * 1.8} 4,{-0.9 + slant * 1.8} 4,-5 -4,-5"), dark(_HIDE, 0.3)
    )
    ball = solid(
        oval(0, 0, 2.6), YELLOW, flat(oval(0.2, 0.3, 0.75, 2), INK), lid, depth=0, edge=0.4
    )
    return move(solid(oval(0, -0.3, 3.5), _HIDE, depth=0.8, edge=0.7), ball, x=x, y=y)


def _jaws(gape: float) -> str:
    lower = solid(polygon("-4,-1 20,0.4 20,5 -4,7", 2.6), light(_HIDE, 0.45), depth=1.2)
    snout = blob("-5,0.6 -5,-8 2,-11.6 7.6,-10.8 11,-6.2 14.4,-5 17.5,-6.4 20.4,-4 20,0.4 8,0.8")
    upper = solid(
        snout,
        _HIDE,
        flat(oval(17.4, -4, 1, 0.7), INK),
        line("M7 -3.4h1M11 -3h1", dark(_HIDE)),
        depth=1.1,
    )
    throat = flat(polygon([-8 + 2j, -6 + 2j + polar(17, -gape * 28), 6 + 2j, 12 + 5j]), _THROAT)
    return layers(
        throat,
        move(_teeth(3, 6, 0.8, -2.6), lower, x=-6, y=2.4, turn=gape * 9),
        move(_teeth(4.4, 5, 0.2, 3), upper, x=-6, y=2, turn=gape * -28),
        solid(
            blob("-14.4,-8.4 -7,-9 -3,-4 -4,3 -7,9 -14.4,8.4 -16,0"),
            _HIDE,
            flat(box(-17, 5.4, 20, 5), _BELLY),
            edge=0,
        ),
        line("M-7 -9.2Q-12 -10 -15 -8.8Q-17.4 0 -15 8.8Q-12 10 -7 9.2", dark(_HIDE, 0.78)),
        _reptile_eye(-9, -8, 1),
        _reptile_eye(-4.6, -6, 1),
    )


def _lurker(gape: float) -> str:
    drop = gape * 4
    snout = blob("0,-8 8,-7 10.6,-2 9,1.6 0,2.6 -9,1.6 -10.6,-2 -8,-7")
    nostrils = (flat(oval(side * 2.8, -1.2, 1, 1.3), INK) for side in SIDES)
    return layers(
        _POOL,
        solid(box(-10.6, -3, 21.2, 13 + drop, 6), light(_HIDE, 0.3), depth=1),
        solid(
            box(-8.6, -2, 17.2, 8.4 + drop, 4),
            _THROAT,
            flat(oval(0, 6 + drop, 4.6, 3), PINK),
            depth=0,
            edge=0.3,
        ),
        _teeth(-7, 5, 6.2 + drop, -2.4),
        _teeth(-8.4, 6, 1.4, 3.4),
        solid(snout, _HIDE, nostrils, depth=1.2),
        (_reptile_eye(side * 5.2, -8, -side) for side in SIDES),
    )


def _lurking(phase: float) -> str:
    head = flat(
        oval(0, -1, 8.4, 5) + box(-5.4, -1, 10.8, 11, 4.6), mix(_HIDE, dark(WATER, 0.45), 0.6)
    )
    ripple = line(oval(0, 1, 9.6 + phase * 3), CYAN, 0.9, 0.9 - phase * 0.7)
    eyes = (_reptile_eye(side * 4.2, wave(phase) * 0.6 - 2, -side) for side in SIDES)
    nostrils = (
        solid(
            oval(side * 2.2, 7, 1.6), _HIDE, flat(oval(side * 2.2, 7, 0.7), INK), depth=0, edge=0.4
        )
        for side in SIDES
    )
    return layers(_POOL, ripple, head, eyes, nostrils)


def drawings() -> dict[str, Drawing]:
    snaps = (0, 0.4, 0.8, 1, 1, 0.1)
    swimming = [loop(_crocodile, 4)]
    return {
        "crocodile": Drawing(
            60, 30, swimming, fps=5, fit="stretch", turn="mirror", cap=15, shadow=True
        ),
        "jaws": Drawing(36, 32, [[_jaws(gape) for gape in snaps]], fps=9, turn="mirror"),
        "lurker": Drawing(28, 30, [[_lurker(gape) for gape in snaps]], fps=9),
        "lurker.warning": Drawing(28, 30, [loop(_lurking, 4)], fps=6),
    }
