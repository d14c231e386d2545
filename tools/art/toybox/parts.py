"""What designers place on a board: locks, switches, pipes, lilies, presses and prizes."""

import math
from dataclasses import replace

from tools.art.sheet import Drawing
from tools.art.symbols import SYMBOLS
from tools.art.toybox.ground import patch
from tools.art.toybox.paint import (
    at,
    flat,
    gleam,
    glow,
    layers,
    line,
    loop,
    move,
    rimmed,
    rod,
    solid,
    stripes,
    within,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    ICE,
    INK,
    LIME,
    MEADOW,
    ORANGE,
    PINK,
    RED,
    SAND,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import SIDES, box, oval, polar, polygon, polyline, star, wave

_COLOURS = {"": YELLOW, "red_": RED, "blue_": BLUE, "green_": mix(TEAL, LIME, 0.35)}
_PAD = "#58c25a"
_KEYHOLE = oval(0, -1.4, 2.2) + polygon("-1,0 1,0 1.9,4.4 -1.9,4.4")
_SHADOW = flat(oval(1, 11, 7, 2.4), INK, 0.3)


def _symbol(prefix: str, size: float, colour: str = WHITE) -> str:
    shape = SYMBOLS[prefix]
    return move(line(shape, INK, 1.3 / size, 0.8), flat(shape, colour), size=size)


def _coin(phase: float) -> str:
    across = max(abs(math.cos(phase * math.pi)) ** 0.6, 0.2)
    emblem = solid(polygon(star(5, 4.8, 2.3), 0.5), light(YELLOW, 0.6), depth=0.5, edge=0)
    face = solid(
        oval(0, 0, 8.2), YELLOW, flat(oval(0, 0, 6), GOLD), emblem, gleam(-3.6, -4.6, 2), depth=1
    )
    turned = f'<g transform="scale({across:.2f} 1)">{face}</g>'
    edge = solid(oval(1.4 * (1 - across), 0, 8.2 * across + 0.6, 8.2), ORANGE, depth=0)
    return _SHADOW + move(rimmed(edge, turned, colour=CREAM, width=0.6), y=wave(phase) - 2)


def _key(phase: float) -> str:
    ring = oval(-6.5, 0, 4.2)
    key = layers(
        rod("M-2 0H11M10.4 0v4.6M6 0v3.6" + ring, YELLOW, 3),
        line("M-10 -2q2 -3 5 -2.4M0 -0.6H10", CREAM, 0.9),
    )
    twinkle = move(flat(polygon(star(4, 4, 0.9)), WHITE), x=7, y=-10, size=abs(wave(phase / 2)))
    return (
        _SHADOW
        + move(rimmed(key, width=0.7), y=wave(phase) - 2, turn=-28 + wave(phase) * 5)
        + twinkle
    )


def _gate(prefix: str, shut: float) -> str:
    """The bars sink into the sill, and the posts shrink to studs."""
    colour, top = _COLOURS[prefix], 11 - 25 * shut
    sill = solid(
        box(-14, 7.5, 28, 6, 2),
        SLATE,
        line("M-9 10H9", dark(colour, 0.2), 1.6),
        depth=0.8,
        edge=0.5,
    )
    bars = "".join(f"M{x} 10V{top + abs(x) / 4}" for x in (-8, -2.7, 2.7, 8))
    badge = flat(_KEYHOLE, INK) if not prefix else _symbol(prefix, 1.05)
    leaf = layers(
        flat(box(-12, top + 3, 24, 8 - top), dark(colour, 0.7), 0.55),
        rod(bars, colour, 2.4, 0.6),
        rod(f"M-12 {top + 5}H12M-12 6H12", dark(colour, 0.12), 2.2, 0.6),
        move(solid(box(-6.5, -6.5, 13, 13, 3), colour, depth=1.2), badge, y=top + 12.5),
    )
    posts = (
        solid(
            box(side * 12.6 - 2.2, top - 2, 4.4, 15 - top, 1.5),
            light(STEEL, 0.2),
            depth=1,
            edge=0.6,
        )
        + solid(oval(side * 12.6, top - 2, 2.7), colour, depth=0.7, edge=0.6)
        for side in SIDES
    )
    return layers(sill, leaf if shut else move(_symbol(prefix, 0.8, colour), y=10), posts)


def _switch(prefix: str, height: float) -> str:
    colour = _COLOURS[prefix]
    is_on = height < 2
    bolts = (flat(oval(x * 10, y * 8 + 1.5, 0.9), SLATE) for x in SIDES for y in SIDES)
    return layers(
        solid(box(-12.5, -9.5, 25, 23, 4), SILVER, bolts, depth=1.6),
        flat(oval(0, 2.4, 10.2, 8.6), light(colour, 0.7) if is_on else SLATE),
        solid(
            box(-8.4, -4.6 - height, 16.8, 14 + height, 7.4), dark(colour, 0.35), depth=0, edge=0.6
        ),
        solid(
            oval(0, 2.4 - height, 8.4, 7),
            dark(colour, 0.15) if is_on else colour,
            depth=0.8,
            edge=0,
        ),
        move(_symbol(prefix, 1), y=2.2 - height),
        line(oval(0, 2.4, 11, 9.4), WHITE, 1.2) if is_on else "",
    )


def _bridge(prefix: str) -> str:
    colour = _COLOURS[prefix]
    planks = (
        solid(box(-14, y, 28, 5.6, 0.8), light(WOOD, 0.15 + n % 2 * 0.15), depth=0.8, edge=0.4)
        for n, y in enumerate(range(-15, 15, 6))
    )
    beams = (
        solid(box(side * 12.6 - 2, -15.4, 4, 30.8, 1), colour, depth=0.8, edge=0.5)
        for side in SIDES
    )
    return layers(
        planks, beams, solid(oval(0, 0, 6.4), colour, depth=0.6, edge=0.4), _symbol(prefix, 0.95)
    )


def _missing_bridge(prefix: str) -> str:
    colour = _COLOURS[prefix]
    corners = "M-13 -7V-13H-7M7 -13H13V-7M13 7V13H7M-7 13H-13V7"
    ticks = "M-2 -13H2M-2 13H2M-13 -2V2M13 -2V2"
    return layers(
        flat(box(-13, -13, 26, 26, 2), INK, 0.5),
        rod(corners + ticks, light(colour, 0.3), 1.8, 0.4),
        line(SYMBOLS[prefix], light(colour, 0.3), 1.2),
    )


def _pipe(prefix: str) -> str:
    colour = _COLOURS[prefix]
    shaft = flat(oval(0, -3.4, 9.6, 7), dark(colour, 0.6)) + within(
        oval(0, -3.4, 9.6, 7), flat(oval(0, -0.6, 9, 7), "#0d0a1e")
    )
    return layers(
        flat(oval(1, 8, 14.5, 7), INK, 0.3),
        solid(
            box(-12, -6, 24, 20, 8),
            dark(colour, 0.2),
            line("M-7.5 4V13", light(colour), 2),
            depth=1.5,
        ),
        solid(box(-13.6, -13.4, 27.2, 23.4, 11), dark(colour, 0.1), depth=1),
        solid(oval(0, -3.4, 13.6, 10), light(colour, 0.15), depth=0.8, edge=0),
        shaft,
        move(_symbol(prefix, 0.95, light(colour, 0.6)), y=-2),
    )


def _lily(turn: float, bloom: str = "", sunk: float = 0) -> str:
    colour = mix(_PAD, "#d9a83a", sunk)
    veins = "".join(polyline([0, polar(10, angle)]) for angle in range(0, 360, 45))
    pad = "M2 -2L10.4 -8A13 13 0 1 1 6 -11.6Z"
    return layers(
        line(oval(0, 1.2, 13.4, 13), WHITE, 1, 0.4),
        move(
            solid(
                pad,
                colour,
                line(oval(0, 0, 12.6), light(colour), 1.6),
                line(veins, light(colour), 0.7),
                depth=1.2,
            ),
            turn=turn,
        ),
        bloom,
    )


def _sinking(phase: float) -> str:
    flood = flat(patch(1, 9, 8), WATER, 0.45)
    pad = move(_lily(0, flood, 0.75), size=0.9, turn=wave(phase) * 9, x=wave(phase * 2))
    return pad + line(oval(0, 0, 12.5 + phase * 3), WHITE, 1.4, 1 - phase * 0.7)


def _sunk(phase: float) -> str:
    bubbles = (
        at(polar(3 + (phase + n / 3) % 1 * 7, n * 120), line(oval(0, 0, 1.3), WHITE, 0.6, 0.7))
        for n in range(3)
    )
    return layers(flat(oval(0, 0, 10), INK, 0.2), bubbles)


def _flag(phase: float, *, raised: bool) -> str:
    flap = wave(phase) * 1.8
    upper = f"M-7 -20Q-1 {-22 + flap} 4 -19T14 {-19 - flap}"
    flying = f"{upper}L11 -13.5L14 {-8 - flap}Q9 {-6 + flap} 4 -8T-7 -9Z"
    limp = "M-7 -15L10 -9L-7 -3Z"
    badge = move(flat(polygon(star(5, 3.8, 1.7)), WHITE), x=1.5, y=-14)
    cloth = (
        solid(flying, RED, badge, depth=1)
        if raised
        else solid(limp, WHITE, flat(box(-7, -16, 6, 14), RED), depth=1)
    )
    return layers(
        flat(oval(0, 7, 13, 6.4), YELLOW if raised else INK, 0.22),
        line(oval(0, 7, 13, 6.4), YELLOW if raised else RED, 1.2, 0.85),
        solid(oval(-8, 9, 4, 2.4), STEEL, depth=0.7, edge=0.6),
        cloth,
        rod("M-8 8.6V-20", CREAM, 1.7, 0.6),
        solid(oval(-8, -21, 2), GOLD, depth=0.5, edge=0.5),
    )


def _sign() -> str:
    mark = line(
        "M-2.6 -8.6Q-2.4 -11.4 0.2 -11.4Q3 -11.2 2.8 -8.8Q2.6 -7.4 0 -6V-5M0 -2.2v0.1",
        dark(WOOD, 0.55),
        1.8,
    )
    board = solid(
        box(-10, -14.5, 20, 15.5, 2), SAND, line("M-10 -9.4H-5M5 -4H10", WOOD, 0.6), mark, depth=1.2
    )
    return _SHADOW + rod("M0 10.6V-15.4", WOOD, 2.8) + move(board, turn=-4)


def _press(height: float, lamp: str, shake: float = 0) -> str:
    """Raised, it leaves whoever is under it in view. The bed reddens as a warning."""
    bed = box(-14, -14, 28, 28, 2)
    is_up = height > 0
    head = box(-14, -15 - height, 28, 9 if is_up else 29, 2)
    band = within(
        box(-14, (-11 if is_up else 5) - height, 28, 5 if is_up else 9), stripes(YELLOW, INK)
    )
    rivets = (flat(oval(x * 10, y, 1), SLATE) for x in SIDES for y in (-11, 1) if not is_up)
    beacon = solid(
        oval(0, (-16 if is_up else -5) - height, 2.6 if is_up else 5), lamp, depth=0.8, edge=0.6
    )
    return layers(
        flat(bed, *((RED, 0.6) if lamp == RED else (INK, 0.22))),
        (
            within(edge, stripes(YELLOW, INK))
            for edge in (box(-14.5, 11.5, 29, 3), box(-14.5, -14, 3, 28), box(11.5, -14, 3, 28))
        ),
        (rod(f"M{side * 12.4} 2V-19", SILVER, 2, 0.6) for side in SIDES),
        move(solid(head, light(STEEL, 0.3), band, rivets, depth=1.2), beacon, x=shake),
        glow(0, -16 - height, 7, RED) if lamp == RED and is_up else "",
    )


def firm_patch(top: str, side: str, *decals: str) -> Drawing:
    """A place to stand, so it is low and flat."""

    def draw(seed: int) -> str:
        shape = patch(seed, 16, 14.6)
        return move(solid(shape, side, depth=0, edge=0.6), y=1.6) + move(
            solid(shape, top, *decals, depth=0.7, edge=0.3), y=-0.6
        )

    return Drawing(36, 36, [[draw(seed)] for seed in (2, 5, 9)], 3)


def hole(rim: str, pool: str) -> Drawing:
    def draw(seed: int) -> str:
        shape = polygon(
            [polar(15.2 - (n * seed) % 3 * 1.2, n * 40 + seed * 9) for n in range(9)], 1
        )
        ripple = line("M-6 1q2 1.6 4 0q2 1.6 4 0M0 6q2 1.6 4 0", light(pool, 0.5), 0.8)
        inside = within(shape, flat(shape, dark(rim, 0.3)), move(flat(shape, pool), ripple, y=3.4))
        return line(shape, light(rim, 0.7), 2) + inside + line(shape, dark(pool, 0.6), 0.7)

    return Drawing(34, 34, [[draw(seed)] for seed in (1, 2, 4)], 3)


def _cell(*frames: str, fps: float = 0) -> Drawing:
    return Drawing(32, 32, [frames], 3, fps)


def _tall(*frames: str, fps: float = 0) -> Drawing:
    return Drawing(34, 42, [[move(frame, y=4) for frame in frames]], 3, fps, offset=(0, -4))


def drawings() -> dict[str, Drawing]:
    lotus = move(
        solid(polygon(star(6, 4.4, 2.2), 0.7), light(PINK, 0.4), depth=0.5, edge=0.45),
        flat(oval(0, 0, 1.2), YELLOW),
        x=-8,
        y=-8,
    )
    sheen = flat(polygon("-9,9 1,-9 6,-9 -4,9") + polygon("0,9 9,-7 9,-4 2,9"), WHITE, 0.6)
    found = {
        "coin": _cell(*loop(_coin, 8), fps=9),
        "key": _cell(*loop(_key, 6), fps=6),
        "lily": Drawing(32, 32, [[_lily(0)], [_lily(130, lotus)], [_lily(240)]], 3),
        "lily.warning": _cell(*loop(_sinking, 4), fps=12),
        "lily.under": _cell(*loop(_sunk, 4), fps=5),
        "flag": _tall(_flag(0, raised=False)),
        "flag.raised": _tall(*loop(lambda phase: _flag(phase, raised=True), 4), fps=7),
        "sign": _tall(_sign()),
        "start": _cell(rod(oval(0, 0, 11) + "M-5 1L0 -5L5 1M0 -5V6", WHITE, 2.2)),
        "press": _tall(_press(5, TEAL)),
        "press.warning": _tall(*(_press(3, RED, side * 0.7) for side in SIDES), fps=14),
        "press.down": _tall(_press(0, RED)),
        "patch": firm_patch(
            MEADOW,
            WOOD,
            line("M-6 -2l-0.6 -2M-4 -2l0.6 -2M4 5l-0.6 -2M6 5l0.6 -2", light(MEADOW), 0.8),
        ),
        "hole": hole(CYAN, dark(WATER, 0.3)),
        "ice.cell": _cell(solid(box(-15, -15, 30, 30, 4), ICE, sheen, depth=0.6, edge=0)),
    }
    for prefix in _COLOURS:
        found |= {
            f"{prefix}gate": replace(_tall(_gate(prefix, 1)), lit=True),
            f"{prefix}gate.open": _tall(_gate(prefix, 0)),
            f"{prefix}switch": _cell(_switch(prefix, 4.4)),
            f"{prefix}switch.on": _cell(_switch(prefix, 0.4)),
            f"{prefix}bridge": _cell(_missing_bridge(prefix)),
            f"{prefix}bridge.open": _cell(_bridge(prefix)),
            f"{prefix}pipe": _cell(_pipe(prefix)),
        }
    return found
