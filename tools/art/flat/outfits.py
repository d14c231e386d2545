"""Outfits keep the flat skins' plain shapes, and differ by the emblem that each carries."""

from dataclasses import replace

from game.progress.outfits import racks
from tools.art.flat import race
from tools.art.flat.shapes import BLACK, HEART, WHITE, around, box, circle, fill, line, placed, star
from tools.art.flat.style import Style
from tools.art.sheet import Drawing

_PORTRAIT_WIDTH, _PORTRAIT_HEIGHT = 166, 130
_EMBLEMS = (
    fill("M-4,-4H0V4H4V0H-4Z", BLACK),
    placed(fill(HEART, BLACK), size=0.5),
    fill("M1.6,-5L-3.4,0.8H-0.6L-1.6,5L3.4,-1H0.6Z", BLACK),
    line("M-3.4,2A3.4,4.4 0 0 1 3.4,2", BLACK, 2),
    fill(box(-2.2, 0, 2.2, 7) + box(2.2, 0, 2.2, 7), BLACK),
    fill(star(5, 4.8, 2), BLACK),
    fill("".join(circle(x, y, 1.6) for x, y in around(3, 2.6)), BLACK),
    fill("M-3.6,3L-4,-3L-1.6,-0.6L0,-4L1.6,-0.6L4,-3L3.6,3Z", BLACK),
)
_MOODS = {".won": "", ".sad": ".dazed", ".out": ".dazed"}


def drawings(style: Style, plain: dict[str, Drawing]) -> dict[str, Drawing]:
    """`plain` are the skin's other drawings."""
    colours = (
        style.yellow,
        WHITE,
        style.pink,
        style.orange,
        style.grey,
        style.purple,
        style.teal,
        style.green,
    )
    found: dict[str, Drawing] = {}
    for rack in racks():
        base, marks = rack.replaces[0], zip(colours, _EMBLEMS, strict=True)
        states = {k.removeprefix(base): v for k, v in plain.items() if k.partition(".")[0] == base}
        for outfit in rack.outfits:
            poses = states
            if outfit.sprite:
                mark = next(marks)
                poses = {state: _badged(each, *mark) for state, each in states.items()}
                if rack.game == "race":
                    poses = race.states(style, [mark])
                found |= {outfit.sprite + state: each for state, each in poses.items()}
            moods = {"": ""} | (_MOODS if rack.game == "frogger" else {})
            found |= {
                f"portrait_{outfit.id}{mood}": _portrait(poses[state])
                for mood, state in moods.items()
            }
    return found


def _badged(drawing: Drawing, colour: str, emblem: str) -> Drawing:
    disc = line(circle(0, 0, 5.6), BLACK, 1.6) + fill(circle(0, 0, 5.6), colour)
    badge = placed(disc + emblem, -4, turn=90 * (drawing.turn == "rotate"))
    return replace(drawing, variants=[[frame + badge for frame in drawing.variants[0]]])


def _portrait(drawing: Drawing) -> Drawing:
    size = min(_PORTRAIT_WIDTH / drawing.width, _PORTRAIT_HEIGHT / drawing.height)
    upright = placed(drawing.variants[0][0], turn=-90 * (drawing.turn == "rotate"), size=size)
    return Drawing(round(drawing.width * size), round(drawing.height * size), [[upright]], scale=3)
