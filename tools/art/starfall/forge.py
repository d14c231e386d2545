"""Star Forge: black machinery round a dying star, and the Star Eater."""

from random import Random

from tools.art.sheet import Drawing
from tools.art.starfall.backdrops import backdrop, band, spread, starfield, streaks, wash
from tools.art.toybox.garrison import barrel, exhaust
from tools.art.toybox.menace import Mood, blaze, boss, enemy, glare, teeth
from tools.art.toybox.paint import (
    at,
    eye,
    flat,
    glow,
    layers,
    line,
    mirrored,
    move,
    rod,
    solid,
    within,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SAND,
    SILVER,
    SLATE,
    STEEL,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    blob,
    box,
    gear,
    limb,
    lump,
    oval,
    polar,
    polygon,
    polyline,
    star,
    symmetric,
    wave,
)
from tools.art.toybox.terrain import plated, slabs

_PLATE = "#5a5578"
_SOOT = "#0d0810"


def _sun() -> str:
    dice, globe = Random(2), oval(0, 0, 150)
    cells = (
        at(
            polar(dice.uniform(0, 150), n * 137),
            flat(
                blob(lump(n, dice.uniform(8, 26), dice.uniform(6, 14))),
                dice.choice(("#7c2418", "#54141a")),
                0.6,
            ),
        )
        for n in range(70)
    )
    flares = (
        move(line("M146 -16C196 -26 196 26 146 16", "#661a1a", 5, 0.7), turn=turn, size=size)
        for turn, size in ((-50, 1), (40, 0.96), (160, 1), (-130, 0.93))
    )
    return layers(
        glow(0, 0, 340, "#6a1420", 0.7),
        flares,
        flat(globe, "#681a18"),
        within(globe, cells, glow(-20, -20, 120, "#94381a", 0.6), line(globe, "#40101a", 26, 0.4)),
    )


def _forge() -> str:
    def hoop(half: str, turn: float) -> str:
        arc = f"M-270 0A270 62 0 0 {half} 270 0"
        lamps = f'<g stroke-dasharray="7 16">{line(arc, "#6a4a1c", 3)}</g>'
        return move(line(arc, "#2a141a", 24), line(arc, _SOOT, 19), lamps, turn=turn)

    siphon = (
        flat("M138 -9L176 -30H210L230 -13H640V13H230L210 30H176L138 9Z", _SOOT)
        + line("M160 0H640", "#5c1a18", 4)
        + line("".join(f"M{x} -17v34" for x in range(270, 640, 60)), _SOOT, 12)
    )
    cogs = (
        move(
            flat(gear(14, r, r * 0.86), "#1a0d16"),
            line(oval(0, 0, r * 0.55), "#26121a", r / 8),
            x=x,
            y=y,
        )
        for x, y, r in ((-400, -130, 130), (-250, -230, 80), (-420, 170, 90), (440, 200, 110))
    )
    machine = layers(
        hoop("1", -20),
        _sun(),
        (move(siphon, turn=turn) for turn in (-62, 28, 118, 208)),
        hoop("0", -20),
    )
    return layers(
        wash("#0b0710", "#180a14", "#0b0710"), starfield(50, SAND), cogs, move(machine, x=90)
    )


def _machinery(seed: int, is_flipped: bool) -> Drawing:
    def tower(dice: Random) -> str:
        half, height = dice.uniform(16, 34), dice.uniform(26, 84)
        shape = polygon(
            [
                -half,
                complex(-half, 10 - height),
                complex(10 - half, -height),
                complex(half, -height),
                half,
            ]
        )
        slits = "".join(
            f"M{-half + 9} {y}h{dice.uniform(5, half):.0f}" for y in range(18 - int(height), -4, 11)
        )
        return line(shape, "#3a161a", 3) + flat(shape, "#120b14") + line(slits, "#5e421a", 2)

    cogs = spread(
        5, seed, lambda dice: move(flat(gear(10, 46, 38, dice.uniform(0, 36)), "#1e1018"), y=-26)
    )
    return band(90, 28, cogs, spread(17, seed + 1, tower), is_flipped=is_flipped)


def _latch(phase: float) -> str:
    keyhole = flat(oval(0, -2, 3), INK) + flat("M-1.4 -1L-2.8 6H2.8L1.4 -1Z", INK)
    return (
        glow(0, 0, 20, CYAN, 0.55 + wave(phase) * 0.2)
        + solid(gear(8, 15.4, 12.4, phase * 45), GOLD)
        + solid(oval(0, 0, 9.4), CYAN, keyhole, depth=1)
    )


def _door(phase: float) -> str:
    arcs = (
        line(
            polyline([complex(x + 3.4 * wave(phase + n * 0.37 + x), n * 10) for n in range(-5, 6)]),
            light(CYAN),
            1.3,
        )
        for x in (-7.6, 0, 7.7)
    )
    posts = mirrored(
        solid(polygon("-16,-61 16,-61 16,-52 9,-47 -9,-47 -16,-52", 1.4), GOLD, depth=1.2)
    )
    return layers(
        flat(box(-15, -54, 30, 108), BLUE, 0.55),
        line("M-14.4 -54V54M14.4 -54V54", CYAN, 1.6),
        arcs,
        posts,
    )


def _sentinel(phase: float) -> str:
    wing = solid(polygon("-20,-9 2,-20 19,-17 6,-9", 1), GOLD, depth=1.2)
    return layers(
        exhaust(phase, 15),
        mirrored(move(wing, y=wave(phase) * 0.8)),
        solid(
            polygon(symmetric("-19,0 -6,-12 10,-12 17,0"), 2),
            SILVER,
            flat(box(8, -13, 10, 26), _PLATE),
            depth=2,
        ),
        glare(-3, 0, 6.4, _PLATE, RED),
    )


def _ember(phase: float) -> str:
    coal = solid(
        polygon(lump(4, 9, 9.4), 2), light(_PLATE, 0.15), line("M2 -9l1 5l5 2M3 9l2 -5", GOLD, 1.1)
    )
    flick = wave(phase) * 2
    fire = blob(symmetric(f"-16,0 -10,-10 2,-10.6 {13 + flick},-9 8,-4 {18 - flick},0"))
    blaze_behind = solid(fire, GOLD, move(flat(fire, light(YELLOW)), x=-2, size=0.72), depth=0)
    return blaze_behind + move(coal, glare(-1.6, 0, 5.2, _PLATE), x=-6, size=0.85)


def _anvil(phase: float) -> str:
    shape = polygon(
        "-35,-19 -14,-24 31,-24 31,-10 19,-4 17,10 29,18 29,25 -25,25 -25,18 -12,10 -14,-4 -26,-9",
        2.4,
    )
    trim = flat(box(-36, -25, 70, 5), SILVER) + flat(box(-30, 19, 62, 7), GOLD)
    furnace = solid(
        box(-8, 4, 20, 10, 3),
        mix(ORANGE, YELLOW, 0.5 + wave(phase) * 0.4),
        line("M-3 4v10M2 4v10M7 4v10", INK, 1.6),
        depth=0,
    )
    return layers(
        solid(shape, STEEL, trim, depth=2.6, edge=1.1),
        furnace,
        glare(-9, -9, 5, SLATE, RED),
        glare(5, -9, 6.2, SLATE, RED),
    )


def _eater(mood: Mood, phase: float) -> str:
    """A horned furnace with three eyes, and a frightened star in its mouth."""
    armour, fire = (
        mood.pick(_PLATE, mix(_PLATE, PURPLE, 0.6), mix(_PLATE, RED, 0.65)),
        mood.pick(CYAN, YELLOW, ORANGE),
    )
    rigging = layers(
        rod("M22 -50L12 -120", dark(_PLATE), 13, 1.2),
        line("M21 -58L13 -116", fire, 2.6),
        move(solid(gear(8, 13, 10, phase * 45), GOLD, edge=1), x=12, y=-124),
        solid(
            limb("-6,-48 -14,-80 -44,-87", (12, 9, 8)),
            dark(_PLATE, 0.1),
            line("M-24 -66l22 -4M-26 -76l8 -16", GOLD, 2.4),
            depth=2.4,
            edge=1.2,
        ),
        solid(
            limb("36,-40 66,-58 80,-84 70,-108", (17, 13, 8, 1.4)),
            CREAM,
            line("M48 -66l16 22M64 -76l22 10M68 -92h16", SAND, 2),
            depth=3,
            edge=1.2,
        ),
    )
    captive = layers(
        glow(0, 0, 34, YELLOW, 0.8),
        solid(polygon(star(5, 19, 10), 2), YELLOW, depth=1.6),
        (eye(x, -1, 3.2, -0.2) for x in (-4, 4)),
        flat(oval(0, 6, 2, 2.6), INK),
    )
    maw = polygon("-66,2 -20,-2 20,6 26,30 12,52 -62,54", 10)
    grate = layers(solid(box(x, -2, 11, 58, 3), GOLD, edge=1) for x in range(-62, 20, 14))
    inside = layers(
        "" if mood.is_wrecked else move(captive, x=-22, y=28, turn=wave(phase) * 12),
        teeth(-64, 20, -1, 7, 15),
        teeth(-58, 14, 55, 6, -12),
    )
    skull = polygon("-62,-6 -64,-42 -34,-68 26,-68 62,-36 64,34 36,68 -52,68 -62,56", 12)
    plates = layers(
        line(skull, GOLD, 8),
        line("M34 -66V-20L62 0M36 68V40L62 24", dark(armour, 0.5), 1.6),
        line("M42 2v26M50 6v18", fire, 3),
    )
    return layers(
        move(
            solid(
                gear(16, 80, 69, phase * 22.5),
                dark(GOLD, 0.3),
                line(oval(0, 0, 62), INK, 3, 0.4),
                depth=2,
                edge=1.2,
            ),
            x=12,
        ),
        mirrored(rigging),
        solid(skull, armour, plates, mood.scars("44,-30 40,48 14,-54 -46,-46"), depth=5, edge=1.4),
        rod(maw, GOLD, 5, 1),
        flat(maw, dark(RED, 0.72)),
        within(maw, inside, grate if mood.is_shut else ""),
        (
            solid(oval(x, y, r + 3), INK, depth=0, edge=0) + mood.eye(x, y, r, dark(armour, 0.2))
            for x, y, r in ((-44, -22, 10), (0, -23, 14), (-22, -47, 8))
        ),
    )


def _jaw(phase: float) -> str:
    tusk = teeth(-42, -6, -8, 5, 6) + solid(
        polygon("-46,-7 -32,-20 16,-20 16,-7", 2),
        light(_PLATE, 0.15),
        line("M-46 -9L-32 -20H16", GOLD, 5),
        depth=1.6,
        edge=1.1,
    )
    return layers(
        flat(box(-30, -8, 44, 16), dark(RED, 0.6)),
        glow(-8, 0, 14, CYAN, 0.8),
        mirrored(move(tusk, y=-0.8 - wave(phase) * 0.8)),
        solid(
            box(2, -19, 42, 38, 12),
            _PLATE,
            line(box(2, -19, 42, 38, 12), GOLD, 5),
            depth=3,
            edge=1.2,
        ),
        glare(22, 0, 9, dark(_PLATE), RED),
    )


def _cannon(phase: float) -> str:
    return (
        barrel(-26 + wave(phase), 16, 5)
        + solid(gear(8, 21, 17.6, phase * 45), GOLD, edge=1.1)
        + solid(oval(0, 0, 13), _PLATE, edge=0.6)
        + glare(0, 0, 8, dark(_PLATE), RED)
    )


def _shard(phase: float) -> str:
    facets = (move(flat("M0 0L0 -20L6 -6Z", BLUE, 0.55), turn=(n + phase) * 90) for n in range(4))
    return solid(
        polygon(star(4, 20, 10, phase * 90 - 90), 0.8), CYAN, facets, depth=0, edge=1
    ) + solid(oval(0, 0, 4.4), INK, depth=0, edge=0)


def drawings() -> dict[str, Drawing]:
    vents = [
        line("M-9 -4h18M-9 0h18M-9 4h18", INK, 1.8, 0.6),
        line("M-14 3h9l5 -6h10", GOLD, 1, 0.55) + flat(oval(11, -3, 1.8), GOLD, 0.7),
        line(oval(0, 0, 5), GOLD, 1, 0.4),
    ]
    marks = [
        line("M-9 2.4H9", dark(GOLD, 0.45), 1.4),
        flat(oval(-7, 2.4, 1.2) + oval(7, 2.4, 1.2), dark(GOLD, 0.5)),
    ]
    return {
        **backdrop(
            "forge",
            _forge(),
            0,
            ceiling=_machinery(1, True),
            floor=_machinery(5, False),
            near=streaks(SAND, 7, 220, 16),
        ),
        **plated("hull", slabs("#35304c", 4, 3, 0, vents, 2), GOLD, marks, _PLATE),
        **enemy("latch", (42, 42), _latch, "9,9"),
        **enemy("door", (36, 126), _door),
        **enemy("sentinel", (48, 46), _sentinel, "9,5"),
        **enemy("ember", (38, 24), _ember),
        **enemy("anvil", (74, 56), _anvil, "21,-15 -12,17"),
        **boss(
            "eater",
            (192, 280),
            _eater,
            blaze(-45, -21, 10) + blaze(-2, -22, 14) + blaze(-23, -46, 8),
        ),
        **enemy("eater_jaw", (98, 50), _jaw, "-14,-13 34,10"),
        **enemy("eater_gun", (58, 48), _cannon, "10,10"),
        **enemy("eater_shard", (44, 44), _shard),
    }
