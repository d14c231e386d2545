"""Each hopper's own head, tail and trimmings, drawn upright and from the front."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tools.art.toybox.paint import cross, eye, flat, flipped, gleam, layers, line, move, rod, solid
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    GOLD,
    INK,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAND,
    TEAL,
    TYRE,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import SIDES, blob, cloud, disc, limb, oval, points, polygon, star

Mood = Literal["calm", "blink", "glad", "sad", "out"]
Head = Callable[[Mood, float], str]
"""Also takes how far it is into a leap, from 0 to 1, which sweeps ears and the like."""

_SKULL = blob("0,-7.4 6.6,-5.6 9.6,0.6 7,6 0,7.4 -7,6 -9.6,0.6 -6.6,-5.6")
_GINGER = mix(ORANGE, YELLOW, 0.2)
_BLUSH = light(PINK, 0.45)


@dataclass(frozen=True)
class Character:
    head: Head
    coat: str
    belly: str = ""
    """Markup on its body."""
    paws: str = ""
    behind: str = ""


def paired(*parts: str) -> str:
    """Markup, and its reflection from left to right."""
    return layers(*parts, flipped(*parts))


def _eyes(mood: Mood, x: float = 4, y: float = -0.8, size: float = 2.3, ink: str = INK) -> str:
    if mood == "out":
        return paired(cross(x, y, size * 0.7, ink))
    if mood in ("blink", "glad"):
        arch = size * (-1.3 if mood == "glad" else 0.7)
        return paired(
            line(f"M{x - size * 0.8} {y + 0.6}q{size * 0.8} {arch} {size * 1.6} 0", ink, 0.9)
        )
    eyes = layers(eye(side * x, y, size, -side * 0.1 + 0.12j) for side in SIDES)
    if mood == "calm":
        return eyes
    tear = solid("M0 -1.8Q2 1.2 0 1.4Q-2 1.2 0 -1.8Z", light(BLUE, 0.5), depth=0, edge=0.25)
    brow = line(f"M{x - size * 0.7} {y - size - 1.3}l{size * 1.7} 1.2", ink, 0.7)
    return eyes + paired(brow) + move(tear, x=x + size * 0.8, y=y + size + 1)


def _mouth(mood: Mood, y: float = 3.6, width: float = 2.2) -> str:
    if mood == "glad":
        grin = (
            f"M{-width} {y - 0.3}H{width}C{width} {y + 3.6} {-width} {y + 3.6} {-width} {y - 0.3}Z"
        )
        return solid(
            grin, dark(RED, 0.6), flat(oval(0, y + 2.7, 1.6, 1.3), PINK), depth=0, edge=0.25
        )
    if mood == "out":
        tongue = solid(f"M0 {y + 0.6}v1.6a1 1 0 0 0 2 0v-1.6Z", PINK, depth=0, edge=0.25)
        return tongue + line(f"M{-width} {y + 0.6}H{width}", INK, 0.6)
    bend, drop = (-1.8, 1.4) if mood == "sad" else (2, 0)
    return line(f"M{-width} {y + drop}q{width} {bend} {2 * width} 0", INK, 0.6)


def _cheeks(x: float = 6.6, y: float = 2.8) -> str:
    return paired(flat(oval(x, y, 1.7, 1.1), PINK, 0.75))


def _tummy(colour: str = CREAM) -> str:
    return flat(oval(0, 1.4, 4.3, 4.4), colour)


def _frog(mood: Mood, leap: float) -> str:
    head = blob("0,-4.6 7,-3.4 10.4,1.6 7.6,6.4 0,7.6 -7.6,6.4 -10.4,1.6 -7,-3.4")
    bumps = paired(solid(oval(5.2, -4.4, 4.2), LIME, depth=0.5))
    skin = solid(head, LIME, flat(oval(0, 8, 9, 4.2), light(LIME, 0.6)), depth=1.1)
    lids = paired(flat(oval(5.2, -4.2, 3.9), LIME), flat(oval(1.2, 0.4, 0.4), dark(LIME, 0.6)))
    return layers(
        bumps, skin, lids, _eyes(mood, 5.2, -4.4, 2.9), _cheeks(7.8, 1.8), _mouth(mood, 2.4, 4.6)
    )


def _king(mood: Mood, leap: float) -> str:
    jewels = flat(oval(0, -1.6, 1), RED) + paired(flat(oval(2.8, -1.4, 0.7), BLUE))
    crown = solid(
        polygon("-4,0 -5.4,-6 -2.4,-3.6 0,-7.4 2.4,-3.6 5.4,-6 4,0", 0.6),
        GOLD,
        jewels,
        depth=0.6,
        edge=0.6,
    )
    tip = {"out": 40, "sad": 18}.get(mood, -6)
    return _frog(mood, leap) + move(crown, x=tip / 9, y=-7 - leap * 1.5, turn=tip)


def _duck(mood: Mood, leap: float) -> str:
    tuft = layers(
        move(
            solid(limb("0,0 0,-2.4 0.8,-4.6", (1, 1.2, 0.5)), YELLOW, depth=0, edge=0.6),
            y=-6,
            turn=turn * (1 + leap),
        )
        for turn in (-34, 26, -4)
    )
    gape = 1.7 if mood in ("glad", "out") else 0.4
    bill = layers(
        solid(
            oval(0, 3.6 + gape, 3.4, 1.9),
            dark(ORANGE, 0.2),
            flat(oval(0, 4, 2.4, gape + 0.2), dark(RED, 0.5)),
            depth=0,
            edge=0.5,
        ),
        solid(
            blob("0,1 3,1.6 4.8,3.2 2.6,4.2 0,4.3 -2.6,4.2 -4.8,3.2 -3,1.6"),
            ORANGE,
            depth=0.6,
            edge=0.5,
        ),
        paired(flat(oval(1, 2.3, 0.35), dark(ORANGE, 0.6))),
    )
    return layers(
        tuft, solid(_SKULL, YELLOW, depth=1.1), _eyes(mood, 4.2, -1.6), _cheeks(7, 2), bill
    )


def _bunny(mood: Mood, leap: float) -> str:
    ear = solid(
        limb("0,0 0,-5 0,-8.6", (1.8, 2.7, 1.9)),
        WHITE,
        flat(oval(0, -5.4, 1.2, 3.8), PINK),
        depth=0.6,
    )
    droop = 62 if mood in ("sad", "out") else 10 + leap * 22
    teeth = solid(polygon("-1.1,4.2 1.1,4.2 1,6 -1,6", 0.4), WHITE, depth=0, edge=0.25)
    return layers(
        move(ear, x=-3.6, y=-4.6, turn=-droop),
        move(ear, x=3.6, y=-4.6, turn=droop + 12),
        solid(_SKULL, WHITE, depth=1.1),
        _eyes(mood),
        _cheeks(),
        teeth * (mood in ("calm", "blink")),
        _mouth(mood, 3.2),
        flat(polygon("-1.3,1.2 1.3,1.2 0,2.8", 0.5), dark(PINK, 0.15)),
    )


def _ladybird(mood: Mood, leap: float) -> str:
    feeler = rod("M2.4 -5.6Q3 -10 6.4 -10.4", TYRE, 0.8, 0.35) + solid(
        oval(6.8, -10.4, 1.7), RED, depth=0.4, edge=0.5
    )
    face = flat(blob("0,-2 3.6,-5 7.6,-1 6.4,5 0,7 -6.4,5 -7.6,-1 -3.6,-5"), light(SAND, 0.5))
    return layers(
        paired(move(feeler, turn=leap * 14 + 24 * (mood in ("sad", "out")))),
        move(
            solid(_SKULL, TYRE, face, depth=0.9),
            _eyes(mood, 3.6, -0.2),
            _cheeks(5.6, 3),
            _mouth(mood),
            size=0.92,
        ),
    )


def _cat(mood: Mood, leap: float) -> str:
    ear = solid(
        polygon("2,-6 8.6,-11.6 9,-1.6", 1.4),
        _GINGER,
        flat(polygon("4.6,-5.6 7.6,-8.6 7.8,-3.6", 0.6), PINK),
        depth=0.5,
    )
    stripes = line("M0 -8v3.4M-2.6 -8l0.4 2.6M2.6 -8l-0.4 2.6", dark(ORANGE, 0.3), 1.1)
    whiskers = paired(line("M6.4 2.6l5.4 -1M6.4 3.8l5.2 1.2", INK, 0.4))
    return layers(
        paired(move(ear, turn=leap * 10 + 16 * (mood == "sad"))),
        solid(_SKULL, _GINGER, stripes, flat(oval(0, 5, 5.4, 3.8), CREAM), depth=1.1),
        _eyes(mood),
        whiskers,
        _mouth(mood),
        flat(polygon("-1.2,1.4 1.2,1.4 0,3", 0.5), dark(PINK, 0.2)),
    )


def _hedgehog(mood: Mood, leap: float) -> str:
    fringe = flat(
        polygon("-10,-9 10,-9 10,-2 7,-4.6 5,-3.4 3,-5 0,-2.4 -3,-5 -5,-3.4 -7,-4.6 -10,-2"), WOOD
    )
    leaf = solid(blob("0,0 2,-2.6 5.6,-3 4,0.4"), LIME, depth=0.3, edge=0.4)
    return layers(
        paired(
            solid(oval(8.2, -3.6, 2.1), SAND, flat(oval(8.2, -3.6, 1), PINK), depth=0, edge=0.5)
        ),
        solid(_SKULL, light(SAND, 0.3), fringe, depth=1),
        _eyes(mood, 4, -0.2, 2.1),
        _cheeks(),
        _mouth(mood, 4),
        flat(oval(0, 2.2, 1.6, 1.2), INK),
        gleam(-0.5, 1.8, 0.5),
        move(leaf, x=4, y=-10),
        solid(oval(3.6, -8.6, 2.6, 2.3), RED, depth=0.6, edge=0.5),
    )


def _axolotl(mood: Mood, leap: float) -> str:
    frill = solid(
        limb("0,0 3,0 6,0", (1, 1.8, 1.1)),
        dark(PINK, 0.18),
        line("M0 0H6", _BLUSH, 0.6),
        depth=0,
        edge=0.55,
    )
    droop = 26 if mood in ("sad", "out") else leap * 20
    gills = (
        move(frill, x=x, y=y, turn=turn + droop)
        for x, y, turn in ((5.4, -4.6, -62), (7.4, -2.4, -28), (8, 0.6, 8))
    )
    freckles = flat(layers(disc(spot, 0.5) for spot in points("-1.6,-4.6 0.4,-5.4 1.8,-4")), PINK)
    return layers(
        paired(*gills),
        solid(_SKULL, _BLUSH, freckles, depth=1.1),
        _eyes(mood, 5, -0.4, 2.1),
        _cheeks(6.8, 3.2),
        _mouth(mood, 2.8, 3),
    )


def _panda(mood: Mood, leap: float) -> str:
    patch = move(flat(oval(0, 0, 2.9, 3.6), TYRE), x=4.2, y=-0.3, turn=-24)
    return layers(
        paired(solid(oval(7, -6, 3.2), TYRE, depth=0.5)),
        solid(_SKULL, WHITE, paired(patch), depth=1.1),
        _eyes(mood, 4, -0.8, 1.8, WHITE),
        _cheeks(7, 3.8),
        _mouth(mood, 4),
        flat(oval(0, 2.4, 1.5, 1), INK),
    )


def _scarf(colour: str) -> str:
    return flat("M-8 -6H8V-1.6Q0 1.4 -8 -1.6Z", colour) + flat(
        polygon("1,-1 4.4,-1.6 5,3.6 2,4"), dark(colour, 0.15)
    )


_SPOTS = flat(layers(disc(spot, 1.7) for spot in points("7.6,1 9.4,6.4 6,10.6")), INK)
_SHELL = paired(solid(blob("0,-3 7,-3.6 11.6,3 11,9.6 5,13 1,10"), RED, _SPOTS, depth=1))
_SPINES = move(
    solid(
        polygon(star(15, 14.4, 11), 0.5),
        dark(WOOD, 0.25),
        flat(polygon(star(15, 12, 9, -78)), WOOD),
        depth=0.8,
    ),
    y=-0.6,
)
_ERMINE = line("M-12 12.4H12", WHITE, 3) + flat(
    layers(oval(x, 12, 0.5) for x in (-9, -6, 6, 9)), INK
)
_CAPE = solid(
    polygon("-6,-1 6,-1 12.4,13 -12.4,13", 1.6), mix(RED, PURPLE, 0.25), _ERMINE, depth=0.8
)
_CHAIN = line("M-5 -3Q0 3 5 -3", GOLD, 0.9) + solid(oval(0, 1, 1.7), GOLD, depth=0.3, edge=0.3)
_BAMBOO = rod("M9 12L13 -3", dark(LIME, 0.2), 1.6, 0.5) + solid(
    blob("13,-3 11,-6 12,-10 14.4,-6.6"), LIME, depth=0, edge=0.4
)

CHARACTERS = {
    "frog": Character(_frog, LIME, _tummy(light(LIME, 0.6))),
    "duck": Character(_duck, YELLOW, _tummy(light(YELLOW, 0.6)) + _scarf(BLUE), ORANGE),
    "bunny": Character(
        _bunny,
        WHITE,
        _tummy(_BLUSH) + _scarf(PURPLE),
        behind=move(solid(cloud(7, 2.6), WHITE, depth=0.5), x=7, y=9),
    ),
    "ladybird": Character(
        _ladybird, TYRE, line("M-5 0H5M-5 2.6H5", light(TYRE, 0.3), 0.7), behind=_SHELL
    ),
    "cat": Character(
        _cat,
        _GINGER,
        _tummy() + line("M-6 -2.6Q0 0.4 6 -2.6", TEAL, 1.6) + flat(oval(0, 0, 1.3), GOLD),
        CREAM,
        rod("M4 10Q13 12 12.4 5.4", _GINGER, 2.6) + line("M12.4 6.6v-1.2", CREAM, 2.6),
    ),
    "hedgehog": Character(_hedgehog, SAND, _tummy(), behind=_SPINES),
    "axolotl": Character(
        _axolotl,
        _BLUSH,
        _tummy(),
        behind=solid(
            blob("2,7 8,7.6 13.4,5.6 12,11.4 6,13 1,11"),
            PINK,
            line("M3 10Q9 11 12 7.4", _BLUSH, 1.4),
            depth=0.5,
        ),
    ),
    "panda": Character(_panda, WHITE, flat("M-8 -6H8V-1Q0 1 -8 -1Z", TYRE), TYRE, _BAMBOO),
    "king": Character(_king, LIME, _tummy(light(LIME, 0.6)) + _CHAIN, behind=_CAPE),
}
