"""Night Garden: a nebula that has taken root, and Queen Orchid. Only bullets are pink here."""

from functools import partial
from random import Random

from tools.art.sheet import Drawing
from tools.art.starfall.backdrops import (
    WIDTH,
    backdrop,
    band,
    ridge,
    scattered,
    spread,
    starfield,
    wash,
)
from tools.art.toybox.menace import Mood, blaze, boss, enemy, glare, teeth
from tools.art.toybox.paint import (
    at,
    flat,
    flipped,
    glow,
    layers,
    line,
    mirrored,
    move,
    rod,
    solid,
    wrapped,
)
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    GOLD,
    GREEN,
    INK,
    LIME,
    PINE,
    PURPLE,
    RED,
    SAND,
    TEAL,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import (
    blob,
    box,
    cloud,
    limb,
    oval,
    polar,
    polygon,
    polyline,
    star,
    wave,
)
from tools.art.toybox.terrain import slabs, terrain

_MOSS = "#58b04c"
_IRIS = "#7d7cf5"


def _petals(
    count: int, length: float, half: float, colour: str, turn: float, edge: float = 0.8
) -> str:
    near, far = length * 0.4, length * 0.85
    upper = f"M0 0C{near} {-half * 1.5} {far} {-half * 1.2} {length} 0"
    petal = f"{upper}C{far} {half * 1.2} {near} {half * 1.5} 0 0Z"
    vein = line(f"M0 0H{length * 0.78}", dark(colour, 0.25), half / 7)
    one = solid(
        petal,
        colour,
        flat(oval(length, 0, length * 0.16, half), light(colour, 0.5)),
        vein,
        depth=half / 6,
        edge=edge,
    )
    return layers(move(one, turn=turn + n * 360 / count) for n in range(count))


def _toadstool(height: float, stem: str, cap: str, spots: str) -> str:
    dome = "M-46 -84C-44 -126 48 -126 50 -84Q2 -72 -46 -84Z"
    dots = flat(
        oval(-22, -98, 7, 4) + oval(6, -107, 8, 4) + oval(28, -94, 6, 4) + oval(0, -90, 4, 2.6),
        spots,
    )
    return move(
        glow(2, -78, 50, spots, 0.35),
        flat(limb("0,6 -5,-40 2,-86", (10, 6, 6)), stem),
        flat(dome, cap),
        dots,
        size=height / 116,
    )


def _fern(height: float, colour: str) -> str:
    spine, place, heading = [], 0j, -98.0
    for n in range(22):
        spine.append((place, heading))
        place, heading = place + polar(9.4 - n * 0.36, heading), heading + n * n / 8
    leaves = (
        at(spot, flat(oval(0, 0, 2.6, 17 - n * 1.2), colour), turn=way)
        for n, (spot, way) in enumerate(spine[:13])
    )
    return move(line(polyline([spot for spot, _ in spine]), colour, 3), leaves, size=height / 95)


def _garden() -> str:
    def mist(dice: Random) -> str:
        return move(
            glow(0, 0, dice.uniform(70, 150), dice.choice(("#1f8a5a", "#1a6a80", "#4a8a2a")), 0.2),
            y=dice.uniform(-170, 90),
            turn=-20,
            stretch=1.4,
        )

    def vine(dice: Random) -> str:
        drop = dice.randint(4, 9)
        leaves = (
            move(flat(oval(9, 0, 10, 4), "#0c3328"), y=n * 20, turn=90 + 55 * (-1) ** n)
            for n in range(drop + 1)
        )
        return move(
            line(f"M0 0V{drop * 20}", "#0c3328", 3),
            leaves,
            glow(0, drop * 20 + 14, 16, "#6a9a3a", 0.5),
            y=-240,
        )

    ferns = spread(5, 7, lambda dice: _fern(dice.uniform(200, 330), "#0c352b"))
    caps = spread(
        4, 3, lambda dice: _toadstool(dice.uniform(150, 330), "#10403a", "#134c4c", "#22706a")
    )
    return (
        wash("#04140f", "#07261e", "#0a3026", "#061c18")
        + starfield(90, LIME)
        + wrapped(WIDTH, spread(14, 1, mist), move(ferns, caps, y=244), spread(9, 4, vine))
    )


def _undergrowth() -> Drawing:
    ferns = spread(12, 2, lambda dice: _fern(dice.uniform(50, 104), "#04160f"))
    caps = spread(
        8, 5, lambda dice: _toadstool(dice.uniform(36, 76), "#0a2a24", "#1c3a62", "#35649a")
    )
    return band(110, 26, ferns, caps, flat(ridge(3, 24, 6, 24, 20), "#04160f"))


def _seed(size: float) -> str:
    tufts = (move(line("M0 0V-8", "#6fb89a", 0.5, 0.4), turn=turn) for turn in range(-70, 71, 20))
    return move(tufts, line("M0 0V9", "#6fb89a", 0.7, 0.4), turn=-20, size=size)


def _vines() -> dict[str, Drawing]:
    def moss(inward: complex, variant: int) -> str:
        dice, along = Random(f"{variant}{inward}"), 1 if inward.imag else 1j
        tone = dark(_MOSS, 0.15) if inward == -1j else _MOSS
        spots = [
            (n * 10 + dice.uniform(-2, 2)) * along + inward * dice.uniform(3.4, 5.4)
            for n in (-1, 1, 0)
        ]
        clumps = (
            at(
                spot,
                solid(
                    cloud(7, dice.uniform(5.4, 7), dice.uniform(0, 50)),
                    light(tone, dice.uniform(0, 0.2)),
                    edge=0.6,
                ),
            )
            for spot in spots
        )
        bloom = at(inward * 6, _petals(5, 4.6, 2, CYAN, 0, 0.4), flat(oval(0, 0, 1.2), BLUE))
        return layers(clumps, bloom if variant == 0 else "")

    roots = [
        line("M-9 2q4 -8 9 -2t9 -2", "#2f7a4a", 1.6),
        flat(oval(0, 0, 2) + oval(5, 3, 1.3) + oval(-3, 5, 1), TEAL, 0.5),
        line("M0 0a2 2 0 1 1 3 2a5 5 0 1 1 2 -8", "#2f7a4a", 1.3),
    ]
    top, bottom, side = (partial(moss, inward) for inward in (1j, -1j, 1))
    return terrain(
        "vine",
        slabs("#1e5238", 4, 6, 0.3, roots, 14),
        top,
        bottom,
        side,
        lambda n: solid(cloud(6, 5, n * 20), _MOSS, edge=0.6),
    )


def _pod(_: float) -> str:
    ribs = line("M0 -15V15M-4 -15q-9 15 0 30M4 -15q9 15 0 30", dark(SAND, 0.3), 1)
    return solid(box(-15, -14.6, 30, 29.6, 10), mix(SAND, LIME, 0.3), ribs, depth=2.4) + move(
        _petals(5, 6.6, 2.2, GREEN, 18, 0.5), y=-9
    )


def _bloom(phase: float) -> str:
    face = solid(oval(0, 0, 10.6), YELLOW, line("M-5 6q3 -2.4 6 0", INK, 1))
    return layers(
        _petals(8, 22 + wave(phase), 6.4, _IRIS, phase * 45),
        face,
        glare(-5, -1.4, 3.2, GOLD),
        glare(2.4, -1.4, 4, GOLD),
    )


def _whirl(phase: float) -> str:
    blade = solid(
        "M0 0C2 -14 12 -20 20 -8Q11 -9 7 3Z", CYAN, line("M3 -3Q8 -13 16 -11", BLUE, 0.9), depth=1.2
    )
    return layers(
        (move(blade, turn=(n + phase) * 72) for n in range(5)),
        solid(oval(0, 0, 8), BLUE),
        glare(0, 0, 5.6, BLUE),
    )


def _spore(phase: float) -> str:
    spikes = solid(polygon(star(10, 13 + wave(phase), 8), 0.6), GREEN, depth=0)
    return (
        spikes
        + solid(
            oval(0, 0, 9 + wave(phase) * 0.5), LIME, flat(oval(4, 5, 1.6) + oval(5, -4, 1.2), GREEN)
        )
        + glare(-1.6, -0.4, 4.2, GREEN)
    )


def _moth(phase: float) -> str:
    spot = flat(oval(7, -9, 3.4), _IRIS) + flat(oval(7, -9, 1.4), INK)
    wing = solid(blob("-5,-1 -2,-13 11,-15 12,-7 16,-3 8,0"), SAND, spot, depth=1)
    flap = f'<g transform="scale(1 {0.86 + 0.14 * wave(phase + 0.25):.2f})">{wing}</g>'
    body = solid(oval(2, 0, 11, 3.8), WOOD, line("M2 -4v8M7 -4v8", CREAM, 1.4), depth=1)
    return layers(
        mirrored(flap, rod("M-11 -3q-2 -5 -6 -5", CREAM, 1, 0.5)),
        body,
        move(solid(cloud(8, 5.4), CREAM, depth=1), glare(-0.6, 0, 3.6, SAND), x=-9),
    )


def _orchid(mood: Mood, phase: float) -> str:
    """A haughty flower with a crown, long lashes and fangs."""
    gown, skin = mood.pick(_IRIS, PURPLE, dark(RED, 0.15)), light(LIME, 0.55)
    sway = wave(phase) * 3

    def lashed(x: float, radius: float) -> str:
        lashes = (
            at(complex(x, -6), line(f"M{radius} 0l5 -1.4", INK, 1.4), turn=turn)
            for turn in (-25, -55, -85)
        )
        return layers(lashes, mood.eye(x, -6, radius, gown, mood.pick(TEAL, GOLD, RED)))

    lips = solid(
        f"M-23 14Q-15 7 -9 11Q-3 7 7 12Q-7 {29 + mood.rage * 4} -23 14Z",
        dark(gown, 0.1),
        flat(f"M-19 14.4Q-8 13 3 13.4Q-7 {20 + mood.rage * 4} -19 14.4Z", INK),
        depth=1.2,
        edge=0.9,
    )
    fangs = teeth(-17, -12.6, 14, 1, 7) + teeth(-3.4, 1, 13.6, 1, 7)
    crown = solid(
        polygon("-19,0 -25,-23 -11,-13 0,-30 11,-13 25,-23 19,0", 1.4),
        GOLD,
        flat(polygon("0,-14 4,-8 0,-2 -4,-8"), TEAL),
        depth=2,
        edge=1.1,
    )
    sepal = solid(
        "M-2 38C-46 30 -44 -22 -6 -38C-16 -14 4 14 -2 38Z",
        GREEN,
        line("M-6 34C-26 14 -26 -10 -10 -32M-20 10l-11 -6M-21 -6l-9 -8", PINE, 1.4),
        depth=3,
        edge=1.2,
    )
    veil = move(sepal, x=-6, turn=-12) + flipped(move(sepal, turn=-6))
    return layers(
        _petals(10, 62, 9, PINE, 18 - sway, 1.1),
        _petals(5, 60, 23, gown, -90 + sway, 1.2),
        _petals(5, 49, 15, light(gown, 0.55), -54 + sway, 1),
        mood.scars("40,-14 26,38 -40,-16 -28,40"),
        solid(
            oval(-2, 1, 31, 32),
            skin,
            flat(oval(16, 9, 7, 4.4), TEAL, 0.4),
            flat(oval(12, 19, 1.3), INK),
            depth=3.6,
            edge=1.2,
        ),
        lashed(-20, 7.6),
        lashed(3, 9.6),
        lips,
        fangs,
        veil if mood.is_shut else "",
        move(crown, x=2, y=-26, turn=8 + 30 * mood.is_wrecked),
    )


def _bud(phase: float) -> str:
    return layers(
        _petals(6, 23, 5, CREAM, 30 - phase * 60),
        _petals(6, 21, 9, TEAL, -phase * 60),
        solid(oval(0, 0, 8.6), GOLD),
        glare(0, 0, 6, _IRIS),
    )


def drawings() -> dict[str, Drawing]:
    return {
        **backdrop(
            "garden",
            _garden(),
            6,
            floor=_undergrowth(),
            middle=scattered((30, 30), 10, 40, [_seed(size) for size in (0.8, 1.1, 1.4)]),
        ),
        **_vines(),
        **enemy("pod", (32, 34), _pod, "0,3", frames=1),
        **enemy("bloom", (50, 50), _bloom, "11,10"),
        **enemy("whirl", (46, 46), _whirl, "9,9"),
        **enemy("spore", (32, 32), _spore),
        **enemy("moth", (38, 34), _moth),
        **boss("orchid", (132, 132), _orchid, blaze(-21, -5, 8) + blaze(1, -5, 10), zoom=1.2),
        **enemy("orchid_petal", (50, 50), _bud, "11,9 -9,-11"),
    }
