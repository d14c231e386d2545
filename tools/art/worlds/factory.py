"""Factory: plated floors, marked aisles and vats of ooze, in steam and sparks."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox import seams
from tools.art.toybox.furniture import barrel, crate, works_wall
from tools.art.toybox.goals import finish, homes
from tools.art.toybox.ground import (
    chasm,
    cluster,
    decor,
    fill,
    lane,
    patch,
    rails,
    scatter,
    tarmac,
    water,
)
from tools.art.toybox.obstacles import alone, joined, props
from tools.art.toybox.paint import (
    flat,
    glow,
    layers,
    line,
    move,
    rod,
    solid,
    stripes,
    within,
    wrapped,
)
from tools.art.toybox.palette import (
    CREAM,
    GREEN,
    INK,
    LIME,
    ORANGE,
    RED,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    TYRE,
    WHITE,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.parts import hole
from tools.art.toybox.shapes import SIDES, box, oval, polygon
from tools.art.worlds import weather
from tools.art.worlds.covers import Scene

_PLATE = "#8d8a94"
_RUST = "#a8653c"
_AISLE = "#3f6068"
_OOZE = "#7b2f9e"
_FROTH = "#f3a6ff"

COVER = Scene(
    ("grass", "belt", "grass", "river", "road"),
    (
        ("brick_wall.middle", 0, 0),
        ("brick_wall.middle", 1, 0),
        ("brick_wall.end", 2, 0),
        ("red_gate", 3, 0),
        ("brick_wall.start", 4, 0),
        ("brick_wall.middle", 5, 0),
        ("brick_wall.middle", 6, 0),
        ("brick_wall.middle", 7, 0),
        ("box", 0.4, 1),
        ("saw", 1.8, 1),
        ("press.warning", 6, 1),
        ("red_switch", 1, 2),
        ("robot", 5.6, 2),
        ("barrel", 7, 2),
        ("pallet", 0.9, 3),
        ("forklift", 6, 4),
    ),
)


def _floor(dice: Random) -> str:
    plates, x = [], -120
    while x < 120:
        length = min(dice.choice((30, 60, 60, 90)), 120 - x)
        colour = mix(light(_PLATE, dice.uniform(0, 0.14)), _RUST, dice.choice((0, 0, 0.06, 0.16)))
        treads = "".join(
            f"M{x + across} {y}l2 {2 if (across + y) % 12 else -2}"
            for across in range(6, length - 5, 6)
            for y in range(-6, 9, 6)
        )
        tread = (
            move(line(treads, dark(colour, 0.2), 1), y=0.5) + line(treads, light(colour, 0.2), 0.9)
            if dice.random() < 0.45
            else ""
        )
        rivets = (
            flat(oval(x + length / 2 + side * (length / 2 - 3), y, 0.8), dark(colour, 0.35))
            for side in SIDES
            for y in (-12, 11.6)
        )
        plates.append(
            solid(
                box(x + 0.3, -14.7, length - 0.6, 29.4, 1), colour, tread, rivets, depth=0.6, edge=0
            )
        )
        x += length
    return layers(fill(dark(_PLATE, 0.35)), plates)


def _brink(*, shows_face: bool) -> Drawing:
    """The striped rim of a vat."""
    dice, reach = Random(4), seams.WIDTH // 2
    rim = box(-reach - 5, -2, 2 * reach + 10, 4)
    drips = (
        rod(f"M{x} 2v{dice.uniform(1, 3):.1f}", _FROTH, 1.4, 0)
        for x in dice.sample(range(-200, 200), 22)
    )
    scum = (
        move(
            flat(patch(n % 5, dice.uniform(5, 15), 2.2), _FROTH, 0.55),
            x=n * 14,
            y=2.6 + 3.4 * shows_face,
        )
        for n in range(-15, 15)
    )
    face = (
        flat(box(-reach, 0, 2 * reach, 9), INK, 0.25),
        flat(box(-reach, 0, 2 * reach, 5.6), dark(_PLATE, 0.5)),
        layers(drips),
    )
    chips = (
        flat(oval(x, dice.uniform(-2, 2), dice.uniform(1, 3), 1), _PLATE)
        for x in dice.sample(range(-200, 200), 26)
    )
    return seams.strip(
        -3,
        9,
        wrapped(seams.WIDTH, scum),
        face if shows_face else "",
        solid(rim, YELLOW, stripes(YELLOW, TYRE, 220), chips, depth=0.6, edge=0.4),
        flip=not shows_face,
    )


def _exit() -> str:
    return layers(
        solid(box(-13.6, -15, 27.2, 28, 2), SILVER, depth=1),
        solid(
            box(-9.6, -8, 19.2, 21, 1),
            "#bfeaff",
            flat(oval(-3, 13, 14, 7), LIME),
            flat(oval(5, -3, 2.6), YELLOW),
            depth=0,
            edge=0.5,
        ),
        glow(0, -15, 11, LIME),
        solid(
            box(-8, -20, 16, 9, 1.5),
            GREEN,
            flat(
                polygon("0,-19 4,-15.4 1.5,-15.4 1.5,-12.4 -1.5,-12.4 -1.5,-15.4 -4,-15.4"), WHITE
            ),
            depth=0,
            edge=0.6,
        ),
    )


def drawings() -> dict[str, Drawing]:
    nut = line(
        polygon("-1.4,0 -0.7,-1.2 0.7,-1.2 1.4,0 0.7,1.2 -0.7,1.2"), light(_PLATE, 0.45), 0.8
    )
    grate = flat(box(-9, -6, 18, 12, 1), dark(_PLATE, 0.1)) + line(
        "M-6 -3.6V3.6M-3 -3.6V3.6M0 -3.6V3.6M3 -3.6V3.6M6 -3.6V3.6", dark(_PLATE, 0.32), 1.4
    )
    bubble = flat(oval(0, 0, 2), _FROTH, 0.3) + line(oval(0, 0, 2), _FROTH, 0.6, 0.8)
    oil = flat(patch(1, 12, 5) + oval(15, 3, 2, 1.2), INK, 0.22)
    edging = seams.kerb((YELLOW, dark(YELLOW, 0.1), TYRE))
    girder = seams.kerb((STEEL, dark(STEEL, 0.15)))
    deck = solid(box(-14, -12, 28, 26.5, 2), dark(_PLATE, 0.4), depth=0) + solid(
        box(-14, -14, 28, 25.5, 2),
        light(_PLATE, 0.25),
        (flat(oval(x * 10.5, y * 9.5 - 1, 1), SLATE) for x in SIDES for y in SIDES),
        line("M-6 -4l3 3M0 -1l3 -3M3 2l3 3M-6 5l3 -3", _PLATE, 1.2),
        depth=0.8,
        edge=0.3,
    )
    beacon = (
        solid(box(-3, -12, 6, 4, 1), SLATE, depth=0, edge=0.5)
        + glow(0, -14, 7, LIME)
        + solid("M-2.4 -12V-15A2.4 2.4 0 0 1 2.4 -15V-12Z", LIME, depth=0, edge=0.5)
    )
    return {
        "grass": lane(_floor, 5),
        "grass.decor": decor(
            [
                oil,
                cluster(1, [nut], 3, 8, 5),
                grate,
                flat(patch(2, 17, 8), _RUST, 0.3) + flat(patch(3, 9, 4), _RUST, 0.3),
                line("M-19 3Q-10 -9 -2 0T18 -3", dark(_PLATE, 0.3), 1.2),
                line(oval(0, 0, 8, 5.6), _RUST, 1.2, 0.5),
            ],
            0.2,
        ),
        "road": lane(tarmac(_AISLE, 0.1), 2),
        "road.decor": decor(
            [
                oil,
                line("M-19 -4Q0 -7 19 -3M-17 4Q0 1 19 5", INK, 1.8, 0.2),
                line(box(-12, -7, 24, 14), CREAM, 1, 0.2),
            ],
            0.1,
        ),
        "river": water(_OOZE, _FROTH),
        "river.decor": decor([cluster(n, [bubble], 2 + n) for n in range(3)], 0.25),
        "rail": lane(
            lambda dice: layers(
                fill(SLATE),
                (flat(box(x, -12, 4, 24), TYRE) for x in range(-118, 120, 10)),
                scatter(dice, 4, 6, [oil]),
                rails(ORANGE),
            )
        ),
        "void": chasm(STEEL),
        "hedge": lane(
            lambda _: layers(
                fill(TYRE), within(box(-120, -15, 240, 30), stripes(dark(RED, 0.45), TYRE, 130))
            )
        ),
        **dict.fromkeys(
            (f"seam.{above}.river" for above in ("grass", "road", "rail", "hedge", "void", "ice")),
            _brink(shows_face=True),
        ),
        **dict.fromkeys(
            (f"seam.river.{below}" for below in ("grass", "road", "rail", "ice")),
            _brink(shows_face=False),
        ),
        **dict.fromkeys(("seam.grass.road", "seam.road.grass"), edging),
        **dict.fromkeys(
            ("seam.rail.any", "seam.any.rail", "seam.void.any", "seam.hedge.any"), girder
        ),
        "seam.road.road": seams.dashes(YELLOW),
        "bush": props(
            [barrel(_RUST), crate(mix(TEAL, SLATE, 0.4), line("M-6 0V9M0 0V9M6 0V9", INK, 1, 0.5))]
        ),
        "rock": alone(works_wall),
        **joined("rock", works_wall),
        "patch": Drawing(32, 32, [[deck]], 3),
        "hole": hole(_PLATE, _OOZE),
        **finish(dark(GREEN, 0.1), _exit(), beacon),
        **homes(_PLATE, TEAL),
        "weather.steam": weather.steam(),
        "weather.sparks": weather.sparks(),
    }
