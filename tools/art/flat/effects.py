"""Effects, status-bar icons, medals and the title."""

from tools.art.flat.grounds import tile
from tools.art.flat.shapes import (
    BLACK,
    HEART,
    WHITE,
    around,
    circle,
    fill,
    line,
    placed,
    star,
    still,
)
from tools.art.flat.style import Style
from tools.art.sheet import Drawing

_FRAMES = 6

# Each letter is a stroke 68 high, with the room that it takes along the word.
_TITLE = (
    ("M0,0H38M19,0V68", 61),
    ("M0,68V0H16A18,18 0 0 1 16,36H0M16,36L34,68", 59),
    ("M0,0V68", 26),
    ("M36,6Q30,0 22,0Q0,0 0,34Q0,68 22,68Q30,68 36,62", 57),
    ("M0,68L21,0L42,68M8,47H34", 66),
    ("M0,0V68H10Q36,68 36,34Q36,0 10,0Z", 61),
    ("M32,0H0V68H32M0,34H25", 32),
)


def drawings(style: Style) -> dict[str, Drawing]:
    ages = [(n + 1) / _FRAMES for n in range(_FRAMES)]
    return {
        "explosion": Drawing(
            48, 48, [[_explosion(style, age) for age in ages]], scale=3, fps=16, loop=False
        ),
        "blast": Drawing(
            192,
            192,
            [[placed(_explosion(style, age), size=4) for age in ages]],
            scale=2,
            fps=7,
            loop=False,
        ),
        "flare": still(32, 32, fill(circle(0, 0, 9), WHITE, 0.6)),
        "ring": still(64, 64, line(circle(0, 0, 30), WHITE, 2)),
        "sunbeam": still(100, 20, fill("M-50,0L50,-4V4Z", WHITE, 0.5)),
        "tape": tile(30, 6, style.yellow, style.stripes(BLACK)),
        "scrap": Drawing(12, 12, [[fill("M-5,-2L5,-4L2,4Z", style.grey)]], turn="rotate"),
        "splash": Drawing(40, 40, [[_splash(age) for age in ages]], scale=3, fps=14, loop=False),
        "spark": still(6, 6, fill(star(4, 3, 1.2), WHITE)),
        "puff": still(10, 10, fill(circle(0, 0, 4.8), WHITE)),
        "alert": still(26, 24, warning_sign(style)),
        "heart": still(20, 20, style.solid(HEART, style.red)),
        "medal.gold": _medal(style, "#ffd23f", "M-2,-2.5L0.5,-4.5V4.5"),
        "medal.silver": _medal(style, "#d5dbe3", "M-3,-2.5C-2,-6 5,-5 2,-0.5L-3,4.2H3"),
        "medal.bronze": _medal(style, "#dd9455", "M-2.6,-4.2H2.6L-0.5,-0.8C5,-0.5 3,6.5 -3,3.5"),
        "logo": _logo(style),
    }


def warning_sign(style: Style) -> str:
    return style.solid("M0,-11L12,10H-12Z", style.yellow) + line("M0,-3V2M0,6v0.1", BLACK, 2.6)


def _explosion(style: Style, age: float) -> str:
    shards = "".join(circle(x, y, 4.6 - 3.6 * age) for x, y in around(8, 8 + 14 * age))
    flash = fill(star(8, 20, 10), style.yellow) + fill(circle(0, 0, 7), WHITE)
    return fill(shards, style.orange) + placed(flash, turn=22.5, size=3.6 * age * (1 - age))


def _splash(age: float) -> str:
    drops = "".join(circle(x, y, 3 - 2.2 * age) for x, y in around(7, 7 + 11 * age))
    return line(circle(0, 0, 3 + 11 * age), WHITE, 3.4 - 3 * age) + fill(drops, WHITE)


def _medal(style: Style, colour: str, numeral: str) -> Drawing:
    ribbon = fill("M-9,-14H-3L0,-9L3,-14H9L3,-3H-3Z", style.blue)
    disc = style.solid(circle(0, 0, 9.5), colour) + line(numeral, BLACK, 1.9)
    return still(24, 30, ribbon + placed(disc, y=4))


def _logo(style: Style) -> Drawing:
    colours = (style.green,) * 3 + (WHITE,) * 4
    x = -sum(room for _, room in _TITLE) / 2
    parts = []
    for (stroke, room), colour in zip(_TITLE, colours, strict=True):
        parts.append(placed(line(stroke, BLACK, 21) + line(stroke, colour, 15), x, -48))
        x += room
    for side, colour in ((-1, style.blue), (0, style.yellow), (1, style.red)):
        parts.append(line(f"M{130 * side - 55},49h110", colour, 9))
    return Drawing(420, 130, [["".join(parts)]], scale=2)
