"""Where a crossing ends: goals, the finishing line that a row of them makes, and homes."""

from tools.art.sheet import Drawing
from tools.art.toybox.frogs import face
from tools.art.toybox.obstacles import joined
from tools.art.toybox.paint import (
    flat,
    gleam,
    glow,
    layers,
    line,
    loop,
    move,
    rod,
    solid,
    within,
)
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    GREEN,
    LAWN,
    LIME,
    PINK,
    SAND,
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
    oval,
    polar,
    polygon,
    polyline,
    star,
    wave,
)


def finish(pale: str, bold: str, prize: str, ornament: str) -> dict[str, Drawing]:
    """A lone goal shows the prize. A row of them is one chequered line, with ornaments."""

    def chequers(left: int, right: int) -> str:
        squares = (
            flat(box(x, y, 7.5, 7.5), bold)
            for across in range(-6, 6)
            for down in range(-2, 2)
            if (across + down) % 2
            for x, y in [(across * 7.5, down * 7.5 - 1)]
        )
        width = right - left - 0.8
        side = solid(box(left + 0.4, -12, width, 27, 2), dark(bold, 0.5), depth=0, edge=0.4)
        return side + solid(
            box(left + 0.4, -15, width, 27.4, 2), pale, squares, depth=0.8, edge=0.4
        )

    def run(left: int, right: int, variant: int) -> str:
        return chequers(left, right) + move(ornament if variant == 1 else "", y=1)

    lone = move(chequers(-15, 15), prize, y=4)
    return {
        "goal": Drawing(34, 40, [[lone]], 3, offset=(0, -4)),
        **joined("goal", run, is_flat=True),
    }


def _home(guest: str, rim: str, pool: str) -> str:
    veins = "".join(polyline([0, polar(8.6, turn)]) for turn in range(0, 360, 52))
    pad = solid(
        "M0 0L8.6 -6.4A10.7 10.7 0 1 1 4.4 -9.8Z",
        light(GREEN, 0.15),
        line(veins, light(LIME), 0.6, 0.6),
        depth=1.1,
        edge=0.6,
    )
    bay = blob("-17,18 -16.4,6 -17,-6 -11,-14.4 0,-15.6 11,-14 17,-7 16.2,5 17,18 0,20")
    lotus = solid(polygon(star(6, 4, 2), 0.7), light(PINK, 0.3), depth=0.5, edge=0.45) + flat(
        oval(0, 0, 1.2), YELLOW
    )
    return layers(
        solid(bay, rim, move(flat(bay, dark(pool, 0.3)), size=0.86, y=2), depth=0.8, edge=0.5),
        within(bay, move(flat(bay, mix(pool, CYAN, 0.2)), size=0.86, y=4.6)),
        line(oval(0, 1.6, 12, 11.6), WHITE, 0.7, 0.55),
        move(pad, y=1),
        move(lotus, x=-9, y=-8.6),
        guest,
    )


def _settled(phase: float) -> str:
    feet = (solid(oval(side * 6.4, 9, 3.6, 2.2), LIME, depth=0.7, edge=0.7) for side in SIDES)
    belly = solid(oval(0, 5, 7, 5.6), LIME, flat(oval(0, 7, 4.4), light(LIME, 0.6)), depth=1)
    head = move(face(blink=phase > 0.7), y=wave(phase) * 0.6 - 2.4, size=0.92)
    return layers(belly, feet, head)


def homes(rim: str, pool: str) -> dict[str, Drawing]:
    filled = loop(lambda phase: _home(_settled(phase), rim, pool), 4)
    return {
        "home": Drawing(38, 44, [[_home("", rim, pool)]]),
        "home.filled": Drawing(38, 44, [filled], 3, fps=3),
    }


def drawings() -> dict[str, Drawing]:
    prize = glow(0, -2, 15, CREAM, 0.9) + move(
        solid(polygon(star(5, 11, 5.6), 1.2), YELLOW, depth=1.3), gleam(-1.5, -2.2, 1.6), y=-2
    )
    pennant = rod("M0 -6V-20", CREAM, 1, 0.45) + solid(
        polygon("0,-20.6 8,-18 0,-15"), YELLOW, depth=0, edge=0.45
    )
    return finish(light(LAWN, 0.6), LAWN, prize, pennant) | homes(SAND, WATER)
