"""Glass Caves: crystals, what roosts among them, and the Geode Crab."""

from functools import partial
from random import Random

from tools.art.sheet import Drawing
from tools.art.starfall.backdrops import WIDTH, backdrop, band, ridge, scattered, spread, wash
from tools.art.toybox.garrison import exhaust
from tools.art.toybox.menace import Mood, blaze, boss, enemy, glare, teeth
from tools.art.toybox.paint import (
    eye,
    flat,
    flipped,
    glow,
    layers,
    line,
    mirrored,
    move,
    outline,
    rod,
    shaded,
    solid,
    within,
    wrapped,
)
from tools.art.toybox.palette import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SILVER,
    SLATE,
    TYRE,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import SIDES, blob, box, limb, lump, oval, polygon, wave
from tools.art.toybox.terrain import rocky, slabs

_ROCK = "#8a6cc8"
_GLASS = "#5fe0dc"
_QUARTZ = "#6f9bff"


def _prism(length: float, half: float, colour: str, edge: float) -> str:
    """It grows upwards from the origin."""
    shape = polygon(
        [
            -half * 0.7,
            complex(-half, half * 1.3 - length),
            -length * 1j,
            complex(half, half * 1.3 - length),
            half * 0.7,
        ]
    )
    facets = flat(
        box(-half, -length, half * 0.7, length), light(colour, 0.4 if edge else 0.1)
    ) + flat(box(half * 0.35, -length, half, length), dark(colour, 0.22))
    return outline(shape, colour, edge) + flat(shape, colour) + within(shape, facets)


def _cluster(size: float, colour: str, edge: float = 0.6) -> str:
    spikes = ((-38, 0.62), (32, 0.72), (-4, 1))
    return layers(
        move(_prism(size * share, size * 0.17, colour, edge), x=turn * size / 260, turn=turn)
        for turn, share in spikes
    )


def _cavern() -> str:
    def column(colour: str, dice: Random) -> str:
        waist, lean = dice.uniform(9, 26), dice.uniform(-26, 26)
        spine = [
            complex(lean * y / 240 + dice.uniform(-7, 7), y)
            for y in (-290, -160, -40, 50, 170, 290)
        ]
        return flat(
            limb(spine, (waist + 62, waist + 20, waist, waist + 3, waist + 26, waist + 70)), colour
        )

    def giant(dice: Random) -> str:
        crystals = glow(0, -50, 130, "#1f8a8a", 0.4) + _cluster(
            dice.uniform(90, 170), dice.choice(("#17606a", "#28507c")), 0
        )
        return move(crystals, y=190, turn=dice.uniform(-12, 12))

    shafts = spread(
        3,
        9,
        lambda _: shaded(polygon("30,-240 90,-240 -30,220 -170,220"), "#3fb0b030", "#3fb0b000"),
    )
    return layers(
        wash("#06161f", "#0b3440", "#0f4650", "#082530"),
        wrapped(
            WIDTH,
            spread(6, 1, partial(column, "#0b313d")),
            shafts,
            spread(4, 4, giant),
            spread(3, 2, partial(column, "#082430")),
        ),
        move(flat(ridge(1, 30, 46, 84, 14), "#08242f"), y=240),
        move(flat(ridge(2, 44, 26, 130, 5), "#07202b"), y=-240, turn=180),
    )


def _fringe(seed: int, is_flipped: bool) -> Drawing:
    def lit(dice: Random) -> str:
        colour = dice.choice(("#1d7078", "#3d4a94"))
        return move(glow(0, -16, 40, colour, 0.5), _cluster(dice.uniform(28, 52), colour, 0), y=-14)

    spikes = flat(ridge(seed, 36, 14, 92, 4), "#04141d")
    return band(
        96,
        28,
        spikes,
        spread(6, seed, lit),
        flat(ridge(seed + 1, 20, 12, 28, 8), "#04141d"),
        is_flipped=is_flipped,
    )


def _crystal(_: float) -> str:
    """A block of spikes, in a blue that is far from a gem's: one kills, and the other pays."""
    block = solid(box(-14.4, -14.4, 28.8, 28.8, 1.5), dark(_QUARTZ, 0.3), depth=1)
    spikes = (
        move(_prism(length, 5.4, _QUARTZ, 0.6), turn=n * 45)
        for start, length in ((0, 17), (1, 21))
        for n in range(start, 8, 2)
    )
    return layers(block, spikes)


def _bat(phase: float) -> str:
    lift = wave(phase + 0.1)
    scallops = f"Q14 {1 - lift * 4} 15 {7 - lift * 4}Q11 {2 - lift * 2} 9 8Q6 4 3 6"
    wing = f"M3 0L9 {-7 - lift * 5}L18 {-3 - lift * 8}{scallops}Z"
    half = solid(wing, GOLD, depth=1) + solid(polygon("1,-5 6,-13 6.4,-2", 0.6), WOOD, depth=0)
    return layers(
        half,
        flipped(half),
        solid(oval(0, 2, 7.6, 8.4), light(WOOD, 0.15)),
        glare(-3.6, 0, 2.7, WOOD),
        glare(2.2, 0, 3.1, WOOD),
        teeth(-4, 2, 5, 2, 3.6),
    )


def _stalactite(is_loose: bool, phase: float) -> str:
    colour = YELLOW if is_loose else SILVER
    shade = flat("M3 -22L4 -6L0 24H12V-22Z", dark(colour, 0.2))
    spike = solid(
        polygon("-11,-22 11,-22 10,-8 7,2 5.6,-1 3.6,11 0,24 -3,9 -6,3 -8,8 -10,-6", 0.8),
        colour,
        shade,
    )
    look = (
        eye(x, -12, 3.4, 0.35j) if is_loose else line(f"M{x - 2.4} -12q2.4 2.4 4.8 0", INK, 1)
        for x in (-4, 4)
    )
    return move(spike, look, x=wave(phase) * 1.6 * is_loose)


def _borer(phase: float) -> str:
    thread = line("".join(f"M{x + phase * 6} -12l-5 24" for x in range(-28, 2, 6)), SLATE, 1.5)
    return layers(
        exhaust(phase, 18),
        solid(polygon("-24,0 -4,-11.4 -4,11.4", 1), SILVER, thread),
        solid(box(-3, -14, 23, 27, 7), ORANGE, flat(box(14, -15, 8, 30), dark(ORANGE)), depth=2.2),
        solid(box(-6, -13, 5, 26, 2), GOLD, depth=1),
        rod("M1 13H17", TYRE, 4.4),
        glare(7, -3, 5.2, dark(ORANGE)),
    )


def _geode(mood: Mood, phase: float) -> str:
    """A crab that wears a split geode."""
    flesh, gems = mood.pick(ORANGE, mix(ORANGE, RED, 0.6), RED), mood.pick(_GLASS, PURPLE, GOLD)

    def leg(n: int) -> str:
        step = wave(phase + n / 3) * 4
        spine = (
            f"{n * 15},-34 {12 + n * 21 + step},{-68 + n * 9} {34 + n * 21 + step},{-76 + n * 19}"
        )
        return solid(limb(spine, (6, 5.4, 1.6)), dark(flesh, 0.12), depth=2, edge=1.1)

    arm = solid(
        limb("-18,-30 -16,-58 -42,-72", (9, 8, 7)),
        flesh,
        line("M-28 -54l20 -8", dark(flesh), 1.2),
        depth=2.4,
        edge=1.1,
    )
    inner = (
        move(move(_prism(19 + n % 3 * 4, 5.6, gems, 0.5), y=30), turn=n * 30) for n in range(12)
    )
    hollow = polygon(lump(5, 29, 31, 10), 4)
    rind = (
        line(hollow, light(_ROCK, 0.7), 7)
        + flat(hollow, dark(gems, 0.6))
        + within(hollow, inner, glow(0, 0, 15 + wave(phase) * 3, WHITE, 0.7))
    )
    crown = (
        move(move(_cluster(25, gems, 0.9), y=-41), x=10, turn=turn) for turn in (12, 62, 118, 168)
    )

    def stalk(side: int) -> str:
        lid = solid(oval(0, 0, 12), flesh, line("M-10 2q10 6 20 0", INK, 1.4), depth=2, edge=1)
        peep = (
            lid
            if mood.is_shut
            else solid(oval(0, 0, 13), flesh, edge=1) + mood.eye(0, 0, 11, flesh, PURPLE)
        )
        return (
            move(peep, x=-38 + wave(phase + side / 4), y=-27 + side * 4)
            if side < 0
            else move(peep, x=-17, y=-24 + wave(phase))
        )

    mouth = solid(
        blob(f"-47,2 -32,5 -17,1 -22,{17 + mood.rage * 3} -40,{18 + mood.rage * 3}"),
        dark(RED, 0.7),
        teeth(-47, -17, 2, 5, 8),
        depth=0,
        edge=0.8,
    )
    return layers(
        mirrored(map(leg, range(3)), arm),
        crown,
        solid(
            polygon([each + 10 for each in lump(2, 44, 46, 11)], 7),
            _ROCK,
            move(rind, x=18),
            mood.scars("30,-32 12,38 44,20 0,-38"),
            depth=4.4,
            edge=1.3,
        ),
        solid(
            oval(-28, 0, 24, 33),
            flesh,
            flat(oval(-30, 34, 24, 12), light(flesh, 0.5)),
            depth=4,
            edge=1.2,
        ),
        mouth,
        map(stalk, SIDES),
    )


def _claw(phase: float) -> str:
    gape = 3 + wave(phase) * 4
    pincer = teeth(-34, -12, -6, 4, 5) + solid(
        blob("4,-4 -12,-5 -26,-6 -39,-3 -28,-17 -8,-21 6,-14"),
        ORANGE,
        flat(oval(-40, -6, 11, 14), CREAM),
        depth=2.4,
        edge=1.1,
    )
    return layers(
        glow(-14, 0, 11, _GLASS),
        mirrored(move(pincer, x=5, turn=gape)),
        solid(oval(14, 0, 19, 20), ORANGE, depth=3.4, edge=1.2),
        move(_cluster(20, _GLASS), x=9, turn=90),
    )


def _shell(_: float) -> str:
    spikes = (
        move(_prism(25 - abs(y) / 4, 7.4, _GLASS, 0.9), x=6 + abs(y) / 9, y=y, turn=-90 - y * 0.7)
        for y in (-30, 30, -16, 16, 0)
    )
    return layers(
        spikes,
        solid(
            limb("12,-36 6,-18 4,0 6,18 12,36", (4, 6, 7, 6, 4)),
            light(_ROCK, 0.2),
            depth=2,
            edge=1.1,
        ),
    )


def drawings() -> dict[str, Drawing]:
    seams = [
        move(_cluster(13, "#4a4a9a", 0.4), y=6),
        line("M-8 -2l6 3l3 -3l7 3", "#7a62c0", 1, 0.6),
        flat(polygon("0,-3 2,0 0,3 -2,0"), _GLASS, 0.5),
    ]
    growths = [
        move(_cluster(13, colour), x=x, y=9) for colour, x in ((_GLASS, 3), (light(_ROCK, 0.5), -6))
    ]
    motes = [glow(0, 0, radius, _GLASS, 0.25) for radius in (3, 4, 6)]
    return {
        **backdrop(
            "cavern",
            _cavern(),
            9,
            far=scattered((12, 12), 14, 18, motes),
            ceiling=_fringe(3, True),
            floor=_fringe(6, False),
        ),
        **rocky(
            "cave",
            slabs("#3f2f72", 4, 5, 0.3, seams, 2),
            _ROCK,
            1.2,
            growths,
            [move(each, turn=180) for each in growths],
        ),
        **enemy("crystal", (36, 36), _crystal, "0,0", frames=1),
        **enemy("bat", (40, 30), _bat),
        **enemy("stalactite", (28, 52), partial(_stalactite, False), frames=1),
        **enemy("stalactite.warning", (28, 52), partial(_stalactite, True)),
        **enemy("borer", (52, 34), _borer, "13,6"),
        **boss("geode", (172, 172), _geode, blaze(-32, 11, 14)),
        **enemy("geode_claw", (76, 56), _claw, "8,-11 20,10"),
        **enemy("geode_shell", (44, 92), _shell, "2,-16 4,20", frames=1),
    }
