"""Explosions, particles and the badges of the status bar."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import (
    at,
    faded,
    flat,
    gleam,
    glow,
    layers,
    line,
    loop,
    move,
    shaded,
    solid,
)
from tools.art.toybox.palette import (
    BLUE,
    CYAN,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    RED,
    SILVER,
    SLATE,
    STEEL,
    WATER,
    WHITE,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    SIDES,
    box,
    cloud,
    disc,
    gear,
    oval,
    polar,
    polygon,
    polyline,
    star,
)

HEART = "M0 8.4C-4 5 -9 2 -9 -2.8C-9 -8.6 -2 -9.6 0 -4.6C2 -9.6 9 -8.6 9 -2.8C9 2 4 5 0 8.4Z"
_HEAT = (
    WHITE,
    light(YELLOW, 0.5),
    YELLOW,
    ORANGE,
    RED,
    mix(RED, SLATE, 0.5),
    mix(STEEL, SLATE, 0.6),
    SLATE,
    SLATE,
)
_SCRAPS = (
    gear(6, 5.6, 4),
    polygon("-6,-2 5,-4 2,4", 0.6),
    polygon("-5,-3 5,-2 4,2 -1,1 -4,4", 0.6),
)


def _explosion(age: float) -> str:
    dice, step = Random(4), round(age * 8)
    if step == 0:
        flash = (
            flat(polygon(star(8, reach, 6)), heat) for reach, heat in ((17, YELLOW), (11, WHITE))
        )
        return layers(glow(0, 0, 20, YELLOW), flash)
    spread = age**0.5
    puffs, sparks = [], []
    for n in range(12):
        turn, reach = n * 137.5, 4 + n * 1.3
        radius = dice.uniform(0.8, 1.15) * (11 - n * 0.45) * min(0.7 + age, 1.9 * (1.02 - age))
        puffs.append((polar(reach * spread, turn) - age * 2j, radius))
        ray = [
            polar((10 + spread * 15) * (1 - n % 3 * 0.1) - back, turn + 20)
            for back in (0, 6 * (1 - age))
        ]
        sparks.append(line(polyline(ray), YELLOW, 1.8 * (1 - age)))
    # Each hotter layer is smaller, and burns out sooner.
    fire = (
        flat(disc(centre * (1 - layer * 0.14) - layer * 0.6j, size), _HEAT[step + 1 - layer])
        for layer in range(3)
        for centre, radius in puffs
        if (size := radius - layer * (1.2 + age * 1.6)) > 0
    )
    return layers(
        glow(0, 0, 26, ORANGE, (1 - age) ** 2), sparks, faded(min(1, 2.4 - age * 2), fire)
    )


def _splash(age: float) -> str:
    dice = Random(1)
    spread, left = (age + 0.1) ** 0.55, 1 - age
    drop = solid(
        "M-5 0L0 -2A2.1 2.1 0 1 1 0 2Z", WHITE, flat(oval(0, 2, 4, 1.6), CYAN), depth=0, edge=0
    )
    turns = (n * 33 + dice.uniform(-9, 9) for n in range(11))
    drops = (
        at(
            polar(spread * dice.uniform(14, 22), turn),
            drop,
            turn=turn,
            size=left * dice.uniform(0.8, 1.4),
        )
        for turn in turns
    )
    foam = (
        flat(cloud(9, 4 + spread * 10), WHITE)
        + flat(cloud(7, spread * 10, 20), CYAN)
        + flat(oval(0, 0, age * 12 + 1), WATER)
    )
    rings = (line(oval(0, 0, spread * reach), WHITE, 2 * left, left * 0.8) for reach in (12, 21))
    return layers(rings, faded(max(0, min(1, 1.9 - age * 2.8)), foam), drops)


def _alert(size: float) -> str:
    mark = line("M0 -3.4V1.2", INK, 2.2) + flat(oval(0, 4.4, 1.25), INK)
    sign = polygon("0,-10 9.6,7.4 -9.6,7.4", 2.6)
    return move(line(sign, RED, 3.6), solid(sign, YELLOW, mark, depth=0.9, edge=0.5), size=size)


def _medal(metal: str, ribbon: str, numeral: str) -> str:
    tails = (
        solid(
            polygon(f"{side * 9},-13 {side * 2.4},-13 {side * -3},-2 {side * 3.6},-2"),
            ribbon,
            line(f"M{side * 6} -14L0 -2", WHITE, 1.3),
            depth=0,
            edge=0.6,
        )
        for side in SIDES
    )
    face = (
        line(oval(0, 0, 6.8), dark(metal, 0.25), 0.8)
        + move(line(numeral, light(metal, 0.7), 2), y=0.7)
        + line(numeral, dark(metal, 0.6), 1.8)
    )
    return layers(
        tails, move(solid(oval(0, 0, 9), metal, face, depth=1.1), gleam(-4.6, -5.4, 1.7), y=4)
    )


def drawings() -> dict[str, Drawing]:
    medals = {
        "gold": _medal(light(GOLD, 0.1), RED, "M-1.8 -2L0.4 -3.6V3.4"),
        "silver": _medal(SILVER, BLUE, "M-2.2 -2C-1.6 -4.8 4 -4 1.6 -0.4L-2.2 3.2H2.4"),
        "bronze": _medal(
            "#dc8a4c", GREEN, "M-2 -3C2.6 -5 3.4 -0.4 -0.2 -0.2C4 -0.2 2.6 5 -2.2 2.8"
        ),
    }
    heart = solid(HEART, RED, depth=1.7) + gleam(-4.8, -4.4, 2.2)
    return {
        "explosion": Drawing(52, 52, [loop(_explosion, 8)], scale=3, fps=18, loop=False),
        "blast": Drawing(
            208,
            208,
            [[move(each, size=4) for each in loop(_explosion, 8)]],
            scale=2,
            fps=9,
            loop=False,
        ),
        "flare": Drawing(32, 32, [[glow(0, 0, 16, WHITE, 0.9)]], scale=2),
        "ring": Drawing(
            64, 64, [[line(oval(0, 0, 28), WHITE, 5, 0.3) + line(oval(0, 0, 30), WHITE, 1.8)]]
        ),
        "sunbeam": Drawing(
            100,
            20,
            [[move(shaded("M0 50L-10 -50H10Z", "#ffffff00", "#ffffffe0"), turn=90)]],
            scale=2,
        ),
        "tape": Drawing(
            48,
            8,
            [
                [
                    flat(box(-25, -5, 50, 10), INK)
                    + line("M-32 8l16 -16M-8 8l16 -16M16 8l16 -16", YELLOW, 8.5)
                ]
            ],
            fit="tile",
        ),
        "scrap": Drawing(
            14,
            14,
            [[solid(each, STEEL, depth=0.8, edge=0.6)] for each in _SCRAPS],
            scale=3,
            turn="rotate",
        ),
        "splash": Drawing(48, 48, [loop(_splash, 8)], scale=3, fps=16, loop=False),
        "spark": Drawing(8, 8, [[flat(polygon(star(4, 4, 1.4), 0.3), WHITE)]]),
        "puff": Drawing(12, 12, [[flat(cloud(6, 4.4), WHITE, 0.7) + flat(cloud(5, 3.2), WHITE)]]),
        "alert": Drawing(24, 22, [[_alert(1), _alert(0.88)]], fps=5),
        "heart": Drawing(20, 20, [[heart]], scale=6),
        **{f"medal.{name}": Drawing(28, 28, [[medal]], scale=6) for name, medal in medals.items()},
    }
