"""Night city: wet pavements, tramways and a canal, under neon and rain."""

from dataclasses import replace
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox import seams
from tools.art.toybox.goals import finish, homes
from tools.art.toybox.ground import (
    chasm,
    cluster,
    decor,
    fill,
    hollow,
    lane,
    rails,
    road_wear,
    tarmac,
    thicket,
    water,
)
from tools.art.toybox.obstacles import hedge, joined, props
from tools.art.toybox.paint import flat, glow, layers, line, move, rod, solid, wrapped
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    GOLD,
    INK,
    LAMPLIGHT,
    ORANGE,
    PINE,
    PINK,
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
from tools.art.toybox.parts import firm_patch, hole
from tools.art.toybox.scenery import tree
from tools.art.toybox.shapes import box, oval, polygon
from tools.art.toybox.traffic import lit_window
from tools.art.worlds import weather
from tools.art.worlds.covers import Scene

_PAVING = "#6c669c"
_TAR = "#34325a"
_CANAL = "#0f5f86"
_NEON = "#ff5fc8"
_SIGNS = (
    ("M0 -4C-11 -10 -4 -18 0 -13C4 -18 11 -10 0 -4Z", _NEON),
    ("M-6 -14H4V-9Q4 -5 -1 -5T-6 -9ZM4 -12.4q4.6 1 0 4.4", CYAN),
    ("M-2 -6V-14L5 -15V-7M-2 -6a2 1.6 0 1 1 0 -0.1M5 -7a2 1.6 0 1 1 0 -0.1", ORANGE),
    ("M8 -9Q1 -17 -5 -9L-9 -6V-12L-5 -9Q1 -1 8 -9Z", TEAL),
)
_LEAF = mix(PINE, TEAL, 0.2)

COVER = Scene(
    ("grass", "road", "rail", "grass", "river"),
    (
        *(("rock", column, 0) for column in (0, 1, 2, 6, 7)),
        ("rock", 3, 0),
        ("goal", 4, 0),
        ("rock", 5, 0),
        ("taxi", 0.6, 1),
        ("scooter", 5.4, 1),
        ("tram", 0.4, 2),
        ("lamp", 6, 3),
        ("bin", 7, 3),
        ("blue_pipe", 1, 3),
        ("barge", 5.5, 4),
    ),
    flat(box(-120, -70, 240, 140), INK, 0.4)
    + glow(75, 36, 44, LAMPLIGHT, 0.55)
    + glow(0, 20, 56, LAMPLIGHT, 0.35)
    + flat(
        polygon("-74,-32 -10,-42 -10,-14 -74,-24") + polygon("70,-31 125,-40 125,-16 70,-25"),
        LAMPLIGHT,
        0.35,
    ),
)


def _paved(dice: Random, colour: str, width: int, height: float) -> str:
    slabs = (
        flat(
            box(x + row % 2 * width / 2 + 0.4, row * height - 14.6, width - 0.8, height - 0.8, 1.2),
            mix(colour, dice.choice((CREAM, INK, PINK)), dice.uniform(0, 0.09)),
        )
        for row in range(round(30 / height))
        for x in range(-120, 120, width)
    )
    return fill(dark(colour, 0.16)) + wrapped(240, slabs)


def _reflection(colour: str) -> str:
    return layers(
        line(f"M{-half + y % 3} {y}h{2 * half}", colour, 1.3, 0.55 - abs(y) / 22)
        for y, half in ((-7, 2), (-4, 5), (-1, 7), (2, 4), (5, 5), (8, 2))
    )


def _neon(shape: str, colour: str) -> str:
    return line(shape, colour, 3.6, 0.3) + line(shape, colour, 1.6) + line(shape, WHITE, 0.6)


def _building(variant: int) -> str:
    """Each cell is a house of its own. The odd ones are shops, with a neon sign."""
    top = -19 + variant * 3 % 5
    colour = (
        "#463f7a",
        "#6b3560",
        "#2f4f73",
        "#5c3a45",
        "#3a3566",
        "#284d5c",
        "#54446e",
        "#43305c",
    )[variant]
    if variant % 2:
        shape, neon = _SIGNS[variant // 2]
        stripes = (flat(box(x, 0, 3, 8), SILVER, 0.6) for x in range(-10, 10, 6))
        upper = move(_neon(shape, neon), y=2)
        front = lit_window(-10, 6.6, 12, 6, rider=variant > 3) + solid(
            polygon("-10.6,2 10.6,2 12,6 -12,6", 0.6),
            dark(neon, 0.45),
            stripes,
            depth=0.5,
            edge=0.4,
        )
    else:
        dice = Random(variant)
        panes = [(x, y) for y in (top + 5.5, top + 13.5) for x in (-10, -2.2, 5.6)] + [(-10, 6.6)]
        upper = layers(
            lit_window(x, y, 4.4)
            if dice.random() < 0.4
            else flat(box(x, y, 4.4, 5, 1), dark(colour, 0.5))
            for x, y in panes
        )
        front = ""
    cornice = flat(box(-16, top, 32, 3), light(colour, 0.18))
    door = flat(box(4, 6.4, 5.6, 9, 1), dark(colour, 0.65))
    return solid(
        box(-14.8, top, 29.6, 14 - top, 1), colour, cornice, upper, door, front, depth=0.8, edge=0.6
    )


def _fountain() -> str:
    jets = "M0 2V-12M0 -9Q-7 -19 -9 1M0 -9Q7 -19 9 1"
    return layers(
        glow(0, -2, 17, CYAN, 0.7),
        solid(oval(0, 6.6, 14, 7.6), STEEL, depth=1),
        solid(oval(0, 4, 14, 7.4), SILVER, flat(oval(0, 4.4, 11, 5.2), TEAL), depth=0, edge=0.4),
        _neon(jets, CYAN),
    )


def drawings() -> dict[str, Drawing]:
    stones = (light(_PAVING, 0.35), light(_PAVING, 0.25), light(_PAVING, 0.45))
    puddle = dark(_PAVING, 0.3)
    leaf = move(flat(oval(0, 0, 1.8, 0.9), mix(ORANGE, _PAVING, 0.35)), turn=30)
    paper = move(flat(box(-2, -1.4, 4, 2.8), light(_PAVING, 0.5)), turn=-20)
    hopscotch = line(
        box(-16, -3, 7, 6)
        + box(-9, -6, 7, 6)
        + box(-9, 0, 7, 6)
        + box(-2, -3, 7, 6)
        + box(5, -3, 7, 6),
        light(PINK),
        0.6,
        0.5,
    )
    reach = seams.WIDTH // 2
    quay_face = flat(box(-reach, 0, 2 * reach, 9.6), INK, 0.3) + move(
        seams.kerbstones((dark(_PAVING, 0.3), dark(_PAVING, 0.42)), 3), y=3.6
    )
    quay = seams.strip(-3, 10, quay_face, seams.kerbstones(stones, 4))
    kerb = seams.kerb(stones)
    fairy = glow(0, 0, 3, YELLOW) + flat(oval(0, 0, 0.9), CREAM)
    tub = solid(polygon("-9,5 9,5 7.4,13.5 -7.4,13.5", 1), "#b5533f", depth=1)
    return {
        "grass": lane(lambda dice: _paved(dice, _PAVING, 20, 15), 3),
        "grass.decor": decor(
            [
                hollow(1, puddle, _reflection(_NEON), across=15, down=7),
                hollow(2, puddle, _reflection(CYAN), across=12, down=6),
                cluster(1, [leaf], 5),
                cluster(2, [paper, leaf], 3),
                hopscotch,
                road_wear(_PAVING)[0],
                road_wear(_PAVING)[4],
            ],
            0.22,
        ),
        "road": lane(tarmac(_TAR, 0.12), 2),
        "road.decor": decor(
            [
                *road_wear(_TAR)[1:],
                *(
                    hollow(n, dark(_TAR, 0.25), _reflection(colour), across=16, down=6)
                    for n, colour in enumerate((_NEON, CYAN, GOLD))
                ),
            ],
            0.16,
        ),
        "river": water(_CANAL, "#8fe6ff"),
        "river.decor": replace(
            decor([_reflection(colour) for colour in (_NEON, GOLD, CYAN)], 0.22), lit=True
        ),
        "rail": lane(lambda dice: _paved(dice, mix(_TAR, "#b5533f", 0.3), 8, 5) + rails(SILVER)),
        "void": chasm(_PAVING),
        "hedge": thicket(_LEAF, _NEON),
        **dict.fromkeys(
            (f"seam.{above}.river" for above in ("grass", "road", "rail", "hedge", "void", "ice")),
            quay,
        ),
        **dict.fromkeys(("seam.grass.any", "seam.any.grass", "seam.river.any"), kerb),
        "seam.road.road": seams.dashes(CREAM),
        "bush": props(
            [
                move(tree(_LEAF, fairy), size=0.92, y=-2) + tub,
                move(tree(_LEAF), size=0.88, y=-2) + tub,
            ],
            5,
        ),
        **joined("bush", hedge(_LEAF, [fairy, "", fairy])),
        "rock": replace(props([_building(n) for n in range(8)]), lit=True),
        "patch": firm_patch(
            light(_PAVING, 0.2),
            dark(_PAVING, 0.3),
            line("M-14 -3H14M-14 5H14M0 -14V-3M-5 -3V5M4 5V14", _PAVING, 0.8),
        ),
        "hole": hole(_PAVING, _CANAL),
        **finish(
            dark(_NEON, 0.5),
            _fountain(),
            rod("M0 -6V-14", SLATE, 1.2, 0.4) + _neon(oval(0, -17, 2.6), _NEON),
        ),
        **homes(_PAVING, _CANAL),
        **weather.rain(0.16, 0.5),
    }
