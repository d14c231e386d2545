"""What stands still in Frogger: bushes, rocks, signals, goals and homes."""

from tools.art.sheet import Drawing
from tools.art.toybox.frogs import face
from tools.art.toybox.paint import at, flat, gleam, glow, layers, line, loop, move, rod, solid
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    GREEN,
    LAWN,
    LIME,
    ORANGE,
    PINE,
    PINK,
    RED,
    SAND,
    SILVER,
    SLATE,
    STEEL,
    TYRE,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    SIDES,
    blob,
    box,
    cloud,
    oval,
    points,
    polar,
    polygon,
    polyline,
    star,
    wave,
)


def _bush(colour: str, ornament: str) -> str:
    clumps = ((-5.4, 3.6, 0.05), (5.4, 3.8, 0), (0, -4, 0.18))
    leaves = line(
        "M-3 -1q1 1.6 2.4 0.6M1 1.6q1.2 1.4 2.4 0M0.6 -3q1 1.4 2.2 0.4", dark(colour, 0.3), 0.6
    )
    return layers(
        solid(cloud(10, 11.2, 18), dark(colour, 0.2), depth=2),
        (
            move(solid(cloud(7, 5.8, x * 9), light(colour, lit), leaves, edge=0.25), x=x, y=y)
            for x, y, lit in clumps
        ),
        (at(spot, ornament) for spot in points("-7,1 -2.5,-7 4,-4.5 7.5,4 -2,6.5")),
    )


def _rock(corners: str, top: str, cracks: str) -> str:
    stone = light(STEEL, 0.12)
    facets = layers(
        flat(polygon(top, 1.5), light(stone, 0.42)),
        line(cracks, dark(stone, 0.4), 0.7),
        flat(blob("-13,4 -8,4.5 -6,8 -2,9 -2,13 -13,13"), mix(GREEN, LIME, 0.3)),
    )
    pebble = solid(oval(9.6, 9.8, 3.2, 2.4), stone, depth=0.9, edge=0.6)
    return solid(polygon(corners, 2.6), stone, facets, depth=2.6) + pebble


def _signal(lit: int | None) -> str:
    def lamp(side: int) -> str:
        colour = light(RED, 0.1) if side == lit else dark(RED, 0.62)
        bulb = solid(oval(side * 4, -3, 2.7), colour, depth=0.5, edge=0.3)
        shine = glow(side * 4, -3, 9, RED, 0.9) + flat(oval(side * 4, -3, 1.6), CREAM)
        return bulb + (shine if side == lit else gleam(side * 4 - 0.8, -4, 0.8))

    return layers(
        solid(oval(0, 11, 4, 2.2), SLATE, depth=0.7),
        rod("M0 10.5V-11", WHITE, 2, 0.6),
        line("M0 3v1M0 7.4v1", RED, 2),
        rod("M-4.6 -13L4.6 -8.6M4.6 -13L-4.6 -8.6", YELLOW, 1.5, 0.55),
        solid(box(-8, -7, 16, 8, 4), TYRE, line(box(-8, -7, 16, 8, 4), SILVER, 1), depth=0),
        (lamp(side) for side in SIDES),
    )


def _goal(phase: float) -> str:
    checks = (
        flat(box(x * 5 - 15, y * 5 - 15, 5, 5), light(LAWN, 0.22))
        for x in range(6)
        for y in range(6)
        if (x + y) % 2
    )
    prize = solid(polygon(star(5, 9, 4.6), 1.2), YELLOW, depth=1.3)
    return layers(
        flat(box(-15, -15, 30, 30, 2), dark(WOOD, 0.3)),
        solid(box(-14.4, -14.6, 28.8, 27.4, 2.5), light(LAWN, 0.08), checks, depth=1, edge=0.4),
        flat(oval(0, 8, 6, 1.8), PINE, 0.45),
        move(prize, gleam(-1.5, -2.2, 1.6), y=wave(phase) * 0.8 - 1, turn=wave(phase + 0.25) * 6),
    )


def _home(guest: str) -> str:
    veins = "".join(polyline([0, polar(8.6, turn)]) for turn in range(0, 360, 52))
    pad = solid(
        "M0 0L8.6 -6.4A10.7 10.7 0 1 1 4.4 -9.8Z",
        light(GREEN, 0.15),
        line(veins, light(LIME), 0.6, 0.6),
        depth=1.1,
        edge=0.6,
    )
    lotus = solid(polygon(star(6, 4, 2), 0.7), light(PINK, 0.3), depth=0.5, edge=0.45) + flat(
        oval(0, 0, 1.2), YELLOW
    )
    return layers(
        solid(box(-15, -15, 30, 30, 3), SAND, depth=0.8, edge=0),
        flat(polygon("-13,-13 13,-13 13,22 -13,22", 7), dark(WATER, 0.3)),
        flat(polygon("-13,-10.6 13,-10.6 13,22 -13,22", 7), mix(WATER, CYAN, 0.25)),
        line(oval(0, 1.6, 12, 11.6), WHITE, 0.7, 0.55),
        move(pad, y=1),
        move(lotus, x=-9, y=-8.6),
        guest,
    )


def _settled(phase: float) -> str:
    feet = (solid(oval(side * 6.4, 9, 3.6, 2.2), LIME, depth=0.7, edge=0.7) for side in SIDES)
    belly = solid(oval(0, 5, 7, 5.6), LIME, flat(oval(0, 7, 4.4), light(LIME, 0.6)), depth=1)
    head = move(face(blink=phase > 0.7), y=wave(phase) * 0.6 - 2.4, size=0.92)
    return _home(layers(belly, feet, head))


def drawings() -> dict[str, Drawing]:
    berry = solid(oval(0, 0, 1.3), RED, depth=0.4, edge=0.35)
    blossom = flat(cloud(5, 1.5), light(PINK, 0.5)) + flat(oval(0, 0, 0.7), ORANGE)
    bushes = [[_bush(mix(PINE, GREEN, 0.3), berry)], [_bush(light(PINE, 0.05), blossom)]]
    rocks = (
        _rock(
            "-12.5,9 -11.5,-4 -4,-12.5 6,-11 12.5,-1 11,11 -3,12",
            "-10,-4 -4,-12 6,-10.5 8,-3 -1,1",
            "M-1 1l1 5l-1.6 3M8 -3l3 4",
        ),
        _rock(
            "-12.5,10 -12,-2 -8,-9 -2,-7.5 3,-12.5 10,-9 12.5,9 2,12",
            "-11,-2 -8,-9 -2,-7 3,-12 9.6,-9 7,-2 -4,1",
            "M-2 -7l1.6 4M7 -2l-2 5l1.6 3",
        ),
    )
    return {
        "bush": Drawing(30, 30, bushes, shadow=True),
        "rock": Drawing(30, 30, [[rock] for rock in rocks], shadow=True),
        "signal": Drawing(26, 30, [[_signal(None)]], shadow=True),
        "signal.warning": Drawing(26, 30, [[_signal(side) for side in SIDES]], fps=5, shadow=True),
        "goal": Drawing(30, 30, [loop(_goal, 6)], fps=6),
        "home": Drawing(30, 30, [[_home("")]]),
        "home.filled": Drawing(30, 30, [loop(_settled, 4)], fps=3),
    }
