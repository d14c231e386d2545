"""Where a crossing ends: goals, the finishing line that a row of them makes, and homes."""

from dataclasses import replace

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
    INK,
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


def finish(stage: str, prize: str, ornament: str) -> dict[str, Drawing]:
    """A stage with a chequered edge. A lone one shows the prize, and a row is dressed with both."""

    def platform(left: int, right: int) -> str:
        squares = (flat(box(x * 5, 4 + x % 2 * 5, 5, 5), INK) for x in range(-9, 9))
        boards = line("M-45 -9H45M-45 -2.6H45", dark(stage, 0.2), 0.6)
        edge = flat(box(-45, 4, 90, 12), WHITE), layers(squares), line("M-45 4H45", INK, 0.7)
        return solid(
            box(left + 0.4, -15, right - left - 0.8, 29.4, 2),
            stage,
            boards,
            edge,
            depth=0.8,
            edge=0.5,
        )

    def run(left: int, right: int, variant: int) -> str:
        dressing = move(prize, y=-4, size=0.8) if variant else move(ornament, y=7)
        return platform(left, right) + dressing

    lone = Drawing(34, 40, [[move(platform(-15, 15), move(prize, y=-1), y=4)]], 3, offset=(0, -4))
    goals = {"goal": lone, **joined("goal", run, (1, 1, 0), is_flat=True)}
    return {key: replace(each, lit=True) for key, each in goals.items()}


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
    return finish(light(LAWN, 0.15), prize, pennant) | homes(SAND, WATER)
