"""The racecourse, and the horses as strips or as a GIF."""

from collections.abc import Sequence
from pathlib import Path

from tools.art.flat.grounds import tile
from tools.art.flat.horse import GALLOP, JUMP, STAND, Pose, horse
from tools.art.flat.palette import write_gif
from tools.art.flat.shapes import BLACK, WHITE, box, circle, fill, line, placed, star, still
from tools.art.flat.style import Style
from tools.art.sheet import Drawing, render

_WIDTH, _HEIGHT = 60, 46
_DELAYS_MS = (70, 60) * (len(GALLOP) // 2)


def drawings(style: Style) -> dict[str, Drawing]:
    checks = fill(box(-3, -3, 6, 6) + box(3, 3, 6, 6), BLACK)
    board = box(0, 0, 11, 26, 1)
    foot = style.solid(box(0, 12.5, 16, 4, 1), style.grey)
    upright = style.hazard(board, style.red, fill(box(0, -11, 11, 4), WHITE)) + foot
    fallen = placed(style.solid(board, style.grey), 2, 10, turn=84, size=0.85)
    disc = style.solid(circle(0, -23, 14), style.red) + fill(circle(0, -23, 8), WHITE)
    post = style.solid(box(0, 12, 6, 50), WHITE) + disc + placed(fill(star(5, 7, 3), BLACK), y=-23)
    return {
        "hurdle": still(18, 32, upright),
        "hurdle.down": still(30, 32, fallen),
        "finish": tile(12, 12, WHITE, checks),
        "post": still(30, 76, post),
        "track": tile(48, 48, style.track),
        "seam.track.track": tile(48, 2, style.grey if style.accessible else WHITE),
        "stand": _stand(style),
    }


def _stand(style: Style) -> Drawing:
    shirts = (style.red, style.yellow, style.blue, WHITE, style.purple, style.teal, style.orange)
    width, pitch = 112, 16
    parts = []
    for row, y in enumerate((-26, -8, 10)):
        for seat in range(-4, 5):
            shirt = shirts[(3 * seat + 2 * row) % len(shirts)]
            fan = fill("M-5.5,9V5a5.5,5 0 0 1 11,0V9Z", shirt) + fill(circle(0, -3, 3), style.wood)
            parts.append(placed(fan, pitch * (seat + row / 2), y))
        parts.append(fill(box(0, y + 10, width, 2), style.grey, 0.5))
    # The crowd is dimmed, so that the eye stays on the horses.
    parts.append(fill(box(0, 0, width, 84), style.road, 0.55 if style.accessible else 0.15))
    parts.append(fill(box(0, 32, width, 20), style.track))
    posts = "".join(box(x, 34, 2.5, 14) for x in (-42, -14, 14, 42))
    parts.append(fill(posts + box(0, 28, width, 3) + box(0, 41, width, 2), WHITE))
    return tile(width, 84, style.road, "".join(parts))


def horses(style: Style) -> dict[str, Drawing]:
    """Horses told apart by the emblems on their silks."""
    silks = (
        (style.yellow, fill(circle(0, 0, 4), BLACK)),
        (style.blue, line("M-4,0H4M0,-3.6V3.6", BLACK, 2.6)),
        (style.red, fill("M0,-4.4L5,4H-5Z", BLACK)),
        (style.green, fill(box(-4, -3.5, 8, 7) + box(4, 3.5, 8, 7), BLACK)),
        (style.pink, fill(box(0, 0, 14, 4), BLACK)),
        (style.teal, fill(box(0, 0, 14, 14), BLACK) + fill(star(4, 5.4, 2), style.teal)),
    )
    return {f"horse{state}": drawing for state, drawing in states(style, silks).items()}


def states(style: Style, silks: Sequence[tuple[str, str]]) -> dict[str, Drawing]:
    """A variant for each colour and emblem."""

    def drawing(poses: Sequence[Pose], fps: int = 0) -> Drawing:
        variants = [[horse(style, pose, *silk) for pose in poses] for silk in silks]
        return Drawing(_WIDTH, _HEIGHT, variants, scale=3, fps=fps)

    return {
        "": drawing(GALLOP, fps=15),
        ".stand": drawing([STAND]),
        ".jump": drawing([JUMP]),
    }


def write_horse_gif(style: Style, path: Path) -> None:
    markups = (horse(style, pose, style.red) for pose in GALLOP)
    write_gif(
        path, [render(markup, _WIDTH, _HEIGHT, Drawing.scale) for markup in markups], _DELAYS_MS
    )
