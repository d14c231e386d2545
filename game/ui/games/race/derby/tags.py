"""What is drawn by each horse: a rider's marker, stamina and news, and a rival's name and style."""

from game.ecs.components import Velocity
from game.ecs.mechanic import Gauge
from game.ecs.units import PIXEL, seconds
from game.ecs.world import World
from game.frame import Frame, Thing
from game.games.race.standings import horses
from game.mechanics.following import HELD_UP
from game.mechanics.galloping import AIRBORNE, STAMINA, Effort
from game.mechanics.slipstream import SHELTERED
from game.mechanics.tactics import STYLE, STYLES, Ride
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import INK, WHITE, faded, mixed
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import ColourName
from game.ui.games.race.derby.rendering import DerbyRendering
from game.ui.games.race.measures import LANE
from game.ui.play.hud import Hud
from game.ui.play.markers import marker, seat_colour

STYLE_SIGNS = {
    "front_runner": ("icon.flag", "Front-runner", "leads, then tires"),
    "stalker": ("icon.eye", "Stalker", "sits in a slipstream"),
    "closer": ("icon.bolt", "Closer", "sprints from the back"),
    "spoiler": ("icon.lock", "Spoiler", "gets in your way"),
}
_STYLES_SPELT_OUT = seconds(2.5)
_LEAST_NAMED_ZOOM = 0.9
NEWS_SIZE, NOTE_SIZE = 19, 16


def draw_tags(hud: Hud, lens: Lens, rendering: DerbyRendering) -> None:
    frame = hud.frame
    field = sorted(horses(frame), key=lambda each: bool(each.seat))
    ridden = [each for each in field if each.seat]
    for horse in field:
        x, y = lens.to_screen(*rendering.seen_at(horse, hud.stage.part))
        if not lens.view.inset(-60).contains(x, y):
            continue
        if horse.seat:
            hud.canvas.layer(hud.canvas.layers[-1].clip)
            _draw_take_off(hud, lens, horse, x, y)
            _draw_rider(hud, lens, horse, x, y)
        elif lens.zoom > _LEAST_NAMED_ZOOM and not (frame.tick and _is_over(horse, ridden)):
            _draw_rival(hud, lens, horse, x, y)
            if frame.tick < _STYLES_SPELT_OUT:
                _spell_out_style(hud, lens, horse, field, x, y)


def _is_over(rival: Thing, riders: list[Thing]) -> bool:
    """Whether its name would cover a rider."""
    return any(abs(each.x - rival.x) < 56 and 0 < each.y - rival.y < 50 for each in riders)


def news_of(frame: Frame, world: World, rider: int) -> tuple[str, ColourName]:
    """What matters most to this rider just now."""
    stamina, held_up = frame.gauge(STAMINA, rider), frame.gauge(HELD_UP, rider)
    if frame.outcome != "playing":
        return "", "good"
    if stamina and stamina.alarm:
        return "Winded", "danger"
    if held_up:
        return ("Boxed in!" if held_up.alarm else "Pull out!"), "danger"
    if world.has(rider, Effort) and Ride(world, rider, STYLES["stalker"]).can_sprint_home():
        return "Sprint home!", "accent"
    return ("Slipstream" if frame.gauge(SHELTERED, rider) else ""), "good"


def _draw_rider(hud: Hud, lens: Lens, horse: Thing, x: float, y: float) -> None:
    canvas, frame, colours = hud.canvas, hud.frame, hud.colours
    zoom = max(1.1, lens.zoom)
    is_shared = len(frame.players) > 1
    bar = Rect(x + 18 * (not is_shared), y + 25 * lens.zoom, 0, 0).centred(54 * zoom, 17)
    words, colour = news_of(frame, hud.stage.sim.world, horse.id)
    if stamina := frame.gauge(STAMINA, horse.id):
        _draw_bar(hud, bar, stamina, "accent" if colour == "accent" else "good")
    if words and is_shared:
        # Beside the bar, it would cover that of another rider.
        below = Rect(x, bar.bottom + 12, 0, 0).centred(130, 20)
        canvas.lettering(words, below, NOTE_SIZE, colours[colour], "centre")
    elif words:
        canvas.lettering(
            words, Rect(bar.x - 250, bar.y - 4, 200, 24), NEWS_SIZE, colours[colour], "right"
        )
    if is_shared:
        # On its flank, where it cannot be taken for a neighbour's.
        marker(canvas, horse.seat, x - 14 * lens.zoom, y + 5 * lens.zoom, 34)
        if frame.tick < _STYLES_SPELT_OUT:
            beside = Rect(x + 36 * lens.zoom, y - 16, 300, 32)
            canvas.lettering(horse.label, beside, 26, seat_colour(horse.seat))
        return
    badge = Rect(bar.x - 42, bar.cy - 10, 42, 20)
    canvas.fill(badge.inset(-2), INK, 10)
    canvas.fill(badge, colours["accent"], 8)
    canvas.text("YOU", badge, 16, INK, "centre", bold=True)


def _draw_rival(hud: Hud, lens: Lens, horse: Thing, x: float, y: float) -> None:
    canvas, style = hud.canvas, hud.frame.gauge(STYLE, horse.id)
    width = min(130, canvas.text_width(horse.label, 14, True) + 2)
    row = Rect(x, y + 23 * lens.zoom, 0, 0).centred(width + 12 + 20 * bool(style), 19)
    canvas.fill(row, faded(INK, 0.62), 8)
    words = row.inset(6, 0)
    if style:
        picture, words = words.cut_left(18, 2)
        icon(canvas, hud.art, STYLE_SIGNS[style.text][0], picture)
        line = Rect(row.x + 6, row.bottom - 2, (row.width - 12) * style.fraction, 3)
        canvas.fill(line, hud.colours["danger" if style.alarm else "good"])
    canvas.text(horse.label, words, 14, WHITE, bold=True)


def _spell_out_style(
    hud: Hud, lens: Lens, horse: Thing, field: list[Thing], x: float, y: float
) -> None:
    """Ahead of a rival, unless another horse is there."""
    is_behind = any(each.x > horse.x and abs(each.y - horse.y) < LANE / 2 for each in field)
    if not is_behind and (style := hud.frame.gauge(STYLE, horse.id)):
        _, called, does = STYLE_SIGNS[style.text]
        beside = Rect(x + 36 * lens.zoom, y - 12, 400, 24)
        hud.canvas.lettering(f"{called}: {does}" if hud.frame.tick else called, beside, NOTE_SIZE)


def _draw_bar(hud: Hud, bar: Rect, gauge: Gauge, colour: ColourName) -> None:
    canvas, inner = hud.canvas, bar.inset(3)
    is_low = gauge.alarm or gauge.fraction < 0.2
    canvas.fill(bar.inset(-1.5), WHITE, 10)
    canvas.fill(bar, INK, 8)
    canvas.fill(inner, mixed(INK, hud.colours["muted"], 0.3), 5)
    level = inner._replace(width=inner.width * gauge.fraction)
    canvas.fill(level, hud.colours["danger" if is_low else colour], 5)


def _draw_take_off(hud: Hud, lens: Lens, horse: Thing, x: float, y: float) -> None:
    """A mark on the ground, where the rider's nose should be when it jumps."""
    world, frame = hud.stage.sim.world, hud.frame
    if not world.has(horse.id, Effort) or frame.gauge(AIRBORNE, horse.id):
        return
    jump = Ride(world, horse.id, STYLES["stalker"]).next_jump()
    if frame.outcome == "playing" and jump and jump[1] > -8:
        speed = (world.get(horse.id, Velocity) or Velocity()).dx / PIXEL
        at = x + (horse.width / 2 + jump[1] * speed) * lens.zoom
        mark = Rect(at, y, 0, 0).centred(7, 36 * lens.zoom)
        hud.canvas.fill(mark.inset(-2), faded(INK, 0.6), 5)
        hud.canvas.fill(mark, hud.colours["accent"], 3)
        hud.canvas.lettering("Jump", Rect(at - 40, mark.y - 22, 80, 20), NOTE_SIZE, align="centre")
