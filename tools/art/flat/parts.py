"""What designers place on a Frogger board. Each colour has a symbol, and each state a shape."""

from tools.art.flat.effects import warning_sign
from tools.art.flat.shapes import BLACK, WHITE, box, circle, fill, line, placed, star, still
from tools.art.flat.style import Style
from tools.art.sheet import Drawing
from tools.art.symbols import SYMBOLS

_CELL = box(0, 0, 28, 28, 2)


def drawings(style: Style) -> dict[str, Drawing]:
    colours = {"": style.yellow, "red_": style.red, "blue_": style.blue, "green_": style.green}
    pictures = _plain(style)
    for prefix, colour in colours.items():
        pictures |= {prefix + key: each for key, each in _coloured(style, prefix, colour).items()}
    return {key: still(30, 30, markup) for key, markup in pictures.items()}


def _coloured(style: Style, prefix: str, colour: str) -> dict[str, str]:
    def symbol(ink: str, size: float = 1.3) -> str:
        return placed(fill(SYMBOLS[prefix], ink), size=size)

    bars = fill("".join(box(x, 0, 3, 28) for x in (-7, 0, 7)), BLACK, 0.7)
    keyhole = fill(circle(0, -2, 3) + box(0, 2.5, 3, 6), BLACK)
    lock = fill(box(0, 0, 15, 15, 2), colour) + (symbol(BLACK) if prefix else keyhole)
    posts = "".join(style.solid(box(x, 0, 4, 26, 1), colour) for x in (-12.5, 12.5))
    plate = style.solid(box(0, 0, 24, 24, 5), style.grey)
    planks = line("M-14,-9H14M-14,9H14", BLACK, 1, 0.5)
    corners = line("M-13,-6V-13H-6M6,-13H13V-6M13,6V13H6M-6,13H-13V6", colour, 2)
    return {
        "gate": style.solid(_CELL, colour, bars) + lock,
        "gate.open": posts,
        "switch": plate + style.solid(circle(0, 0, 9), colour) + symbol(BLACK, 1.1),
        "switch.on": plate + fill(box(0, 0, 18, 18, 3), BLACK) + symbol(colour),
        "bridge": fill(_CELL, BLACK) + corners + line(SYMBOLS[prefix], colour, 1),
        "bridge.open": style.solid(_CELL, style.wood, planks)
        + posts
        + fill(circle(0, 0, 7), colour)
        + symbol(BLACK, 1.1),
        "pipe": style.solid(circle(0, 0, 14), colour)
        + fill(circle(0, 0, 9.5), BLACK)
        + symbol(colour),
    }


def _plain(style: Style) -> dict[str, str]:
    key = circle(-7, 0, 4) + "M-3,0H11V5M6,0V4"
    pad = style.solid(
        "M0,0L5,-12A13,13 0 1 1 -3,-12.6Z", style.leaf if style.accessible else style.green
    )
    pole = line("M-8,12V-12", BLACK, 4) + line("M-8,12V-12", WHITE, 2)
    query = line("M-3,-7Q-3,-10 0,-10T3,-7Q3,-5.5 0,-4M0,-0.6v0.1", BLACK, 2)
    # The middle is clear, as a press is drawn over whoever is under it.
    bed = "".join(style.hazard(box(0, y, 28, 5), style.yellow) for y in (-12, 12))
    bed += line("M-13.5,-9V9M13.5,-9V9", style.yellow, 1.6)
    glints = line("M-9,-4H1M-4,-9V1M3,8H10", WHITE, 1.4, 0.7)
    waves = line("M-8,-3q4,-4 8,0t8,0M-8,5q4,-4 8,0t8,0", style.blue, 1.5)
    return {
        "coin": style.solid(circle(0, 0, 8.5), style.yellow) + fill(star(5, 5, 2.2), BLACK, 0.6),
        "key": line(key, BLACK, 5.4) + line(key, style.yellow, 3),
        "lily": pad,
        "lily.warning": placed(pad, size=0.85) + placed(warning_sign(style), 0, -1.5),
        "lily.under": line(circle(-3, 2, 3) + circle(4, -3, 2), WHITE, 1, 0.5),
        "flag": style.solid("M-8,1L6,6L-8,11Z", style.grey) + pole,
        "flag.raised": style.solid("M-8,-13H13L9,-6L13,1H-8Z", style.orange) + pole,
        "sign": fill(box(0, 7, 3, 13), style.grey)
        + style.solid(box(0, -5, 20, 17, 2), WHITE)
        + query,
        "start": line(circle(0, 0, 11) + "M-5,1L0,-5L5,1M0,-5V6", WHITE, 2.2),
        "press": bed,
        "press.warning": bed + placed(warning_sign(style), 0, -1.5),
        "press.down": style.hazard(_CELL, style.red),
        "patch": style.solid(box(0, 0, 28, 28, 8), style.grass),
        "hole": style.solid(box(0, 0, 28, 28, 8), style.river, waves),
        "ice.cell": fill(box(0, 0, 30, 30), style.ice) + glints,
    }
