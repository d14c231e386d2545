"""Winter: drifts, slush and black water, in falling snow."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox import seams
from tools.art.toybox.goals import finish, homes
from tools.art.toybox.ground import (
    chasm,
    cluster,
    decor,
    fill,
    lane,
    patch,
    railway,
    scatter,
    tarmac,
    thicket,
    water,
)
from tools.art.toybox.obstacles import hedge, joined, props
from tools.art.toybox.paint import flat, glow, layers, line, move, rod, solid, wrapped
from tools.art.toybox.palette import (
    BLUE,
    GREEN,
    ICE,
    ORANGE,
    PINE,
    RED,
    SAND,
    SNOW,
    STEEL,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.parts import firm_patch, hole
from tools.art.toybox.scenery import boulders, bush
from tools.art.toybox.seams import Land
from tools.art.toybox.shapes import blob, box, oval, polygon, star, wave
from tools.art.toybox.traffic import driven
from tools.art.toybox.vehicles import car
from tools.art.toybox.wildlife import log
from tools.art.worlds import weather
from tools.art.worlds.covers import Scene

_SHADE = "#c6d6f2"
_SLUSH = "#6f7a9c"
_DEEP = "#173d73"

COVER = Scene(
    ("grass", "ice", "ice", "grass", "road"),
    (
        ("pine", 0, 0),
        ("pine", 1, 0),
        ("pine", 2.4, 0),
        ("goal", 5, 0),
        ("pine", 6.2, 0),
        ("pine", 7.1, 0),
        ("penguin", 1, 1),
        ("coin", 5, 1),
        ("ice_block", 6.6, 2),
        ("hole", 0.4, 2),
        ("snowman", 1.2, 3),
        ("pine", 7, 3),
        ("plough", 5.4, 4),
    ),
)


def _snow(dice: Random) -> str:
    drifts = [
        flat(f"M{-n} 0Q0 -5 {n} 0Q2 -1.6 {-n} 0Z", _SHADE)
        + flat(oval(0, -3.6, n * 0.7, 1.4), WHITE)
        for n in (9, 13, 17)
    ]
    specks = [flat(oval(0, 0, 0.6), colour) for colour in (WHITE, _SHADE)]
    return layers(
        fill(SNOW),
        scatter(dice, 7, 8, [flat(patch(n, 20, 5), _SHADE, 0.3) for n in range(3)]),
        scatter(dice, 7, 8, drifts),
        scatter(dice, 70, 13, specks),
    )


def _road(dice: Random) -> str:
    slush = [flat(patch(n, 12, 1.6), _SHADE, 0.4) for n in range(3)]
    ridges = (move(scatter(dice, 12, 0.8, slush), y=y) for y in (-12.6, 0.5, 12.6))
    return layers(tarmac(_SLUSH, 0.16)(dice), ridges)


def _ridge() -> Drawing:
    """What the ploughs leave at the roadside."""
    dice = Random(1)
    heaps = [
        move(solid(patch(x, 9, 3), SNOW, depth=0.8, edge=0), x=x, y=dice.uniform(-0.8, 0.8))
        for x in range(0, seams.WIDTH, 10)
    ]
    return seams.strip(-4, 4, wrapped(seams.WIDTH, heaps))


def _snowy_wall(left: int, right: int, variant: int) -> str:
    """Logs, stacked end on, under a quilt of snow."""
    ends = (
        solid(
            oval(x + row * 3.75, y, 3.6),
            mix(SAND, WOOD, (x + row * 7) % 30 / 60),
            line(oval(x + row * 3.75, y, 1.6), WOOD, 0.5),
            depth=0.5,
            edge=0.4,
        )
        for row, y in enumerate((9.6, 3, -3.6, -10))
        for x in (n * 7.5 - 60 for n in range(15))
    )
    eave = [
        complex(x, -5 + wave(x / 30) * 1.2 + (x == 0) * variant * 1.6)
        for x in range(right - 5, left, -5)
    ]
    quilt = polygon(
        [left + 0.6 - 18j, right - 0.6 - 18j, right - 0.6 - 6j, *eave, left + 0.6 - 6j], 4
    )
    stack = solid(box(left + 1.4, -12, right - left - 2.8, 26, 3), dark(WOOD, 0.6), ends, depth=1)
    return stack + solid(quilt, WHITE, depth=1.8, edge=0.6)


def _prints(mark: str, turn: float) -> str:
    return move((move(mark, x=x, y=x % 2 * 3 - 1.5) for x in range(-17, 18, 5)), turn=turn)


def _igloo() -> str:
    bricks = line(
        "M-15 3H15M-13 -4H13M-9 -10H9M-5 -10V-4M5 -10V-4M-9 -4V3M9 -4V3M0 -16V-10", "#8fb2dd", 0.7
    )
    return layers(
        rod("M0 -14V-21", WOOD, 0.9, 0.4),
        solid(polygon("0,-21.6 7,-19.4 0,-17"), RED, depth=0, edge=0.4),
        solid("M-14 10Q-15 -14 0 -15Q15 -14 14 10Z", WHITE, bricks, depth=2),
        solid("M-7.6 12V3A7.6 7.6 0 0 1 7.6 3V12Z", SNOW, depth=0.6, edge=0.6),
        flat("M-5 12V3A5 5 0 0 1 5 3V12Z", ORANGE),
        glow(0, 8, 9, YELLOW, 0.95),
    )


def drawings() -> dict[str, Drawing]:
    land = Land(SNOW, "#8fb2dd", ICE, ICE, blades=0)
    paw = flat(oval(0, 0, 1.4, 1), dark(_SHADE, 0.1))
    claw = line("M-1.4 0H1.4M0 0l1.2 -1M0 0l1.2 1", dark(_SHADE, 0.15), 0.6)
    stalks = line("M0 2l-2 -4M0 2V-3M0 2l2.4 -3.4", light(WOOD, 0.3), 0.6)
    twinkle = flat(polygon(star(4, 2.6, 0.6)), "#a9d3fa")
    cap = solid(blob("-8,-8 -3,-11.6 5,-11 9,-6.6 4,-5 0,-6.6 -4,-5"), WHITE, depth=0.7, edge=0.4)
    berry = solid(oval(0, 0, 1.3), RED, depth=0.4, edge=0.35)
    roof = solid(
        blob("-8,-8 -6,-13 1,-13.6 3.6,-9 2,-4.6 -2,-5.6 -6,-4.4"), WHITE, depth=0.9, edge=0.4
    )
    skis = rod("M-12 -11H5l2 -1.6M-12 -7.6H5l2 -1.6", YELLOW, 1.3, 0.45)
    drift = solid(box(-20, -12, 40, 7, 2), WHITE, depth=0.8, edge=0)
    pennant = rod("M0 -6V-20", WOOD, 1, 0.45) + solid(
        polygon("0,-20.6 8,-18 0,-15"), RED, depth=0, edge=0.45
    )
    shards = [flat(polygon("-1.6,0 0,-1 2,-0.2 0.4,1"), mix(_DEEP, ICE, 0.4))]
    return {
        "grass": lane(_snow, 3),
        "grass.decor": decor(
            [
                _prints(paw, 12),
                _prints(claw, -16),
                cluster(1, [stalks], 4, 12),
                cluster(2, [twinkle], 3),
                flat(patch(3, 19, 8), _SHADE, 0.8) + move(flat(patch(3, 19, 8), SNOW), y=-2.4),
                flat(patch(5, 14, 7), _SHADE, 0.8) + move(flat(patch(5, 14, 7), SNOW), y=-2),
            ],
            0.28,
        ),
        "road": lane(_road, 2),
        "road.decor": decor([flat(patch(n, 15, 4), _SHADE, 0.35) for n in range(3)], 0.1),
        "river": water(_DEEP, "#7fb6ee"),
        "river.decor": decor([cluster(n, shards, 4) for n in range(3)], 0.15),
        "rail": lane(railway(_SHADE, dark(WOOD, 0.3))),
        "void": chasm("#58aee6"),
        "hedge": thicket(mix(PINE, BLUE, 0.2), WHITE),
        **seams.natural(land, Land(dark(PINE, 0.3), "#8fb2dd", ICE, blades=2.4)),
        **dict.fromkeys(("seam.ice.road", "seam.road.ice"), _ridge()),
        "seam.road.river": seams.bank(land, 21),
        "seam.river.road": seams.shore(land, 22),
        "seam.road.road": seams.dashes(YELLOW, 0.45),
        "bush": props([bush(PINE, berry) + cap, bush(dark(PINE, 0.15), "") + cap]),
        **joined("bush", hedge(PINE, [berry, "", ""], SNOW)),
        "rock": props([rock + move(cap, y=-1) for rock in boulders(STEEL, SNOW)]),
        **joined("rock", _snowy_wall),
        "car": driven(
            32,
            [
                car(RED, rack=roof),
                car(GREEN, -10, rack=skis),
                car(BLUE, rack=roof),
                car(ORANGE, -10, rack=skis),
            ],
        ),
        "log": Drawing(
            60, 30, [[log(dark(WOOD, 0.1), drift)]], 3, fit="stretch", cap=15, shadow=True
        ),
        "patch": firm_patch(WHITE, "#8fb2dd", line("M-7 2q4 -3 8 0M1 -5q3 -2 6 0", _SHADE, 1)),
        "hole": hole(ICE, _DEEP),
        **finish(light(RED, 0.1), _igloo(), pennant),
        **homes(SNOW, _DEEP),
        **weather.snow(),
    }
