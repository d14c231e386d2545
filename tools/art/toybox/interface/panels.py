"""Buttons and panels. Each keeps its corners, `cap` across, and stretches between them."""

from tools.art.sheet import Drawing
from tools.art.toybox.interface.finishes import Finish
from tools.art.toybox.paint import flat, glow, layers, line, move, solid, within
from tools.art.toybox.palette import (
    CREAM,
    GOLD,
    GREEN,
    INK,
    ORANGE,
    PURPLE,
    RED,
    SILVER,
    WHITE,
    WOOD,
    YELLOW,
    dark,
    light,
    mix,
)
from tools.art.toybox.shapes import SIDES, box, oval, polygon

_VIOLET = "#5b55c9"
_BOOTHS = (GREEN, PURPLE, RED, ORANGE)


def _square(half: float, radius: float, drop: float = 0) -> str:
    """A centred square, less `drop` at the bottom."""
    return box(-half, -half, 2 * half, 2 * half - drop, radius)


def _toy_button(colour: str, rim: str = INK) -> str:
    face = _square(21.5, 12, 4.5)
    return layers(
        flat(_square(24, 14.5), rim),
        flat(_square(21.5, 12), dark(colour, 0.42)),
        flat(face, light(colour, 0.42)),
        within(face, move(flat(face, colour), y=2), flat(box(-24, 9, 48, 9), dark(colour, 0.07))),
        line("M-16.5 -11Q-16 -16 -11 -16.5", WHITE, 2.2, 0.75),
    )


def _toy_card(inside: str) -> str:
    grain = layers(
        line(f"M-70 {y}H70M{y} -70V70", dark(WOOD, 0.3), 0.8, 0.5) for y in (-55, -51, 50, 54)
    )
    bracket = solid(polygon("-62,-62 -34,-62 -34,-47 -47,-47 -47,-34 -62,-34", 7), GOLD, edge=1.4)
    stud = solid(oval(-52, -52, 3), light(GOLD, 0.5), depth=0.8, edge=0.7)
    return layers(
        line(_square(59, 16), INK, 6),
        solid(_square(59, 16), WOOD, grain, depth=3, edge=0),
        flat(_square(47, 9), INK),
        flat(_square(45, 8), dark(inside, 0.3)),
        flat(box(-45, -39, 90, 84, 8), inside),
        (move(bracket, stud, turn=turn) for turn in (0, 90, 180, 270)),
    )


def _toy_booth(colour: str) -> str:
    body = _square(44, 22)
    trim = line(_square(38.5, 17), colour, 3)
    return line(body, INK, 7) + solid(body, dark(colour, 0.34), trim, depth=4, edge=0)


def _ribbon(finish: Finish) -> str:
    colour = RED if finish.kind != "bold" else finish.menu["panel"]
    edge = WHITE if finish.kind == "bold" else finish.ink
    band = box(-60, -29, 120, 48, 5)
    parts = []
    for side in SIDES:
        corners = ((48, -17), (86, -17), (75, 6), (86, 29), (48, 29))
        tail = polygon([complex(side * x, y) for x, y in corners], 2)
        fold = polygon([complex(side * x, y) for x, y in ((48, 18), (60, 18), (48, 29))])
        parts += [line(tail, edge, 4), flat(tail, dark(colour, 0.25)), flat(fold, finish.ink)]
    face = solid(band, colour, depth=3, edge=0) if finish.kind == "toy" else flat(band, colour)
    return layers(parts, line(band, edge, 4), face)


def _awning(finish: Finish, colour: str) -> str:
    """Striped canvas that flares out to a scalloped hem."""
    count, top, hem = 11, 168, 195
    is_bold = finish.kind == "bold"
    stripes = []
    for n in range(count):
        left, right = (2 * each / count - 1 for each in (n, n + 1))
        paint = finish.menu["panel"] if is_bold else CREAM if n % 2 else colour
        slope = polygon([left * top - 33j, right * top - 33j, right * hem + 10j, left * hem + 10j])
        scallop = f"M{left * hem:.1f} 10v5a{hem / count:.1f} 16 0 0 0 {2 * hem / count:.1f} 0v-5Z"
        stripes.append((slope, scallop, paint))
    edge = WHITE if is_bold else finish.ink
    sign = box(-112, -27, 224, 46, 16 if finish.kind == "toy" else 4)
    bulbs = (
        glow(x, -4, 11, YELLOW) + flat(oval(x, -4, 3.6), CREAM)
        for x in (-99, 99)
        if finish.kind == "toy"
    )
    return layers(
        (line(slope + scallop, edge, 5) for slope, scallop, _ in stripes),
        (
            flat(slope, paint) + flat(scallop, dark(paint, 0.14))
            for slope, scallop, paint in stripes
        ),
        line(sign, edge, 5),
        flat(sign, finish.menu["panel"] if is_bold else dark(colour, 0.55)),
        line(box(-109, -24, 218, 40, 13), GOLD, 2) if finish.kind == "toy" else "",
        bulbs,
    )


def _toy(finish: Finish) -> dict[str, list[str]]:
    panel = finish.menu["panel"]
    return {
        "button": [_toy_button(_VIOLET)],
        "button_lit": [_toy_button(YELLOW)],
        "button_chosen": [_toy_button(light(_VIOLET, 0.12), CREAM)],
        "button_off": [flat(_square(22, 13), INK, 0.45)],
        "key": [_toy_button(light(SILVER, 0.6))],
        "well": [
            flat(_square(24, 13), light(panel, 0.14))
            + flat(_square(24, 13, 2), INK)
            + flat(box(-22, -19, 44, 40, 11), mix(panel, INK, 0.6))
        ],
        "pill": [flat(_square(24, 18), INK, 0.82)],
        "card": [_toy_card(panel)],
        "booth": [_toy_booth(colour) for colour in _BOOTHS],
    }


def _flat(finish: Finish) -> dict[str, list[str]]:
    """Square-cut in `classic`. In `contrast` a white rim marks whatever can be pressed."""
    menu, is_bold = finish.menu, finish.kind == "bold"
    plain = mix(menu["panel"], menu["muted"], 0 if is_bold else 0.2)
    rim = menu["muted"] if is_bold else mix(plain, WHITE, 0.25)

    def slab(half: float, colour: str, edge: str, width: float = 2) -> str:
        return flat(_square(half, 6), edge) + flat(_square(half - width, 4), colour)

    return {
        "button": [slab(23, plain, rim)],
        "button_lit": [slab(24, menu["accent"], WHITE)],
        "button_chosen": [slab(24, plain, WHITE, 5)],
        "button_off": [flat(_square(23, 6), menu["muted"], 0.1)],
        "key": [slab(23, WHITE, finish.ink)],
        "well": [slab(24, menu["background"], mix(menu["panel"], menu["muted"], 0.3))],
        "pill": [flat(_square(24, 6), finish.ink, 1 if is_bold else 0.75)],
        "card": [slab(56, menu["panel"], menu["text"], 4)],
        "booth": [
            slab(46, menu["background"], WHITE if is_bold else colour, 5) for colour in _BOOTHS
        ],
    }


def drawings(finish: Finish) -> dict[str, Drawing]:
    sizes = {"card": (128, 34), "booth": (96, 30)}
    made = {"ui.ribbon": Drawing(180, 64, [[_ribbon(finish)]], scale=2, cap=48)}
    made["ui.awning"] = Drawing(400, 72, [[_awning(finish, each)] for each in _BOOTHS], scale=2)
    for name, variants in (_toy if finish.kind == "toy" else _flat)(finish).items():
        side, cap = sizes.get(name, (48, 19))
        made[f"ui.{name}"] = Drawing(side, side, [[each] for each in variants], scale=3, cap=cap)
    return made
