"""A wave's timeline in the editor: a ruler to scrub, spawns to drag, and where bots die."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.ecs.parts import LONGEST_TIME
from game.ecs.units import CELL, TICKS_A_SECOND, cells_a_second
from game.games.shooter.model import ShooterSpec, SpawnSpec
from game.levels.models.legend import EMPTY
from game.levels.problems import FieldPath
from game.playtest.report import Death
from game.ui.drawing.canvas import BLACK, WHITE, faded, mixed
from game.ui.drawing.icons import fitted
from game.ui.drawing.rect import Rect
from game.ui.play.playback import Playback
from game.ui.screens.editor.pane import Pane
from game.ui.widgets.targets import Drag, Target

HEIGHT = 116
_RULER = 36
_TALLEST_TRACK = 24
_NARROWEST_CLIP = 26
_MARKS = (1, 2, 5, 10, 30, 60, 300, 600)
"""Seconds between the ruler's numbers."""


class TimelinePane(Pane):
    _shift: float = 0
    """Seconds by which the selected spawns have been dragged. It is written on release."""

    def compose(
        self, area: Rect, spec: ShooterSpec, wave: int, playback: Playback, deaths: Sequence[Death]
    ) -> None:
        self.canvas.fill(area, faded(BLACK, 0.35), 8)
        area = area.inset(10, 4)
        length = max(1, playback.length) / TICKS_A_SECOND
        ruler, tracks = area.cut_top(_RULER, 3)

        def x_of(time: float) -> float:
            return area.x + area.width * time / length

        def scrub(drag: Drag) -> None:
            playback.is_playing = False
            playback.seek((drag.x - area.x) / area.width * playback.length)

        help = "Drag to any moment. F5 then plays from there. Red marks where bots die."
        self.gui.add(Target("timeline", area, drag=scrub, help=help, takes_focus=False))
        self._draw_terrain(ruler, spec, wave, x_of)
        self._draw_deaths(ruler, deaths, x_of)
        step = next((each for each in _MARKS if area.width * each / length > 44), _MARKS[-1])
        for time in range(0, int(length), step):
            self.canvas.fill(Rect(x_of(time), area.y, 1, area.height), faded(WHITE, 0.14))
            label = Rect(x_of(time) + 4, ruler.y, 44, 14)
            self.canvas.text(f"{time} s", label, 12, self.gui.colours["text"])
        self._compose_spawns(tracks, spec.waves[wave].spawns, wave, length)
        now = x_of(playback.tick / TICKS_A_SECOND)
        self.canvas.fill(Rect(now - 1, area.y, 2, area.height), self.gui.colours["accent"])
        self.canvas.disc(now, area.y + 2, 5, self.gui.colours["accent"])

    def _draw_terrain(
        self, ruler: Rect, spec: ShooterSpec, wave: int, x_of: Callable[[float], float]
    ) -> None:
        """Each column is at the moment when it comes into the field."""
        rows, strip = spec.waves[wave].terrain, ruler.cut_top(14)[1]
        seconds_a_cell, height = CELL / cells_a_second(spec.scroll) / TICKS_A_SECOND, strip.height
        for number, row in enumerate(rows):
            column, y = 0, strip.y + height * number / len(rows)
            for run in row.split(EMPTY):
                if run:
                    left, right = (
                        x_of(each * seconds_a_cell) for each in (column, column + len(run))
                    )
                    self.canvas.fill(
                        Rect(left, y, right - left, height / len(rows)), self.gui.colours["muted"]
                    )
                column += len(run) + 1

    def _draw_deaths(
        self, ruler: Rect, deaths: Sequence[Death], x_of: Callable[[float], float]
    ) -> None:
        counts = Counter(death.moment // TICKS_A_SECOND for death in deaths)
        for second, count in counts.items():
            left = min(x_of(second), ruler.right - 4)
            bar = ruler._replace(x=left, width=max(4, x_of(second + 1) - x_of(second)))
            self.canvas.fill(
                bar, faded((255, 48, 48, 255), 0.3 + 0.6 * count / max(counts.values()))
            )

    def _compose_spawns(
        self, area: Rect, spawns: Sequence[SpawnSpec], wave: int, length: float
    ) -> None:
        if not spawns:
            words = "+ Spawn adds something at the moment on show."
            self.canvas.text(words, area, 15, self.gui.colours["muted"], "centre")
        scale = area.width / length
        widths = [max(_NARROWEST_CLIP, (each.count - 1) * each.every * scale) for each in spawns]
        tracks = _tracks([each.at * scale for each in spawns], widths)
        height = min(_TALLEST_TRACK, area.height / (1 + max(tracks, default=0)))
        for index, spawn in enumerate(spawns):
            path = ("waves", wave, "spawns", index)
            at = max(0, spawn.at + self._shift * self.bench.is_selected(path))
            rect = Rect(
                area.x + at * scale, area.y + tracks[index] * height, widths[index], height - 2
            )
            self._compose_clip(path, spawn, at, rect, partial(self._carry, spawns, scale))

    def _compose_clip(
        self,
        path: FieldPath,
        spawn: SpawnSpec,
        at: float,
        rect: Rect,
        carry: Callable[[Drag], None],
    ) -> None:
        target, colours = self.part_target(("spawn", path), path, rect, carry), self.gui.colours
        target.help = f"{spawn.count} × {spawn.spawn} at {at:.1f} s. Drag to move."
        target.takes_focus = False
        is_lit, is_selected = self.gui.add(target), self.bench.is_selected(path)
        colour = colours["accent"] if is_selected else mixed(colours["panel"], WHITE, 0.22)
        for problem in self.problems_in(path)[:1]:
            colour = self.colour_of(problem)
        self.canvas.fill(rect, mixed(colour, WHITE, 0.25 * is_lit), 4)
        picture, words = rect.cut_left(_NARROWEST_CLIP - 2)
        fitted(self.canvas, self.picture_of(spawn.spawn), picture.inset(1))
        if words.width >= 22 and rect.height >= 14:
            self.canvas.text(f"×{spawn.count}", words, 12, BLACK if is_selected else WHITE)

    def _carry(self, spawns: Sequence[SpawnSpec], scale: float, drag: Drag) -> None:
        shift = round((drag.x - drag.start[0]) / scale, 1)
        self._shift = 0 if drag.is_over else shift
        if drag.is_over and shift:
            with self.bench.document.step():
                for path in self.bench.selected:
                    at = min(max(spawns[int(path[-1])].at + shift, 0), LONGEST_TIME)
                    self.bench.set((*path, "at"), int(at) if at == int(at) else round(at, 2))


def _tracks(starts: Sequence[float], widths: Sequence[float]) -> list[int]:
    """For each clip, the highest track on which it has room."""
    ends: list[float] = []
    tracks = [0] * len(starts)
    for index in sorted(range(len(starts)), key=starts.__getitem__):
        track = next((n for n, end in enumerate(ends) if end < starts[index]), len(ends))
        ends[track : track + 1] = [starts[index] + widths[index]]
        tracks[index] = track
    return tracks
