"""The shooter's own pieces of the HUD."""

from game.mechanics.arsenal import ARMED
from game.mechanics.bombs import EARNING, STOCKED
from game.mechanics.chains import MULTIPLIER, TIME_LEFT
from game.mechanics.waves import PROGRESS
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import INK, mixed
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import ColourName
from game.ui.play.hud import Hud, Piece, main_bar

_BOMB = 36
_BOMBS_WIDTH = 3 * _BOMB
_ROOM_TO_SPARE = 540
"""For one more piece, and a boss's name and bar."""


def unless_crowded(piece: Piece) -> Piece:
    """It gives way to a boss's bar."""

    def draw(hud: Hud, room: Rect) -> Rect:
        return room if room.width < _ROOM_TO_SPARE and main_bar(hud.frame) else piece(hud, room)

    return draw


def wave(hud: Hud, room: Rect) -> Rect:
    if (waves := hud.frame.gauge(PROGRESS)) and waves.most != 1:
        words = waves.text or f"Wave {waves.value}" + f" of {waves.most}" * bool(waves.most)
        hud.canvas.lettering(words, room, 22, hud.colours["text"], "centre")
    return room._replace(width=0)


def bombs(hud: Hud, room: Rect) -> Rect:
    """Those in stock, over a bar that fills towards the next."""
    player = hud.frame.id_in()
    stock, earning = (hud.frame.gauge(name, player) for name in (STOCKED, EARNING))
    if not (stock and earning):
        return room
    place, rest = room.cut_right(_BOMBS_WIDTH, 18)
    row, below = place.inset(0, 4).cut_top(_BOMB)
    is_counted = stock.value * _BOMB > _BOMBS_WIDTH
    if is_counted:
        count, row = row.cut_right(_BOMBS_WIDTH - _BOMB)
        hud.canvas.lettering(f"× {stock.value}", count.inset(4, 0), 22, hud.colours["text"])
    for _ in range(1 if is_counted else stock.value):
        picture, row = row.cut_right(_BOMB)
        icon(hud.canvas, hud.art, "bomb", picture)
    _meter(hud, below.cut_top(7)[0], earning.fraction, "text")
    return rest


def weapon(hud: Hud, room: Rect) -> Rect:
    """Its picture, over a pip for each level."""
    armed = hud.frame.gauge(ARMED, hud.frame.id_in())
    if not (armed and armed.text):
        return room
    place, rest = room.cut_right(48, 18)
    picture, below = place.inset(0, 4).cut_top(_BOMB)
    icon(
        hud.canvas,
        hud.art,
        hud.stage.sim.level.definitions[armed.text]["sprite"].get("name", ""),
        picture,
    )
    for level, pip in enumerate(below.cut_top(7)[0].columns(max(1, armed.most), 1)):
        _meter(hud, pip, level < armed.value, "good")
    return rest


def chain(hud: Hud, room: Rect) -> Rect:
    """The multiplier, and the kills that have built it."""
    if not (multiplier := hud.frame.gauge(MULTIPLIER, hud.frame.id_in())):
        return room
    place, rest = room.cut_left(132, 10)
    if multiplier.text not in ("0", "1"):
        colour = hud.colours["good" if multiplier.value == multiplier.most else "text"]
        width = hud.canvas.lettering(f"×{multiplier.value}", place, 28, colour)
        hud.canvas.lettering(f"{multiplier.text} chain", place.cut_left(width, 8)[1], 16, colour)
    return rest


def chain_clocks(hud: Hud, lens: Lens) -> None:
    """Under each ship, where the eye is: how long its chain has left."""
    frame, stage = hud.frame, hud.stage
    for seat in frame.players:
        ship, left = frame.seated(seat.seat), frame.gauge(TIME_LEFT, seat.id)
        if ship and left and left.value and frame.outcome == "playing":
            x, y = stage.rendering.place(ship, stage.part)
            _meter(hud, lens.rect(x - 16, y + 18, 32, 4.5), left.fraction, "accent")


def _meter(hud: Hud, rect: Rect, fraction: float, colour: ColourName) -> None:
    # Paler than the sky, or the empty part could not be seen.
    hud.canvas.fill(rect, mixed(INK, hud.colours["muted"], 0.45), 3)
    if fraction:
        inside = rect.inset(1.5)
        hud.canvas.fill(inside._replace(width=inside.width * fraction), hud.colours[colour], 2)
