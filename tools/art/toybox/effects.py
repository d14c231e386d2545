"""Explosions, particles and the badges of the status bar."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import at, faded, flat, gleam, glow, layers, line, loop, move, solid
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
    WHITE,
    YELLOW,
    dark,
    light,
)
from tools.art.toybox.shapes import SIDES, cloud, disc, limb, oval, polar, polygon, polyline, star

HEART = "M0 8.4C-4 5 -9 2 -9 -2.8C-9 -8.6 -2 -9.6 0 -4.6C2 -9.6 9 -8.6 9 -2.8C9 2 4 5 0 8.4Z"
_HEAT = (WHITE, light(YELLOW), YELLOW, ORANGE, RED, dark(RED, 0.35), STEEL, SLATE, SLATE)


def _explosion(age: float) -> str:
    dice, step = Random(2), round(age * 8)
    if step == 0:
        return (
            glow(0, 0, 20, YELLOW)
            + flat(polygon(star(8, 16, 6)), YELLOW)
            + flat(polygon(star(8, 11, 5)), WHITE)
        )
    spread, swell = age**0.5, min(1, 1.75 * (1.05 - age))
    puffs, sparks = [], []
    for n in range(7):
        turn, radius = n * 51 + dice.uniform(-12, 12), dice.uniform(6, 8) * swell
        core = flat(disc(polar(-radius * 0.35, turn), radius * 0.68), _HEAT[step])
        puff = solid(cloud(6, radius, turn), _HEAT[step + 1], core, depth=radius / 6, edge=0)
        puffs.append(at(polar(spread * dice.uniform(14, 18), turn), puff))
        ray = [polar(12 + spread * 12 - back, turn + 25) for back in (0, 5 * (1 - age))]
        sparks.append(line(polyline(ray), YELLOW, 1.8 * (1 - age)))
    heart = flat(cloud(7, 12 - step * 1.8), _HEAT[step - 1]) if step < 5 else ""
    return layers(
        glow(0, 0, 26, ORANGE, 1 - age),
        faded(min(1, 2.2 - age * 2), puffs),
        heart,
        sparks,
    )


def _splash(age: float) -> str:
    spread, left = (age + 0.1) ** 0.55, 1 - age
    drop = solid(limb("-4,0 0,0 1.5,0", (0.4, 1.8, 1.7)), light(CYAN, 0.6), depth=0.6, edge=0)
    drops = (
        at(polar(spread * (20 - n % 2 * 5), n * 36), drop, turn=n * 36, size=left * 1.3 + 0.1)
        for n in range(10)
    )
    crown = flat(polygon(star(9, 6 + spread * 12, 4 + spread * 6), 2), WHITE) + flat(
        oval(0, 0, spread * 9), CYAN
    )
    rings = (line(oval(0, 0, spread * reach), WHITE, 2.4 * left, left) for reach in (13, 21))
    return layers(rings, faded(max(0, min(1, 1.6 - age * 2.6)), crown), drops)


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
        "explosion": Drawing(52, 52, [loop(_explosion, 8)], 3, 18, loop=False),
        "splash": Drawing(48, 48, [loop(_splash, 8)], 3, 16, loop=False),
        "spark": Drawing(8, 8, [[flat(polygon(star(4, 4, 1.4), 0.3), WHITE)]]),
        "puff": Drawing(12, 12, [[flat(cloud(6, 4.4), WHITE, 0.7) + flat(cloud(5, 3.2), WHITE)]]),
        "alert": Drawing(24, 22, [[_alert(1), _alert(0.88)]], fps=5),
        "heart": Drawing(20, 20, [[heart]], 6),
        **{f"medal.{name}": Drawing(28, 28, [[medal]], 6) for name, medal in medals.items()},
    }
