"""The shooter's enemies, facing left. Each has an outline of its own."""

from tools.art.flat.shapes import (
    BLACK,
    WHITE,
    box,
    circle,
    cross,
    diamond,
    eye,
    fill,
    inside,
    line,
    placed,
    polygon,
    star,
    symmetric,
)
from tools.art.flat.shooter import sprite
from tools.art.flat.style import Style
from tools.art.sheet import Drawing

# A damaged hull is in two pieces, one on each side of this crack.
_CRACK = ((5, -20), (3, -9), (7, -3), (3, 4), (6, 20))


def drawings(style: Style) -> dict[str, Drawing]:
    return _light(style) | _armoured(style) | _bosses(style) | _gatekeeper(style)


def _light(style: Style) -> dict[str, Drawing]:
    dome = "M-14.5,4A14.5,15.5 0 0 1 14.5,4L10,4L10,12L4,6H-4L-10,12L-10,4Z"
    hulls = {
        "scout": (symmetric((-14, 0), (12, -12.5)), style.green, 3),
        "diver": (symmetric((-14, 0), (-3, -9), (14, -13), (3, 0)), style.orange, -4),
        "drone": (dome, style.teal, 0),
        "dart": (symmetric((-14, 0), (2, -5), (8, -11), (13, -11), (9, 0)), style.yellow, 0),
        "mite": (diamond(11.5, 10), style.pink, 0),
    }
    return {
        name: sprite(32, 30, style.hazard(hull, colour) + eye(x, 0, 2.8, -1))
        for name, (hull, colour, x) in hulls.items()
    }


def _armoured(style: Style) -> dict[str, Drawing]:
    cannon = symmetric((-15, -4), (-5, -4), (-5, -10), (0, -14), (14, -14))
    trident = symmetric((-15, -2.5), (-6, -3), (-6, -7), (-14, -9), (-12, -14), (5, -14), (14, -6))
    twins = "M-8,0A7,7 0 0 1 -7,-14H7A7,7 0 0 1 8,0A7,7 0 0 1 7,14H-7A7,7 0 0 1 -8,0Z"
    hulls = {
        "brute": (box(0, 0, 28, 28, 2), style.purple),
        "gunner": (cannon, style.red),
        "sprayer": (trident, style.yellow),
        "burster": (star(8, 15.5, 10), style.orange),
        "splitter": (twins, style.pink),
    }
    sprites = {}
    for name, (hull, colour) in hulls.items():
        sprites[name] = sprite(32, 34, style.hazard(hull, colour) + eye(-2, 0, 4, -1))
        sprites[f"{name}.damaged"] = sprite(42, 38, _broken(style, hull, colour))
    return sprites


def _broken(style: Style, hull: str, colour: str) -> str:
    # The crack is lit, or it would be lost among stripes.
    crack = line(polygon([*_CRACK, *reversed(_CRACK)]), WHITE, 3)
    soot = "" if style.accessible else fill(hull, BLACK, 0.4)
    scorched = style.hazard(hull, colour, soot + crack)
    socket = circle(-4, 0, 5.5)
    shut_eye = line(socket, BLACK, 1.4) + fill(socket, WHITE) + line(cross(-4, 0, 2.5), BLACK, 1.8)
    pieces = []
    for side in (-1, 1):
        half = polygon([*_CRACK, (20 * side, 20), (20 * side, -20)])
        pieces.append(placed(inside(half, scorched), 2.5 * side, turn=9 * side))
    return "".join(pieces) + shut_eye


def _bosses(style: Style) -> dict[str, Drawing]:
    fortress = symmetric(
        (-40, -10), (-28, -10), (-28, -22), (-40, -26), (-22, -40), (22, -40), (40, -20)
    )
    comb = symmetric((-43, -25), (0, -50), (43, -25))
    head = ((-40, 0), (-61, -12), (-44, -28), (-14, -30))
    fish = symmetric(*head, (6, -38), (8, -26), (36, -10), (61, -30), (53, 0))
    hulls = {
        "warden": (fortress, style.purple, 84, 84, 2),
        "hive": (comb, style.yellow, 90, 104, 0),
        "leviathan": (fish, style.teal, 126, 80, -14),
    }
    sprites = {}
    for name, (hull, colour, width, height, x) in hulls.items():
        moods = {name: colour, f"{name}.angry": style.orange, f"{name}.furious": style.red}
        for rage, (key, paint) in enumerate(moods.items()):
            face = placed(_boss_face(style, rage), x)
            sprites[key] = sprite(width, height, style.hazard(hull, paint) + face)
    return sprites


def boss(
    style: Style, name: str, size: tuple[int, int], hull: str, colour: str
) -> dict[str, Drawing]:
    """The core of a boss that has parts, in each state."""
    moods = {"": colour, ".angry": style.orange, ".furious": style.red}
    states = {
        state: style.hazard(hull, paint) + _boss_face(style, rage)
        for rage, (state, paint) in enumerate(moods.items())
    }
    bars = line("M-14,-16v32M0,-16v32M14,-16v32", BLACK, 6)
    shutter = style.solid(box(0, 0, 52, 46, 6), style.grey, bars)
    eyes = line(cross(-12, -4, 6) + cross(12, -4, 6), WHITE, 3)
    states[".armoured"] = style.hazard(hull, style.grey) + shutter
    states[".wrecked"] = style.solid(hull, style.rail) + eyes
    states[".aiming"] = line(circle(0, 0, 27), BLACK, 8) + line(circle(0, 0, 27), WHITE, 4)
    return {name + state: sprite(*size, markup) for state, markup in states.items()}


def armoured(
    style: Style, name: str, size: tuple[int, int], hull: str, colour: str, face: str = ""
) -> dict[str, Drawing]:
    crack = line("M6,-40L8,-18L2,-6L10,2L4,18L6,40", WHITE, 3)
    return {
        name: sprite(*size, style.hazard(hull, colour) + face),
        f"{name}.damaged": sprite(*size, style.hazard(hull, colour, crack) + face),
    }


def _gatekeeper(style: Style) -> dict[str, Drawing]:
    gun = symmetric((-25, -7), (-8, -7), (-2, -17), (25, -17))
    core = boss(style, "gatekeeper", (96, 96), star(12, 46, 41), style.blue)
    return core | armoured(style, "gatekeeper_gun", (54, 38), gun, style.red)


def _boss_face(style: Style, rage: int) -> str:
    """Round and calm, then square and frowning, then spiked and baring its teeth."""
    plate = (circle(0, 0, 19), box(0, 0, 40, 40, 3), star(12, 28, 21))[rage]
    mouth = ("M-6,9H6", "M-9,12Q0,4 9,12", "M-12,8l4,6l4,-6l4,6l4,-6l4,6l4,-6")[rage]
    eyes = eye(-8, -4, 5.5, -1) + eye(8, -4, 5.5, -1)
    brows = fill("M-15,-11L0,-3L15,-11V-13H-15Z", BLACK) + line("M-14,-12L0,-5L14,-12", WHITE, 2)
    return style.solid(plate, BLACK) + eyes + (brows if rage else "") + line(mouth, WHITE, 2.4)
