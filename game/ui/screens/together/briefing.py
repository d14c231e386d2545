"""The cards that hold a game up until everyone is there: its briefing, and a lost gamepad."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.levels.level import Level
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Bindings
from game.ui.input.devices import LEFT_KEYS, RIGHT_KEYS, Device
from game.ui.play.game_view import Control
from game.ui.play.party import Member, Party
from game.ui.screens.together.seat_cards import played_by, portrait, seat_card, seat_name
from game.ui.widgets.buttons import Choice, button_row
from game.ui.widgets.gui import Gui
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.surfaces import titled_card

_ROW = 31


class Briefing(NamedTuple):
    level: Level
    terms: str
    """What kind of game it is, or which round."""
    controls: Sequence[Control]
    remarks: Mapping[int, str] = {}
    """By seat."""


def keys_of(device: Device, controls: Sequence[Control], keys: Bindings) -> list[tuple[str, str]]:
    rows = (
        (" ".join(device.label(n, keys) for n in each.commands), each.does) for each in controls
    )
    return [each for each in rows if each[0]]


def draw_briefing(
    gui: Gui, field: Rect, party: Party, about: Briefing, ready: Collection[Member], keys: Bindings
) -> None:
    canvas, colours, level = gui.canvas, gui.colours, about.level
    height = 378 + _ROW * (len(about.controls) + bool(about.remarks))
    rest = titled_card(gui, field.centred(1030, height), level.name, 38, dim=0.3)
    terms, rest = rest.cut_top(30, 2)
    canvas.lettering(about.terms, terms, 21, colours["accent"], "centre")
    hint, rest = rest.cut_top(38, 14)
    canvas.text(level.spec.hint, hint, 24, colours["text"], "centre", bold=True)
    row = rest.centred(min(rest.width, 260 * len(party.members)), rest.height)
    for seat, place in enumerate(row.columns(len(party.members), 14), 1):
        member = party.members[seat - 1]
        is_ready = member in ready or not member.device
        picture, room = seat_card(gui, seat, place).cut_top(112, 2)
        portrait(gui, party.portrait(member, level.game), picture.inset(30, 0), "won" * is_ready)
        name, room = room.cut_top(32, 2)
        seat_name(gui, party, member, name)
        if about.remarks:
            line, room = room.cut_top(_ROW)
            canvas.lettering(about.remarks[seat], line, 19, colours["accent"], "centre")
        prompt, room = room.cut_bottom(40)
        if member.device:
            rows = keys_of(member.device, about.controls, keys)
            for control, line in zip(rows, room.inset(-6, 0).rows(_ROW), strict=False):
                key_caps(gui, line, [control], 15)
        else:
            canvas.text(played_by(member), room, 19, colours["muted"], "centre", bold=True)
        if member.device and not is_ready:
            pair = (member.device.label("fire", keys), "when ready")
            key_caps(gui, prompt, [pair], 19, colour="accent")
        else:
            canvas.lettering("Ready!", prompt, 28, colours["good"], "centre")


def draw_rejoin(
    gui: Gui, field: Rect, party: Party, choices: Sequence[Choice], keys: Bindings
) -> None:
    member, rect = party.missing[0], field.centred(760, 330)
    place, room = titled_card(gui, rect, "Gamepad unplugged", 36, dim=0.5).cut_left(220, 24)
    name, picture = seat_card(gui, party.seat_of(member), place).cut_bottom(36, 8)
    portrait(gui, party.portrait(member), picture, "sad")
    seat_name(gui, party, member, name)
    buttons, room = room.cut_bottom(52, 10)
    words, room = room.cut_top(60, 4)
    advice = "The game will wait. Plug it in again, or pick up something else."
    gui.canvas.paragraph(advice, words, 21, gui.colours["text"])
    free = [each for each in (LEFT_KEYS, RIGHT_KEYS) if not party.holding(each)]
    ways = [("A", "on a free gamepad")]
    ways += [(each.label("fire", keys), f"for the {each.name.lower()}") for each in free]
    for way, row in zip(ways, room.rows(40, 4), strict=False):
        key_caps(gui, row, [way], 19, "left")
    button_row(gui, buttons, choices)
