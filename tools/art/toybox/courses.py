"""A derby's five courses. Each has a horizon, a far side, a track and a near verge."""

from collections.abc import Callable, Sequence
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.ground import WIDTH, fill, flower, pebble, scatter, tufts
from tools.art.toybox.paint import (
    Markup,
    flat,
    glow,
    layers,
    line,
    move,
    rod,
    shaded,
    solid,
    wrapped,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    INK,
    LAWN,
    LIME,
    ORANGE,
    PINE,
    PINK,
    PURPLE,
    RED,
    SAND,
    SILVER,
    SLATE,
    STEEL,
    TEAL,
    TYRE,
    WATER,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.racecourse import TURF, fan, grandstand, mown
from tools.art.toybox.scenery import boulders, bush, tree
from tools.art.toybox.shapes import box, cloud, oval, polygon, star, wave

_FAR, _SKY = 480, 110
_BEACH = mix(SAND, WOOD, 0.22)
_HEATH = mix("#77803f", PINE, 0.25)
_CHALK = mix(LAWN, LIME, 0.12)
_FLOODLIT = mix(PINE, "#16506a", 0.5)
_NIGHT = "#141238"


def _sky(*colours: str) -> str:
    return shaded(box(-_FAR / 2 - 2, -_SKY / 2 - 1, _FAR + 4, _SKY + 2), *colours)


def _ridge(y: float, rise: float, humps: int, shift: float, colour: str) -> str:
    """Whole waves, so that its two ends meet."""
    tops = (
        f"{x} {y + rise * (wave(humps * x / _FAR + shift) + 0.4 * wave(5 * x / _FAR)):.1f}"
        for x in range(-248, 249, 4)
    )
    return flat(f"M-248 60L{'L'.join(tops)}V60Z", colour)


def _clouds(colour: str, opacity: float = 0.9) -> str:
    puff = oval(0, 0, 24, 6) + oval(-8, -5, 10, 7) + oval(6, -7, 12, 9)
    spots = ((-170, -14, 1), (-40, -30, 0.7), (70, -8, 0.8), (185, -26, 1.1))
    return layers(move(flat(puff, colour, opacity), x=x, y=y, size=size) for x, y, size in spots)


def _along(y: float, size: float, things: Sequence[tuple[float, str]]) -> str:
    return layers(move(thing, x=x, y=y, size=size) for x, thing in things)


def _windmill() -> str:
    sail = solid(box(2, -3.5, 19, 5), CREAM, line("M8 -4v6M14 -4v6", WOOD, 0.6), depth=0, edge=0.4)
    return layers(
        solid(polygon("-9,22 -5,-6 5,-6 9,22"), WHITE, flat(box(-2, 14, 4, 8), WOOD), edge=0.5),
        solid("M-6 -6Q0 -17 6 -6Z", RED, edge=0.5),
        (move(sail, y=-7, turn=turn) for turn in (25, 115, 205, 295)),
    )


def _lighthouse() -> str:
    bands = flat(box(-9, -4, 18, 7) + box(-9, 10, 18, 7), RED)
    return layers(
        flat(oval(0, 25, 24, 6), SLATE),
        solid(polygon("-7,23 -4,-12 4,-12 7,23"), WHITE, bands, edge=0.5),
        solid(box(-3.5, -19, 7, 7), YELLOW, depth=0, edge=0.5),
        solid(polygon("-6,-19 0,-25 6,-19"), RED, depth=0, edge=0.5),
    )


def _yacht(colour: str) -> str:
    return (
        flat(polygon("0,-14 0,1 9,1"), WHITE)
        + flat(polygon("-1,-10 -1,1 -7,1"), colour)
        + flat(polygon("-8,2 10,2 7,5 -6,5"), TYRE)
    )


def _floodlight() -> str:
    lamps = (flat(oval(x, y, 2.2), WHITE) for x in (-7, 0, 7) for y in (-3, 3))
    mast = line("M-2 6L-4 70M2 6L4 70", STEEL, 1.2)
    return layers(glow(0, 0, 36, CREAM, 0.55), mast, flat(box(-12, -7, 24, 14, 2), STEEL), lamps)


def _park_horizon() -> str:
    trees = [(x, tree(mix(PINE, CYAN, 0.2))) for x in (-200, -178, -60, 40, 62, 84, 190)]
    return layers(
        _sky("#5db4f5", "#d5f1ff"),
        _clouds(WHITE),
        _ridge(26, 7, 2, 0, mix(LAWN, CYAN, 0.5)),
        _ridge(44, 4, 3, 0.3, mix(LAWN, CYAN, 0.2)),
        _along(42, 0.8, trees),
    )


def _sands_horizon() -> str:
    glints = (line(f"M{x} {28 + x * 7 % 23}h12", CYAN, 1, 0.7) for x in range(-232, 225, 19))
    return layers(
        _sky("#3fa9f5", "#c9f3ff", CREAM),
        glow(-110, -12, 34, YELLOW) + flat(oval(-110, -12, 11), CREAM),
        _clouds(WHITE, 0.8),
        shaded(box(-242, 20, 484, 37), dark(WATER, 0.1), mix(WATER, TEAL, 0.6)),
        glints,
        _along(26, 1, [(-190, _yacht(RED)), (-20, _yacht(YELLOW)), (30, _yacht(PINK))]),
        move(_lighthouse(), x=140, y=6),
    )


def _moor_horizon() -> str:
    stones = flat(box(-16, -14, 7, 18, 2) + box(2, -14, 7, 18, 2) + box(-19, -19, 31, 6, 2), SLATE)
    return layers(
        _sky("#6f7799", "#b9b3cf", "#e6d7cd"),
        _clouds("#596080", 0.7),
        _ridge(12, 11, 2, 0.1, mix(PURPLE, STEEL, 0.75)),
        _ridge(30, 7, 3, 0.5, mix(PURPLE, SLATE, 0.68)),
        move(stones, x=80, y=36),
        _ridge(46, 3, 2, 0.8, mix(_HEATH, SLATE, 0.4)),
    )


def _downs_horizon() -> str:
    return layers(
        _sky("#7c9cf0", "#ffd9c0", "#ffe9a8"),
        _clouds("#fff0e0"),
        _ridge(16, 10, 2, 0.6, mix(LAWN, "#b9c8f0", 0.55)),
        _ridge(32, 8, 3, 0.1, mix(YELLOW, LAWN, 0.45)),
        _along(16, 1.1, [(-120, _windmill()), (130, _windmill())]),
        _ridge(44, 5, 2, 0.35, light(_CHALK, 0.12)),
    )


def _night_horizon() -> str:
    dice = Random(4)
    stars = [
        flat(oval(dice.uniform(-238, 238), dice.uniform(-54, 25), dice.uniform(0.4, 0.9)), CREAM)
        for _ in range(70)
    ]
    towers = [flat(box(x, dice.uniform(22, 44), 21, 40), "#221f52") for x in range(-240, 240, 20)]
    windows = [
        flat(box(dice.randrange(-238, 236, 5), dice.randrange(44, 55, 4), 2, 2), YELLOW, 0.8)
        for _ in range(60)
    ]
    moon = glow(0, -10, 26, CREAM, 0.4) + flat(oval(0, -10, 9), CREAM)
    lights = _along(2, 1, [(-120, _floodlight()), (120, _floodlight())])
    return layers(_sky(_NIGHT, "#3a2f7a"), stars, moon, towers, windows, lights)


def _rail(y: float, colour: str = WHITE) -> str:
    posts = (rod(f"M{x} {y + 1}v7", colour, 1.8, 0.4) for x in range(-105, 120, 30))
    return layers(posts, solid(box(-130, y - 0.6, 260, 2.8), colour, depth=0.7, edge=0.45))


def _onlookers(frame: int, places: Sequence[float]) -> str:
    dice = Random(len(places))
    return layers(move(fan(dice, frame), x=x, y=24, size=1.15) for x in places)


def _hut(colour: str) -> str:
    planks = (flat(box(x, -14, 4, 30), WHITE) for x in (-10, -2, 6))
    return layers(
        solid(polygon("-14,14 -14,-6 0,-15 14,-6 14,14"), colour, planks, depth=0.8, edge=0.5),
        solid(box(-4, -1, 8, 15), dark(colour, 0.3), depth=0, edge=0.4),
        rod("M-16 -5L0 -16L16 -5", dark(colour, 0.2), 2.4, 0.5),
    )


def _parasol(colour: str) -> str:
    gores = flat("M0 -12L-5 0H5Z", WHITE)
    top = solid("M-14 0Q-12 -12 0 -12T14 0Z", colour, gores, depth=0.8, edge=0.5)
    return move(rod("M0 0V17", CREAM, 1.2, 0.4), top, turn=-10)


def _sheep() -> str:
    return layers(
        line("M-4 3v5M4 3v5", TYRE, 1.5),
        move(solid(cloud(9, 6), WHITE, depth=1, edge=0.5), stretch=1.15),
        solid(oval(7.5, -2, 3, 2.6), TYRE, depth=0, edge=0.4),
        flat(oval(8.4, -2.6, 0.7), WHITE),
    )


def _heather() -> list[str]:
    return [
        layers(flat(oval(x, y, 2.6, 2), colour) for x, y in ((-3, 1), (3, 1), (0, -1)))
        for colour in (mix(PURPLE, SLATE, 0.3), mix(PINK, PURPLE, 0.6))
    ]


def _stone_wall(y: float) -> str:
    dice = Random(2)
    stones = [
        solid(
            box(x + row * 6, y + row * 6, 12, 6.4, 2.4),
            mix(STEEL, SILVER, dice.uniform(0, 0.5)),
            depth=0.8,
            edge=0.4,
        )
        for row in (2, 1, 0)
        for x in range(-120, 120, 12)
    ]
    return wrapped(WIDTH, stones)


def _sands_side(frame: int) -> str:
    surf = "M-140 -30" + "q10 7 20 0" * 14
    return layers(
        fill(SAND),
        flat(f"{surf}V-50H-140Z", mix(WATER, TEAL, 0.6)),
        move(line(surf, WHITE, 2.6), y=frame),
        _along(-2, 1.1, [(-98, _hut(RED)), (-62, _hut(BLUE)), (-26, _hut(TEAL))]),
        _along(-4, 1, [(34, _parasol(ORANGE)), (86, _parasol(PINK))]),
        _onlookers(frame, (-80, -6, 8, 20, 52, 64, 104)),
        _rail(34),
    )


def _moor_side(frame: int) -> str:
    rocks = boulders(STEEL, _HEATH)
    return layers(
        fill(mix(_HEATH, SLATE, 0.4)),
        move(scatter(Random(1), 60, 26, _heather()), y=-10),
        _along(-16, 0.9, [(-70, rocks[0]), (60, rocks[1])]),
        _along(-8, 0.9, [(-10, _sheep()), (100, _sheep())]),
        move(_onlookers(frame, (-100, -86, -40, 22, 36, 50)), y=-7),
        _stone_wall(23),
    )


def _downs_side(frame: int) -> str:
    grass = light(_CHALK, 0.12)
    bale = solid(oval(0, 0, 8), YELLOW, line("M0 0a2 2 0 1 1 3 2a5 5 0 1 1 2 -6", WOOD), edge=0.5)
    return layers(
        fill(grass),
        scatter(Random(3), 70, 38, [*tufts(grass), flower(WHITE)]),
        _along(-18, 1.2, [(-90, tree(PINE)), (70, tree(LAWN, flat(oval(0, 0, 1.3), RED)))]),
        _along(-20, 0.9, [(-36, _sheep()), (14, _sheep())]),
        _along(0, 1, [(-12, _sheep()), (102, bale), (-56, bale)]),
        _onlookers(frame, (-106, -92, -78, 28, 42, 56, 70, 84)),
        _rail(34, light(WOOD, 0.3)),
    )


def _night_side(frame: int) -> str:
    bulbs = (glow(x, -27, 7, YELLOW) + flat(oval(x, -27, 1.5), CREAM) for x in range(-120, 121, 15))
    return layers(grandstand(frame), flat(box(-130, -44, 260, 88), _NIGHT, 0.42), bulbs, _rail(34))


def _sand(dice: Random) -> str:
    ripples = [line("M-9 0q4.5 -2.4 9 0t9 0", dark(_BEACH, 0.12), 0.9)]
    return layers(
        fill(_BEACH),
        scatter(dice, 16, 20, ripples),
        scatter(dice, 14, 21, [pebble(CREAM), flat(oval(0, 0, 0.8), WOOD)]),
    )


def _heath(dice: Random) -> str:
    return fill(_HEATH) + scatter(dice, 110, 21, [*tufts(_HEATH), *tufts(light(_HEATH, 0.12))])


def _verge(ground: str, marks: Sequence[str], things: Markup, fence: str = WHITE) -> Drawing:
    shade = flat(box(-130, -33, 260, 5), INK, 0.18)
    markup = layers(
        fill(ground), scatter(Random(7), 70, 34, marks), shade, _rail(-39, fence), things
    )
    return Drawing(WIDTH, 80, [[markup]], scale=2, fit="tile")


def _verges() -> dict[str, Drawing]:
    lawn, heath, night = dark(TURF, 0.15), dark(_HEATH, 0.18), dark(_FLOODLIT, 0.35)
    roses = [bush(PINE, flat(oval(0, 0, 1.6), colour)) for colour in (PINK, YELLOW)]
    starfish = solid(polygon(star(5, 7, 3), 1), ORANGE, depth=0.6, edge=0.5)
    pool = flat(oval(0, 0, 26, 9), dark(SAND, 0.2)) + flat(oval(0, 1, 23, 7), TEAL)
    rocks = boulders(STEEL, heath)
    lamp = glow(0, 0, 20, YELLOW, 0.5) + flat(oval(0, 0, 2.6), CREAM)
    blooms = [flower(colour) for colour in (WHITE, YELLOW, RED)]
    return {
        "": _verge(
            lawn, [*tufts(lawn), *blooms[:2]], _along(-6, 1.1, [(-70, roses[0]), (50, roses[1])])
        ),
        ".sands": _verge(
            SAND, [pebble(WHITE), pebble(PINK)], _along(-8, 1, [(-60, pool), (50, starfish)])
        ),
        ".moor": _verge(
            heath, _heather(), _along(-8, 1, [(-50, rocks[0]), (70, rocks[1])]), dark(WOOD, 0.1)
        ),
        ".downs": _verge(
            dark(_CHALK, 0.2), blooms, _along(-8, 1.3, [(20, _sheep())]), light(WOOD, 0.3)
        ),
        ".night": _verge(night, tufts(night), _along(-14, 1, [(-60, lamp), (60, lamp)])),
    }


def drawings() -> dict[str, Drawing]:
    horizons = {
        "": _park_horizon,
        ".sands": _sands_horizon,
        ".moor": _moor_horizon,
        ".downs": _downs_horizon,
        ".night": _night_horizon,
    }
    sides = {"sands": _sands_side, "moor": _moor_side, "downs": _downs_side, "night": _night_side}
    tracks: dict[str, Callable[[Random], str]] = {
        "sands": _sand,
        "moor": _heath,
        "downs": lambda dice: mown(dice, dark(_CHALK, 0.1)),
        "night": lambda dice: mown(dice, _FLOODLIT),
    }
    made = {f"verge{state}": verge for state, verge in _verges().items()}
    for state, horizon in horizons.items():
        made[f"horizon{state}"] = Drawing(_FAR, _SKY, [[horizon()]], scale=2, fit="tile")
    for course, side in sides.items():
        frames, track = [[side(0), side(1)]], [[tracks[course](Random(0))]]
        made[f"stand.{course}"] = Drawing(WIDTH, 84, frames, scale=2, fps=3, fit="tile")
        made[f"track.{course}"] = Drawing(WIDTH, 48, track, scale=2, fit="tile")
    return made
