"""Mounts and silks for the player, which no rival has."""

from tools.art.sheet import Drawing
from tools.art.toybox import gait
from tools.art.toybox.effects import HEART
from tools.art.toybox.horses import Runner, horse, states
from tools.art.toybox.paint import flat, layers, line, move, solid
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SILVER,
    SKINS,
    STEEL,
    TEAL,
    WHITE,
    YELLOW,
    light,
    mix,
)
from tools.art.toybox.shapes import blob, box, cloud, oval, polygon, star

_SPECTRUM = (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE)


def _stamps(stamp: str, *places: tuple[float, float]) -> str:
    return layers(move(stamp, x=x, y=y) for x, y in places)


_CHEQUERS = flat(box(-21, -8, 13, 13), WHITE) + flat(
    layers(
        box(-21 + x * 3.25, -8 + y * 3.25, 3.25, 3.25)
        for x in range(4)
        for y in range(4)
        if (x + y) % 2
    ),
    INK,
)
_HEARTS = _stamps(move(flat(HEART, RED), size=0.3), (-14, -0.4), (9.6, 1.6), (13, -5.4))
_BOLT = flat(polygon("-11,-6 -17.4,0.6 -14,0.6 -16,6 -9.4,-1.4 -12.8,-1.4"), YELLOW) + flat(
    polygon("14,-8 7,0.6 10.4,0.6 8.4,7 15,-1.6 11.6,-1.6"), YELLOW
)
_RAINBOW = layers(
    line(oval(-2, 14, 22 - n * 1.7), colour, 1.8) for n, colour in enumerate(_SPECTRUM)
)
_STRIPES = line(
    "".join(f"M{x} -16q2.4 9 -1.4 {17 + x % 3 * 3}" for x in range(-17, 21, 4)), INK, 1.6
)
_CAPARISON = solid(
    "M-19 -3Q-14 -7.4 -3 -5L7 -6.6Q15 -4 15 2L14 11"
    "l-3.6 -2l-3.6 2l-3.6 -2l-3.6 2l-3.6 -2l-3.6 2l-3.6 -2l-3.6 2l-4 -2Z",
    BLUE,
    flat(box(-22, -9, 12, 22) + box(4, -9, 14, 22), RED),
    _stamps(flat(polygon(star(4, 3, 1.2)), GOLD), (-14.6, 1.6), (9.6, 2)),
    depth=1,
    edge=0.6,
)
_ARMOUR = solid(
    polygon("1,-1.4 4,0 9.6,5.4 7.4,6.4 5,2", 0.8), SILVER, depth=0.4, edge=0.45
) + solid(blob("1,-1 1,-6 -3,-8 -6,-5 -2,-4"), RED, depth=0.4, edge=0.5)
_HORN = solid(
    polygon("2,-0.4 9.4,-7.4 4.6,1.8", 0.3),
    GOLD,
    line("M3 -2.6l3 1.4M5.4 -4.6l2 1", WHITE, 0.5),
    depth=0,
    edge=0.5,
)
_SPARKLES = _stamps(flat(polygon(star(4, 2.2, 0.8)), PURPLE), (-15, -1), (-11.6, 2.6), (10, 1))
_WING = solid(
    "M1 -3C-1 -12 -10 -19 -23 -19Q-22 -15 -18 -14L-22 -13"
    "Q-20 -9.4 -15 -9.6L-18 -8Q-15 -5 -11 -6L-12 -4Q-6 -1 1 -3Z",
    WHITE,
    line("M-3 -6L-17 -14M-4 -5L-14 -9.6", light(BLUE, 0.4), 0.6),
    depth=0.9,
    edge=0.6,
)
_ROSE = move(
    solid(cloud(5, 2), RED, flat(oval(0, 0, 0.8), YELLOW), depth=0, edge=0.4), x=-0.6, y=1.4
)

MOUNTS = {
    "checks": Runner(
        "#c4452f", INK, WHITE, INK, "quarters", SKINS[1], socks=True, markings=_CHEQUERS
    ),
    "hearts": Runner(
        light(ORANGE, 0.72),
        "#a5502f",
        RED,
        WHITE,
        "spots",
        SKINS[3],
        on_back=_HEARTS,
        on_head=_ROSE,
    ),
    "bolt": Runner("#34447f", YELLOW, LIME, INK, "chevron", SKINS[0], on_back=_BOLT),
    "rainbow": Runner(WHITE, CYAN, ORANGE, WHITE, "hoops", SKINS[2], markings=_RAINBOW),
    "zebra": Runner(
        WHITE,
        INK,
        GREEN,
        YELLOW,
        "sash",
        SKINS[3],
        markings=_STRIPES,
        on_back=line("M-16 -2q3 4 1 7M-12.6 -3q3 5 1 9M7.6 0q1 4 -1 7", INK, 1.5),
    ),
    "knight": Runner(
        STEEL,
        CREAM,
        SILVER,
        RED,
        "diamond",
        SILVER,
        socks=True,
        on_head=_ARMOUR,
        on_back=_CAPARISON,
    ),
    "unicorn": Runner(
        light(PINK, 0.7),
        mix(PINK, PURPLE, 0.5),
        TEAL,
        WHITE,
        "star",
        SKINS[2],
        on_back=_SPARKLES,
        on_head=_HORN,
    ),
    "pegasus": Runner(light(CYAN, 0.55), GOLD, GOLD, WHITE, "stripe", SKINS[1], on_back=_WING),
}


def drawings() -> dict[str, Drawing]:
    found: dict[str, Drawing] = {}
    for name, mount in MOUNTS.items():
        found |= states(f"as_{name}", [mount])
        found[f"portrait_{name}"] = Drawing(
            168, 124, [[move(horse(mount, gait.JUMP[0]), size=2.45)]], scale=3
        )
    return found
