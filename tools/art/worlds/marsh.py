"""Marsh: moss, a rutted track and black water, under mist and fireflies."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox import seams
from tools.art.toybox.furniture import toadstool
from tools.art.toybox.goals import finish, homes
from tools.art.toybox.ground import (
    chasm,
    cluster,
    decor,
    fill,
    flower,
    hollow,
    lane,
    patch,
    pebble,
    railway,
    scatter,
    thicket,
    tufts,
    turf,
    water,
)
from tools.art.toybox.obstacles import hedge, joined, props, wall
from tools.art.toybox.paint import flat, glow, layers, line, move, rod, solid
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    GREEN,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.parts import firm_patch, hole
from tools.art.toybox.scenery import boulders, bush, tree
from tools.art.toybox.seams import Land
from tools.art.toybox.shapes import blob, box, cloud, oval, polygon, star
from tools.art.toybox.wildlife import log
from tools.art.worlds import weather
from tools.art.worlds.covers import Scene

_MOSS = "#66803a"
_PEAT = "#6b4a2f"
_MUD = "#8a6a48"
_BOG = "#1f5558"
_FOAM = "#8fc4a6"
_LEAF = "#35613f"

COVER = Scene(
    ("grass", "river", "river", "grass", "road"),
    (
        ("reeds.middle", 0, 0),
        ("reeds.middle", 1, 0),
        ("reeds.end", 2, 0),
        ("bush", 4, 0),
        ("gate", 5, 0),
        ("stump", 6, 0),
        ("bush", 7, 0),
        ("lily", 1, 1),
        ("lily", 5, 1),
        ("key", 5, 1),
        ("lily", 6.2, 2),
        ("otter", 0.8, 2),
        ("stump", 0.4, 3),
        ("reeds.start", 6, 3),
        ("reeds.middle", 7, 3),
    ),
)


def _track(dice: Random) -> str:
    ruts = (
        line(f"M-180 {y + drop}" + "q30 -2.6 60 0t60 0" * 3, colour, width)
        for y in (-6.5, 7.5)
        for drop, colour, width in (
            (0.9, light(_MUD, 0.2), 5.4),
            (-0.4, dark(_MUD, 0.32), 4.6),
            (0.5, dark(_MUD, 0.16), 3.2),
        )
    )
    clods = [pebble(light(_MUD, 0.25)), flat(oval(0, 0, 1.2, 0.7), dark(_MUD, 0.25))]
    return layers(
        fill(_MUD),
        ruts,
        scatter(dice, 46, 13, clods),
        scatter(dice, 12, 1, tufts(light(_MOSS, 0.1))),
    )


def _willow() -> str:
    leaf = mix(_MOSS, GREEN, 0.55)
    fronds = (
        solid(
            f"M{x - 2.6} -14Q{x * 1.25 - 3} -6 {x * 1.2} {5 - x % 3 * 2}"
            f"Q{x * 1.25 + 3} -6 {x + 2.6} -14Z",
            dark(leaf, abs(x) / 60),
            depth=0.6,
            edge=0.45,
        )
        for x in (-11, 11, -7, 7, -3, 3)
    )
    return layers(
        solid("M-3 -8V8Q-3 11 -8 12.5H8Q3 11 3 8V-8Z", dark(_PEAT, 0.1)),
        fronds,
        move(solid(cloud(9, 9.4), light(leaf, 0.1)), y=-12.5, stretch=1.3),
    )


def _lotus() -> str:
    petals = (
        move(
            solid(
                blob("0,3 -3.6,-4 0,-12 3.6,-4"),
                light(PINK, 0.6 - abs(turn) / 160),
                depth=0.6,
                edge=0.5,
            ),
            turn=turn,
        )
        for turn in (-72, 72, -38, 38, 0)
    )
    return (
        glow(0, -2, 15, YELLOW, 0.8)
        + solid(oval(0, 6, 11.5, 5), GREEN, depth=0.8)
        + move(petals, y=4)
    )


def _lantern() -> str:
    return (
        rod("M0 -6V-17", WOOD, 1.4, 0.5)
        + glow(0, -17, 7, YELLOW)
        + solid(box(-2.4, -20, 4.8, 6, 1.6), light(YELLOW), depth=0, edge=0.5)
    )


def drawings() -> dict[str, Drawing]:
    land = Land(_MOSS, _PEAT, _FOAM, dark(_MUD, 0.1), blades=2.6)
    shine = line("M-7 -1h5M1 2h4", _FOAM, 0.7, 0.6)
    weed = [flat(oval(0, 0, 1.1, 0.8), mix(_BOG, LIME, share)) for share in (0.22, 0.34)]
    fern = line("M0 3Q-1 -2 -5 -3M0 3V-4M0 3Q1 -2 5 -3", light(_MOSS, 0.3), 1.1)
    cap = flat(box(-0.4, -1, 0.8, 2), CREAM) + flat("M-1.8 -1Q0 -3.6 1.8 -1Z", ORANGE)
    stone = "#8a927f"
    moss = flat(patch(2, 6, 3.4), mix(_MOSS, LIME, 0.3))
    iris = flat(polygon(star(3, 2.4, 0.9)), light(PURPLE, 0.35)) + flat(oval(0, 0, 0.6), YELLOW)
    mossy = solid(
        blob("-13,-11 6,-11 4,-6.5 -1,-6 -4,-3.4 -9,-6.4"),
        mix(_MOSS, LIME, 0.25),
        depth=0.7,
        edge=0,
    )
    logs = [
        [log(light(_PEAT, 0.2), mossy, 1)],
        [log(dark(WOOD, 0.12), move(toadstool(ORANGE), x=5, y=-3), 2)],
        [log(light(_PEAT, 0.3), "", 7)],
    ]
    return {
        "grass": lane(turf(_MOSS), 3),
        "grass.decor": decor(
            [
                flat(patch(1, 20, 9), _MUD, 0.45)
                + cluster(1, [pebble(light(_MUD, 0.2))], 5, 11, 4),
                flat(patch(2, 15, 7), _PEAT, 0.28) + cluster(2, tufts(_MOSS)[:1], 5),
                flat(patch(3, 20, 10), _LEAF, 0.5) + cluster(3, [fern], 5, 11, 5),
                flat(patch(4, 20, 10), LIME, 0.16) + cluster(4, [cap], 4, 9, 4),
                cluster(5, [iris], 4, 12),
                cluster(6, [flower(CREAM), fern], 5),
                flat(patch(7, 20, 10), _LEAF, 0.45)
                + cluster(7, tufts(light(_MOSS, 0.2)), 10, 13, 5),
            ],
            0.4,
        ),
        "road": lane(_track, 2),
        "road.decor": decor(
            [
                hollow(n, mix(dark(_MUD), CYAN, 0.22), shine, across=9 + 3 * n, down=3.5 + n)
                for n in range(3)
            ],
            0.13,
        ),
        "river": water(_BOG, _FOAM),
        "river.decor": decor([cluster(n, weed, 26, 17, 4 + n) for n in range(4)], 0.25),
        "rail": lane(railway(dark(_MUD, 0.2), _PEAT, "#b58a6a")),
        "void": chasm(_PEAT),
        "hedge": thicket(_LEAF, PURPLE),
        **seams.natural(land, Land(dark(_LEAF, 0.2), dark(_PEAT), _FOAM, blades=2.4)),
        "seam.road.river": seams.bank(Land(_MUD, _PEAT, _FOAM, blades=0), 21),
        "seam.river.road": seams.shore(Land(_MUD, _PEAT, _FOAM, dark(_MUD), blades=0), 22),
        "seam.road.road": seams.strip(
            -4,
            4,
            layers(
                move(scatter(Random(n), 22, 1.6, tufts(light(_MOSS, 0.1))[:1]), x=x)
                for n, x in enumerate((-105, 105))
            ),
        ),
        "bush": props([_willow(), bush(_LEAF, iris), tree(_LEAF, bark=_PEAT), _willow()], 6),
        **joined("bush", hedge(_LEAF, [iris, "", flower(CREAM)])),
        "rock": props(boulders(stone, mix(_MOSS, LIME, 0.3))),
        **joined("rock", wall(light(stone, 0.15), stone, [moss, moss + move(cap, size=1.6), ""])),
        "log": Drawing(60, 30, logs, 3, fit="stretch", cap=15, shadow=True),
        "patch": firm_patch(light(_MOSS, 0.08), _PEAT, cluster(1, tufts(_MOSS), 7, 8, 8)),
        "hole": hole(_MUD, _BOG),
        **finish(light(WOOD, 0.1), _lotus(), _lantern()),
        **homes(_MUD, _BOG),
        "weather.mist": weather.mist(),
        **weather.rain(0.05, 0.35),
        "weather.fireflies": weather.fireflies(),
    }
