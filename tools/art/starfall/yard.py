"""The Shipyard: girders, cranes and cutting torches, and the Foreman."""

from functools import partial
from random import Random

from tools.art.sheet import Drawing
from tools.art.starfall.backdrops import WIDTH, backdrop, band, spread, starfield, streaks, wash
from tools.art.toybox.garrison import barrel, exhaust, stripes
from tools.art.toybox.menace import Mood, blaze, boss, enemy, glare, teeth
from tools.art.toybox.paint import (
    flat,
    glow,
    layers,
    line,
    mirrored,
    move,
    rod,
    shaded,
    solid,
    within,
    wrapped,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SAND,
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
from tools.art.toybox.shapes import box, gear, oval, polar, polygon, polyline, symmetric, wave
from tools.art.toybox.terrain import plated

_IRON = "#e0622e"


def _truss(length: float, half: float, colour: str) -> str:
    """It runs to the right from the origin."""
    zigzag = polyline(
        [complex(n * 2 * half, half * (-1) ** n) for n in range(int(length / half / 2) + 1)]
    )
    return line(f"M0 {-half}H{length}M0 {half}H{length}", colour, half / 2.2) + line(
        zigzag, colour, half / 3.4
    )


def _crane(height: float, colour: str) -> str:
    reach = height * 0.75
    jib = move(_truss(reach * 1.3, height / 46, colour), x=-reach, y=-height * 0.86)
    stays = line(
        f"M{-reach * 0.8} {-height * 0.87}L0 {-height}L{reach * 0.3} {-height * 0.87}"
        f"M{-reach * 0.7} {-height * 0.86}v{height * 0.3}",
        colour,
        1.4,
    )
    loads = box(-reach * 0.7 - height / 9, -height * 0.56, height / 4.5, height / 11) + box(
        reach * 0.16, -height * 0.86, height / 9, height / 10
    )
    return move(_truss(height, height / 30, colour), turn=-90) + jib + stays + flat(loads, colour)


def _hull() -> str:
    """A rocket as big as a street, plated at the nose and bare ribs behind."""
    shape = "M330 0C250 -80 120 -96 -40 -92L-270 -70V70L-40 92C120 96 250 80 330 0Z"
    plates = line(
        "".join(f"M{x} -100q22 100 0 200" for x in range(20, 300, 46)) + "M0 -46H330M0 46H330",
        "#33241f",
        2,
    )
    skin = polygon("-20,-100 340,-100 340,100 -70,100 -70,46 22,46 22,-10 -20,-10")
    ports = (
        flat(oval(x, -8, 13), "#33241f") + flat(oval(x, -8, 9), "#7d5a2a") for x in (90, 138, 184)
    )
    ribs = line(
        "".join(f"M{x} -100q22 100 0 200" for x in range(-280, 30, 30)) + "M-280 -40H30M-280 40H30",
        "#46322a",
        6,
    )
    fins = flat("M-150 -80L-270 -160H-320L-270 -66ZM-150 80L-270 160H-320L-270 66Z", "#43291f")
    welds = (glow(x, y, 16, "#5f8fb0", 0.6) for x, y in ((-20, -14), (-68, 50), (-190, -72)))
    return layers(
        fins,
        line(shape, "#46322a", 7),
        within(
            shape,
            ribs,
            shaded(skin, "#5a4234", "#3a2922"),
            plates,
            flat(box(250, -90, 90, 180), "#5e2e22"),
            ports,
        ),
        welds,
    )


def _yard() -> str:
    def lamp(dice: Random) -> str:
        return move(
            shaded(polygon("-7,0 7,0 90,300 -90,300"), "#d0903a26", "#d0903a00"),
            y=-240,
            turn=dice.uniform(-14, 14),
        )

    cranes = spread(5, 2, lambda dice: _crane(dice.uniform(170, 300), "#33221c"))
    props = (move(_truss(190, 8, "#2c1e1a"), x=x, y=50, turn=90) for x in (-200, -40, 130))
    return (
        wash("#120e16", "#24181a", "#402a1c", "#54361c")
        + starfield(40, SAND)
        + wrapped(WIDTH, move(cranes, y=240), props, move(_hull(), y=-20), spread(4, 5, lamp))
    )


def _quay() -> Drawing:
    def stack(dice: Random) -> str:
        boxes = [
            (dice.uniform(-9, 9), -18 * (n + 1), dice.choice(("#2e1c1a", "#1d222c", "#2c2418")))
            for n in range(dice.randint(1, 3))
        ]
        return layers(
            flat(box(x, y, 52, 17), colour)
            + line("".join(f"M{x + rib} {y + 3}v11" for rib in range(6, 50, 8)), "#140e12", 1.4)
            for x, y, colour in boxes
        )

    return band(130, 30, spread(3, 1, lambda _: _crane(126, "#1a1215")), spread(13, 3, stack))


def _gantry() -> Drawing:
    def hook(dice: Random) -> str:
        return line(f"M0 -20v{-dice.uniform(14, 40):.0f}a7 7 0 1 1 7 -7", "#0e0a10", 3)

    return band(
        80,
        30,
        move(_truss(WIDTH, 10, "#0e0a10"), x=-WIDTH / 2, y=-12),
        spread(6, 4, hook),
        is_flipped=True,
    )


def _lattice() -> str:
    """A brace crosses each cell, so that a girder one cell thick is a whole truss."""
    braces = "".join(f"M{x} -90l180 180M{x} 90l180 -180" for x in range(-300, 150, 60))
    bolts = (
        flat(oval(x, y, 4.4), dark(_IRON, 0.3)) + flat(oval(x, y, 1.4), SAND)
        for y in range(-60, 61, 30)
        for x in range(-150 + y % 60, 121, 60)
    )
    return layers(
        flat(box(-100, -70, 200, 140), "#261a22"),
        line(braces, INK, 8),
        line(braces, dark(_IRON, 0.38), 5.4),
        move(line(braces, _IRON, 1, 0.6), y=-2.4),
        bolts,
    )


def _welder(phase: float) -> str:
    return layers(
        exhaust(phase, 15, 3),
        glow(-18, 0, 4 + wave(phase), CYAN),
        solid(polygon(symmetric("-19,-1.4 -12,-3.6 -4,-3.6"), 0.6), GOLD, depth=1),
        solid(box(6, -11, 11, 24, 5), RED),
        solid(
            box(-10, -14.4, 21, 28.8, 6), TEAL, line("M-7 7h9M-7 10h9", dark(TEAL, 0.5), 1), depth=2
        ),
        solid(box(-8.4, -9, 15, 10, 2), INK, glare(-2, -3.4, 4.2, INK), depth=0, edge=0.4),
    )


def _emitter(way: int, phase: float) -> str:
    coil = layers(
        solid(polygon("-7,8 -4,-8 4,-8 7,8"), SLATE, depth=0),
        (
            solid(box(-half, y, 2 * half, 3.6, 1.8), GOLD, depth=0.8)
            for half, y in ((11, 2.4), (8.6, -2.6))
        ),
        glow(0, -9, 8, CYAN, 0.6 + wave(phase) * 0.2),
        solid(oval(0, -9, 5.4), light(CYAN), depth=1),
        solid(box(-14.4, 8, 28.8, 6.6, 1.6), YELLOW, stripes(-24, 24, INK, 2.6), depth=1),
    )
    return move(coil, turn=90 - 90 * way)


def _rivet(phase: float) -> str:
    nut = polygon([polar(12.4, (n + phase) * 60) for n in range(6)], 1.4)
    return solid(nut, SILVER, line(oval(0, 0, 8), STEEL, 1.6), depth=1.6) + glare(
        0, 0, 5.4, STEEL, BLUE
    )


def _hauler(phase: float) -> str:
    ribs = line("".join(f"M{x} -15v22" for x in range(-2, 32, 6)), dark(GREEN), 1.4)
    return layers(
        (exhaust(phase + y / 20, 33, y, 0.9) for y in (-6, 12)),
        solid(box(-8, -20.6, 42, 32, 3), GREEN, ribs, depth=2.4, edge=1),
        solid(
            box(-30, 9, 64, 11.4, 4),
            SLATE,
            (flat(oval(x, 14.6, 2), YELLOW) for x in range(-4, 30, 10)),
            edge=1,
        ),
        solid(
            polygon("-35,16 -35,-2 -27,-17 -8,-17 -8,16", 4),
            YELLOW,
            flat(box(-36, 5, 17, 8), INK),
            teeth(-35, -19, 5, 4, 5),
            depth=2.4,
            edge=1,
        ),
        glare(-21, -6, 6.4, GOLD),
    )


def _foreman(mood: Mood, phase: float) -> str:
    """A square jaw under a hard hat, riding a gantry."""
    skin, chew = (
        mood.pick(STEEL, mix(STEEL, PURPLE, 0.6), RED),
        wave(phase) * 1.6 + mood.rage * 2 + 6 * mood.is_wrecked,
    )
    gantry = layers(
        (
            move(_truss(72, 8, colour), x=26 + shift, y=-40 + shift, turn=-90)
            for colour, shift in ((INK, 1), (_IRON, 0))
        ),
        rod("M26 -105H-14", SLATE, 10, 1.1),
        rod("M-30 -39H-52", SLATE, 9, 1.1),
        move(
            solid(gear(8, 14, 10.6, phase * 45), GOLD, flat(oval(0, 0, 4), SLATE), edge=1),
            x=26,
            y=-105,
        ),
    )
    stubble = (flat(oval(x, y + x % 3, 0.9), INK, 0.5) for x in range(-44, 4, 7) for y in (40, 47))
    jaw = teeth(-46, -6, 31, 5, -7) + solid(
        polygon("-52,29 4,29 16,16 30,18 28,56 -48,56", 7),
        dark(skin, 0.12),
        stubble,
        depth=4,
        edge=1.3,
    )
    goggles = (
        solid(oval(x, -5, r + 4), GOLD, edge=1.1)
        + mood.eye(x, -5, r, dark(skin), mood.pick(GREEN, ORANGE, RED))
        for x, r in ((-37, 9), (-9, 12))
    )
    mask = solid(
        box(-53, -22, 66, 46, 9),
        dark(TEAL, 0.25),
        flat(box(-45, -12, 46, 13, 3), INK),
        line("M-40 -7l11 3M-8 -8l-12 4", YELLOW, 3),
        line("M-42 10h38M-42 16h38", INK, 1.6, 0.5),
        depth=3,
        edge=1.2,
    )
    hat = solid(
        "M-46 -26C-46 -76 44 -76 44 -26Z",
        YELLOW,
        line("M0 -66Q14 -50 14 -26M18 -62Q30 -48 30 -26", dark(YELLOW, 0.2), 3),
        depth=4,
        edge=1.3,
    )
    return layers(
        mirrored(gantry),
        solid(
            box(-45, -34, 90, 84, 12),
            skin,
            flat(box(-50, -11, 100, 11), TYRE),
            mood.scars("30,34 -30,12 14,-16 34,-16"),
            depth=4,
            edge=1.3,
        ),
        flat(box(-45, 17, 54, 20, 3), dark(RED, 0.7)),
        teeth(-45, 3, 17, 6, 6),
        move(rod("M-40 27L-59 20M-68 23A5.4 5.4 0 1 0 -68 14", SILVER, 4, 0.9), y=chew / 2),
        move(jaw, solid(oval(19, 27, 5), GOLD, line("M16 27h6", INK, 1)), y=chew),
        goggles,
        solid(box(-31, 3, 15, 10, 4), light(skin, 0.25), edge=1),
        mask if mood.is_shut else "",
        solid(
            box(22, -16, 20, 28, 9),
            RED,
            line("M28 -8v12M35 -8v12", dark(RED), 1.6),
            depth=2,
            edge=1.1,
        ),
        move(
            hat,
            solid(box(-62, -30, 112, 9, 4.4), GOLD, edge=1.2),
            solid(oval(-32, -45, 8, 9), SLATE, flat(oval(-33, -45, 5, 6), CREAM), edge=1),
            turn=-3 + 14 * mood.is_wrecked,
        ),
    )


def _torch(phase: float) -> str:
    return layers(
        glow(-34, 0, 7 + wave(phase), CYAN),
        solid(
            polygon(symmetric("-35,-3 -22,-9 -8,-9"), 1),
            GOLD,
            line("M-26 -9v18M-20 -9v18", dark(GOLD), 1.2),
            depth=2,
            edge=1,
        ),
        solid(
            box(-12, -16, 47, 32, 13), RED, flat(box(-2, -17, 9, 34), CREAM), depth=3.4, edge=1.2
        ),
        solid(
            oval(19, 0, 7.4),
            WHITE,
            move(line("M0 0H-5", RED, 1.4), x=19, turn=50 + wave(phase) * 30),
            depth=1,
            edge=1,
        ),
    )


def _rivet_gun(phase: float) -> str:
    body = solid(
        box(-7, -16, 26, 32, 6),
        YELLOW,
        within(box(9, -17, 12, 34), stripes(-12, 44, INK)),
        depth=2.6,
        edge=1.1,
    )
    return (
        barrel(-21 + wave(phase), 18, 5.4, SILVER)
        + body
        + solid(gear(6, 6, 5, phase * 60), STEEL, depth=1)
    )


def drawings() -> dict[str, Drawing]:
    rivets = layers(flat(oval(x, 2.4, 1.1), dark(_IRON, 0.5)) for x in (-10, 0, 10))
    marks = [rivets, rivets, flat(box(-16, -2, 32, 9), YELLOW) + stripes(-32, 32, INK), rivets]
    return {
        **backdrop(
            "yard", _yard(), 7, ceiling=_gantry(), floor=_quay(), near=streaks(SAND, 6, 200, 14)
        ),
        **plated("girder", _lattice(), _IRON, marks, GOLD),
        **enemy("welder", (48, 34), _welder, "4,7"),
        **enemy("emitter", (34, 36), partial(_emitter, 1)),
        **enemy("emitter.hanging", (34, 36), partial(_emitter, -1)),
        **enemy("rivet", (28, 28), _rivet),
        **enemy("hauler", (88, 46), _hauler, "4,-8 22,2"),
        **boss("foreman", (144, 244), _foreman, blaze(-38, -4, 9) + blaze(-11, -4, 12)),
        **enemy("foreman_torch", (84, 38), _torch, "-2,-7 27,8"),
        **enemy("foreman_gun", (48, 38), _rivet_gun, "8,-8"),
    }
