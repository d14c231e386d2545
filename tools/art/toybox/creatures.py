"""The otter, the penguin and the rat."""

from tools.art.sheet import Drawing
from tools.art.toybox.paint import eye, flat, layers, line, loop, move, rod, solid
from tools.art.toybox.palette import (
    CREAM,
    INK,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TYRE,
    WHITE,
    WOOD,
    dark,
    light,
)
from tools.art.toybox.shapes import SIDES, blob, limb, oval, polygon, symmetric, wave


def _scowl(x: float, y: float, radius: float, iris: str = INK) -> str:
    """A pair of eyes from above. The brows say that it bites."""
    return layers(
        eye(x, side * y, radius, 0.3, iris)
        + line(
            f"M{x - radius * 1.2} {side * (y + radius * 0.7)}l{radius} {side * radius * -1.7}",
            INK,
            0.9,
        )
        for side in SIDES
    )


def _otter(phase: float) -> str:
    fur, sway = dark(WOOD, 0.12), wave(phase) * 2
    body = limb(
        [complex(-16, sway * 1.6), complex(-10, -sway / 2), complex(-3, sway / 3), 5],
        (1, 3, 6.6, 5.6),
    )
    muzzle = flat(oval(13, 0, 3.6, 4.4), CREAM)
    return layers(
        line(f"M14 -5Q4 {-12 - sway / 2} -8 -11M14 5Q4 {12 + sway / 2} -8 11", WHITE, 1.3, 0.7),
        (
            solid(oval(x + side * sway, side * 7, 2.6, 2), dark(fur), depth=0, edge=0.5)
            for x in (-6, 3)
            for side in SIDES
        ),
        solid(body, fur, flat(oval(-2, -1, 6, 2), light(fur, 0.2))),
        (solid(oval(5.6, side * 5.8, 1.9), fur, depth=0, edge=0.5) for side in SIDES),
        solid(oval(9, 0, 6.4, 6), light(fur, 0.1), muzzle, depth=1),
        flat(oval(14.6, 0, 1.3, 1.8), INK),
        line("M13 -3l2 -4M12 -3.4l0.4 -4M13 3l2 4M12 3.4l0.4 4", WHITE, 0.5),
        _scowl(9.4, 2.8, 1.7),
    )


def _penguin(phase: float) -> str:
    flap, coat = wave(phase) * 16, light(TYRE, 0.08)
    body = blob("-12,1 -7,-7 3,-7.6 8,-9 12.6,-5 12,2 5,8.4 -6,8.4")
    front = flat(blob("-12,5 -3,2 5,1 7,-5 12,-5 14,4 4,11 -8,11"), WHITE) + flat(
        oval(6, 1.6, 2.6, 1.8), "#ffd97a"
    )
    return layers(
        line(f"M-16 9h{6 + flap / 8}M-14 11.4h{10 - flap / 8}", WHITE, 1.2),
        (
            move(
                solid(polygon("0,0 -5,-3 -5,2", 0.8), ORANGE, depth=0, edge=0.5),
                x=-10.4,
                y=1 + side * 2,
                turn=side * flap,
            )
            for side in SIDES
        ),
        solid(polygon("11,-4.6 17,-2 11,0", 0.6), ORANGE, depth=0.5, edge=0.55),
        solid(body, coat, front),
        rod("M3.4 -7.4Q2.4 -2 4.4 3", RED, 2, 0.4),
        move(
            solid(blob("0,-2 -5,-2.6 -10,0 -4,2.4 0,2"), TYRE, depth=0.6, edge=0.5),
            y=-1,
            turn=24 + flap,
        ),
        eye(9, -4.4, 1.8, 0.3),
    )


def _rat(phase: float) -> str:
    fur, sway = light(STEEL, 0.12), wave(phase) * 2.4
    return layers(
        rod(f"M-8 0q-3 {sway * 1.6} -5 0t-3.4 {-sway}", PINK, 1.3, 0.5),
        (
            solid(oval(x + side * sway, side * 6.8, 2, 1.3), PINK, depth=0, edge=0.45)
            for x in (-5, 3)
            for side in SIDES
        ),
        solid(
            blob(symmetric("14.6,0 10,-3.6 4,-5.2 -3,-7 -8.6,-4.6 -10,0")),
            fur,
            line("M-6 -2h4M-4 2h4", dark(fur), 0.7),
        ),
        (
            solid(
                oval(4.6, side * 5.2, 2.9),
                fur,
                flat(oval(5, side * 5.2, 1.8), PINK),
                depth=0,
                edge=0.55,
            )
            for side in SIDES
        ),
        solid(oval(14.6, 0, 1.2), PINK, depth=0, edge=0.4),
        line("M12 -2l2 -4M12 2l2 4", WHITE, 0.5),
        _scowl(9.4, 2.1, 1.5, RED),
    )


def drawings() -> dict[str, Drawing]:
    return {
        name: Drawing(36, 28, [loop(draw, 4)], 3, 9, turn="mirror", shadow=name != "otter")
        for name, draw in {"otter": _otter, "penguin": _penguin, "rat": _rat}.items()
    }
