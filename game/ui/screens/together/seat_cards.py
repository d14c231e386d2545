"""A seat's card, as the screens before and after a game show it."""

from game.ui.drawing.canvas import INK, mixed
from game.ui.drawing.rect import Rect
from game.ui.play.markers import marker, seat_colour
from game.ui.play.party import Member, Party
from game.ui.widgets.fitting import fitting_size
from game.ui.widgets.gui import Gui
from game.ui.widgets.prizes import figure


def seat_plate(gui: Gui, seat: int, rect: Rect) -> None:
    colour = seat_colour(seat)
    gui.canvas.fill(rect.inset(-3), INK, 21)
    gui.canvas.fill(rect, colour, 18)
    tint = 0 if gui.host.art.skin.is_fixed else 0.16
    gui.canvas.fill(rect.inset(5), mixed(INK, colour, tint), 14)


def seat_card(gui: Gui, seat: int, rect: Rect) -> Rect:
    """Returns the room inside."""
    seat_plate(gui, seat, rect)
    marker(gui.canvas, seat, rect.x + 34, rect.y + 34, 46)
    return rect.inset(16, 14)


def seat_name(gui: Gui, party: Party, member: Member, rect: Rect) -> None:
    name = party.name(member)
    size = fitting_size(gui.canvas, name, rect.width, (26, 21, 17))
    gui.canvas.lettering(name, rect, size, seat_colour(party.seat_of(member)), "centre")


def portrait(gui: Gui, sprite: str, place: Rect, mood: str = "", swell: float = 1) -> None:
    if clip := gui.host.art.clip(sprite, mood):
        figure(gui, clip, place, swell=swell)


def played_by(member: Member) -> str:
    if member.strength:
        return f"{member.strength.name.title()} bot"
    return member.device.name if member.device else "Unplugged"
