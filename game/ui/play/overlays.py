"""What designers see over a level: hit boxes, the solver's route, and where bots die."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from game.ecs.units import CELL_PIXELS, seconds
from game.levels.problems import Problem
from game.mechanics.hazards import threats
from game.mechanics.spawning import lane_speeds
from game.playtest.report import Death, Report, Spot
from game.schedule import MECHANICS
from game.ui.drawing.camera import Lens
from game.ui.drawing.canvas import BLACK, WHITE, Canvas, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour, ColourName
from game.ui.drawing.textures import Art
from game.ui.systems.stage import Stage
from game.ui.widgets.badges import tag
from game.wording import counted

_VERDICT_COLOURS: dict[str, ColourName] = {
    "winnable": "good",
    "unwinnable": "danger",
    "unknown": "accent",
}

_MOST_ERRORS = 3
_HARMFUL = threats(MECHANICS)
_RED: Colour = (255, 60, 60, 255)
_CYAN: Colour = (80, 240, 255, 255)


def verdict(report: Report | None, art: Art, is_solving: bool = False) -> tuple[str, Colour]:
    if report is None:
        return "Solving…", art.colours["muted"]
    if report.odds:
        return "A game of pure chance", art.colours["good"]
    details = report.figures() if report.verdict == "winnable" else [report.reason]
    if is_solving and report.verdict == "winnable" and not report.bots.games:
        details = [*details, "bots are playing…"]
    words = f"{report.verdict.title()}: {' · '.join(details)}".replace("`", "")
    return words, art.colours[_VERDICT_COLOURS[report.verdict]]


def problem_line(problem: Problem) -> str:
    return f"{problem.field}: {problem.message}" if problem.path else problem.message


def draw_debug(canvas: Canvas, stage: Stage, lens: Lens) -> None:
    frame = stage.frame
    top, foot = lens.heights
    canvas.layer(lens.view)
    for thing in frame.things:
        if top - thing.height < thing.y < foot:
            colour = _RED if thing.look.tag in _HARMFUL else _CYAN
            canvas.outline(lens.rect(thing.x, thing.y, thing.width, thing.height), colour, 1.5)
    speeds = lane_speeds(stage.sim.world)
    for ground in frame.scenery:
        if (
            ground.look.lane
            and ground.width >= frame.width
            and top - ground.height < ground.y < foot
        ):
            speed = speeds.get(ground.look.lane)
            flow = f"  {'→' if speed > 0 else '←'} {abs(speed):.3g}" if speed else ""
            y = lens.to_screen(0, ground.y)[1] + 3
            tag(canvas, f"{ground.look.lane}{flow}", lens.view.x + 4, y)
    tag(canvas, f"tick {frame.tick}", lens.view.right - 100, lens.view.y + 3)
    canvas.layer()


def draw_death(canvas: Canvas, lens: Lens, spot: Spot, strength: float = 1) -> None:
    canvas.disc(*lens.to_screen(*spot), 11 * lens.zoom, faded(_RED, 0.4 * strength))
    canvas.disc(*lens.to_screen(*spot), 2.5 * lens.zoom, faded(BLACK, 0.8 * strength))


def draw_death_times(
    canvas: Canvas, art: Art, deaths: Sequence[Death], part: str, area: Rect
) -> None:
    """A ruler for each part in which bots died, with a mark at the moment of each death."""
    places = sorted({death.place or 0 for death in deaths})
    for place, room in zip(places, area.columns(len(places), 14), strict=True):
        moments = [death.moment for death in deaths if (death.place or 0) == place]
        length = max(moments) // seconds(10) * 10 + 10
        label, ruler = room.cut_top(20)
        canvas.text(f"{part} {place}: 0 to {length} s".capitalize(), label, 15, art.colours["text"])
        canvas.fill(ruler, faded(WHITE, 0.15))
        for moment in moments:
            x = ruler.x + (ruler.width - 6) * moment / seconds(length)
            canvas.fill(ruler._replace(x=x, width=6), faded(_RED, 0.6))


def draw_route(canvas: Canvas, report: Report, lens: Lens) -> None:
    canvas.layer(lens.view)
    if report.lane:
        lane = lens.rect(0, (report.lane - 1) * CELL_PIXELS, 0, CELL_PIXELS)
        canvas.fill(lane._replace(x=lens.view.x, width=lens.view.width), faded(_RED, 0.4))
    for death in report.bots.deaths:
        draw_death(canvas, lens, death.spot)
    for colour, thickness in ((faded(BLACK, 0.7), 6), (WHITE, 3)):
        for trail in report.route:
            corners = [lens.to_screen(*spot) for spot in _corners(trail)]
            for start, end in pairwise(corners):
                canvas.line(start, end, colour, thickness)
            for corner in corners:
                canvas.disc(*corner, thickness / 2 + 1, colour)
    canvas.layer()


def draw_errors(canvas: Canvas, art: Art, errors: Sequence[Problem], area: Rect) -> None:
    """At the top of the area: what is wrong with a save, while the level before it plays on."""
    width = area.width - 36
    texts = [
        f"Line {each.line}, column {each.column}: {problem_line(each)}"
        for each in errors[:_MOST_ERRORS]
    ]
    heights = [min(72, canvas.paragraph_height(text, width, 18)) for text in texts]
    banner = area._replace(height=54 + sum(heights) + 30 * len(texts))
    canvas.layer()
    canvas.fill(banner, art.colours["danger"], 12)
    canvas.fill(banner.inset(3), art.colours["background"], 10)
    heading, rest = banner.inset(18, 10).cut_top(30, 4)
    found = f"{Path(errors[0].file).name} has {counted(len(errors), 'error')}"
    words = f"{found}. This is the last level that worked."
    canvas.text(words, heading, 20, art.colours["danger"], bold=True)
    for error, text, height in zip(errors, texts, heights, strict=False):
        place, rest = rest.cut_top(height)
        canvas.paragraph(text, place, 18, art.colours["text"])
        place, rest = rest.cut_top(24, 6)
        quoted = error.source_line[max(0, error.column - 80) :].strip()
        canvas.text(quoted, place.inset(20, 0), 16, art.colours["muted"])


def _corners(trail: tuple[tuple[float, float], ...]) -> list[tuple[float, float]]:
    """The trail without the points in the middle of a horizontal or vertical stretch."""
    kept = list(trail[:1])
    for spot in trail[1:]:
        if len(kept) > 1 and any(kept[-2][n] == kept[-1][n] == spot[n] for n in (0, 1)):
            kept.pop()
        kept.append(spot)
    return kept
