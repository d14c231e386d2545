"""What a scrolling stage adds: weapons, enemy fire, walls and what stands on them."""

from dataclasses import replace

from tools.art.flat.grounds import tile
from tools.art.flat.shapes import (
    BLACK,
    WHITE,
    box,
    circle,
    diamond,
    eye,
    fill,
    line,
    oval,
    placed,
    star,
    symmetric,
)
from tools.art.flat.shooter import SCALE, sprite
from tools.art.flat.style import Style
from tools.art.sheet import Drawing


def drawings(style: Style) -> dict[str, Drawing]:
    dot = fill(circle(0, 0, 5.6), BLACK) + fill(box(0, 0, 6.4, 6.4, 1), WHITE)
    chevron = symmetric((0, 0), (-10, -12), (0, -12), (11, 0))
    pod = style.solid(box(0, 0, 31, 25, 8), style.green) + line("M-7,0H7M0,-7V7", BLACK, 3.4)
    return {
        **_shots(style),
        **_bullets(style),
        **_beams(style),
        **_terrain(style),
        "hitbox": sprite(12, 12, dot),
        "gem": sprite(22, 24, style.solid(diamond(10, 11), style.teal)),
        "porter": sprite(34, 28, pod),
        "incoming": _pointing(26, 28, style.solid(chevron, style.yellow)),
    }


def _pointing(width: int, height: int, markup: str) -> Drawing:
    return Drawing(width, height, [[markup]], scale=SCALE, turn="rotate")


def _shots(style: Style) -> dict[str, Drawing]:
    """Hollow, where enemy fire is filled."""
    looks = {
        "scatter_shot": ("M-3,-4L5,0L-3,4", style.green),
        "lance_shot": ("M-18,0H17M11,-3L18,0L11,3", style.blue),
        "seeker_shot": ("M-6,-4L7,0L-6,4L-3,0Z", style.purple),
    }
    return {
        name + state: _pointing(42, 14, line(path, colour, width, 0.85))
        for name, (path, colour) in looks.items()
        for state, width in (("", 1.4), (".2", 2), (".3", 2.6))
    }


def _bullets(style: Style) -> dict[str, Drawing]:
    looks = {
        "pellet": (14, 14, circle(0, 0, 5.4), style.pink, circle(0, 0, 3)),
        "orb": (24, 24, star(10, 10.5, 8.4), style.orange, circle(0, 0, 5.4)),
        "needle": (24, 10, diamond(10.5, 4), style.red, oval(0, 0, 5, 1.8)),
        "petal": (18, 14, oval(0, 0, 7.6, 5.2), style.yellow, oval(0, 0, 4.4, 2.6)),
    }
    return {
        name: _pointing(
            width, height, line(rim, BLACK, 2.2) + fill(rim, colour) + fill(core, WHITE)
        )
        for name, (width, height, rim, colour, core) in looks.items()
    }


def _beams(style: Style) -> dict[str, Drawing]:
    deadly = style.hazard(box(0, 0, 76, 20, 4), style.red) + fill(box(0, 0, 72, 7, 3), WHITE)
    dashes = "".join(f"M{x},{y}h6" for x in range(-33, 38, 15) for y in (-9, 9))
    warning = line(dashes, style.red, 1.4) + line("M-38,0H38", style.yellow, 1.6)
    beam = Drawing(76, 24, [[deadly]], scale=SCALE, fit="stretch", cap=8)
    states = {"": beam, ".warning": replace(beam, variants=[[warning]])}
    return {name + state: each for name in ("beam", "ray") for state, each in states.items()}


def _terrain(style: Style) -> dict[str, Drawing]:
    rim = WHITE if style.accessible else style.grey
    edge = sprite(32, 4, fill(box(0, 0, 32, 3), rim))
    crate = style.solid(box(0, 0, 29, 29, 2), style.wood, line(box(0, 0, 17, 17), BLACK, 2))
    crack = line("M2,-14L-3,-4L4,3L-1,14", BLACK, 4) + line("M2,-14L-3,-4L4,3L-1,14", WHITE, 1.8)
    gun = "M-13,13V2L-9,-3L-15,-10L-10,-14L-4,-8Q13,-11 13,4V13Z"
    turret = style.hazard(gun, style.red) + eye(1, 3, 3.6, -1)
    return {
        "wall": tile(30, 30, "#4a4f5c", style.stripes("#24262c")),
        "wall.top": edge,
        "wall.bottom": edge,
        "wall.side": sprite(4, 32, placed(edge.variants[0][0], turn=90)),
        "wall.corner": sprite(4, 4, fill(box(0, 0, 3, 3), rim)),
        "crate": sprite(32, 32, crate),
        "crate.damaged": sprite(32, 32, crate + crack),
        "turret": sprite(34, 32, turret),
        "turret.hanging": sprite(34, 32, f'<g transform="scale(1 -1)">{turret}</g>'),
    }
