"""The results' pictures. A portrait stands between `scene_NAME` and its `front`."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.toybox.paint import at, flat, glow, layers, line, move, rod, solid
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LAWN,
    LIME,
    ORANGE,
    PINK,
    PURPLE,
    RED,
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
)
from tools.art.toybox.shapes import (
    SIDES,
    blob,
    box,
    cloud,
    disc,
    oval,
    points,
    polar,
    polygon,
    polyline,
    star,
)

_ISLAND = blob("0,34 60,38 88,56 64,74 0,79 -62,75 -88,58 -64,38")
_PARTY = (RED, YELLOW, TEAL, PINK, BLUE, LIME, PURPLE)


def _tuft(x: float, y: float) -> str:
    return move(line("M0 0l-3 -7M0 0v-9M0 0l4 -7", light(LIME, 0.1), 2), x=x, y=y)


def _lawn() -> str:
    tufts = (_tuft(p.real, p.imag) for p in points("-66,58 -44,69 52,68 70,55"))
    return move(solid(_ISLAND, WOOD, depth=2, edge=1.6), y=4) + solid(
        _ISLAND, LAWN, tufts, depth=3, edge=1.6
    )


def _twinkle(size: float) -> str:
    return solid(polygon(star(5, size, size / 2), size / 7), YELLOW, depth=size / 8, edge=1.3)


def _podium() -> str:
    drum = solid(
        "M-58 52V70A58 11 0 0 0 58 70V52Z",
        RED,
        (flat(box(x, 50, 11, 40), WHITE) for x in range(-50, 58, 22)),
        depth=3,
        edge=1.6,
    )
    return drum + solid(
        oval(0, 52, 58, 11),
        GOLD,
        line(oval(0, 52, 49, 8), light(GOLD, 0.6), 1.4),
        depth=1.4,
        edge=1.6,
    )


def _streamers() -> str:
    dice = Random(2)
    curls = (
        move(rod("M0 0q8 -10 2 -18t4 -16t6 -16", colour, 2.6, 1), x=side * x, y=y, turn=side * turn)
        for side in SIDES
        for colour, x, y, turn in ((PINK if side < 0 else TEAL, 62, 34, 18), (BLUE, 60, -20, 26))
    )
    bits = (
        at(
            polar(dice.uniform(68, 82), 165 + n * 10),
            flat(box(-3, -1.6, 6, 3.2, 0.6), _PARTY[n % 7]),
            turn=dice.uniform(0, 180),
        )
        for n in range(22)
    )
    return layers(curls, bits)


def _tarmac() -> str:
    marks = line("M-90 56H90", CREAM, 3).replace("/>", ' stroke-dasharray="16 14"/>')
    cone = move(
        solid(box(-13, -2, 26, 5, 1.6), dark(ORANGE), depth=0.6, edge=1.2),
        solid(
            polygon("-9,-1 -2.4,-30 2.4,-30 9,-1", 1.6),
            ORANGE,
            flat(box(-9, -20, 18, 7), WHITE),
            depth=1,
            edge=1.2,
        ),
        x=-66,
        y=56,
        turn=-12,
    )
    return (
        move(solid(_ISLAND, TYRE, depth=2, edge=1.6), y=4)
        + solid(_ISLAND, SLATE, marks, depth=3, edge=1.6)
        + cone
    )


def _treads() -> str:
    return move(
        layers(line(f"M{x} -8l5 8l-5 8", INK, 3, 0.45) for x in range(-34, 34, 9)), y=46, turn=-9
    )


def _pond() -> str:
    reeds = (
        rod(f"M{x} 50q2 -24 {lean} -{tall}", GREEN, 2, 1)
        + rod(f"M{x + lean} {50 - tall}v-11", WOOD, 5.4, 1.1)
        for x, lean, tall in ((-72, -5, 44), (-63, 1, 58), (70, 5, 40))
    )
    return solid(oval(0, 52, 88, 26), dark(WATER, 0.15), depth=2, edge=1.6) + layers(reeds)


def _water() -> str:
    crest = "M-88 52Q-80 38 -66 42" + "q11 7 22 0" * 6 + "Q80 38 88 52A88 26 0 0 1 -88 52Z"
    ripples = line("M-58 60q10 5 20 0M20 68q12 5 24 0M52 56q8 4 16 0", WHITE, 1.8, 0.7)
    ring = oval(0, 36, 39, 13)
    buoy = rod("M-39 34A39 13 0 0 0 39 34", WHITE, 14, 1.5) + line(
        "M-31 42L-20 45.4M31 42L20 45.4", RED, 14
    ).replace('"round"', '"butt"', 1)
    bubbles = (
        line(disc(p, r), CYAN, 1.4)
        for p, r in zip(points("50,10 60,-8 53,-24"), (3, 4.4, 6), strict=True)
    )
    return layers(
        solid(crest, WATER, ripples, flat(ring, INK, 0.15), depth=2, edge=1.4), buoy, bubbles
    )


def _seeing_stars() -> str:
    orbit = line("M-48 -50A50 13 0 0 0 48 -56", YELLOW, 1.6, 0.7)
    return orbit + layers(at(p, _twinkle(9), turn=p.real) for p in points("-46,-52 6,-41 46,-58"))


def _alarm() -> str:
    bells = (
        move(
            solid("M-11 0A11 10 0 0 1 11 0Z", GOLD, depth=1, edge=1.3),
            x=side * 15,
            y=-22,
            turn=side * 34,
        )
        for side in SIDES
    )
    din = layers(
        line(polyline([polar(41, turn), polar(49, turn)]), YELLOW, 2.4)
        for turn in (-150, -128, -90, -52, -30)
    )
    face = solid(oval(0, 0, 18), CREAM, line("M0 -13V0L-6 -8", INK, 2.4), depth=1, edge=0.8)
    feet = rod("M-12 18l-6 9M12 18l6 9", STEEL, 3.4, 1.2)
    return move(
        din,
        layers(bells),
        feet,
        solid(oval(0, 0, 24), RED, depth=2, edge=1.5),
        face,
        x=58,
        y=36,
        turn=10,
        size=0.95,
    )


def _smoke() -> str:
    puffs = zip(points("-74,-62 -58,-52 -66,-38 -42,-32 -30,-12"), (9, 14, 12, 19, 21), strict=True)
    grey = (
        at(p, solid(cloud(7, r, r * 9), STEEL if r < 15 else SLATE, depth=2, edge=1.3))
        for p, r in puffs
    )
    bang = (
        flat(polygon(star(9, r, r * 0.55), 1), heat)
        for r, heat in ((44, RED), (34, ORANGE), (22, YELLOW))
    )
    return layers(grey, glow(-10, 8, 70, ORANGE, 0.5), move(layers(bang), x=-16, y=4))


def _scrap() -> str:
    nut = solid(
        polygon([polar(6, n * 60) for n in range(6)], 0.8),
        SILVER,
        flat(oval(0, 0, 2.4), INK),
        depth=0.6,
        edge=1,
    )
    spring = rod("M0 0" + "c7 -6 7 7 3 3" * 4, SILVER, 1.4, 0.9)
    return layers(
        move(nut, x=58, y=-34),
        move(nut, x=-52, y=50, size=0.8),
        move(spring, x=24, y=-52, turn=-70),
        move(_twinkle(7), x=76, y=6),
    )


def _planet() -> str:
    craters = (
        flat(oval(p.real, p.imag, r, r * 0.4), dark(PURPLE, 0.25))
        for p, r in zip(points("-40,64 8,56 44,68"), (10, 7, 9), strict=True)
    )
    banner = move(
        rod("M0 0V-40", SILVER, 2.2, 1),
        solid(polygon("1,-40 26,-32 1,-22", 1), RED, depth=1, edge=1.1),
        x=48,
        y=58,
        turn=12,
    )
    return (
        solid("M-84 78Q0 8 84 78Q0 88 -84 78Z", light(PURPLE, 0.15), craters, depth=2, edge=1.6)
        + banner
    )


def _drizzle() -> str:
    rain = line("".join(f"M{x} {-54 + x % 3 * 5}l-3 9" for x in range(-58, -10, 8)), CYAN, 2)
    nimbus = solid(
        blob("-66,-58 -68,-68 -56,-73 -46,-82 -30,-80 -22,-73 -10,-70 -10,-59 -36,-56"),
        STEEL,
        depth=2.4,
        edge=1.4,
    )
    return rain + nimbus


def _rosette() -> str:
    tails = (
        move(
            solid(polygon("-5,0 5,0 5,30 0,25 -5,30", 0.6), RED, depth=1, edge=1.2), turn=side * 16
        )
        for side in SIDES
    )
    heart = solid(
        oval(0, 0, 10), GOLD, line("M-2.4 -3L0.8 -5.4V5.4", dark(GOLD, 0.65), 2.6), depth=1, edge=1
    )
    return move(
        layers(tails), solid(cloud(12, 16), RED, depth=1.4, edge=1.2), heart, x=68, y=42, turn=8
    )


def drawings() -> dict[str, Drawing]:
    scenes = {
        "podium": (_podium(), _streamers()),
        "squashed": (_tarmac(), _treads()),
        "drowned": (_pond(), _water()),
        "dazed": (_lawn(), _seeing_stars()),
        "late": (_lawn(), _alarm()),
        "wrecked": (_smoke(), _scrap()),
        "planet": (_planet(), _streamers()),
        "rosette": (_lawn(), _streamers() + _rosette()),
        "beaten": (_lawn(), _drizzle()),
    }
    return {
        f"scene_{name}{part}": Drawing(200, 176, [[markup]], scale=3)
        for name, both in scenes.items()
        for part, markup in zip(("", ".front"), both, strict=True)
    }
