"""What stands in the way in the four worlds."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.obstacles import alone, block, courses, joined, props
from tools.art.toybox.paint import (
    flat,
    glow,
    layers,
    line,
    move,
    outline,
    rod,
    solid,
)
from tools.art.toybox.palette import (
    CREAM,
    GOLD,
    GREEN,
    ICE,
    INK,
    LAMPLIGHT,
    LIME,
    ORANGE,
    PINE,
    RED,
    SAND,
    SILVER,
    SLATE,
    SNOW,
    STEEL,
    TEAL,
    TYRE,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import blob, box, cloud, oval, polygon

_REED = "#dcc863"
_DRUMS = ("#5f7f8c", "#a8653c", "#7d8450", "#66688c", "#5f7f8c")
"""Dull, as bright colours are kept for switches and gates."""
_BRICK = "#b5533f"


def _reeds(left: int, right: int, variant: int) -> str:
    rows = [solid(box(left + 1, -8, right - left - 2, 21.5, 7), dark(PINE, 0.5), depth=1)]
    for foot, shade in ((-3, 0.42), (5, 0.2), (13, 0)):
        for x in range(left + 3, right - 1, 5):
            dice = Random(f"{x % 30} {foot} {variant * (abs(x) < 9)}")
            lean, tall = dice.uniform(-4, 4), dice.uniform(12, 17)
            lean = min(max(lean, left - x), right - x)
            colour = dark(mix(_REED, GREEN, dice.uniform(0, 0.4)), shade)
            blade = f"M-2.3 0Q-2.3 {-tall / 2} {lean} {-tall}Q2.3 {-tall / 2} 2.3 0Z"
            head = move(
                solid(box(-1.3, -3, 2.6, 7, 1.3), dark(WOOD, 0.1), depth=0.6, edge=0.45),
                x=lean,
                y=2 - tall,
                turn=lean * 4,
            )
            rows.append(
                move(
                    outline(blade, colour, 0.45),
                    flat(blade, colour),
                    line(f"M0 -1Q0 {-tall / 2} {lean * 0.7} {3 - tall}", light(colour), 0.5),
                    head if dice.random() < 0.25 else "",
                    x=x,
                    y=foot,
                )
            )
    return layers(rows)


def toadstool(colour: str = RED) -> str:
    spots = flat(oval(-1.4, -3.6, 0.7) + oval(1.4, -3, 0.6), WHITE)
    return rod("M0 1V-2", CREAM, 1.6, 0.45) + solid(
        "M-3.6 -1.6Q-3 -5.4 0 -5.4T3.6 -1.6Z", colour, spots, depth=0.5, edge=0.5
    )


def _stump(top: float, growth: str) -> str:
    bark = line("M-6 -2V9M-1 1V12M5 0V10", dark(WOOD, 0.5), 0.9)
    rings = (line(oval(0, top, 10 * share, 6 * share), WOOD, 0.6) for share in (0.3, 0.65))
    trunk = f"M-10 {top}V5Q-11 9 -14.5 11Q-9 13 -6 11Q-2 15 3 12Q9 14 14.5 11Q11 9 10 5V{top}Z"
    return layers(
        solid(trunk, dark(WOOD, 0.2), bark),
        solid(oval(0, top, 10, 6), SAND, rings, depth=0.6, edge=0.6),
        growth,
    )


def _pine(colour: str, size: float, lights: bool = False) -> str:
    def tier(y: float, half: float) -> str:
        bough = (
            f"M0 {y - 14}L{half} {y}Q{half / 2} {y + 3} 0 {y + 2}Q{-half / 2} {y + 3} {-half} {y}Z"
        )
        snow = flat(
            f"M-16 {y - 20}H16V{y - 5}q-4 3 -7 0q-3 4 -6 0q-3 4 -6 0q-3 3 -6 0q-3 2 -7 0Z", SNOW
        )
        baubles = (
            flat(oval(x * half, y - 0.6, 1.1), c)
            for x, c in ((-0.55, RED), (0, YELLOW), (0.55, RED))
            if lights
        )
        return solid(bough, colour, snow, baubles, depth=1)

    tree = layers(rod("M0 0V-6", dark(WOOD), 4.4), tier(-5, 14.6), tier(-12.5, 11.6), tier(-20, 8))
    return move(tree, y=11, size=size)


def _snowman(wool: str, hat: str) -> str:
    coal = flat(oval(-2.4, -10.4, 0.9) + oval(2.4, -10.4, 0.9) + oval(0, 3, 1) + oval(0, 7, 1), INK)
    return layers(
        rod("M-8 0L-14 -5M-12 -3.4l-3 0.4M8 0L14 -5M12 -3.4l3 0.4", dark(WOOD), 1, 0.4),
        solid(oval(0, 4.6, 10.6, 9), WHITE, depth=2.2),
        solid(oval(0, -9, 7, 6.4), WHITE),
        rod("M-5.6 -3.8Q0 -1 5.6 -3.8M4 -3l1.6 6", wool, 2.4, 0.5),
        coal,
        solid(polygon("-0.6,-9 6,-7 -0.6,-6.6"), ORANGE, depth=0, edge=0.35),
        hat,
    )


def _ice_wall(left: int, right: int, variant: int) -> str:
    blue = "#2f7fd6"
    sheen = line("M-9 -6l6 -9M-4 -6l3 -4.6", WHITE, 1.3, 0.85)
    top = courses(mix(blue, ICE, 0.3), (-19,), 22, (30,)) + move(sheen, x=variant * 5)
    return block(
        left, right, blue, dark(blue, 0.2), top, courses(dark(blue, 0.1), (3,), 11, (15, 15))
    )


def crate(colour: str, mark: str) -> str:
    frame = line(box(-11.4, -3.4, 22.8, 15.4), light(colour, 0.2), 2.6)
    boards = line("M-13 -12H13M-13 -8.4H13", dark(colour), 0.6)
    return layers(
        solid(box(-13, -16, 26, 29.5, 1.5), dark(colour, 0.25), mark, frame, depth=1),
        solid(box(-13, -16, 26, 11, 1.5), light(colour, 0.35), boards, depth=0.6, edge=0.35),
    )


def barrel(colour: str) -> str:
    hoops = line("M-11 -3Q0 3 11 -3M-11 5Q0 11 11 5", dark(colour, 0.45), 1.2) + line(
        "M-6.5 -8V13", light(colour, 0.6), 2, 0.6
    )
    lid = flat(oval(0, -10, 8.4, 4), dark(colour, 0.15)) + flat(oval(4, -10.4, 1.6, 1), SILVER)
    return solid("M-11 -10V8A11 5.6 0 0 0 11 8V-10Z", colour, hoops) + solid(
        oval(0, -10, 11, 5.8), light(colour), lid, depth=0, edge=0.6
    )


def works_wall(left: int, right: int, variant: int) -> str:
    mains = rod(f"M{left + 5} -13H{right - 5}", "#d98a4a", 4, 0.6) + line(
        f"M{left + 5} -14H{right - 5}", CREAM, 0.8, 0.6
    )
    fittings = (
        solid(oval(0, -11, 4.6), WHITE, line("M0 -11l2 -2.4", RED, 0.9), depth=0.6),
        rod(oval(0, -12, 4) + "M-4 -12H4M0 -16V-8", SAND, 1.3, 0.5),
        solid(box(-8, -7.5, 16, 8, 1), SLATE, line("M-6 -5H6M-6 -2H6", INK, 1), depth=0, edge=0.4),
    )
    top = courses(dark(STEEL, 0.35), (-19,), 22, (30,)) + mains + fittings[variant - 1]
    return block(
        left, right, TYRE, dark(_BRICK), top, courses(_BRICK, (3, 6.7, 10.4), 3.7, (10, 10, 10))
    )


def _bin(colour: str, litter: str = "") -> str:
    ribs = line("M-5.5 -4L-4.6 11M0 -3V12M5.5 -4L4.6 11", dark(colour, 0.35), 1.1)
    return layers(
        solid("M-10.6 -8L-9 10Q0 15.6 9 10L10.6 -8Z", colour, ribs),
        solid(
            oval(0, -9, 12, 5.6),
            light(colour, 0.25),
            line(oval(0, -9.4, 8, 3.2), dark(colour), 0.6),
            depth=1,
        ),
        rod("M-3 -10Q0 -14 3 -10", SILVER, 1.3, 0.5),
        litter,
    )


def _fence(left: int, right: int, variant: int) -> str:
    iron = light(SLATE, 0.3)
    bars = range(left + 3, right - 1, 6)
    poster = solid(
        box(-6, -9, 12, 11, 0.6),
        ("#ff7ab8", CREAM, TEAL)[variant],
        line("M-3.6 -6H3.6M-3.6 -3.4H2M-3.6 -1H3", INK, 0.9),
        depth=0,
        edge=0.4,
    )
    leaves = (
        move(
            solid(cloud(7, 5.6, x % 30 * 9), dark(PINE, 0.1 + y / -80), depth=1, edge=0.5), x=x, y=y
        )
        for y in (-11, -3)
        for middle in range(left + 7, right - 5, 15)
        for x in (middle - 0.5, middle + 1.5)
    )
    return layers(
        flat(box(left + 2, -12, right - left - 4, 20, 3), dark(PINE, 0.55)),
        leaves,
        rod("".join(f"M{x} 6V-13" for x in bars) + f"M{left + 2} -9H{right - 2}", iron, 1.3, 0.55),
        (
            move(solid(polygon("-1.6,0 0,-3.6 1.6,0"), GOLD, depth=0, edge=0.4), x=x, y=-12.6)
            for x in bars
        ),
        solid(
            box(left + 0.8, 4, right - left - 1.6, 10, 1.5),
            dark(_BRICK),
            courses(_BRICK, (6, 10), 4, (10, 10, 10)),
            flat(box(left, 4, right - left, 2.6), SILVER),
            depth=0.8,
        ),
        move(poster, turn=5) if variant == 2 else "",
    )


def _lamp() -> str:
    iron = light(SLATE, 0.25)
    return layers(
        solid(oval(0, 9, 10, 4.8), light(STEEL, 0.2), depth=1.4),
        solid("M-5 9Q0 12 5 9L2.4 1H-2.4Z", iron, depth=0.8),
        rod("M0 2V-12", iron, 2.4),
        glow(0, -16, 11, LAMPLIGHT, 0.9),
        solid(
            polygon("-3.4,-10.6 -5.6,-19 5.6,-19 3.4,-10.6", 0.8),
            "#fff3c0",
            line("M0 -19V-10", GOLD, 0.6),
            depth=0,
            edge=0.7,
        ),
        solid(polygon("-7,-19 0,-24 7,-19", 0.8), iron, depth=0.6, edge=0.6),
    )


def drawings() -> dict[str, Drawing]:
    moss = solid(blob("-10,-3 -5,-1 -4,4 -7,3 -10,6"), mix(GREEN, LIME, 0.4), depth=0.5, edge=0)
    topper = solid(
        "M-7 -14H-4.4V-21H4.4V-14H7V-12.6H-7Z",
        TYRE,
        flat(box(-5, -16, 10, 1.8), RED),
        depth=0,
        edge=0.5,
    )
    woolly = solid(
        "M-6.6 -12Q-6 -19 0 -19T6.6 -12Z", TEAL, line("M-7 -13H7", WHITE, 1.6), depth=0.6, edge=0.6
    )
    sack = solid(blob("5,12 5,6 9,3 9,0 12,0.6 11.6,3 15,7 14,12.6"), TYRE, depth=1, edge=0.6)
    arrows = line("M-4 9V1M-6.4 3.4L-4 1L-1.6 3.4M4 9V1M1.6 3.4L4 1L6.4 3.4", dark(WOOD, 0.7), 1.2)
    brace = line("M-11 -3L11 12M11 -3L-11 12", light(WOOD, 0.2), 2.6)
    found = {
        "stump": props(
            [
                _stump(-6, moss),
                _stump(-9, move(toadstool(), x=9, y=11)),
                _stump(
                    -4, move(toadstool(ORANGE), x=-9, y=11) + move(toadstool(ORANGE), x=3, y=-4)
                ),
            ]
        ),
        "pine": props(
            [
                _pine(PINE, 1),
                _pine(dark(PINE, 0.2), 1.1),
                _pine(mix(PINE, TEAL, 0.2), 0.94),
                _pine(PINE, 1.05, True),
                move(_pine(dark(PINE, 0.1), 1.02), x=-2, y=-3),
                move(_pine(mix(PINE, GREEN, 0.4), 0.9), x=2, y=1),
                move(_pine(dark(PINE, 0.3), 1.08), x=1, y=-1, turn=3),
            ],
            7,
        ),
        "snowman": props([_snowman(RED, topper), _snowman(ORANGE, woolly)], 6),
        "box": props([crate(WOOD, brace), crate(light(WOOD, 0.15), arrows)]),
        "barrel": props(
            [move(barrel(colour), x=n % 3 - 1, y=-(n % 2)) for n, colour in enumerate(_DRUMS)]
        ),
        "bin": props(
            [_bin(light(STEEL, 0.15)), _bin(mix(TEAL, PINE, 0.6), sack), _bin(STEEL, sack)]
        ),
        "lamp": props([_lamp()], 8),
    }
    for name, run in {
        "reeds": _reeds,
        "ice_block": _ice_wall,
        "brick_wall": works_wall,
        "fence": _fence,
    }.items():
        found |= {name: alone(run), **joined(name, run)}
    return found
