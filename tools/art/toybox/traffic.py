"""What drives through the four worlds."""

from collections.abc import Sequence
from dataclasses import replace

from tools.art.sheet import Drawing
from tools.art.toybox.furniture import barrel
from tools.art.toybox.paint import (
    flat,
    glow,
    layers,
    line,
    loop,
    move,
    rod,
    solid,
    stripes,
    within,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LAMPLIGHT,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SAND,
    SILVER,
    SKINS,
    SLATE,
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
from tools.art.toybox.shapes import (
    SIDES,
    blob,
    box,
    cloud,
    oval,
    polar,
    polygon,
    polyline,
    wave,
)
from tools.art.toybox.vehicles import GLASS, cab, car, coachwork, rolling, wheel


def _driver(coat: str, hat: str, reach: float = 7) -> str:
    """Seated at the origin, with a hand out in front."""
    return layers(
        solid(box(-3.8, -8.5, 7.4, 10, 3.2), coat, depth=1, edge=0.6),
        rod(f"M0 -5.5L{reach} -3.4", dark(coat, 0.12), 2.2, 0.5),
        solid(oval(1, -11.4, 3.6), SKINS[1], flat(oval(2.8, -10.8, 0.6), INK), depth=0.5, edge=0.6),
        solid("M-3 -11.6Q-3 -16 1 -16T5 -12.6H6.4V-11.8Z", hat, depth=0.6, edge=0.5),
    )


def _tractor(colour: str) -> list[str]:
    straw = line("M-25 -9h5M-19 -6h5M-26 -2h4M-17 -11h4M-20 0h6", dark(GOLD, 0.2), 0.7)
    body = layers(
        rod("M-10 6H2", SLATE, 1.6),
        solid(
            box(-28, -14, 19, 17, 5), light(GOLD, 0.3), straw, line("M-23 -15V3M-14 -15V3", WOOD)
        ),
        solid(box(-29, 0, 21, 7.5, 1), WOOD, line("M-29 3.6H-8", dark(WOOD), 0.7), depth=1),
        solid(box(-2, -10, 13, 8, 3), TYRE, depth=0.8),
        coachwork(
            9,
            19.5,
            -7,
            0,
            colour,
            line("M23 2V7M25.4 2V7", INK, 1),
            flat(oval(27, -3, 1.2, 1.8), CREAM),
        ),
        rod("M20 -5V-14", SLATE, 2, 0.6),
        move(_driver(BLUE, SAND), x=4, y=-2),
        solid("M-5 4A9.5 9.5 0 0 1 13 1V6H-5Z", colour, depth=1),
    )
    return [
        layers(
            move(body, y=-0.4 * spin),
            wheel(-19, spin, 3.8),
            wheel(4, spin, 7.2, YELLOW),
            wheel(23, spin, 4.2, YELLOW),
        )
        for spin in range(3)
    ]


def _bicycle(colour: str, coat: str) -> list[str]:
    def draw(phase: float) -> str:
        pedal = complex(-0.5, 6.5) + polar(2.4, phase * 360)
        spokes = line("M-4.4 0H4.4M0 -4.4V4.4", SILVER, 0.5)
        wheels = (
            move(rod(oval(0, 0, 5.2), TYRE, 1.7, 0.4), spokes, x=side * 8.4, y=6, turn=phase * 90)
            for side in SIDES
        )
        return layers(
            wheels,
            rod("M-8.4 6L-3.6 -1H5.6L-0.5 6.5ZM8.4 6L5 -5H3", colour, 1.5, 0.5),
            solid(box(7, -6, 6.4, 5.4, 1.2), SAND, depth=0.8, edge=0.5),
            move(_driver(coat, RED), x=-3, y=-2, turn=8),
            rod(polyline([-3 - 1j, pedal / 2 + 2.5 - 1j, pedal]), SLATE, 2.4, 0.5),
        )

    return loop(draw, 4)


def _plough() -> list[str]:
    grit = solid(blob("-26,-6 -20,-13 -10,-15 0,-12 5,-6"), SAND, depth=1)
    chevrons = within(box(-29, 1, 37, 4), stripes(WHITE, RED))
    blade = polygon("21,-13 26,-12 30,11.5 23,11.5", 1.5)
    body = layers(
        move(cab(ORANGE), x=-7),
        coachwork(-29, 34, -10, -3, ORANGE, chevrons),
        grit,
        solid(box(9.5, -14.5, 4, 4, 1.4), YELLOW, depth=0.5, edge=0.5),
        solid(blade, YELLOW, stripes(YELLOW, INK), depth=1.2),
    )
    spray = [
        layers(
            move(
                solid(cloud(6, 2.6 - n * 0.5), WHITE, depth=0.5, edge=0.25),
                x=29.5,
                y=9 - n * 5 - spin * 1.6,
            )
            for n in range(4)
        )
        for spin in range(3)
    ]
    return [
        frame + snow for frame, snow in zip(rolling(body, (-23, -15, 12), 3.7), spray, strict=True)
    ]


def _scarf(colour: str, phase: float) -> str:
    return rod(f"M2 -8H-2q-3 {wave(phase) * 2 - 1} -7 {-wave(phase) * 1.6 - 1}", colour, 2, 0.45)


def _sledge(coat: str, wool: str) -> list[str]:
    sledge = layers(
        rod("M-13 10.6H9Q14.5 10.6 13 4M-8 10V6M5 10V6", RED, 1.6, 0.6),
        solid(box(-13, -2, 24, 9, 2), WOOD, line("M-13 1H11M-13 4H11", dark(WOOD), 0.6), depth=1),
        rod("M-2 1.4L4 -0.6L9 2", SLATE, 3, 0.5),
    )
    bobble = solid(oval(0, -16.4, 1.6), WHITE, depth=0, edge=0.4)
    return loop(
        lambda phase: (
            sledge + move(_driver(coat, wool), bobble, _scarf(wool, phase), x=-4, y=2, turn=-6)
        ),
        4,
    )


def _snowmobile(colour: str) -> list[str]:
    hood = "M-13 -1H0L4 -5Q13 -3 14.4 5L10 7H-13Z"
    body = layers(
        solid(
            box(-14, 4.5, 17, 7, 3.5),
            TYRE,
            (flat(oval(x, 8, 1.5), STEEL) for x in (-10.5, -5.5, -0.5)),
            depth=0,
        ),
        rod("M7 6L8 10.8M4 10.8H12L14.6 8.6", SILVER, 1.3, 0.55),
        solid(polygon("3,-4 2,-10 5,-9 8,-3", 1), CYAN, depth=0, edge=0.5),
        solid(hood, colour, line("M-13 3.4H14", WHITE, 1.4), flat(oval(12, 0.6, 1.6), CREAM)),
    )
    return loop(
        lambda phase: move(
            body,
            move(_driver(SLATE, colour), _scarf(YELLOW, phase), x=-5, turn=14),
            y=wave(phase) * 0.4,
        ),
        3,
    )


def _forklift(load: str) -> list[str]:
    body = layers(
        rod("M5 -13V9.4H14.4", SLATE, 1.8, 0.6),
        load,
        move(_driver(BLUE, WHITE, 5), x=-4.5, y=0.5, size=0.85),
        coachwork(-14, 17, -3, 1.5, YELLOW, within(box(-14, 2, 6, 7), stripes(YELLOW, INK))),
        rod("M-10 -2V-14H0L2.6 -2", TYRE, 1.3, 0.4),
        solid(box(-11.5, -16.5, 13, 3.6, 1.2), YELLOW, depth=0.7, edge=0.6),
        solid(oval(-12, -5, 1.8), RED, depth=0.4, edge=0.5),
    )
    return rolling(body, (-9.5, 0), 3.4)


def _robot(colour: str) -> list[str]:
    def draw(phase: float) -> str:
        snap = 2 + wave(phase) * 1.4
        rollers = (
            move(
                flat(oval(0, 0, 1.8), STEEL),
                line("M-1.4 0H1.4", INK, 0.6),
                x=x,
                y=8.2,
                turn=phase * 180,
            )
            for x in (-9, -3, 3, 9)
        )
        visor = flat(box(-3, -12.4, 10, 4.4, 2), INK) + flat(oval(3.4, -10.2, 2.2, 1.4), RED)
        return layers(
            solid(box(-13, 4.6, 26, 7.2, 3.6), TYRE, rollers, depth=0),
            rod("M-3 -14V-17", SILVER, 0.9, 0.4),
            solid(oval(-3, -17.4, 1.4), RED, depth=0, edge=0.4),
            solid(
                box(-10.5, -6, 18, 11.5, 2.5),
                colour,
                line("M-8 -2h3M-8 1h3", dark(colour, 0.5), 0.9),
            ),
            move(solid(box(-7.5, -15, 14.5, 9.4, 3), SILVER, visor, depth=1), y=wave(phase) * 0.5),
            rod(
                f"M0 -1H8.6M14 {-1 - snap}Q9 {-3 - snap} 8.6 -1Q9 {1 + snap} 14 {snap - 1}",
                SILVER,
                1.7,
                0.55,
            ),
        )

    return loop(draw, 4)


def _saw(phase: float) -> str:
    teeth = [polar(radius, n * 30 + lag) for n in range(12) for radius, lag in ((10, 0), (14, 24))]
    blade = move(
        solid(polygon(teeth), SILVER, depth=0),
        line("M8 0A8 8 0 0 1 0 8M-8 0A8 8 0 0 1 0 -8", WHITE, 1.2),
        turn=phase * 30,
    )
    return blade + solid(oval(0, 0, 5), RED, flat(oval(0, 0, 1.8), INK), depth=1)


def _taxi() -> list[str]:
    checks = layers(flat(box(n * 1.5, 4 + n % 2 * 1.5, 1.5, 1.5), INK) for n in range(-9, 9))
    sign = glow(-2.5, -10, 6, LAMPLIGHT) + solid(
        box(-6, -13, 7, 4.4, 1.2), WHITE, line("M-4.4 -10.8h3.8", RED, 1), depth=0, edge=0.5
    )
    return car(YELLOW, paint=checks, rack=sign)


def lit_window(x: float, y: float, width: float, height: float = 5, *, rider: bool = False) -> str:
    head = flat(
        oval(x + width / 2, y + 2.6, 1.3) + oval(x + width / 2, y + height + 0.6, 2.3, 2),
        dark(WOOD, 0.5),
    )
    return solid(box(x, y, width, height, 1), LAMPLIGHT, head if rider else "", depth=0, edge=0.35)


def _bus(colour: str) -> list[str]:
    panes = layers(
        lit_window(x, y, 8, rider=(x + y) % 3 == 0) for x in range(-40, 31, 10) for y in (-9, -1)
    )
    screen = flat(box(40, -9, 4, 13, 1.4), mix(CYAN, BLUE, 0.3)) + flat(
        oval(43, 6.4, 1.2, 1.5), CREAM
    )
    hatches = layers(
        solid(box(x, -16.4, 11, 3.4, 1.2), CREAM, depth=0.6, edge=0.35) for x in (-32, -6, 20)
    )
    return rolling(
        coachwork(
            -44,
            88,
            -18,
            -11,
            colour,
            panes,
            screen,
            hatches,
            line("M-44 -2.5H39M-44 6H39", CREAM, 0.8),
        ),
        (-29, 28),
        3.9,
    )


def _scooter(colour: str, coat: str) -> list[str]:
    body = layers(
        solid(
            box(-14, -11, 8.4, 8.4, 1.2), RED, flat(oval(-9.8, -6.6, 2), CREAM), depth=1, edge=0.6
        ),
        solid("M-13 7Q-14 -2 -6 -2H-1V5H5L6 -6H9L11 3Q14 4 14 7.6H-13Z", colour, depth=1.2),
        move(_driver(coat, WHITE, 8), x=-2, y=-2),
        rod("M-2 -1.6L3 -0.6V4", SLATE, 2.4, 0.5),
        solid(oval(9.4, -6, 1.8), CREAM, depth=0, edge=0.5),
    )
    return rolling(body, (-8, 9.4), 3.3)


def _tram(spin: int) -> str:
    panes = layers(lit_window(x + 1.2, -5.6, 7.6, 7, rider=x % 30 == 5) for x in range(-35, 35, 10))
    skirt = flat(box(-50, 3, 100, 8), TEAL) + line("M-50 3H50", GOLD, 1)
    screens = layers(
        solid(box(side * 41 - 3.6, -6, 7.2, 8, 2), GLASS, depth=0, edge=0.3) for side in SIDES
    )
    roof = solid(
        box(-43, -15, 86, 7.4, 3.5), TEAL, line("M-40 -11.6H40", dark(TEAL), 0.8), depth=1, edge=0.5
    )
    return layers(
        solid(
            box(-44.4, -13, 88.8, 22.4, 6),
            CREAM,
            skirt,
            panes,
            screens,
            flat(oval(43, 5.6, 1.6), WHITE),
            depth=1,
        ),
        roof,
        (solid(box(x - 6, -14.4, 12, 4, 1), SILVER, depth=0.7, edge=0.35) for x in (0, -30)),
        rod("M26 -12L33 -15.4L27 -18M23 -18H31", SLATE, 0.9, 0.35),
        (wheel(x + side * 3.6, spin, 2.5) for x in (-30, 0, 30) for side in SIDES),
    )


def driven(width: int, variants: Sequence[Sequence[str]], fps: float = 12) -> Drawing:
    """Tall vehicles reach into the lane above."""
    lowered = [[move(frame, y=3.5) for frame in frames] for frames in variants]
    return Drawing(width, 34, lowered, 3, fps, turn="mirror", shadow=True, offset=(0, -3.5))


def drawings() -> dict[str, Drawing]:
    parcel = solid(box(6.6, -1, 8, 9, 1), SAND, line("M10.6 -1V8", WOOD, 1.4), depth=1, edge=0.6)
    drum = move(barrel(RED), x=10.6, y=2.6, size=0.42)
    tram = driven(90, [[_tram(spin) for spin in range(3)]])
    return {
        "tractor": driven(62, [_tractor(RED), _tractor(BLUE)], 9),
        "bicycle": driven(
            32, [_bicycle(TEAL, YELLOW), _bicycle(RED, WHITE), _bicycle(ORANGE, PINK)], 9
        ),
        "plough": driven(66, [_plough()]),
        "sledge": driven(32, [_sledge(BLUE, RED), _sledge(PINK, TEAL), _sledge(GREEN, ORANGE)], 9),
        "snowmobile": driven(32, [_snowmobile(RED), _snowmobile(PURPLE)]),
        "forklift": driven(32, [_forklift(parcel), _forklift(drum)]),
        "robot": driven(32, [_robot(TEAL), _robot(ORANGE)], 9),
        "saw": Drawing(30, 30, [loop(_saw, 3)], 3, 20, turn="mirror", shadow=True),
        "taxi": driven(32, [_taxi()]),
        "bus": driven(92, [_bus(RED), _bus(PURPLE)]),
        "scooter": driven(32, [_scooter(CYAN, PINK), _scooter(PINK, BLUE)]),
        "tram": replace(tram, fit="stretch", cap=30),
    }
