"""A derby's field: its horizon and verge, the air behind each horse, and the run past the line."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.ecs.events import Event
from game.ecs.units import TICKS_A_SECOND
from game.frame import Frame, Thing
from game.games.race.standings import horses
from game.mechanics.galloping import AIRBORNE
from game.mechanics.hills import SLOPE
from game.mechanics.mud import MUD
from game.mechanics.slipstream import SHELTERED, WAKE
from game.mechanics.water_jumps import WATER_JUMP
from game.storage.settings import Settings
from game.ui.drawing.brush import Brush
from game.ui.drawing.camera import Lens, Point
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Art, Clip
from game.ui.games.race.derby.camera import RUN_ON, riders
from game.ui.games.race.runners import RunnerRendering

RUN_ON_SECONDS = 2.0
SILKS = 6
"""Every skin with several horses has at least this many."""

_SLOW_SECONDS, _SLOW_MOTION = 0.7, 0.3
_SECONDS_TO_TILT = 0.3
_HORIZON_PACE = 0.12
_EDGE = 44
_STRETCHES = (MUD, SLOPE, WATER_JUMP)


def silks(frame: Frame) -> dict[int, int]:
    """Each horse's picture, by its id. A rider's goes by seat, and no rival wears it."""
    field = horses(frame)
    seats = sum(bool(each.seat) for each in field)
    rivals = (each for each in field if not each.seat)
    spare = {each.id: seats + n % (SILKS - seats) for n, each in enumerate(rivals)}
    return spare | {each.id: each.seat - 1 for each in field if each.seat}


class DerbyRendering(RunnerRendering):
    incline = 0.0
    """From -1 to 1: the slope under the riders, eased."""
    _since_end = 0.0
    _left_edge = -1e9
    _silks: dict[int, int] | None = None

    def observe(self, frame: Frame, events: Sequence[Event]) -> None:
        if frame.outcome == "playing":
            self._since_end = 0
        super().observe(frame, events)

    @property
    def is_lively(self) -> bool:
        return self.frame.outcome != "playing" and self._since_end < RUN_ON_SECONDS

    def update(self, seconds: float) -> None:
        if self.frame.outcome != "playing":
            self._since_end = min(RUN_ON_SECONDS, self._since_end + seconds)
        slopes = [self.frame.gauge(SLOPE, each.id) for each in self.frame.players]
        wanted = sum(each.value for each in slopes if each) / max(1, len(slopes))
        self.incline += (wanted - self.incline) * min(1, seconds / _SECONDS_TO_TILT)
        if abs(wanted - self.incline) < 0.01:
            self.incline = wanted

    def place(self, thing: Thing, part: float) -> tuple[float, float]:
        x, y = super().place(thing, min(part, 1))
        # Every horse runs on by the same distance, so the picture keeps their finishing order.
        return (x + RUN_ON * self._run_on if thing.label else x), y

    def seen_at(self, horse: Thing, part: float) -> tuple[float, float]:
        """A rider who has dropped out of the picture is drawn at its edge."""
        x, y = self.place(horse, part)
        return (max(x, self._left_edge) if horse.seat else x), y

    def variant(self, thing: Thing) -> int:
        self._silks = self._silks or silks(self.frame)
        return self._silks[thing.id] if thing.id in self._silks else super().variant(thing)

    def draw(
        self,
        brush: Brush,
        art: Art,
        settings: Settings,
        part: float,
        hidden: int | None = None,
        on_ground: Callable[[], None] = lambda: None,
    ) -> None:
        # The course goes on past the field's edges, so there is no shade there.
        brush = Brush(brush.canvas, replace(brush.lens, bounds=None))
        self._draw_surroundings(brush, art, settings)
        if self._since_end:
            part += self._run_on * TICKS_A_SECOND * 1.2
            for gauges in self._gauges.values():
                gauges.pop(AIRBORNE, None)
        super().draw(brush, art, settings, part, hidden, on_ground)
        if self.frame.tick and self.frame.outcome == "playing":
            self._draw_wakes(brush, art, settings, part)

    def keep_in_view(self, lens: Lens) -> None:
        self._left_edge = lens.to_field(lens.view.x, 0)[0] + _EDGE

    @property
    def _run_on(self) -> float:
        """From 0 to 1: in slow motion over the line, and then pulling up."""
        slow = min(self._since_end, _SLOW_SECONDS)
        rest = (self._since_end - slow) / (RUN_ON_SECONDS - _SLOW_SECONDS)
        share = slow * _SLOW_MOTION * 1.3
        return share + (1 - share) * (1 - (1 - rest) ** 2)

    def _shown(self, lens: Lens, hidden: int | None) -> list[Thing]:
        """Riders come last, so that nothing covers them."""
        stretch = lens.spread / lens.zoom
        shown = [
            each._replace(width=each.width * stretch) if each.look.tag in _STRETCHES else each
            for each in super()._shown(lens, hidden)
            if not each.label
        ]
        top, foot = lens.heights
        field = [each for each in horses(self.frame) if top - 60 < each.y < foot + 30]
        field.sort(key=lambda each: (bool(each.seat), each.y))
        return shown + [self._posed(each) for each in field if each.id != hidden]

    def _posed(self, horse: Thing) -> Thing:
        if not self._since_end:
            return horse
        state = "stand" if self._since_end >= RUN_ON_SECONDS else ""
        return horse._replace(look=horse.look._replace(state=state))

    def _on_screen(self, lens: Lens, thing: Thing, clip: Clip | None, part: float) -> Point:
        x, y = super()._on_screen(lens, thing, clip, part)
        if thing.seat:
            x += (self.seen_at(thing, part)[0] - self.place(thing, part)[0]) * lens.spread
        return x, y

    def _draw_surroundings(self, brush: Brush, art: Art, settings: Settings) -> None:
        lens, view = brush.lens, brush.lens.view
        course = next((each.look.state for each in self.frame.scenery if each.kind == "stand"), "")
        top, foot = lens.y, lens.to_screen(0, self.frame.height)[1]
        slide = (lens.x - view.x) / lens.zoom
        with brush.canvas.opaque():
            if top > view.y and (sky := art.clip("horizon", course)):
                zoom = max(lens.zoom, (top - view.y) / sky.height)
                rect = Rect(view.x, top + 1 - sky.height * zoom, view.width, sky.height * zoom)
                pace = 0 if settings.reduced_motion else _HORIZON_PACE
                Brush(brush.canvas, replace(lens, zoom=zoom)).tile(sky, 0, rect, slide * pace)
            if foot < view.bottom and (verge := art.clip("verge", course)):
                zoom = max(lens.zoom, (view.bottom - foot + 1) / verge.height)
                rect = Rect(view.x, foot - 1, view.width, verge.height * zoom)
                Brush(brush.canvas, replace(lens, zoom=zoom)).tile(verge, 0, rect, slide)

    def _draw_wakes(self, brush: Brush, art: Art, settings: Settings, part: float) -> None:
        """Faint where there is shelter to be had, and bright where a rider has it."""
        if not (clip := art.clip("wake")):
            return
        sheltered = (self.frame.gauge(SHELTERED, each.id) for each in riders(self.frame))
        towing = {each.value for each in sheltered if each}
        index = 0 if settings.reduced_motion else clip.frame_at(self.frame.tick / TICKS_A_SECOND)
        for horse in horses(self.frame):
            if WAKE in self._gauges.get(horse.id, {}):
                x, y = self._on_screen(brush.lens, horse, None, part)
                x -= (horse.width + clip.width - 8) / 2 * brush.lens.zoom
                tint = art.colours["good"] if horse.id in towing else faded(WHITE, 0.6)
                brush.stamp(clip, index, x, y, tint=tint)
