"""Poses the characters. They are drawn upright, as they look when hopping up the board."""

from functools import partial

from tools.art.sheet import Drawing
from tools.art.toybox.outfits.characters import CHARACTERS, Character, Mood, paired
from tools.art.toybox.paint import at, faded, flat, layers, line, loop, move, rimmed, rod, solid
from tools.art.toybox.palette import CREAM, CYAN, INK, WATER, WHITE, YELLOW
from tools.art.toybox.shapes import cloud, disc, oval, polar, polygon, polyline, star, wave


def figure(
    who: Character, mood: Mood = "calm", leap: float = 0, arms: float = 50, nod: float = 0
) -> str:
    """`arms` is in degrees below level."""
    paws, shoulder = who.paws or who.coat, 4.6 + 4j
    hand = shoulder + polar(4.8 - min(arms, 0) / 8, arms)
    foot = solid(oval(0, 0, 3, 2), paws, depth=0.5, edge=0.65)
    limbs = paired(
        at(complex(4.2 + leap, 12 + leap * 3), foot, turn=leap * 60 - 8),
        rod(
            polyline([shoulder, hand]),
            who.paws if who.coat == WHITE and who.paws else who.coat,
            2.8,
            0.65,
        ),
        solid(disc(hand, 1.9), paws, depth=0.4, edge=0.55),
    )
    body = move(solid(oval(0, 0, 6.6, 6), who.coat, who.belly, depth=1.1), y=6)
    return layers(
        who.behind, limbs, body, move(who.head(mood, leap), y=nod * 0.4 - 3.6, turn=nod * 3)
    )


def _facing_right(*parts: str) -> str:
    return move(*parts, turn=90, size=0.94)


def _alive(markup: str) -> str:
    return rimmed(_facing_right(markup))


def _idle(who: Character, phase: float) -> str:
    mood: Mood = "blink" if phase > 0.85 else "calm"
    return _alive(figure(who, mood, arms=50 - wave(phase) * 8, nod=wave(phase)))


def _hop(who: Character) -> list[str]:
    poses = (
        (0.4, 1, 1.03),
        (0.9, 1.07, 1.08),
        (1, 1.13, 1.08),
        (0.6, 1.08, 1.02),
        (0, 1.02, 0.88),
        (0, 1, 0.97),
    )
    return [
        move(
            _alive(figure(who, "glad" if leap > 0.5 else "calm", leap, 50 - leap * 70)),
            size=size,
            stretch=long,
        )
        for leap, size, long in poses
    ]


def _sprawled(who: Character) -> str:
    return figure(who, "out", 0.6, -8)


def _squashed(who: Character, size: float) -> str:
    treads = (line(f"M-8 {y}" + "l2 1.6l2 -1.6" * 4, INK, 1.1, 0.5) for y in (4, 7))
    dust = (flat(disc(polar(17, n * 51 + 20), 1.8 - n % 3 * 0.4), CREAM, 0.8) for n in range(7))
    return _facing_right(
        move(layers(dust), move(_sprawled(who), layers(treads), stretch=1.2), size=size)
    )


def _drowned(who: Character, phase: float) -> str:
    sunk = move(figure(who, "out", arms=-50), size=1 - phase * 0.4, turn=phase * 35)
    rings = (line(oval(0, 0, r + phase * 5), WHITE, 1.2, 0.8 - phase * 0.6) for r in (11, 14))
    bubbles = (line(disc(polar(8 + phase * 7, n * 67), 1 + n % 2), CREAM) for n in range(4))
    water = flat(cloud(9, 13), WATER, phase * 0.6)
    return _facing_right(
        layers(flat(cloud(9, 12), CYAN, 0.2), faded(1 - phase * 0.35, sunk), water, rings, bubbles)
    )


def _dazed(who: Character, phase: float) -> str:
    twinkle = solid(polygon(star(5, 3.4, 1.7), 0.5), YELLOW, depth=0.5, edge=0.55)
    orbit = (polar(1, (n + phase) * 120) for n in range(3))
    stars = (
        at(complex(way.real * 12, way.imag * 4 - 11), twinkle, turn=phase * 72) for way in orbit
    )
    return _facing_right(move(_sprawled(who), turn=wave(phase) * 6), layers(stars))


def _on_field(who: Character) -> dict[str, Drawing]:
    pose = partial(Drawing, turn="rotate")
    sliding = [_alive(move(figure(who, "glad", 0.3, -10), turn=turn)) for turn in (-9, 9)]
    return {
        "": pose(42, 34, [loop(partial(_idle, who), 8)], fps=4, shadow=True),
        ".hop": pose(50, 38, [_hop(who)], fps=24, loop=False, shadow=True),
        ".sliding": pose(40, 36, [sliding], fps=8, shadow=True),
        ".squashed": pose(
            42,
            42,
            [[_squashed(who, size) for size in (0.85, 1.08, 1)]],
            scale=3,
            fps=20,
            loop=False,
        ),
        ".drowned": pose(42, 42, [loop(partial(_drowned, who), 6)], scale=3, fps=7, loop=False),
        ".dazed": pose(40, 38, [loop(partial(_dazed, who), 5)], scale=3, fps=12, shadow=True),
    }


def drawings() -> dict[str, Drawing]:
    found = {}
    for name, who in CHARACTERS.items():
        portraits = {
            "": figure(who),
            ".won": figure(who, "glad", 0.25, -30, 1),
            ".sad": figure(who, "sad", arms=70, nod=-1.5),
            ".out": _sprawled(who),
        }
        for state, markup in portraits.items():
            found[f"portrait_{name}{state}"] = Drawing(
                126, 133, [[move(markup, y=7, size=3.5)]], scale=3
            )
        if name != "frog":
            found |= {f"as_{name}{state}": each for state, each in _on_field(who).items()}
    return found
