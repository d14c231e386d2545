"""The cast of the pack Starfall. Its backdrops are the plain sky, and its walls are plain too."""

from dataclasses import replace

from tools.art.flat import armoury, shooter
from tools.art.flat.enemies import armoured, boss
from tools.art.flat.shapes import BLACK, WHITE, circle, eye, fill, line, placed, star, symmetric
from tools.art.flat.shooter import sprite
from tools.art.flat.style import Style
from tools.art.sheet import Drawing

_SAME = {
    "sky": ("dawn", "cavern", "yard", "garden", "storm", "forge"),
    "wall": ("crag", "cave", "girder", "vine", "hail", "hull"),
    "crate": ("crystal", "pod"),
}
# Upper halves of outlines, from nose to tail, in a box that runs from -1 to 1.
_ROUND = ((-1, -0.42), (-0.42, -1), (0.42, -1), (1, -0.42))
_WEDGE = ((-1, 0), (0.3, -1), (1, -1), (0.7, 0))
_BLOCK = ((-1, -0.7), (-0.8, -1), (1, -1))
_GUN = ((-1, -0.35), (-0.3, -0.35), (-0.1, -1), (1, -1))
_PINCER = ((-0.2, 0), (-1, -0.35), (-0.5, -1), (0.6, -1), (1, -0.4))
_WINGS = ((-1, 0), (-0.5, -0.3), (-0.7, -1), (1, -1), (0.5, -0.3), (1, 0))
_STAR = (
    (-1, 0),
    (-0.6, -0.3),
    (-0.8, -0.8),
    (-0.3, -0.6),
    (0, -1),
    (0.3, -0.6),
    (0.8, -0.8),
    (0.6, -0.3),
    (1, 0),
)
_FISH = ((-0.8, 0), (-1, -0.9), (-0.5, -0.3), (0.1, -1), (1, -0.3))

# Each has its hit box, outline and colour.
_ENEMIES = {
    "boulder": (42, 42, _ROUND, "grey"),
    "pebble": (20, 20, _ROUND, "grey"),
    "picket": (30, 27, _GUN, "blue"),
    "bat": (27, 21, _WINGS, "yellow"),
    "borer": (39, 27, _WEDGE, "orange"),
    "geode_claw": (60, 42, _PINCER, "orange"),
    "geode_shell": (27, 78, _ROUND, "teal"),
    "welder": (33, 27, _GUN, "teal"),
    "rivet": (21, 21, _ROUND, "grey"),
    "hauler": (66, 39, _BLOCK, "green"),
    "foreman_torch": (66, 30, _GUN, "red"),
    "foreman_gun": (36, 30, _GUN, "yellow"),
    "bloom": (39, 39, _STAR, "purple"),
    "whirl": (36, 36, _WINGS, "blue"),
    "spore": (21, 21, _STAR, "green"),
    "moth": (30, 24, _WINGS, "yellow"),
    "orchid_petal": (39, 39, _ROUND, "purple"),
    "chaser": (30, 21, _FISH, "orange"),
    "manta": (48, 30, _FISH, "teal"),
    "zap": (21, 21, _STAR, "green"),
    "thunderhead": (54, 36, _ROUND, "grey"),
    "eel_coil": (42, 42, _ROUND, "teal"),
    "sentinel": (36, 36, _PINCER, "grey"),
    "ember": (24, 18, _WEDGE, "orange"),
    "anvil": (60, 48, _BLOCK, "purple"),
    "eater_jaw": (84, 39, _PINCER, "purple"),
    "eater_gun": (39, 39, _GUN, "yellow"),
    "eater_shard": (30, 30, _STAR, "blue"),
}
_BOSSES = {
    "geode": (96, 90, _ROUND, "purple"),
    "foreman": (90, 108, _BLOCK, "yellow"),
    "orchid": (84, 84, _STAR, "green"),
    "eel": (78, 60, _ROUND, "teal"),
    "eater": (120, 132, _PINCER, "purple"),
}


def drawings(style: Style) -> dict[str, Drawing]:
    shared = shooter.drawings(style) | armoury.drawings(style)
    found = {
        name + key.removeprefix(plain): drawing
        for key, drawing in shared.items()
        for plain, names in _SAME.items()
        if key.partition(".")[0] == plain
        for name in names
    }
    for name, (width, height, half, colour) in (_ENEMIES | _BOSSES).items():
        upper = [(x * (width / 2 + 1), y * (height / 2 + 1)) for x, y in half]
        hull = symmetric(*upper)
        look = style, name, (width + 6, height + 6), hull, getattr(style, colour)
        face = eye(0, 0, 3.4, 1 if half is _FISH else -1)
        states = boss(*look) if name in _BOSSES else armoured(*look, face)
        turns = half is _FISH
        found |= {
            key: replace(each, turn="mirror") if turns else each for key, each in states.items()
        }
    return found | _fixtures(style)


def _fixtures(style: Style) -> dict[str, Drawing]:
    spike = "M-10,-22H10L7,4L0,23L-7,4Z"
    mark = line("M0,-15V-3M0,4v0.1", BLACK, 3.6)
    coil = style.hazard("M-14,14V5L-5,1V-14H5V1L14,5V14Z", style.blue)
    keyhole = fill(circle(0, -2, 3.6) + "M-2,0L-3.4,7H3.4L2,0Z", BLACK)
    bars = line("M-5,-60V60M5,-60V60", WHITE, 2)
    return {
        "stalactite": sprite(24, 50, style.hazard(spike, style.grey)),
        "stalactite.warning": sprite(24, 50, style.solid(spike, style.yellow) + mark),
        "emitter": sprite(32, 32, coil),
        "emitter.hanging": sprite(32, 32, placed(coil, turn=180)),
        "latch": sprite(34, 34, style.solid(star(8, 15.5, 12.5), style.yellow) + keyhole),
        "door": sprite(34, 124, style.hazard("M-15,-60H15V60H-15Z", style.blue, bars)),
    }
