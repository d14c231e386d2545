"""Frogger's creatures, traffic and goals, seen from above and facing right."""

from tools.art.flat.effects import warning_sign
from tools.art.flat.shapes import (
    BLACK,
    HEART,
    WHITE,
    around,
    box,
    circle,
    cross,
    diamond,
    eye,
    fill,
    line,
    oval,
    paired,
    placed,
    star,
    still,
    symmetric,
)
from tools.art.flat.style import Style
from tools.art.sheet import Drawing


def drawings(style: Style) -> dict[str, Drawing]:
    return _frogs(style) | _traffic(style) | _river(style) | _scenery(style)


def _frog(style: Style, colour: str, length: float = 14, width: float = 14) -> str:
    legs = f"M2,-4L7,-11L11,-11M-2,-4L-6,-11.5L{2 - length},-9"
    limbs = style.aid(paired(line(legs, BLACK, 5) + line(legs, WHITE, 3)))
    return limbs + style.solid(diamond(length, width), colour)


def _watchful_frog(style: Style, colour: str, length: float = 14, width: float = 14) -> str:
    return _frog(style, colour, length, width) + paired(eye(length - 9.5, -3.4, 2.1))


def _frogs(style: Style) -> dict[str, Drawing]:
    def poses(*frames: str, fps: int = 0, loop: bool = True) -> Drawing:
        return Drawing(38, 38, [frames], fps=fps, loop=loop, turn="rotate")

    colour = style.frog
    marking = BLACK if style.accessible else WHITE
    hop = ((16, 12), (17.5, 11), (13, 15), (14, 14))
    shut_eyes = paired(line(cross(1.5, -4.5, 2), marking, 1.5))
    splat = style.solid(star(8, 17.5, 10), style.red)
    ripples = line(circle(0, 0, 13) + circle(0, 0, 17), WHITE, 1.4)
    reeling = _frog(style, colour) + shut_eyes
    twinkle = style.solid(star(4, 4.5, 1.8), style.yellow)
    stars = "".join(placed(twinkle, x, y) for x, y in around(3, 13))
    heart = placed(fill(HEART, marking), -3.5, turn=90, size=0.5)
    return {
        "frog": poses(_watchful_frog(style, colour)),
        "frog.hop": poses(*(_watchful_frog(style, colour, *s) for s in hop), fps=16, loop=False),
        "frog.squashed": poses(splat + style.solid(diamond(10, 17), colour) + shut_eyes),
        "frog.drowned": poses(ripples + placed(reeling, size=0.72)),
        "frog.dazed": poses(*(reeling + placed(stars, turn=30 * n) for n in range(4)), fps=8),
        "friend": poses(placed(_watchful_frog(style, style.pink) + heart, size=0.85)),
    }


def _traffic(style: Style) -> dict[str, Drawing]:
    racer = style.hazard(symmetric((-14, -12), (-8, -12), (14, -3)), style.yellow)
    racer += style.solid(oval(-3, 0, 4.5, 3), BLACK)
    cab = style.aid(style.solid(box(21.5, 0, 15, 24, 1), WHITE) + fill(box(23, 0, 5, 16, 1), BLACK))
    windows = fill("".join(box(x, 0, 9, 8, 1.5) for x in (-7.5, 7.5)), BLACK)
    carriage = "M-30,-12H17Q30,-11 30,0Q30,11 17,12H-30Z"
    train = style.hazard(carriage, style.orange, fill(box(0, 0, 60, 13), style.orange) + windows)
    return {
        "car": still(30, 30, style.hazard(circle(0, 0, 14), style.blue)),
        "racer": Drawing(30, 28, [[racer]], turn="mirror"),
        "truck": Drawing(
            60, 26, [[style.hazard(box(0, 0, 58, 24), style.red) + cab]], turn="mirror"
        ),
        "train": _stretched(train),
        "snake": Drawing(32, 22, [[_snake(style, n) for n in (1, -1)]], fps=4, turn="mirror"),
    }


def _stretched(markup: str) -> Drawing:
    return Drawing(60, 28, [[markup]], fit="stretch", cap=15, turn="mirror")


def _snake(style: Style, bend: int) -> str:
    body = "M-18,0Q-13,-19 -4,-6Q0,1 8,-6V6Q-1,16 -8,5Q-12,-2 -18,0Z"
    wriggle = f'<g transform="scale(1 {bend})">{style.hazard(body, style.purple)}</g>'
    head = style.solid(symmetric((5, -4), (10, -8), (18, -3)), style.purple)
    return placed(wriggle + head + paired(fill(circle(12, -2.6, 1.6), BLACK)), size=0.82)


def _turtle(style: Style) -> str:
    flippers = paired(line("M5,-6L9,-11M-7,-6L-11,-11", style.green, 4))
    head = style.solid(circle(11, 0, 4), style.green)
    tail = fill(symmetric((-16, 0), (-10, -3)), style.green)
    shell = style.solid(oval(-1, 0, 11.5, 11), style.leaf, line(star(3, 5, 5), style.green, 1.2))
    return flippers + tail + head + shell


def _jaws(style: Style, gape: float) -> str:
    throat = fill(symmetric((-6, -6), (13, -gape - 2)), BLACK)
    teeth = "".join(f"M{x - 2},{-gape * (x + 4) / 18 - 1}l2,4.5l2,-5Z" for x in (3, 7.5, 12))
    skull = symmetric((-15, -10), (-7, -13), (0, -11), (14, -gape - 4), (14, -gape), (-4, 0))
    head = style.hazard(skull, style.orange)
    return throat + paired(fill(teeth, WHITE)) + head + paired(eye(-8, -6, 3))


def _river(style: Style) -> dict[str, Drawing]:
    def swimmer(*frames: str) -> Drawing:
        return Drawing(32, 30, [frames], fps=3 if frames[1:] else 0, turn="mirror")

    grain = line("M-11,-5H3M-3,5H11M-25,2H-18M18,-2H25", BLACK, 1.2, 0.35)
    scutes = "".join(placed(fill(diamond(3, 3), style.green), x) for x in (-10, 0, 10))
    back = symmetric((-30, 0), (-16, -10), (16, -10), (30, -2))
    sinking = _turtle(style) + placed(warning_sign(style), -1, -1.5)
    ripple = style.solid(oval(0, 0, 14, 11), style.river)
    peering = ripple + eye(-5.5, 0, 4) + eye(5.5, 0, 4)
    return {
        "log": _stretched(style.solid(box(0, 0, 60, 24, 7), style.wood, grain)),
        "crocodile": _stretched(style.solid(back, style.leaf, scutes)),
        "jaws": swimmer(_jaws(style, 7), _jaws(style, 3.5)),
        "turtle": swimmer(_turtle(style)),
        "turtle.warning": swimmer(sinking),
        "turtle.under": swimmer(line(circle(-3, 2, 3) + circle(4, -3, 2), WHITE, 1, 0.5)),
        "lurker": still(30, 30, placed(_jaws(style, 7), turn=90, size=0.94)),
        "lurker.warning": still(30, 30, peering),
    }


def _scenery(style: Style) -> dict[str, Drawing]:
    wings = paired(placed(style.solid(oval(0, 0, 3.5, 5.5), WHITE), -2, -4.5, turn=-30))
    fly = wings + style.solid(oval(0, 0, 8, 4), style.yellow) + fill(circle(4.5, 0, 2), BLACK)
    lobes = "".join(circle(x, y, 6.5) for x, y in around(6, 7.5)) + circle(0, 0, 8)
    bush = line(lobes, WHITE if style.accessible else style.hedge, 2) + fill(lobes, style.leaf)
    berries = fill("".join(circle(x, y, 1.6) for x, y in around(3, 6)), style.green)
    facet = fill("M-14,-14H8L2,1L-14,6Z", WHITE, 0.35)
    rock = style.solid("M-13,5L-10,-8L1,-13L11,-8L13,6L6,13L-7,12Z", style.grey, facet)
    bay = fill(box(0, 0, 30, 30), style.river)
    pad = style.solid("M0,0L-4,-12.5A13,13 0 1 0 4,-12.5Z", style.leaf)
    tenant = placed(_watchful_frog(style, style.frog), turn=90, size=0.9)
    target = style.solid(box(0, 0, 28, 28, 2), style.grass) + fill(star(5, 10, 4.2), WHITE)
    lamp = style.solid(circle(0, 0, 6), BLACK)
    alarm = style.hazard(star(8, 13, 9), style.red)
    return {
        "fly": still(26, 26, style.aid(fill(circle(0, 0, 11.5), BLACK)) + placed(fly, turn=-90)),
        "bush": still(30, 30, bush + berries),
        "rock": still(30, 30, rock),
        "signal": still(28, 28, lamp + fill(circle(0, 0, 3), style.grey)),
        "signal.warning": Drawing(
            28, 28, [[placed(alarm, size=size) + lamp for size in (1, 0.85)]], fps=3
        ),
        "goal": still(30, 30, fill(box(0, 0, 30, 30), style.grass) + style.aid(target)),
        "home": still(30, 30, bay + pad),
        "home.filled": still(30, 30, bay + style.solid(box(0, 0, 28, 28, 5), style.grass) + tenant),
    }
