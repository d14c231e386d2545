"""Horses and their jockeys, from the side."""

from collections.abc import Sequence
from dataclasses import dataclass

from tools.art.sheet import Drawing
from tools.art.toybox import gait
from tools.art.toybox.gait import Leg, Pose
from tools.art.toybox.paint import at, flat, layers, line, move, outline, rod, solid, within
from tools.art.toybox.palette import (
    BLUE,
    CREAM,
    CYAN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKINS,
    TEAL,
    TYRE,
    WHITE,
    YELLOW,
    dark,
    light,
)
from tools.art.toybox.shapes import (
    between,
    blob,
    box,
    disc,
    limb,
    oval,
    phases,
    points,
    polar,
    polygon,
    polyline,
    star,
    wave,
)

_GROUND = 21.4
_PATTERNS = {
    "hoops": box(-3.4, -9, 1.9, 18) + box(0.6, -9, 1.9, 18),
    "star": polygon(star(5, 3.4, 1.5)),
    "stripe": box(-9, -1.1, 18, 2.2),
    "spots": "".join(disc(spot, 1.1) for spot in points("-3.6,-1 -1,1.4 0,-1.8 2.6,0.8 4,-1.8")),
    "quarters": box(-9, -9, 9, 9) + box(0, 0, 9, 9),
    "sash": polygon("-5,-5 -2,-5 5,5 2,5"),
    "chevron": polygon("-3,-4 1,0 -3,4 0,4 4,0 0,-4"),
    "diamond": polygon("-4,0 0,-3 4,0 0,3"),
}


@dataclass(frozen=True)
class Runner:
    coat: str
    hair: str
    silk: str
    trim: str
    pattern: str
    skin: str
    socks: bool = False
    markings: str = ""
    on_head: str = ""
    on_back: str = ""


_DAPPLES = flat(
    "".join(disc(p, 0.9) for p in points("-16,-2 -13,0 -16,2 -12,-3 -10,2 8,1 10,-2 11,2")),
    WHITE,
    0.7,
)
_PATCHES = flat(blob("-18,-6 -10,-6 -9,1 -13,3 -15,-1") + blob("6,-9 13,-5 11,2 7,4 6,-2"), CREAM)
RUNNERS = (
    Runner("#b5622f", "#40262b", RED, WHITE, "hoops", SKINS[0], socks=True),
    Runner("#f1ede8", "#a9a6bd", BLUE, YELLOW, "star", SKINS[2]),
    Runner("#575069", "#27203a", YELLOW, INK, "stripe", SKINS[1], socks=True),
    Runner("#ebb45c", CREAM, PURPLE, WHITE, "spots", SKINS[3]),
    Runner("#8c5236", "#30202b", CYAN, RED, "quarters", SKINS[0]),
    Runner("#a9afc2", "#55546e", ORANGE, INK, "sash", SKINS[2], markings=_DAPPLES),
    Runner("#dc7b38", "#8a3a24", dark(TEAL, 0.1), WHITE, "chevron", SKINS[1], socks=True),
    Runner("#94573a", CREAM, PINK, INK, "diamond", SKINS[3], socks=True, markings=_PATCHES),
)


def _leg(root: complex, angles: Leg, *, hind: bool) -> tuple[str, complex, complex]:
    """A leg's outline, its fetlock and its hoof. It slides up rather than enter the ground."""
    joints = [root]
    for length, angle in zip((8.4, 7, 2.6) if hind else (8, 6.2, 2.6), angles, strict=True):
        joints.append(joints[-1] + polar(length, 90 - angle))
    lift = max(0, joints[-1].imag + 1 - _GROUND) * 1j
    top, knee, fetlock, hoof = (joint - lift for joint in joints)
    spine = [root - 3j - hind, top + (knee - top) * 0.35, knee, (knee + fetlock) / 2, fetlock, hoof]
    radii = (4.6, 3.3, 1.7, 1.15, 1.35, 1.2) if hind else (3, 2.4, 1.55, 1.1, 1.3, 1.2)
    return limb(spine, radii), fetlock, hoof


def _legs(runner: Runner, pose: Pose) -> list[tuple[str, str]]:
    """Each leg's edge and paint apart, so that the near ones can merge with the body."""
    parts = []
    roots = points("-12,4.6 -13,4.6 8,5.6 7,5.6")
    for index, (root, angles) in enumerate(zip(roots, pose.legs, strict=True)):
        placed = root * polar(1, pose.pitch) - pose.rise * 1j
        shape, fetlock, hoof = _leg(placed, angles, hind=index < 2)
        shade = 0.05 if index % 2 else 0.3
        sock = flat(disc(fetlock, 3.4), dark(CREAM if runner.socks else runner.hair, shade))
        horn = solid(polygon("-1.5,-0.8 1.4,-0.8 2,1.4 -1.5,1.4", 0.4), TYRE, depth=0, edge=0.4)
        paint = flat(shape, dark(runner.coat, shade)) + within(shape, sock)
        parts.append(
            (outline(shape, runner.coat, 0.7), paint + at(hoof, horn, turn=20 - angles[2]))
        )
    return parts


def _tail(runner: Runner, pose: Pose) -> str:
    spine = between(
        "-18,-3 -22,-4 -25,0 -26.5,5.5 -29.5,9.5",
        "-18,-3 -21,-4.6 -24.5,-4.4 -28,-3.6 -31.5,-3.6",
        pose.crouch,
    )
    spine = [p + wave(pose.flutter - n / 5) * n * 0.42j for n, p in enumerate(spine)]
    strand = line(polyline(spine[1:]), light(runner.hair, 0.25), 0.5)
    return solid(limb(spine, (1, 1.7, 2.7, 2.3, 0.4)), runner.hair, strand, depth=0.9, edge=0.7)


def _trunk(runner: Runner, pose: Pose) -> tuple[str, str, complex]:
    """The body with its neck and head, what goes on top of it, and where the bit is."""
    poll = complex(19.6, -12.4 + pose.nod * 1.3)
    head = [poll + p for p in points("-0.6,-0.6 3,0 6.6,3.4 10,6.6 10,9.4 7,9.8 3.6,7.8 0.2,7.2")]
    crest = (poll + 6 - 6j) / 2 + (-0.6 - 1.2j)
    barrel = points(
        "15.4,-0.4 13,5.4 7,8.6 -1,8.6 -9,6.8 -16,6 -19.6,0.6 -17.4,-4.6 -11,-6 -3,-4.6 5,-6"
    )
    shape = blob([*barrel, crest, *head])
    face = layers(
        flat(oval(10, 8.6, 3.4), dark(runner.coat, 0.3)),
        line("M3.6 0.4L9 5.4", CREAM, 1.7) if runner.socks else "",
        flat(oval(8.8, 7.2, 0.6), INK),
        line("M5 9L7.6 4.2M6.2 6.4L0.6 2.6L0.4 -1", dark(runner.silk, 0.2), 0.8),
    )
    sheen = line("M-16 -2.4q2.6 -2 6 -1.4", CREAM, 1.1, 0.3)
    ridge = between([5 - 6j, crest, poll], [crest, poll, poll + 1], 0.5)
    locks = sorted([crest, poll - 0.6, *ridge[:2]], key=lambda p: p.real)
    tips = [p + polar(4.4, -140 + wave(pose.flutter * 2 + n / 3) * 12) for n, p in enumerate(locks)]
    mane = [
        6 - 5j,
        *(p for pair in zip(tips, locks, strict=True) for p in (pair[0], pair[1] - 0.4 - 1.8j)),
        poll + 2 - 1j,
        poll + 1j - 1,
        crest + 1.8j,
    ]
    trimmings = layers(
        runner.on_back,
        solid(polygon(mane, 0.6), runner.hair, depth=0.6, edge=0.5),
        at(poll, solid(polygon("-0.8,1 -1,-4.4 2.2,0", 0.7), runner.coat, depth=0.3, edge=0.6)),
        at(poll + 3.6 + 3j, flat(oval(0, 0, 1.35), WHITE), flat(oval(0.35, 0, 0.95), INK)),
        at(poll, runner.on_head) if runner.on_head else "",
    )
    body = solid(shape, runner.coat, runner.markings, sheen, at(poll, face), depth=1.7, edge=0.75)
    return body, trimmings, poll + 6 + 8j


def _jockey(runner: Runner, pose: Pose, bit: complex) -> str:
    joints = between(
        "-3,-7.6 -0.6,-14 0.6,-18.2 2,-10 7,-9",
        "-4.4,-12.4 3.6,-14.6 7.4,-17.2 6,-10.6 11,-10.8",
        pose.crouch,
    )
    # The jockey soaks up the horse's bounce with his knees.
    hip, shoulder, head, elbow, hand = (p + pose.rise * 0.7j + pose.nod * 0.5 for p in joints)
    knee, heel = 3 - 6.6j, 0.4 - 1j
    middle = (hip + shoulder) / 2 - 0.5j
    pattern = flat(_PATTERNS[runner.pattern], runner.trim)
    cap = solid(
        "M-3.2 0A3.2 3.4 0 0 1 3.2 -0.8L5.2 -0.2V0.3Z",
        runner.silk,
        line("M-0.4 -4V0", runner.trim, 1.3),
        depth=0.4,
        edge=0.55,
    )
    return layers(
        solid(
            polygon("-8.6,-5.6 3,-5.4 2.6,3.4 -8.6,3.4", 1.6),
            runner.silk,
            move(pattern, x=-4.4, y=-0.6, size=0.9),
            depth=0.8,
            edge=0.5,
        ),
        line(polyline([hand, bit]), dark(runner.hair, 0.6), 0.6),
        rod(polyline([knee, heel, heel + 2.2 + 0.4j]), TYRE, 2.1, 0.4),
        solid(limb([hip, (hip + knee) / 2, knee], (2.6, 2.2, 1.5)), WHITE, depth=0.8, edge=0.6),
        solid(
            limb([hip + 0.8 - 0.5j, middle, shoulder], (2.5, 3.1, 2.6)),
            runner.silk,
            at(middle, pattern),
            depth=0.8,
            edge=0.6,
        ),
        rod(polyline([shoulder + 0.6j, elbow, hand]), runner.silk, 1.9, 0.5),
        flat(disc(hand, 1.1), runner.skin),
        at(
            head,
            solid(
                oval(0, 0.5, 2.8),
                runner.skin,
                flat(oval(1.6, 0.9, 0.55), INK),
                depth=0.4,
                edge=0.55,
            ),
            move(cap, y=-0.3),
        ),
    )


def horse(runner: Runner, pose: Pose) -> str:
    def carried(*parts: str) -> str:
        return move(parts, y=-pose.rise, turn=pose.pitch)

    far_hind, near_hind, far_fore, near_fore = _legs(runner, pose)
    body, trimmings, bit = _trunk(runner, pose)
    return layers(
        far_hind,
        far_fore,
        near_hind[0],
        near_fore[0],
        carried(_tail(runner, pose), body),
        near_hind[1],
        near_fore[1],
        carried(trimmings, _jockey(runner, pose, bit)),
    )


def states(name: str, runners: Sequence[Runner]) -> dict[str, Drawing]:
    def drawing(poses: Sequence[Pose], fps: float, *, repeat: bool = True) -> Drawing:
        variants = [[horse(runner, pose) for pose in poses] for runner in runners]
        return Drawing(68, 48, variants, scale=3, fps=fps, loop=repeat, shadow=True)

    return {
        name: drawing([gait.gallop(phase) for phase in phases(12)], 24),
        f"{name}.stand": drawing([gait.stand(phase) for phase in phases(2)], 2),
        f"{name}.jump": drawing(gait.JUMP, 7, repeat=False),
    }


def drawings() -> dict[str, Drawing]:
    return states("horse", RUNNERS)
