"""Frogger's own readings: coins, keys, rows and rounds, and the line at the best run."""

from game.ecs.units import CELL_PIXELS
from game.mechanics.coins import COINS
from game.mechanics.contests import CLOCK
from game.mechanics.locks import KEYS
from game.mechanics.rounds import ROUND
from game.mechanics.treadmill import DISTANCE, ROWS
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, INK, WHITE, faded
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.play.hud import Hud, labelled

_MOST_SLOTS = 5
_SLOT = 30


def coins(hud: Hud, room: Rect) -> Rect:
    """A few have a slot each, so that what is missing shows."""
    purses = [each for each in hud.frame.gauges if each.name == COINS]
    if not purses or hud.frame.gauge(CLOCK):
        return room
    found, most = sum(each.value for each in purses), purses[0].most
    if not 0 < most <= _MOST_SLOTS:
        return labelled(hud, room, "coin", f"{found}/{most}" if most else str(found))
    for number in range(most):
        slot, room = room.cut_left(_SLOT, 2)
        if number < found:
            icon(hud.canvas, hud.art, "coin", slot.inset(-4))
        else:
            hud.canvas.disc(slot.cx, slot.cy, 12, faded(hud.colours["text"], 0.7))
            hud.canvas.disc(slot.cx, slot.cy, 10, INK)
            icon(hud.canvas, hud.art, "coin", slot.inset(-2), tint=faded(WHITE, 0.35))
    return room.cut_left(16)[1]


def keys(hud: Hud, room: Rect) -> Rect:
    held = sum(each.value for each in hud.frame.gauges if each.name == KEYS)
    return labelled(hud, room, "key", f"× {held}", "accent") if held else room


def rows(hud: Hud, room: Rect) -> Rect:
    reached = [each.value for each in hud.frame.gauges if each.name == ROWS]
    return labelled(hud, room, "icon.flag", f"Row {max(reached)}") if reached else room


def round_number(hud: Hud, room: Rect) -> Rect:
    gauge = hud.frame.gauge(ROUND)
    return labelled(hud, room, "icon.flag", f"Round {gauge.value}") if gauge else room


def next_round(hud: Hud, lens: Lens) -> None:
    """Announced while the last round's homes are still full."""
    if (gauge := hud.frame.gauge(ROUND)) and gauge.alarm:
        band = lens.view.centred(lens.view.width, 96)
        hud.canvas.fill(band, faded(BLACK, 0.55))
        hud.canvas.lettering(f"Round {gauge.value + 1}", band, 56, hud.colours["accent"], "centre")


def keys_in_hand(hud: Hud, lens: Lens) -> None:
    """Beside each frog, where the eye is."""
    stage, size = hud.stage, 0.6 * CELL_PIXELS
    for frog in hud.frame.things if not (stage.is_holding or stage.has_fallen) else ():
        if frog.seat and hud.frame.gauge(KEYS, frog.id):
            x, y = stage.rendering.place(frog, stage.part)
            icon(hud.canvas, hud.art, "key", lens.rect(x + size / 4, y - size * 1.2, size, size))


def best_row(hud: Hud, lens: Lens) -> None:
    """A dashed line along the far side of the furthest row that any run has reached."""
    if not (best := hud.peaks.get(DISTANCE)):
        return
    frame, canvas = hud.frame, hud.canvas
    y = frame.height - (best + 1) * CELL_PIXELS - frame.scroll
    if not 0 <= y <= frame.height:
        return
    line = lens.rect(0, y - 1, frame.width, 2)
    for dash in line.columns(2 * frame.width // CELL_PIXELS)[::2]:
        canvas.fill(dash.inset(-1.5), faded(INK, 0.6))
        canvas.fill(dash, hud.colours["accent"])
    label = Rect(line.x + 6, line.y - 32, 220, 30)
    labelled(hud, label, "icon.crown", f"Best: row {best}", "accent")
