"""The shooter's bosses, facing left. Each reddens and breaks up as its rage goes from 0 to 2."""

from functools import partial

from tools.art.sheet import Drawing
from tools.art.toybox.menace import glare, scars
from tools.art.toybox.paint import at, flat, gleam, glow, layers, line, loop, move, rod, solid
from tools.art.toybox.palette import (
    BLUE,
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
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    SIDES,
    blob,
    box,
    disc,
    limb,
    oval,
    points,
    polar,
    polygon,
    symmetric,
    wave,
)
from tools.art.toybox.ships import SCALE

_MOODS = ("", ".angry", ".furious")
_LIGHTS = (CYAN, YELLOW, light(ORANGE, 0.2))


def _damage(rage: int, spots: str) -> str:
    return scars(*points(spots)[: rage * 2], size=1.5)


def _warden(rage: int, phase: float) -> str:
    """An armoured eye between two cannons."""
    armour = (BLUE, PURPLE, RED)[rage]
    lug = solid(
        polygon("28,-7 40,-4.6 40,4.6 28,7", 1.6),
        STEEL,
        flat(box(36, -8, 5, 16), GOLD),
        depth=1.4,
        edge=1,
    )
    seams = (
        move(
            line("M21 0H36", dark(armour, 0.5), 1),
            flat(disc(polar(28, 22.5), 1.3), light(armour, 0.6)),
            turn=n * 45,
        )
        for n in range(8)
    )
    cannon = layers(
        solid(box(-38, -3.6, 26, 7.2, 1), STEEL, line("M-30 -4v8M-26 -4v8", SLATE, 1), edge=1),
        solid(box(-41, -5.2, 7, 10.4, 2), GOLD, edge=1),
        solid(
            box(-22, -7.5, 24, 15, 6),
            dark(armour, 0.15),
            line("M-15 0h10", _LIGHTS[rage], 2.4),
            depth=2.2,
            edge=1,
        ),
    )
    lamps = (
        flat(disc(-6 + polar(18.6, n * 30 + phase * 30), 1.3), _LIGHTS[rage]) for n in range(12)
    )
    return layers(
        (move(lug, turn=(n + phase) * 36) for n in range(10)),
        solid(
            oval(0, 0, 33),
            armour,
            seams,
            _damage(rage, "22,-12 17,17 4,-24 26,4"),
            depth=5,
            edge=1.2,
        ),
        (move(cannon, x=wave(phase) * side * 1.5, y=side * 27) for side in SIDES),
        solid(oval(-6, 0, 21.5), SLATE, lamps, depth=1.4, edge=1),
        glare(-6, 0, 15, dark(armour, 0.2), (TEAL, ORANGE, RED)[rage]),
    )


def _grub(phase: float) -> str:
    return move(flat(oval(0, 1, 3.8), LIME), glare(-0.4, 0, 2.3, LIME), y=1.2 + wave(phase) * 1.4)


def _hive(rage: int, phase: float) -> str:
    """A wasps' nest, with its queen looking out."""
    wax = (GOLD, ORANGE, RED)[rage]
    wing = solid(
        blob("0,0 8,-9 24,-10 29,-3 20,4"),
        light(CYAN, 0.6),
        line("M2 -1L24 -5M12 -3l8 4", BLUE, 0.7, 0.6),
        depth=1.2,
    )
    tiers = ((-40, 17), (40, 17), (-28, 30), (28, 30), (-14.5, 38), (14.5, 38), (0, 42))
    hexagon = polygon([polar(5.2, n * 60) for n in range(6)], 0.8)
    cells = (
        at(
            spot,
            solid(hexagon, dark(wax, 0.8), _grub(phase + n / 3), depth=0, edge=0.5),
        )
        for n, spot in enumerate(
            points("-12,-29 8,-29 26,-15 14,-14 22,0 33,1 14,14 26,15 -12,29 8,29")
        )
    )

    queen = layers(
        rod(f"M-24 -12q-4 -12 -13 {-11 + wave(phase) * 2}M-16 -14q0 -10 -7 -14", PURPLE, 1.5),
        solid(oval(-19, 0, 17, 15.4), PURPLE, depth=3, edge=1.1),
        solid(
            polygon("-27,-12 -29,-22 -23,-18 -19,-25 -15,-18 -9,-22 -11,-12", 0.8),
            YELLOW,
            flat(oval(-19, -16, 1.6), RED),
            depth=1,
        ),
        glare(-28, -2.6, 5.6, dark(PURPLE), RED),
        glare(-15.6, -2.6, 6.8, dark(PURPLE), RED),
        solid(
            box(-28, 6.4, 14, 3.4 + rage * 1.2, 2),
            INK,
            flat(polygon("-27,6 -25,10 -23,6 -21,10 -19,6 -17,10 -15,6"), WHITE),
            depth=0,
            edge=0.3,
        ),
    )
    return layers(
        (move(wing, x=22, y=side * 26, turn=side * (34 + wave(phase) * 10) + 6) for side in SIDES),
        (
            solid(
                box(-half, y - 8.4, half * 2, 16.8, 8.4),
                dark(wax, n // 2 % 2 * 0.12),
                depth=2.6,
                edge=1.1,
            )
            for n, (y, half) in enumerate(tiers)
        ),
        cells,
        _damage(rage, "20,-27 0,37 -2,-38 20,26"),
        flat(oval(-17, 0, 21, 19.5), dark(wax, 0.72)),
        move(queen, x=wave(phase) * 0.8),
    )


def _leviathan(rage: int, phase: float) -> str:
    """An iron anglerfish."""
    hide = (dark(TEAL, 0.15), mix(PURPLE, BLUE, 0.25), RED)[rage]
    fin, swing = (PINK, ORANGE, GOLD)[rage], wave(phase)
    ribs = line("M0 0L22 -17M0 0L20 -6M0 0L20 6M0 0L22 17", dark(fin, 0.3), 1)
    tail = solid(polygon(symmetric("-4,-5 24,-23 20,-8 16,0"), 2), fin, ribs, depth=2, edge=1.1)
    body = blob(
        "-58,-6 -48,-22 -24,-30 4,-27 28,-15 43,-5 43,5 26,18 0,29 -26,28 -30,10 -34,2 -48,-1"
    )
    plates = layers(
        flat(blob("-30,16 0,17 40,5 30,30 -30,36"), light(hide, 0.6)),
        (line(f"M{x} -32q10 30 0 62", dark(hide, 0.45), 1) for x in (-16, 0, 15, 28)),
        (
            solid(oval(x, y, 3), _LIGHTS[rage], depth=0.8, edge=0.9)
            for x, y in ((-3, -10), (12, -7), (26, -4))
        ),
        (
            flat(oval(x, y, 0.9), light(hide, 0.6))
            for x, y in ((-11, -22), (-9, -16), (5, -20), (7, -14))
        ),
        _damage(rage, "14,-16 20,10 -20,-24 -2,20"),
    )
    tooth = solid(polygon("-2.8,0 0,-9 2.8,0", 0.6), WHITE, depth=0.8, edge=0.7)
    jaw = layers(
        (move(tooth, x=x, y=y, turn=8) for x, y in ((-33, 2), (-26, 4), (-19, 5), (-12, 4))),
        solid(
            blob("4,-4 -10,2 -26,2.6 -38,-1 -35,12 -18,19.6 2,15"),
            dark(hide, 0.12),
            line("M-30 8q12 6 28 1", light(hide, 0.5), 1.2),
            depth=3,
            edge=1.2,
        ),
        solid(oval(0, 3, 4), STEEL, line("M-2 3h4", SLATE, 1), depth=1),
    )
    lure = complex(-55, -29 + swing * 1.5)
    return layers(
        move(tail, x=38, turn=swing * 6),
        solid(
            polygon("-22,-26 -10,-38 -6,-30 4,-36 8,-26 18,-30 20,-21 29,-22 30,-10", 1.2),
            fin,
            edge=1.1,
        ),
        flat(polygon("-55,-4 -24,-4 -24,26 -56,22 -51,8"), dark(RED, 0.55)),
        (move(tooth, x=x, y=y, turn=180, size=0.9) for x, y in ((-53, -4), (-46, -2), (-39, -1))),
        solid(body, hide, plates, depth=4.4, edge=1.2),
        move(jaw, x=-22, y=15, turn=-5 - rage * 2 - swing * 3),
        move(
            solid(
                limb("0,0 9,3 19,8", (3.6, 6, 2)),
                fin,
                line("M2 0l14 4M2 2l11 7", dark(fin, 0.3)),
                edge=1,
            ),
            x=-6,
            y=6,
            turn=swing * 10,
        ),
        rod(f"M-30 -28Q-42 -42 {lure.real} {lure.imag}", SILVER, 1.6),
        at(
            lure,
            glow(0, 0, 9, _LIGHTS[rage]),
            solid(oval(0, 0, 3.8), light(_LIGHTS[rage]), depth=0.8),
            gleam(-1, -1.4, 1.4),
        ),
        solid(oval(-33, -14, 10), GOLD, depth=1, edge=1),
        glare(-33, -14, 8, dark(hide), RED),
    )


def drawings() -> dict[str, Drawing]:
    bosses = {
        "warden": (_warden, 88, 84),
        "hive": (_hive, 106, 106),
        "leviathan": (_leviathan, 134, 84),
    }
    return {
        name + mood: Drawing(
            width, height, [loop(partial(draw, rage), 4)], scale=SCALE, fps=8 + rage * 3
        )
        for name, (draw, width, height) in bosses.items()
        for rage, mood in enumerate(_MOODS)
    }
