"""The enemies of a scrolling stage that any level may use, and their boss."""

from functools import partial

from tools.art.sheet import Drawing
from tools.art.toybox.menace import Mood, blaze, boss, enemy, glare, teeth
from tools.art.toybox.paint import (
    flat,
    flipped,
    gleam,
    glow,
    layers,
    line,
    mirrored,
    move,
    rod,
    solid,
)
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
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
)
from tools.art.toybox.shapes import SIDES, blob, box, oval, polygon, star, symmetric, wave


def exhaust(phase: float, x: float, y: float = 0, size: float = 0.7) -> str:
    """Blue, so that it is never taken for a bullet."""
    reach = 9 + wave(phase) * 1.6
    jet = f"M0 -3.4Q{reach * 0.6} -3.6 {reach} 0Q{reach * 0.6} 3.6 0 3.4Z"
    return move(flat(jet, BLUE), move(flat(jet, CYAN), size=0.62), x=x, y=y, size=size)


def barrel(left: float, length: float, half: float, muzzle: str = GOLD) -> str:
    return layers(
        solid(box(left + 1, -half, length, 2 * half, 1), STEEL, depth=half / 2.6),
        solid(box(left, -half * 1.4, half * 1.5, half * 2.8, half / 2), muzzle, depth=half / 3),
    )


def stripes(left: int, right: int, colour: str, width: float = 3.4) -> str:
    return line(
        "".join(f"M{x + 12} -24l-24 48" for x in range(left, right, round(width * 2.3))),
        colour,
        width,
    )


def _dart(phase: float) -> str:
    wing = polygon(symmetric("-4,0 7,-10.4 13,-10.4 9,0"), 1.2)
    hull = blob(symmetric("-14.5,0 -7,-4.6 3,-6 10,-3 11,0"))
    return layers(
        exhaust(phase, 10),
        solid(wing, TEAL, flat(box(0, -12, 16, 3.6) + box(0, 8.4, 16, 4), CREAM), depth=1),
        solid(hull, YELLOW, flat(oval(-15, 0, 6, 8), SLATE)),
        glare(-2, -0.4, 3.7, GOLD),
    )


def _porter(phase: float) -> str:
    blade = 11 * abs(wave(phase / 2 + 0.12))
    ribbon = flat(box(3, -12, 5, 26), LIME) + flat(box(-16, 6, 32, 3), LIME)
    return layers(
        rod("M0 -10v-4", STEEL, 1.6),
        solid(oval(0, -14.6, blade + 1, 1.4), CYAN, depth=0, edge=0.5),
        solid(box(-15.6, -11, 31.2, 23.6, 7), WHITE, ribbon, depth=2),
        solid(box(-13, -7, 14.4, 10.6, 4), dark(BLUE, 0.5), depth=0, edge=0.3),
        line("M-10.6 -2.6q1.4 -2.6 2.8 0M-4 -2.6q1.4 -2.6 2.8 0M-8 0.2q2 2 4 0", CYAN, 1.1),
    )


def _turret(way: int, phase: float) -> str:
    dome = "M-11 7V1A11 11 0 0 1 11 1V7Z" if way > 0 else "M-11 -7V-1A11 11 0 0 0 11 -1V-7Z"
    return layers(
        move(barrel(-18 + wave(phase) * 0.6, 14, 2.6), turn=38 * way, y=way),
        solid(dome, RED, depth=1.8),
        solid(
            box(-13.4, 9 * way - 3.4, 26.8, 6.8, 1.6), YELLOW, stripes(-24, 24, INK, 2.6), depth=1
        ),
        glare(-1, -0.6 * way, 4.8, dark(RED)),
    )


def _gatekeeper(mood: Mood, phase: float) -> str:
    """A one-eyed constable, with a lamp on his helmet and a steel moustache."""
    coat, face = (
        mood.pick(BLUE, PURPLE, RED),
        mood.pick(SILVER, light(PINK, 0.5), light(ORANGE, 0.4)),
    )
    arm = rod("M18 -20Q30 -66 -8 -66", SLATE, 11, 1.1) + line("M18 -20Q30 -66 -8 -66", STEEL, 4)
    whisker = solid(
        blob("0,-4 10,-7 20,-2 29,-8 27,5 14,9 2,5"),
        WOOD,
        line("M5 -1q8 6 18 3", dark(WOOD), 1),
        depth=2,
        edge=1,
    )
    twitch = wave(phase) * (3 + 2 * mood.rage) + 24 * mood.is_wrecked
    visor = solid(
        box(-38, -19, 52, 35, 9),
        STEEL,
        line("M-28 -9v16M-18 -11v20M-8 -11v20M2 -9v16", INK, 3.6),
        depth=2.4,
        edge=1.1,
    )
    lamp = CYAN if phase < 0.5 else light(CYAN, 0.5)
    return layers(
        (exhaust(phase + y / 40, 42, y, 2) for y in (-4, 18)),
        mirrored(arm, solid(oval(-8, -66, 9), GOLD, edge=1)),
        solid(box(24, -14, 22, 42, 6), SLATE, edge=1.1),
        solid(
            oval(0, 2, 43),
            face,
            flat(oval(6, 58, 50, 26), coat),
            mood.scars("24,14 -30,26 14,32 32,-2 0,36 -34,6"),
            depth=5,
            edge=1.3,
        ),
        solid(
            box(-22, 27, 22, 8 + mood.rage * 2, 4), INK, teeth(-22, 0, 27, 4, 5), depth=0, edge=0.4
        ),
        mood.eye(-12, -1, 17, dark(face, 0.25), mood.pick(BLUE, ORANGE, RED)),
        visor if mood.is_shut else "",
        move(whisker, x=-12, y=22, turn=twitch),
        move(flipped(move(whisker, turn=twitch)), x=-12, y=22),
        solid(oval(-12, 18, 6, 5), RED, gleam(-14, 16, 2), edge=1),
        glow(0, -56, 16, lamp, 0 if mood.is_wrecked else 0.6),
        solid(box(-6, -63, 12, 16, 6), lamp, edge=1),
        solid(
            "M-40 -18C-38 -62 40 -62 42 -14Z",
            coat,
            line("M-42 -24L44 -20", INK, 8),
            line("M-36 -26h6m6 4h6m6 -3h6m6 4h6m6 -3h6m6 4h6", WHITE, 3.4),
            depth=3,
            edge=1.3,
        ),
        solid(polygon("-54,-13 -40,-21 46,-17 47,-11", 3), dark(coat, 0.45), depth=1, edge=1.1),
        move(
            solid(polygon(star(6, 10, 6), 1), GOLD, flat(oval(0, 0, 3), CREAM), depth=1.2),
            x=-12,
            y=-37,
        ),
    )


def _gatekeeper_gun(phase: float) -> str:
    return layers(
        (move(barrel(-28 + wave(phase) * side, 24, 4), y=side * 7.4) for side in SIDES),
        solid(box(-10, -17.5, 36, 35, 11), WHITE, stripes(-20, 44, RED, 6), depth=3, edge=1.1),
        solid(oval(9, 0, 8.6), BLUE, flat(oval(9, 0, 4), CYAN), edge=1),
    )


def drawings() -> dict[str, Drawing]:
    return {
        **enemy("dart", (36, 24), _dart),
        **enemy("porter", (36, 36), _porter),
        **enemy("turret", (36, 32), partial(_turret, 1)),
        **enemy("turret.hanging", (36, 32), partial(_turret, -1)),
        **boss("gatekeeper", (128, 156), _gatekeeper, blaze(-16, 1, 17), zoom=1.15),
        **enemy("gatekeeper_gun", (62, 40), _gatekeeper_gun, wounds="0,-9 17,9"),
    }
