"""Cars, racers, trucks and the train, seen from above and a little to the side."""

from collections.abc import Sequence

from tools.art.sheet import Drawing
from tools.art.toybox.paint import flat, layers, line, move, rod, solid
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SILVER,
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
from tools.art.toybox.shapes import SIDES, box, oval, polygon

GLASS = mix(BLUE, INK, 0.5)


def coachwork(left: float, width: float, top: float, eave: float, colour: str, *decals: str) -> str:
    """A box whose lit top ends at `eave`, above a darker side that reaches the axles."""
    lid = solid(box(left, top, width, eave - top, 2.5), light(colour, 0.2), depth=0.6, edge=0)
    return solid(box(left, top, width, 9 - top, 2.8), dark(colour, 0.1), lid, decals, depth=1)


def wheel(x: float, spin: int, radius: float = 3.1, hub: str = SILVER) -> str:
    spokes = line(f"M{-radius * 0.4} 0H{radius * 0.4}", dark(hub, 0.5), 0.6)
    tyre = solid(oval(0, 0, radius), TYRE, depth=0.6, edge=0.5)
    cap = move(flat(oval(0, 0, radius * 0.56), hub), spokes, turn=spin * 60)
    return move(tyre, cap, x=x, y=11.6 - radius)


def rolling(body: str, axles: Sequence[float], radius: float = 3.1) -> list[str]:
    return [
        layers(move(body, y=bounce), (wheel(x, spin, radius) for x in axles))
        for spin, bounce in enumerate((0, -0.25, -0.5))
    ]


def lamps(back: float, front: float) -> str:
    return layers(
        solid(oval(front - 1.2, y, 1.2, 1.8), CREAM, depth=0, edge=0.35)
        + flat(box(back, y - 1.4, 1.2, 2.8, 0.5), dark(RED, 0.15))
        for y in (-4.8, 1.6)
    )


def cabin(back: float, front: float, colour: str, *decals: str) -> str:
    """Glass all round under a roof, which runs from `back` to `front`."""
    rear, nose = back - 2.2, front + 5
    glass = polygon(f"{rear},3 {rear},-6.5 {back},-11 {front},-11 {nose},-6.5 {nose},3", 2)
    screen = flat(polygon(f"{front},-11 {nose},-6.5 {nose},3 {front},-2.5"), mix(CYAN, BLUE, 0.3))
    glint = line(f"M{front + 1.6} -6.5l1.8 2M{front + 1.6} -4l1.8 2", WHITE, 0.7, 0.85)
    pillars = f"M{back + 0.5} -3L{rear} 3M{front - 0.5} -3L{nose - 0.5} 3M{(back + front) / 2} -3V3"
    roof = box(back, -11.2, front - back, 9.4, 2.4)
    return layers(
        solid(glass, GLASS, screen, glint, line(pillars, colour, 1.1), depth=0, edge=0.55),
        solid(roof, light(colour, 0.2), decals, depth=0.9, edge=0.35),
    )


def car(colour: str, back: float = -7.5, paint: str = "", rack: str = "") -> list[str]:
    bonnet = solid(box(-14, -8, 28, 12, 4.5), light(colour, 0.12), depth=0.5, edge=0)
    body = solid(box(-14, -8, 28, 17, 4.5), dark(colour, 0.1), bonnet, paint, depth=1.1)
    bumpers = rod("M-13.6 7.2h1.4M12.2 7.2h1.4", SILVER, 1.5, 0.5)
    top = cabin(back, 2.5, colour)
    return rolling(layers(body, bumpers, lamps(-14, 14), top, rack), (-7.6, 7.6))


def _cars() -> list[list[str]]:
    checks = layers(flat(box(n * 1.5, 4 + n % 2 * 1.5, 1.5, 1.5), INK) for n in range(-9, 9))
    sign = solid(box(-4.2, -10.4, 3.4, 6.4, 1), WHITE, depth=0.9, edge=0.45)
    beacons = layers(
        solid(box(-4.2, y, 3.4, 3.6, 1.2), colour, depth=0.6, edge=0.45)
        for y, colour in ((-11, RED), (-7.2, BLUE))
    )
    board = solid(oval(-3.5, -7.4, 9, 2.6), CREAM, line("M-13 -7.4H6", RED, 1), depth=0.7, edge=0.5)
    sunroof = solid(box(-5, -9, 5, 4.6, 1.2), GLASS, depth=0.5, edge=0.2)
    case = solid(
        box(-7.5, -11, 7.5, 6.5, 1), WOOD, line("M-5.5 -12v8M-2 -12v8", GOLD), depth=1, edge=0.5
    )
    stripes = line("M-6.6 -8H1.6M-6.6 -5.4H1.6M9 -3H13M9 -0.6H13", WHITE, 1.2)
    return [
        car(RED, rack=stripes),
        car(YELLOW, paint=checks, rack=sign),
        car(WHITE, paint=flat(box(-15, 3.8, 30, 2.8), BLUE), rack=beacons),
        car(TEAL, -10.5, flat(box(-15, 4, 30, 6), CREAM), board),
        car(PINK, -6.5, rack=sunroof),
        car(ORANGE, -10, rack=case),
    ]


def _racer(colour: str, trim: str) -> list[str]:
    hull = polygon("-12,-4.5 -5,-7 2,-6.5 5,-3.4 14.4,-1.4 14.4,3.4 5,5.5 2,8 -5,8 -12,6", 2)
    visor = flat(box(-2.6, -4, 5, 2.2, 1), GLASS) + line("M-6 -4.4q2 -2.4 6 -1.4", colour, 1)
    body = layers(
        (
            solid(box(x - 3.6, -10, 7.2, 6, 2.2), TYRE, line(f"M{x - 2} -8h4", STEEL))
            for x in (-8, 8)
        ),
        solid(box(11, -6, 3.2, 13.5, 1), trim, depth=0.8, edge=0.6),
        solid(hull, colour, line("M-12 0H15", trim, 2), depth=2),
        solid(box(-6, -2.6, 8.4, 4.6, 2), dark(colour, 0.55), depth=0, edge=0),
        rod("M-4 0h3l2 0.6", trim, 2, 0.4),
        solid(oval(-2, -3.6, 3.1), trim, visor, depth=0.8, edge=0.55),
        solid(box(-14.3, -9, 4.4, 14, 1), colour, line("M-15 -6h6M-15 1.5h6", trim, 1.6), depth=1),
    )
    return rolling(body, (-8, 8), 3.9)


def cab(colour: str) -> str:
    return layers(
        solid(box(-28, 4, 50, 4.6, 1), SLATE, depth=0.8),
        coachwork(13.5, 15.6, -8.5, 3.6, colour),
        lamps(-29, 29.1),
        cabin(15.5, 21.5, colour),
        rod("M26.5 7.6h2", SILVER, 1.8, 0.5),
    )


def _trucks() -> list[list[str]]:
    cherries = layers(
        line("M-11 3Q-10 0 -7.5 -1Q-7 1 -6 3.4", GREEN, 0.9),
        (solid(oval(x, 4.2, 2.1), RED, depth=0.5, edge=0.35) for x in (-11, -6)),
        line("M-27 1.5H-16M-25 4H-16M-1 1.5H10M-1 4H8", RED, 1.3),
    )
    ribs = layers(line(f"M{x} -11V-4", STEEL, 0.6, 0.6) for x in range(-24, 10, 5))
    tank = layers(
        solid(
            box(-29, -11.5, 41, 18.5, 8),
            SILVER,
            flat(box(-30, -1.5, 43, 4), ORANGE),
            line("M-20 -12q-2.5 9 0 20M3 -12q2.5 9 0 20", STEEL, 1),
            line("M-24 -7H7", WHITE, 1.6),
            depth=2.4,
        ),
        solid(oval(-8.5, -8.6, 3.6, 2.6), STEEL, depth=0.9, edge=0.5),
    )
    corrugation = layers(
        line(f"M{x} -11V-4M{x} -0.5V7", dark(TEAL, 0.35), 1) for x in range(-26, 11, 4)
    )
    loads = (
        cab(RED) + coachwork(-29, 41, -12.5, -2, WHITE, ribs, cherries),
        cab(BLUE) + tank,
        cab(PURPLE) + coachwork(-29, 41, -12.5, -2, TEAL, corrugation),
    )
    return [rolling(load, (-23, -16, 20.5)) for load in loads]


def window(x: float, y: float, width: float) -> str:
    glint = line(f"M{x + 1.5} {y + 4}l2.5 -4", CYAN, 1.2, 0.6)
    return solid(box(x, y, width, 4.4, 1), GLASS, glint, depth=0, edge=0.3)


def _carriage(left: float, width: float, colour: str) -> str:
    panes = layers(window(left + 2.6 + n * 7.6, -0.6, 5.6) for n in range(int(width // 8)))
    roof = box(left - 0.4, -12, width + 0.8, 9.6, 3)
    vents = line(f"M{left + 4} -8.6h{width - 8}M{left + 4} -6.2h{width - 8}", STEEL, 0.8, 0.6)
    band = line(f"M{left} 5.6h{width}", GOLD)
    return coachwork(left, width, -11, -3, colour, panes, band) + solid(
        roof, CREAM, vents, depth=1.1
    )


def _train(spin: int) -> str:
    bands = line("M36 -9q2 7 0 14M44 -9q2 7 0 14", GOLD, 1.2) + line("M31 -5H52", WHITE, 1.2, 0.5)
    engine = layers(
        solid(polygon("52,-8 59,-3 59,10 52,10", 1), YELLOW, line("M56 -8V10", ORANGE, 1.2)),
        solid(box(17, 2, 37, 6.6, 1), SLATE, depth=0.8),
        solid(box(28, -9, 27, 14, 5), RED, bands, flat(box(50, -10, 6, 16), TYRE), depth=2),
        solid(polygon("45.6,-5 44,-12 52,-12 50.4,-5", 1), SLATE, depth=0.6, edge=0.6),
        solid(oval(48, -12, 4, 1.8), GOLD, flat(oval(48, -12, 2.6, 1), INK), depth=0, edge=0.5),
        solid(oval(39.6, -8, 2.6, 3), GOLD, depth=0.8, edge=0.5),
        solid(oval(55.6, -2.5, 1.6, 2.4), CREAM, depth=0, edge=0.5),
        coachwork(17, 15, -11, -3, RED, window(20.5, -1.6, 8)),
        solid(box(16.2, -13, 16.6, 9.6, 2.5), SLATE, depth=1.2),
    )
    crank = (7, 9.4, 8)[spin]
    return layers(
        rod("M-50 0H30", TYRE, 9),
        _carriage(-58.6, 41.6, RED),
        _carriage(-13, 26, BLUE),
        engine,
        (
            wheel(x + side * 7, spin, 2.7)
            for x in (-47, -29, 0)
            for side in SIDES
            if x + side * 7 != -40
        ),
        (wheel(x, spin, 3.9, RED) for x in (24, 35, 46)),
        rod(f"M24 {crank}H46", SILVER, 1, 0.4),
    )


def drawings() -> dict[str, Drawing]:
    def road(width: int, variants: list[list[str]]) -> Drawing:
        return Drawing(width, 28, variants, fps=12, turn="mirror", shadow=True, offset=(0, -2.5))

    train = [[_train(spin) for spin in range(3)]]
    return {
        "car": road(32, _cars()),
        "racer": road(32, [_racer(RED, YELLOW), _racer(CYAN, ORANGE), _racer(WHITE, RED)]),
        "truck": road(62, _trucks()),
        "train": Drawing(120, 30, train, fps=14, fit="stretch", turn="mirror", cap=45, shadow=True),
    }
