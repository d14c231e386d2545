"""Ships to fly in place of the rocket. Each takes its phase, and faces right."""

from collections.abc import Callable

from tools.art.sheet import Drawing
from tools.art.toybox.paint import eye, faded, flat, gleam, layers, line, loop, move, rod, solid
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    INK,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SILVER,
    SLATE,
    TEAL,
    TYRE,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import blob, box, cloud, disc, limb, oval, points, polygon, star, wave
from tools.art.toybox.ships import SCALE, flame, hero

_GLASS = mix(CYAN, BLUE, 0.35)


def _pilot(x: float, y: float, scarf: float | None = None) -> str:
    """The frog, with a scarf that flutters if it is given a phase."""
    smile = line("M0.5 0.6q1.6 0.8 3.2 -0.4", INK, 0.5)
    head = solid(oval(0, 0, 4, 3.2), LIME, smile, depth=0.5, edge=0.5)
    flutter = (
        ""
        if scarf is None
        else rod(f"M-2 1.6q-3 {-2 - wave(scarf)} -7 {wave(scarf) - 2}", WHITE, 1.4, 0.45)
    )
    return move(flutter, head, eye(-1, -3.2, 1.6, 0.3), eye(2, -3, 1.6, 0.3), x=x, y=y)


def _smile(x: float, y: float) -> str:
    return line(f"M{x} {y}q1.8 1.6 4 -0.2", INK, 0.6) + flat(
        oval(x - 2, y - 0.4, 1.4, 0.9), PINK, 0.8
    )


def _saucer(phase: float) -> str:
    lights = (flat(oval((n + phase) * 7 - 21, 2.4, 1.3), YELLOW) for n in range(6))
    alien = layers(
        rod("M0 -6v-2.6", PURPLE, 0.7, 0.3),
        flat(oval(0, -8.8, 1), PINK),
        solid(oval(0.6, -3, 4.2, 3.8), light(PURPLE, 0.25), depth=0.5, edge=0.4),
        eye(1.8, -3.8, 2.1, 0.3),
    )
    return layers(
        flat("M-5 6H5L8 12H-8Z", CYAN, 0.35 + wave(phase) * 0.12),
        solid(oval(0, 5, 7, 3), SLATE, depth=0.6),
        solid(
            oval(0, 1.6, 17.5, 4.8),
            SILVER,
            line("M-18 1.6Q0 3.6 18 1.6", PURPLE, 3.4),
            lights,
            depth=1,
        ),
        solid(
            "M-8 -0.6C-9 -13.6 9 -13.6 8 -0.6Q0 1.6 -8 -0.6Z", _GLASS, alien, depth=0.4, edge=0.6
        ),
        gleam(-4.4, -6.6, 1.4),
    )


def _paper(phase: float) -> str:
    ruled = line("M-18 -7L20 0M-18 -4L20 0M-18 -1L20 0", BLUE, 0.35, 0.7) + line(
        "M-9 -12L-6 4", RED, 0.4
    )
    wind = (
        line(f"M{-17 - wave(phase + n / 3) * 2} {y}h-6", WHITE, 0.9, 0.6)
        for n, y in enumerate((-4, 1, 6))
    )
    return layers(
        wind,
        solid(polygon("19,0 -16,-10 -11,-1", 0.4), WHITE, ruled, depth=0, edge=0.65),
        _pilot(-2, -3.4, phase),
        solid(polygon("19,0 -11,-0.6 -13,9", 0.4), dark(SILVER, 0.15), depth=0, edge=0.65),
        solid(
            polygon("19,0 -11,-1 -17,4.6", 0.4),
            WHITE,
            move(flat(polygon(star(5, 2, 0.9)), RED), x=-8, y=1.2),
            depth=0,
            edge=0.65,
        ),
    )


def _bee(phase: float) -> str:
    wing = solid(
        blob("0,0 -4,-4 -3,-9 2,-9.4 3,-4"),
        light(CYAN, 0.6),
        line("M0 0V-7", WHITE, 0.5),
        depth=0,
        edge=0.5,
    )
    bands = line("M-8.6 -9q-2 9 0 18M-1.4 -9q-2 9 0 18", TYRE, 3.6)
    return layers(
        solid(polygon("-12,-1.6 -19,1 -12,3.4", 0.4), TYRE, depth=0, edge=0.5),
        move(wing, x=1, y=-4, turn=wave(phase) * 18 + 8, size=0.9),
        rod("M9 -5q1 -4 4.6 -4.6", TYRE, 0.7, 0.3),
        flat(oval(14, -9.6, 1.4), YELLOW),
        solid(oval(0.6, 1, 14.4, 8), YELLOW, bands, depth=1.6),
        faded(0.92, move(wing, x=-2, y=-4, turn=wave(phase) * 22 - 34)),
        eye(9, -1, 2.8, 0.3),
        _smile(8.6, 3.8),
    )


def _goldfish(phase: float) -> str:
    fin = mix(ORANGE, RED, 0.45)
    tail = solid(
        blob("1,0 -4,-6.4 -10,-8 -7.4,0 -10,8 -4,6.4"),
        fin,
        line("M0 0L-8 -6M0 0L-8 6", YELLOW, 0.5),
        depth=0.5,
    )
    scales = line("M-4 -4q-2 2 0 4q-2 2 0 4M0 -2q-2 2 0 4", light(ORANGE, 0.5), 0.7)
    bubbles = (
        line(disc(complex(17 - (n + phase) * 2, -4 - (n + phase) * 3.4), 0.9 + n * 0.5), CYAN, 0.6)
        for n in range(2)
    )
    return layers(
        move(tail, x=-10, turn=wave(phase) * 10),
        solid(blob("6,-6 1,-11.4 -6,-10 -5,-5"), fin, depth=0.4),
        solid(
            blob("15,0.6 11,-5.6 2,-8 -7,-5 -12,0 -7,5.6 2,8.4 11,6"),
            ORANGE,
            flat(oval(4, 9, 11, 4.6), CREAM),
            scales,
            depth=1.4,
        ),
        move(
            solid(blob("0,0 -5,0 -5.6,4 -2,4"), fin, depth=0, edge=0.5),
            x=4,
            y=3,
            turn=wave(phase) * 14,
        ),
        solid(oval(15, 1.6, 1.5, 2), PINK, flat(oval(15.6, 1.6, 0.7, 1), INK), depth=0, edge=0.4),
        eye(9, -1.6, 3, 0.3),
        bubbles,
    )


def _teapot(phase: float) -> str:
    petals = (
        move(flat(cloud(5, 1.9), BLUE), flat(oval(0, 0, 0.9), YELLOW), x=x, y=y)
        for x, y in ((-6, 2), (0, 4), (6, 1.6))
    )
    return layers(
        move(flame(phase, 10, CYAN), x=-14, y=1),
        rod("M-9 -3C-18 -6 -18 7 -8 5", WHITE, 2),
        solid(
            limb("8,3.6 13,2.4 15,-1.4 18,-2.6", (2.8, 2.1, 1.5, 1.3)),
            WHITE,
            flat(oval(19.6, -3, 2.4), BLUE),
            depth=0.6,
        ),
        solid(box(-6, 7, 12, 3, 1), GOLD, depth=0.4, edge=0.6),
        _pilot(0, -5.4),
        solid(
            blob("0,-4.4 8,-3.6 11.4,2 7,8 0,8.6 -7,8 -11.4,2 -8,-3.6"),
            WHITE,
            line("M-11 -2.6H11", GOLD, 1.4),
            petals,
            depth=1.5,
        ),
        move(
            solid("M-5 0Q0 -4.6 5 0Z", WHITE, depth=0.3, edge=0.55),
            solid(oval(0, -2.8, 1.1), GOLD, depth=0, edge=0.4),
            x=-2.4,
            y=-9.6 + wave(phase) * 0.4,
            turn=-22,
        ),
    )


def _biplane(phase: float) -> str:
    roundel = layers(flat(oval(-8, 1, r), c) for r, c in ((2.6, WHITE), (1.5, BLUE)))
    return layers(
        solid(polygon("-11,0 -15,-8 -19,-8 -18,1", 1.2), YELLOW, depth=0.6),
        rod("M6 5L7 9", SLATE, 0.9, 0.3),
        solid(oval(7, 9.6, 2.3), TYRE, flat(oval(7, 9.6, 0.9), WHITE), depth=0, edge=0.4),
        _pilot(-3, -4.6, phase),
        solid(
            blob("14,0 12.4,-3.6 3,-3.8 -8,-2.6 -18,0 -8,4 3,5.6 12.4,4.4"),
            RED,
            roundel,
            flat(box(11, -6, 5, 12), SILVER),
            depth=1.3,
        ),
        rod("M3.6 -9L2.6 4M10 -9L9 4", WOOD, 0.7, 0.3),
        solid(box(0.6, -11, 13, 2.6, 1.3), YELLOW, depth=0.5, edge=0.6),
        solid(box(-1, 3, 13, 2.6, 1.3), YELLOW, depth=0.5, edge=0.6),
        flat(oval(16.4, 0.4, 1.2, 8.6), WHITE, 0.3),
        flat(oval(16.4, 0.4, 0.9, 5 + wave(phase) * 3.4), CREAM),
        solid(oval(16, 0.4, 1.8), GOLD, depth=0, edge=0.4),
    )


def _dragon(phase: float) -> str:
    hide, swish = TEAL, wave(phase) * 1.4
    wing = solid(
        "M0 0L-1 -10L-12 -8Q-8 -6 -9 -3Q-5.4 -3.4 -5 0Z",
        PURPLE,
        line("M-1 -10L-8.6 -3.4M-1 -10L-4.6 0", light(PURPLE), 0.5),
        depth=0,
        edge=0.6,
    )
    horn = solid(polygon("-1.2,1 -3.6,-4.6 1.4,0", 0.4), CREAM, depth=0, edge=0.5)
    return layers(
        solid(
            polygon(f"-16,{swish - 3.4} -22,{swish - 2} -17,{swish + 2.4}", 0.5),
            PURPLE,
            depth=0,
            edge=0.55,
        ),
        solid(
            limb(f"-17,{swish} -12,3.6 -4,3.6 4,2", (0.8, 2.2, 5.6, 4.6)),
            hide,
            flat(oval(-2, 9, 9, 3.6), YELLOW),
            depth=1.1,
        ),
        (solid(oval(x, 9, 2.2, 1.5), hide, depth=0.3, edge=0.55) for x in (-6, 2)),
        move(horn, x=7, y=-6.4),
        move(horn, x=10.4, y=-7),
        solid(
            blob("3,-2 6,-7 12,-6.4 14.4,-3.4 18,-2.4 18,2.4 12,4 5.4,3"),
            hide,
            flat(oval(16.4, -1, 0.6), INK),
            depth=1,
        ),
        eye(10.4, -2.6, 2.5, 0.3),
        _smile(11.6, 1.4),
        move(wing, x=0, y=0.6, turn=wave(phase) * 20 - 6),
    )


def _whale(phase: float) -> str:
    stars = (
        move(flat(polygon(star(4, 1.5, 0.5)), YELLOW), x=p.real, y=p.imag)
        for p in points("-7,0 -2,-3.6 3,-4.4 1,0")
    )
    belly = flat(oval(6, 9.4, 15, 5.4), light(CYAN, 0.5)) + line("M-3 6.6Q7 5 17 5.6", BLUE, 0.4)
    hide = mix(BLUE, PURPLE, 0.35)
    spout = (
        move(
            flat(polygon(star(4, 1.9, 0.7)), CYAN),
            x=7 + side * (1 + phase * 4),
            y=-9.6 - wave(phase / 2) * 2.6,
        )
        for side in (-1, 0, 1)
    )
    return layers(
        spout,
        move(
            solid(blob("1,1 -5,1 -8,-3 -3,-2.6 -1.6,-7.6 1.6,-3.6"), hide, depth=0.4),
            x=-14,
            y=-3,
            turn=wave(phase) * 12,
        ),
        solid(
            blob("18,1 15,-5.6 6,-7.6 -4,-5 -10,-1.4 -14,-4 -14,1.6 -7,7.4 5,8.8 15,7"),
            hide,
            belly,
            stars,
            depth=1.4,
        ),
        move(
            solid(blob("0,0 -4,-0.6 -6,4 -2,3.6"), dark(hide, 0.12), depth=0, edge=0.5),
            x=4,
            y=5,
            turn=wave(phase) * 12,
        ),
        eye(10.6, -0.6, 2.3, 0.3),
        _smile(12, 3),
    )


SHIPS: dict[str, Callable[[float], str]] = {
    "saucer": _saucer,
    "paper": _paper,
    "bee": _bee,
    "goldfish": _goldfish,
    "teapot": _teapot,
    "biplane": _biplane,
    "dragon": _dragon,
    "whale": _whale,
}


def drawings() -> dict[str, Drawing]:
    found = {}
    for name, ship in SHIPS.items():
        for state, pitch in {"": 0, ".up": -10, ".down": 10}.items():
            frames = [move(frame, turn=pitch) for frame in loop(ship, 4)]
            found[f"as_{name}{state}"] = Drawing(54, 36, [frames], scale=SCALE, fps=12)
    for name, ship in (SHIPS | {"rocket": hero}).items():
        found[f"portrait_{name}"] = Drawing(166, 102, [[move(ship(0.1), x=6, size=3.2)]], scale=3)
    return found
