"""Icons, each 48 across."""

from tools.art.sheet import Drawing
from tools.art.toybox.interface.finishes import Finish
from tools.art.toybox.paint import flat, layers, line, move
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAND,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.toybox.shapes import box, gear, oval, polygon, star


def _controls(finish: Finish) -> dict[str, str]:
    solid, rod = finish.solid, finish.rod
    tip = solid(polygon("-1,-22 14,-13 -1,-4", 2), CYAN)
    return {
        "play": solid(polygon("-13,-19 20,0 -13,19", 6), WHITE),
        "pause": layers(solid(box(x, -16, 11, 32, 4), WHITE) for x in (-14, 3)),
        "back": solid(polygon("-20,0 0,-18 0,-7 18,-7 18,7 0,7 0,18", 3), WHITE),
        "retry": rod("M15 4A15 15 0 1 1 2 -13", CYAN, 7) + tip,
        "quit": rod("M-9 -11A15 15 0 1 0 9 -11", RED, 6) + rod("M0 -18V-1", WHITE, 6),
        "tick": rod("M-14 1L-4 12L15 -12", LIME, 8),
        "cross": rod("M-11 -11L11 11M11 -11L-11 11", RED, 8),
        "plus": solid(
            polygon("-6,-18 6,-18 6,-6 18,-6 18,6 6,6 6,18 -6,18 -6,6 -18,6 -18,-6 -6,-6", 3), LIME
        ),
        "settings": solid(gear(8, 21, 15), SILVER) + solid(oval(0, 0, 6), SLATE),
        "screen": solid(box(-20, -15, 40, 30, 5), BLUE)
        + line("M-13 -2V-8H-6M13 2V8H6", WHITE, 3.4),
        "sound": solid(polygon("-20,-7 -11,-7 1,-17 1,17 -11,7 -20,7", 2), ORANGE)
        + rod("M8 -6Q12 0 8 6M14 -13Q23 0 14 13", WHITE, 3),
        "music": rod("M-6 12V-13L16 -18V8", PINK, 4.5)
        + layers(solid(oval(x, y, 7, 6), PINK) for x, y in ((-11, 13), (11, 9))),
        "keys": solid(box(-21, -13, 42, 27, 5), SILVER)
        + line("M-14 -5h1M-5 -5h1M4 -5h1M13 -5h1M-10 5H10", finish.ink, 4.4),
        "pad": solid(box(-21, -12, 42, 26, 12), PURPLE)
        + line("M-15 0H-5M-10 -5V5", WHITE, 3.4)
        + flat(oval(7, 3, 3), YELLOW)
        + flat(oval(13, -3, 3), LIME),
        "eye": solid("M-21 0Q0 -24 21 0Q0 24 -21 0Z", WHITE)
        + solid(oval(0, 0, 7), TEAL)
        + flat(oval(0, 0, 3.2), finish.ink),
        "bolt": solid(polygon("6,-21 -14,4 -2,4 -6,21 14,-5 2,-5", 1.5), YELLOW),
        "hint": solid(box(-6, 8, 12, 12, 3), STEEL)
        + solid("M-6 10C-7 4 -14 2 -14 -7A14 13 0 0 1 14 -7C14 2 7 4 6 10Z", YELLOW),
        "lock": rod("M-9 -2V-9A9 9 0 0 1 9 -9V-2", SILVER, 4.5)
        + solid(box(-15, -3, 30, 23, 5), GOLD)
        + line("M0 6V11", finish.ink, 5),
    }


def _places(finish: Finish) -> dict[str, str]:
    solid, rod, ink = finish.solid, finish.rod, finish.ink

    def person(x: float, colour: str) -> str:
        body = solid("M-11 18V12A11 10 0 0 1 11 12V18Z", colour)
        return move(body, solid(oval(0, -7, 8.5), colour), x=x)

    page = polygon("-15,-20 6,-20 15,-11 15,20 -15,20", 3)
    pips = layers(flat(oval(x, y, 3.2), ink) for x in (-8, 8) for y in (-8, 8))
    checks = layers(
        flat(box(-13 + 8 * a, -19 + 8 * b, 8, 8), ink)
        for a in range(4)
        for b in range(3)
        if (a + b) % 2
    )
    return {
        "map": solid(
            polygon("-20,-13 -7,-18 7,-13 20,-18 20,13 7,18 -7,13 -20,18", 1.5),
            SAND,
            flat(box(-7, -20, 14, 40), WOOD, 0.3),
        )
        + line("M-14 9Q-8 -6 -1 3T7 -2", GREEN, 2.6)
        + line("M8 -10l7 7m0 -7l-7 7", RED, 3.2),
        "endless": rod("M0 0C7 -15 19 -10 19 0S7 15 0 0S-19 -10 -19 0S-7 15 0 0Z", ORANGE, 5.5),
        "daily": solid(box(-18, -16, 36, 35, 5), WHITE, flat(box(-20, -18, 40, 12), RED))
        + rod("M-9 -19V-13M9 -19V-13", SILVER, 3)
        + move(flat(polygon(star(5, 10, 4.6), 1), GOLD), y=6),
        "arcade": solid(box(-19, 7, 38, 13, 4), BLUE)
        + rod("M-3 7L1 -8", SILVER, 4)
        + solid(oval(2, -11, 9), RED),
        "together": person(-10, CYAN) + person(10, PINK),
        "trophy": rod("M-11 -13H-19Q-19 0 -8 1M11 -13H19Q19 0 8 1M0 4V14", GOLD, 3.6)
        + solid("M-13 -19H13V-8Q13 7 0 7T-13 -8Z", YELLOW)
        + solid(box(-11, 13, 22, 7, 2), WOOD),
        "scores": solid(box(-21, -2, 14, 20, 2), SILVER)
        + solid(box(7, 5, 14, 13, 2), ORANGE)
        + solid(box(-7, -16, 14, 34, 2), YELLOW),
        "replay": solid(box(-20, -16, 40, 32, 6), TEAL)
        + flat(polygon("-6,-9 10,0 -6,9", 2), WHITE),
        "pencil": move(
            solid(polygon("-6,11 6,11 0,24", 1), SAND, flat(box(-4, 19, 8, 6), ink)),
            solid(box(-6, -23, 12, 34, 2), ORANGE, flat(box(-7, -24, 14, 8), PINK)),
            turn=45,
        ),
        "folder": solid(polygon("-20,-16 -5,-16 -1,-10 20,-10 20,16 -20,16", 3), GOLD)
        + solid(box(-20, -5, 40, 22, 3), YELLOW),
        "file": solid(page, CREAM) + line("M-8 -5H8M-8 3H8M-8 11H2", STEEL, 3),
        "shirt": solid(
            polygon("-7,-17 0,-12 7,-17 21,-8 16,1 11,-2 11,18 -11,18 -11,-2 -16,1 -21,-8", 2),
            PINK,
            flat(box(-12, 2, 24, 6), WHITE),
        ),
        "brush": move(
            rod("M0 -21V2", WOOD, 5),
            solid("M0 1C10 2 8 16 -3 22C0 15 -11 4 0 1Z", PURPLE),
            turn=40,
        ),
        "dice": move(
            solid(box(-17, -17, 34, 34, 7), WHITE), pips, flat(oval(0, 0, 3.2), RED), turn=12
        ),
        "ticket": move(
            solid("M-20 -12H20V-4A4 4 0 0 0 20 4V12H-20V4A4 4 0 0 0 -20 -4Z", PINK),
            flat(polygon(star(5, 8, 3.6), 0.8), WHITE),
            turn=-18,
        ),
        "flag": solid(box(-13, -19, 32, 24, 1), WHITE, checks) + rod("M-15 -19V19", WOOD, 4),
        "clock": rod("M-5 -20H5", RED, 4)
        + solid(oval(0, 3, 17), WHITE)
        + line("M0 -7V3L7 8", ink, 3.4),
        "crown": solid(polygon("-17,15 -21,-12 -9,-2 0,-17 9,-2 21,-12 17,15", 2), YELLOW)
        + flat(oval(0, 6, 3.4), RED),
        "star": solid(polygon(star(5, 23, 11.5), 3), YELLOW),
        "ghost": solid("M-15 19V-4A15 15 0 0 1 15 -4V19L7 13L0 19L-7 13Z", WHITE)
        + line("M-6 -5V-1M6 -5V-1", ink, 4.4),
    }


def drawings(finish: Finish) -> dict[str, Drawing]:
    pictures = _controls(finish) | _places(finish)
    return {f"icon.{name}": Drawing(48, 48, [[each]], scale=3) for name, each in pictures.items()}
