"""The HUD for several players: markers on the field, a card each, and a contest's clock."""

import math

from game.ecs.mechanic import Gauge
from game.ecs.units import CELL_PIXELS, TICKS_A_SECOND, seconds
from game.frame import Seat
from game.mechanics.bombs import STOCKED
from game.mechanics.contests import CLOCK, PLACE
from game.mechanics.damage import HEALTH
from game.mechanics.restocking import CLAIMED
from game.mechanics.teamwork import FALLEN
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import INK, WHITE, faded
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.play.hud import Hud, long_gauge
from game.ui.play.markers import marker, seat_colour
from game.ui.text.typefaces import DISPLAY
from game.wording import ordinal

CARDS_HEIGHT = 66
_CARD_WIDTH = 290
_MARKER = 36
_NAMED_FOR = seconds(2)
# A longer clock is only there to make sure that the game ends, and is not shown.
_LONGEST_CLOCK = seconds(100)


def team_score(hud: Hud, room: Rect) -> Rect:
    if hud.frame.gauge(CLOCK):
        return room
    place, rest = room.cut_left(150, 12)
    points = sum(each.score for each in hud.frame.players)
    hud.canvas.lettering(f"{points:,}", place, 36, hud.colours["accent"])
    return rest


def contest_clock(hud: Hud, room: Rect) -> Rect:
    """In the middle of the bar, whatever else is there."""
    if (clock := hud.frame.gauge(CLOCK)) and clock.value <= _LONGEST_CLOCK:
        place = hud.canvas.area._replace(y=room.y, height=room.height).centred(124, room.height)
        picture, words = place.cut_left(36, 8)
        icon(hud.canvas, hud.art, "icon.clock", picture)
        colour = hud.colours["danger" if clock.alarm else "text"]
        hud.canvas.lettering(_in_seconds(clock), words, 42, colour)
    return room


def boss_health(hud: Hud, room: Rect) -> Rect:
    bosses = (each for each in hud.frame.gauges if each.name == HEALTH)
    return long_gauge(hud, room, next(bosses, None))


def draw_markers(hud: Hud, lens: Lens) -> None:
    """Over each player, on the homes that they have filled, and where they wait to be revived."""
    canvas, stage, frame = hud.canvas, hud.stage, hud.frame
    owned = {each.entity: each for each in frame.gauges if each.name in (CLAIMED, FALLEN)}
    canvas.layer()
    taken: list[tuple[float, float]] = []
    names: list[Rect] = []
    for thing in (*frame.things, *frame.scenery):
        if not (thing.seat or thing.id in owned):
            continue
        x, y = lens.to_screen(*stage.rendering.place(thing, stage.part))
        if not thing.seat:
            _draw_claim(hud, owned[thing.id], x, y, lens.zoom)
            continue
        reach = max(thing.height, CELL_PIXELS * 0.8) / 2 * lens.zoom
        y = max(y - reach - _MARKER * 0.45, _MARKER / 2)
        # Players who share a place have their markers side by side.
        while any(math.dist((x, y), other) < _MARKER * 0.7 for other in taken):
            x += _MARKER * 0.75
        taken.append((x, y))
        marker(canvas, thing.seat, x, y, _MARKER)
        if frame.tick < _NAMED_FOR and not thing.label:
            names.append(_draw_name(hud, thing.seat, x, y - _MARKER, names))
    canvas.layer()


def _draw_name(hud: Hud, seat: int, x: float, y: float, others: list[Rect]) -> Rect:
    """Above any of the others that it would run into. Returns its place."""
    name = hud.stage.names[seat - 1]
    place = Rect(x, y, 0, 0).centred(hud.canvas.text_width(name, 20, typeface=DISPLAY) + 16, 24)
    while any(
        abs(place.cx - each.cx) < (place.width + each.width) / 2
        and abs(place.y - each.y) < place.height - 1
        for each in others
    ):
        place = place._replace(y=place.y - place.height)
    hud.canvas.lettering(name, place, 20, seat_colour(seat), "centre")
    return place


def draw_cards(hud: Hud, strip: Rect) -> None:
    players = hud.frame.players
    row = strip.inset(10, 5)
    row = row.centred(min(row.width, _CARD_WIDTH * len(players)), row.height)
    for seat, place in zip(players, row.columns(len(players), 10), strict=True):
        _draw_card(hud, seat, place)


def _draw_claim(hud: Hud, gauge: Gauge, x: float, y: float, zoom: float) -> None:
    seat = int(gauge.text)
    if gauge.name == FALLEN:
        marker(hud.canvas, seat, x, y, 40)
        words = Rect(x, y + 42, 0, 0).centred(160, 26)
        hud.canvas.lettering(f"Help! {_in_seconds(gauge)}", words, 20, seat_colour(seat), "centre")
    elif seat:
        marker(hud.canvas, seat, x, y, 24 * zoom)


def _draw_card(hud: Hud, seat: Seat, place: Rect) -> None:
    canvas, frame, colour = hud.canvas, hud.frame, seat_colour(seat.seat)
    canvas.fill(place, colour, 14)
    canvas.fill(place.inset(3), INK, 11)
    badge, room = place.inset(8, 5).cut_left(42, 8)
    marker(canvas, seat.seat, badge.cx, badge.cy, 42)
    top, below = room.cut_top(20)
    canvas.text(hud.stage.names[seat.seat - 1], top.cut_right(62)[1], 17, colour, bold=True)
    if bar := next((each for each in frame.gauges if each.is_bar and each.entity == seat.id), None):
        trough = top.cut_right(58)[0].centred(58, 8)
        canvas.fill(trough, faded(WHITE, 0.25), 4)
        level = trough._replace(width=trough.width * bar.fraction)
        canvas.fill(level, hud.colours["danger" if bar.alarm else "good"], 4)
    fallen = (each for each in frame.gauges if each.name == FALLEN and each.text == str(seat.seat))
    if wait := next(fallen, None):
        canvas.lettering(f"Back in {_in_seconds(wait)}", below, 19, hud.colours["danger"], "right")
    elif not frame.gauge(CLOCK):
        rest = _count(hud, below, "heart", seat.lives)
        if bombs := frame.gauge(STOCKED, seat.id):
            _count(hud, rest, "bomb", bombs.value)
    elif (rank := frame.gauge(PLACE, seat.id)) and any(each.score for each in frame.players):
        words, rest = below.cut_right(44, 2)
        canvas.lettering(ordinal(rank.value), words, 21, WHITE, "right")
        if rank.value == 1:
            icon(canvas, hud.art, "icon.crown", rest.cut_right(26)[0])
    canvas.lettering(f"{seat.score:,}", below, 25, WHITE)


def _count(hud: Hud, room: Rect, sprite: str, count: int) -> Rect:
    place, rest = room.cut_right(36 + 11 * len(str(count)), 0)
    picture, number = place.cut_left(8)[1].cut_left(24, 2)
    icon(hud.canvas, hud.art, sprite, picture)
    hud.canvas.lettering(str(count), number, 19, WHITE)
    return rest


def _in_seconds(gauge: Gauge) -> str:
    return str(math.ceil(gauge.value / TICKS_A_SECOND))
