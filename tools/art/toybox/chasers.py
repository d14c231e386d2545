"""What comes up the board from behind: a tile for its body, and a strip for its front."""

from collections.abc import Callable
from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.ground import fill, patch
from tools.art.toybox.paint import (
    faded,
    flat,
    glow,
    layers,
    line,
    loop,
    move,
    outline,
    rod,
    solid,
    stripes,
    within,
    wrapped,
)
from tools.art.toybox.palette import (
    CREAM,
    CYAN,
    INK,
    LAMPLIGHT,
    ORANGE,
    PURPLE,
    RED,
    SILVER,
    SLATE,
    SNOW,
    STEEL,
    TYRE,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import SIDES, box, cloud, oval, polar, polygon, polyline, wave

_WIDTH = 180
_DEPTH = 48
_REACH = 7
"""How far the picture's top is ahead of the deadly line, which is at y = 0."""
_MURK = "#1f6f9e"
_DRIFT = "#7f9bd0"
_THUNDER = mix(SLATE, PURPLE, 0.22)
_ROAD = "#24223a"


def _billows(phase: float, y: float, radius: float, colour: str, count: int) -> str:
    dice, puffs = Random(y), []
    for n in range(count):
        swell = wave(phase + dice.random())
        shape = cloud(
            7, radius * dice.uniform(0.8, 1.15) + swell * 0.8, dice.uniform(0, 50) + swell * 6
        )
        puffs.append(
            (
                shape,
                (n + dice.uniform(0, 0.4)) * _WIDTH / count - _WIDTH / 2,
                y + dice.uniform(-2, 2) + swell,
            )
        )
    edges = (move(outline(shape, colour, 0.6), x=x, y=down) for shape, x, down in puffs)
    bodies = (
        move(solid(shape, colour, depth=radius / 5, edge=0), x=x, y=down)
        for shape, x, down in puffs
    )
    return wrapped(_WIDTH, edges) + wrapped(_WIDTH, bodies)


def _below(y: float, colour: str) -> str:
    return flat(box(-_WIDTH, y, 2 * _WIDTH, _DEPTH), colour)


def _flood(phase: float) -> str:
    def crest(y: float, colour: str, shift: float) -> str:
        curls = "q9 1 15 -7q6 8 15 7" * 10
        shape = f"M{-165 + shift} {y}{curls}V60H-165Z"
        return line(shape, CREAM, 2.6, 0.85) + flat(shape, colour)

    branch = move(rod("M-9 0H9M2 0l4 -4", WOOD, 2.4), x=30, y=15, turn=wave(phase) * 14 - 15)
    return layers(
        _below(6, light(CYAN, 0.6)),
        _billows(phase, 4, 6, WHITE, 18),
        crest(14, mix(_MURK, CYAN, 0.45), phase * 30),
        branch,
        crest(26, mix(_MURK, CYAN, 0.2), 30 - phase * 30),
        crest(38, _MURK, phase * 30),
    )


def _avalanche(phase: float) -> str:
    ski = move(rod("M-8 0H7l2 -2", RED, 1.8), x=-30, y=12, turn=wave(phase) * 15 - 60)
    return layers(
        _below(10, _DRIFT),
        # Its shadow runs ahead of it, which shows it against the snow.
        move(faded(0.75, _billows(phase, 8, 10, dark(_DRIFT, 0.6), 12)), y=-2),
        move(_billows(phase, 8, 10, WHITE, 12), y=2),
        ski,
        _billows(phase, 22, 11, mix(SNOW, _DRIFT, 0.45), 10),
        _billows(phase, 35, 9, _DRIFT, 11),
        _below(38, _DRIFT),
    )


def _storm(phase: float) -> str:
    bolt = solid(polygon("1,-9 -5,2 -0.6,2 -2,10 5,-2 0.6,-2 4,-9"), YELLOW, depth=0, edge=0.6)
    bolts = (
        move(glow(0, 0, 12, YELLOW, 0.4), bolt, x=x, y=17 + wave(phase + x / 70), turn=x / 5)
        for x in (-50, 35)
    )
    return layers(
        _below(10, _THUNDER),
        _billows(phase, 8, 10, light(_THUNDER, 0.4), 12),
        _billows(phase, 22, 11, light(_THUNDER, 0.16), 10),
        bolts,
        _billows(phase, 35, 9, _THUNDER, 11),
        _below(38, _THUNDER),
    )


def _shredder(phase: float) -> str:
    teeth = [polar(radius, n * 45 + lag) for n in range(8) for radius, lag in ((9, 0), (14, 36))]
    cutter = solid(polygon(teeth), SILVER, flat(oval(0, 0, 4), RED), depth=0)
    lamps = (
        glow(x, 31, 8, RED) + solid(oval(x, 31, 3), light(RED, 0.2), depth=0.6)
        for x in (-60, 0, 60)
    )
    return layers(
        _below(8, INK),
        wrapped(
            _WIDTH,
            (
                move(cutter, x=x, y=9 + n % 2 * 2, turn=phase * 45 * (n % 2 * 2 - 1))
                for n, x in enumerate(range(-90, 90, 18))
            ),
        ),
        _below(22, TYRE),
        within(box(-100, 14, 200, 9), stripes(YELLOW, INK, 100)),
        line("M-100 14H100M-100 23H100", INK, 1.2),
        lamps,
    )


def _sweeper(phase: float) -> str:
    bristles = line("".join(polyline([0, polar(9, n * 20)]) for n in range(18)), YELLOW, 1.2)
    brush = (
        flat(oval(0, 0, 9.4), dark(ORANGE, 0.5)) + bristles + solid(oval(0, 0, 3), STEEL, depth=0.6)
    )
    screen = solid(
        box(-15, 11, 30, 7, 2),
        mix(CYAN, INK, 0.45),
        line("M-9 17l4 -5M-4 17l4 -5", WHITE),
        depth=0,
        edge=0.4,
    )
    van = layers(
        (move(brush, x=side * 19, y=5, turn=side * phase * 20) for side in SIDES),
        move(brush, y=4, turn=phase * 20),
        solid(box(-25, 6, 50, 34, 6), WHITE, flat(box(-25, 28, 50, 12), ORANGE), screen),
        (solid(oval(side * 20, 10, 2.6, 2), LAMPLIGHT, depth=0, edge=0.4) for side in SIDES),
        glow(0, 23, 9, ORANGE),
        solid(oval(0, 23, 3), ORANGE, depth=0.6),
    )
    return layers(_below(8, _ROAD), (move(van, x=x) for x in (-60, 0, 60)))


def _chaser(name: str, front: Callable[[float], str], colour: str) -> dict[str, Drawing]:
    swirls = (
        move(flat(patch(n, 22, 5), light(colour, 0.08)), x=n * 47 % 130 - 65, y=n * 9 - 22)
        for n in range(6)
    )
    middle = _DEPTH / 2 - _REACH
    frames = loop(lambda phase: move(front(phase), y=-middle), 4)
    return {
        name: Drawing(_WIDTH, 60, [[layers(fill(colour), swirls)]], 1, fit="tile"),
        f"{name}.front": Drawing(_WIDTH, _DEPTH, [frames], 2, 8, fit="tile", offset=(0, middle)),
    }


def drawings() -> dict[str, Drawing]:
    return (
        _chaser("flood", _flood, _MURK)
        | _chaser("avalanche", _avalanche, _DRIFT)
        | _chaser("thunder", _storm, _THUNDER)
        | _chaser("shredder", _shredder, TYRE)
        | _chaser("sweeper", _sweeper, _ROAD)
    )
