"""A free-flying ship's weapons and pick-ups, and what is fired at it.

Its own shots are cool, long and see-through. Enemy fire is white, in a hot rim, in a dark edge.
"""

from dataclasses import replace
from functools import partial

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    flat,
    gleam,
    layers,
    line,
    loop,
    move,
    solid,
    within,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    TEAL,
    WHITE,
    YELLOW,
    light,
)
from tools.art.toybox.shapes import blob, box, oval, polygon, star, symmetric, wave
from tools.art.toybox.ships import SCALE, capsule

_HOT_PINK, _HOT_ORANGE, _HOT_RED, _MAGENTA = "#ff5c9e", "#ff9326", "#ff5a47", "#ff62e0"
_MINT, _SKY, _VIOLET = "#52f0a0", "#58c4ff", "#a99bff"
_EDGE = "#14081e"


def _flak(shape: str, rim: str, core: str) -> str:
    return line(shape, _EDGE, 2.4) + flat(shape, rim) + flat(core, WHITE)


def _bullets() -> dict[str, Drawing]:
    needle = _flak(blob(symmetric("10,0 4,-3.2 -4,-2.4 -10,0")), _HOT_RED, oval(2, 0, 6, 1.6))
    petal = _flak("M7.5 0Q2 -7 -4 -5Q-9 0 -4 5Q2 7 7.5 0Z", _MAGENTA, oval(-0.6, 0, 4, 2.8))
    orb = _flak(oval(0, 0, 9), _HOT_ORANGE, "") + flat(oval(0, 0, 7), YELLOW)
    return {
        "pellet": Drawing(14, 14, [[_flak(oval(0, 0, 5.2), _HOT_PINK, oval(0, 0, 3.1))]]),
        "orb": Drawing(22, 22, [[orb + flat(oval(0, 0, 5.4), WHITE)]]),
        "needle": Drawing(24, 10, [[needle]], turn="rotate"),
        "petal": Drawing(18, 14, [[petal]], turn="rotate"),
    }


def _scatter_shot(level: int) -> str:
    half = 3 + level * 0.9
    crescent = f"M1 {-half}Q14 0 1 {half}Q7 0 1 {-half}Z"
    trail = flat(f"M6 {-half * 0.6}L{-8 - level * 2} 0L6 {half * 0.6}Z", _MINT, 0.4)
    return trail + line(crescent, _MINT, 1.8, 0.85) + flat(crescent, CYAN)


def _lance_shot(level: int) -> str:
    half = 1.6 + level * 0.9
    spear = polygon(symmetric(f"21,0 11,{-half} -22,0"))
    coils = (
        line(oval(8 - n * 8, 0, 1.6, half + 2 - n), CYAN, 0.9, 0.6) for n in range(2 * level - 2)
    )
    return layers(
        line(spear, BLUE, 2.4, 0.35), flat(spear, _SKY, 0.8), line("M-6 0H15", CYAN, 1.3), coils
    )


def _seeker_shot(level: int) -> str:
    tail = flat(f"M0 -2.6L{-8 - level * 3} 0L0 2.6Z", _VIOLET, 0.4)
    body = polygon(symmetric("9,0 4,-2.6 -1,-2.6 -5,-5.4 -3.4,0"), 0.6)
    return move(
        tail, flat(body, _VIOLET, 0.85), line("M0 0H5", CYAN, 1.4), size=0.85 + level * 0.13
    )


def _pick_up(colour: str, pictogram: str, phase: float) -> str:
    return move(capsule(colour, pictogram, phase), size=1.2)


def _pick_ups() -> dict[str, Drawing]:
    blade = polygon(symmetric("15,0 10,-2.7 10,-1.1 3,-0.5"))
    fan = (move(flat(blade, WHITE), x=-7.6, turn=turn) for turn in (-30, 0, 30))
    spear = flat(polygon(symmetric("10,0 3,-4.4 4,-1.3 -5,-1.3 -8,-3.6 -9.6,-3.6 -8,0")), WHITE)
    swirl = line(
        "M0.4 0.6a1.7 1.7 0 0 1 -3 -1.6a3.8 3.8 0 0 1 7 2.4a5.8 5.8 0 0 1 -10.4 2", WHITE, 1.9
    )
    bomb = layers(
        line("M2 -3q2 -4 4.6 -2.6", CREAM, 1.1),
        line(oval(-1, 1.6, 5.2), WHITE, 1.8),
        flat(oval(-1, 1.6, 5.2), INK),
        gleam(-2.8, -0.4, 1.7),
        move(flat(polygon(star(4, 3.4, 1.2)), WHITE), x=6, y=-5.4),
    )
    looks = {
        "scatter": (GREEN, layers(fan)),
        "lance": (BLUE, move(spear, turn=-35)),
        "seeker": (PURPLE, swirl + flat(polygon("-8,0.4 -2.6,2 -7,6"), WHITE)),
        "bomb": (GOLD, bomb),
    }
    return {
        name: Drawing(40, 40, [loop(partial(_pick_up, *look), 4)], SCALE, fps=6)
        for name, look in looks.items()
    }


def _gem(phase: float) -> str:
    cut = polygon("-5.4,-7.4 5.4,-7.4 10,-2 0,9.6 -10,-2", 0.8)
    facets = flat("M-10 -2H10L5 -8H-5Z", light(TEAL, 0.5)) + flat(
        "M-4 -2H4L0 10Z", light(TEAL, 0.25)
    )
    shine = line(f"M{phase * 44 - 14} -10l-8 20", WHITE, 3, 0.6)
    return solid(cut, TEAL, facets, shine, depth=0.8)


def _beam(phase: float) -> str:
    bands = ((13, _HOT_RED, 0.3), (10.2, _EDGE, 0.9), (9, _HOT_PINK, 1), (6.4, light(PINK, 0.5), 1))
    core = 4.4 + wave(phase) * 0.7
    pulses = (flat(oval(x - phase * 30, 0, 9, 6.6), WHITE) for x in range(-30, 61, 30))
    return layers(
        (
            flat(box(-42, -half, 84, 2 * half, half), colour, opacity)
            for half, colour, opacity in bands
        ),
        flat(box(-39, -core, 78, 2 * core, core), WHITE),
        within(box(-39, -8, 78, 16, 8), pulses),
    )


def _telegraph(phase: float) -> str:
    """As wide as the beam will be, so that the player knows how far to move."""
    dashes = "".join(f"M{x - phase * 15} {y}h7" for x in range(-45, 61, 15) for y in (-9, 9))
    return layers(
        flat(box(-42, -9, 84, 18), _HOT_PINK, 0.14),
        line(dashes, _HOT_PINK, 1, 0.8),
        line("M-42 0H42", _EDGE, 3.2, 0.6),
        line("M-42 0H42", light(_HOT_PINK, 0.4), 1.5),
    )


def _incoming(phase: float) -> str:
    chevron = polygon(symmetric("7,0 -2,-11 -7,-11 1,0"), 1)
    pair = (
        move(solid(chevron, colour, depth=0.6, edge=1), x=x)
        for x, colour in ((-4, ORANGE), (5, YELLOW))
    )
    return move(pair, x=wave(phase) * 1.5)


def drawings() -> dict[str, Drawing]:
    shots = {
        "scatter_shot": (_scatter_shot, 30, 14),
        "lance_shot": (_lance_shot, 48, 14),
        "seeker_shot": (_seeker_shot, 44, 16),
    }
    beam = Drawing(84, 28, [loop(_beam, 4)], SCALE, fps=16, fit="stretch", cap=12)
    telegraph = replace(beam, variants=[loop(_telegraph, 4)], fps=10)
    dot = flat(oval(0, 0, 5.4), _EDGE) + flat(oval(0, 0, 4.2), _MINT) + flat(oval(0, 0, 2.8), WHITE)
    return {
        **{
            name + state: Drawing(width, height, [[draw(level)]], SCALE, turn="rotate")
            for name, (draw, width, height) in shots.items()
            for level, state in enumerate(("", ".2", ".3"), 1)
        },
        **_bullets(),
        **_pick_ups(),
        "gem": Drawing(24, 24, [loop(_gem, 6)], SCALE, fps=9),
        "hitbox": Drawing(12, 12, [[dot]]),
        "beam": beam,
        "beam.warning": telegraph,
        "ray": beam,
        "ray.warning": telegraph,
        "incoming": Drawing(30, 26, [loop(_incoming, 4)], SCALE, fps=10, turn="rotate"),
    }
