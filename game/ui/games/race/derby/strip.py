"""The whole course in small, with the whole field on it."""

from game.games.race.course import features
from game.games.race.model import RaceSpec
from game.games.race.standings import horses
from game.ui.drawing.canvas import INK, WHITE, Canvas, faded, mixed
from game.ui.drawing.icons import icon
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art
from game.ui.games.race.measures import LANE, STAND, progress
from game.ui.play.hud import Hud, pill
from game.ui.play.markers import marker

_TURF: Colour = (44, 118, 72, 255)
_PAINTS: dict[str, Colour] = {
    "mud": (104, 62, 30, 255),
    "water_jump": (96, 200, 255, 255),
    "uphill": mixed(_TURF, INK, 0.55),
    "downhill": mixed(_TURF, WHITE, 0.3),
}
_MOST_MARKS = 80


def draw_course(canvas: Canvas, art: Art, spec: RaceSpec, room: Rect) -> Rect:
    """Returns where the track is."""
    flag, track = room.cut_right(24, 4)
    icon(canvas, art, "icon.flag", flag)
    canvas.fill(track, _TURF, 3)
    across, down = track.width / spec.length, track.height / len(spec.horses)
    for each in [each for each in features(spec) if each.length][:_MOST_MARKS]:
        rect = track._replace(x=track.x + each.at * across, width=max(4, each.length * across))
        for lane in each.lanes:
            row = rect._replace(y=track.y + (lane - 1) * down, height=down)
            canvas.fill(row, _PAINTS[each.prefab])
        if each.key == "hills":
            run, rise = min(9, rect.width / 3), 5 if each.prefab == "uphill" else -5
            canvas.line((rect.cx - run, rect.cy + rise), (rect.cx + run, rect.cy - rise), WHITE, 2)
    for place in spec.hurdles[:_MOST_MARKS]:
        canvas.fill(track._replace(x=track.x + place * across - 1, width=2), faded(WHITE, 0.8))
    return track


def draw_strip(hud: Hud, bar: Rect) -> Rect:
    canvas, spec = hud.canvas, hud.stage.sim.level.spec_as(RaceSpec)
    pill(hud, bar.inset(0, 4))
    track = draw_course(canvas, hud.art, spec, bar.inset(16, 11))
    height = len(spec.horses) * LANE
    for horse in sorted(horses(hud.frame), key=lambda each: bool(each.seat)):
        x = track.x + track.width * progress(horse, spec.length)
        y = track.y + track.height * (horse.centre[1] - STAND) / height
        if horse.seat and len(hud.frame.players) > 1:
            canvas.layer()
            marker(canvas, horse.seat, x, y, 22)
            continue
        radius = 8 if horse.seat else 4
        canvas.disc(x, y, radius + 1.5, INK)
        canvas.disc(x, y, radius, hud.colours["accent"] if horse.seat else WHITE)
    return bar._replace(width=0)
