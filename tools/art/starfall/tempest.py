"""Tempest: the cloud decks of a gas giant, and the Storm Eel. What flies both ways faces right."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.starfall.backdrops import (
    WIDTH,
    backdrop,
    billows,
    ridge,
    scattered,
    spread,
    streaks,
    strip,
    wash,
)
from tools.art.toybox.menace import Mood, blaze, boss, enemy, glare, teeth
from tools.art.toybox.paint import (
    flat,
    flipped,
    glow,
    layers,
    line,
    mirrored,
    move,
    outline,
    rod,
    solid,
    wrapped,
)
from tools.art.toybox.palette import (
    CREAM,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PURPLE,
    RED,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    YELLOW,
    dark,
    light,
)
from tools.art.toybox.shapes import (
    SIDES,
    blob,
    box,
    limb,
    oval,
    polar,
    polygon,
    polyline,
    star,
    symmetric,
    wave,
)
from tools.art.toybox.terrain import rocky, slabs

_ICE = "#b4dcf2"
_BOLT = "2.6,-8 -5,1.2 -0.8,1.2 -2.6,8 5,-1.6 0.8,-1.6"


def _storm() -> str:
    def fork(dice: Random) -> str:
        trunk = [complex(dice.uniform(-16, 16) - n * 5, n * 24 - 150) for n in range(9)]
        path = polyline(trunk) + polyline(
            [trunk[3], trunk[3] + 26 + 20j, trunk[3] + 22 + 44j, trunk[3] + 44 + 66j]
        )
        return (
            glow(0, -120, 130, "#5a6ab8", 0.4)
            + line(path, "#5566a8", 7, 0.2)
            + line(path, "#5d6eb0", 1.6)
        )

    def arm(turn: int, colour: str, width: float) -> str:
        spine = [polar(7 * 1.3**n, turn + n * 34) for n in range(14)]
        return flat(
            limb(spine, [0.5 + width * wave(n / 26) * (n + 2) / 9 for n in range(14)]), colour
        )

    arms = (
        arm(turn, ("#344870", "#18223e", "#2c3e66")[turn // 60 % 3], 13)
        for turn in range(0, 360, 60)
    )
    vortex = move(
        glow(0, 0, 210, "#141c36", 0.7), arms, glow(0, 0, 44, "#0a0f22", 1), size=0.8, stretch=1.6
    )
    belts = (
        move(flat(ridge(n, 8, 14, 40, 90, 300), colour), y=y)
        for n, (y, colour) in enumerate(
            ((-110, "#1c2848"), (-50, "#243358"), (10, "#1e2c4e"), (70, "#28395e"))
        )
    )
    return layers(
        wash("#141c36", "#18223e"),
        belts,
        move(vortex, x=150, y=-6, turn=-7),
        wrapped(WIDTH, spread(2, 6, fork)),
        move(billows(2, 16, 150, "#22304f", "#36496f"), y=240),
        move(billows(5, 14, 125, "#141b33", "#283658"), y=-240, turn=180),
    )


def _wisp(size: float) -> str:
    return move(
        flat(box(-60, -2, 120, 9, 4.4), "#3a4c74", 0.5),
        flat(box(-26, -9, 56, 7, 3.4), "#3a4c74", 0.5),
        size=size,
    )


def _chaser(phase: float) -> str:
    tail = solid(polygon(symmetric("-7,0 -18,-9 -15,0"), 1), dark(ORANGE, 0.1), depth=1)
    mouth = flat("M18 2L4 4L15 9Z", INK) + teeth(6, 16, 2.6, 3, 3.4)
    return layers(
        move(tail, turn=wave(phase) * 6),
        solid(polygon("-6,-5 -6,-13 5,-6", 1), dark(ORANGE, 0.1), depth=1),
        solid(
            blob("17,0 9,-7 -3,-7.4 -12,0 -3,8.6 10,8.6"),
            ORANGE,
            flat(oval(2, 10, 16, 6), CREAM),
            mouth,
        ),
        flipped(glare(-6, -2, 3.4, dark(ORANGE))),
    )


def _manta(phase: float) -> str:
    tip = 18 + wave(phase) * 2
    body = polygon(symmetric(f"21,0 26,-6 14,-8 -6,{-tip - 2} -8,-8 -17,0"), 3)
    spots = mirrored(flat(oval(-2, -11, 1.6) + oval(3, -7, 1.3) + oval(-5, -5, 1.1), CREAM))
    return layers(
        rod(f"M-14 0q-6 {wave(phase) * 4} -13 0", YELLOW, 1.8),
        solid(body, TEAL, flat(oval(4, 0, 20, 4), dark(TEAL, 0.2)), spots, depth=2),
        flipped(glare(-13, side * 4.4, 3.6, dark(TEAL)) for side in SIDES),
    )


def _zap(phase: float) -> str:
    return solid(polygon(star(7, 13.4, 7.4, phase * 51), 0.4), LIME, depth=1) + flipped(
        glare(-0.6, 0, 4.8, GREEN)
    )


def _thunderhead(phase: float) -> str:
    lobes = (
        (-19, 4, 10),
        (19, 4, 10),
        (-10, -7, 11),
        (8, -8, 12),
        (0, 6, 12),
        (-10, 7, 10),
        (11, 7, 10),
    )
    colour = light(STEEL, 0.3)
    return layers(
        move(solid(polygon(_BOLT), YELLOW, depth=0), y=17, size=0.95 + wave(phase) * 0.1),
        (outline(oval(*each), colour, 1) for each in lobes),
        (solid(oval(*each), colour, depth=1.6, edge=0) for each in lobes),
        flat(oval(0, 2, 19, 11), colour),
        glare(8, -1, 5, SLATE),
        flipped(glare(8, -1, 5, SLATE)),
        line("M-5 10q5 -5 10 0", INK, 1.4),
    )


def _eel(mood: Mood, phase: float) -> str:
    """All jaw, under a crest of lightning."""
    hide, gape = mood.pick(TEAL, PURPLE, RED), 5 + mood.rage * 5 + wave(phase) * 4
    crest = (
        move(
            solid(polygon(_BOLT, 0.2), YELLOW, depth=0.5, edge=0.4),
            x=x,
            y=y,
            turn=turn + wave(phase + x / 40) * 6,
            size=size,
        )
        for x, y, turn, size in (
            (-42, -20, -80, 2),
            (-29, -33, -58, 2.5),
            (-10, -38, -40, 2.5),
            (7, -32, -30, 1.7),
        )
    )
    jaw = teeth(18, 60, 2, 6, -10) + solid(
        blob("-8,-2 20,1 46,0 64,-2 56,12 24,20 -4,16"),
        light(hide, 0.55),
        line("M6 10q22 6 44 -2", hide, 1.2),
        depth=3,
        edge=1.2,
    )
    markings = layers(
        (
            flat(oval(x, y, r), YELLOW)
            for x, y, r in ((-28, -12, 3.4), (-18, -21, 2.6), (-33, 0, 2.2))
        ),
        line("M-24 4q-4 8 0 16M-16 4q-4 8 0 16", dark(hide, 0.5), 1.6),
        flat(oval(43, -9, 2.4, 1.4), INK),
    )
    helm = solid(
        blob("-12,-30 16,-28 38,-17 28,-4 -2,-2 -14,-12"),
        SILVER,
        line("M4 -17l22 5", INK, 4.4),
        line("M8 -16l14 3", YELLOW, 1.6),
        depth=2.4,
        edge=1.1,
    )
    return layers(
        crest,
        flat(polygon("-14,-4 46,-2 40,18 -14,24"), dark(RED, 0.6)),
        move(jaw, x=-14, y=12, turn=0 if mood.is_shut else gape),
        teeth(8, 50, 1, 5, 11),
        solid(
            blob("-42,0 -34,-24 -8,-31 22,-23 48,-14 55,-2 40,3 8,4 -6,12 -12,29 -33,24"),
            hide,
            markings,
            mood.scars("-26,14 -8,-22 30,-8 -34,-12"),
            depth=4,
            edge=1.3,
        ),
        rod(f"M46 -12q10 -12 2 {-22 + wave(phase) * 3}", YELLOW, 1.6),
        flipped(mood.eye(-10, -13, 11, dark(hide), ORANGE)),
        helm if mood.is_shut else "",
    )


def _coil(phase: float) -> str:
    fins = solid(polygon(star(9, 27, 19, phase * 40), 1), YELLOW, depth=1)
    core = solid(
        oval(0, 0, 12),
        dark(TEAL, 0.55),
        move(flat(polygon(_BOLT), light(YELLOW, 0.3 + wave(phase) * 0.3)), size=1.2),
        depth=0,
        edge=0.4,
    )
    return (
        fins
        + solid(
            oval(0, 0, 21), TEAL, flat(oval(0, 24, 22, 11), light(TEAL, 0.55)), depth=3, edge=1.1
        )
        + core
    )


def drawings() -> dict[str, Drawing]:
    flaws = [
        line("M-7 4l9 -9M0 5l5 -5", _ICE, 1.2, 0.45),
        line(oval(0, 0, 2.2) + oval(5, 4, 1.2), _ICE, 0.6, 0.5),
    ]
    return {
        **backdrop(
            "storm",
            _storm(),
            26,
            middle=scattered((180, 28), 5, 150, [_wisp(size) for size in (0.7, 1, 1.4)], 1),
            ceiling=strip(60, 240, billows(3, 20, 52, "#0e1428", "#222e4e"), is_flipped=True),
            floor=strip(84, 240, billows(4, 18, 76, "#2e3f63", "#475c88")),
            near=streaks(_ICE, 16, 760, 44),
        ),
        **rocky("hail", slabs("#4478ac", 2, 4, 0.34, flaws, 1.5), _ICE, 1, (), ()),
        **enemy("chaser", (40, 28), _chaser, turn="mirror"),
        **enemy("manta", (60, 46), _manta, "0,-7", "mirror"),
        **enemy("zap", (30, 30), _zap, turn="mirror"),
        **enemy("thunderhead", (64, 54), _thunderhead, "-19,4 15,-9"),
        **boss("eel", (124, 124), _eel, blaze(34, 12, 14), "mirror", zoom=1.3),
        **enemy("eel_coil", (58, 58), _coil, "-11,-10 12,10"),
    }
