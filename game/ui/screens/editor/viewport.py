"""The level running in the middle of the editor. A game may add its own handles and palette."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from game.ecs.units import seconds
from game.levels.level import Level
from game.levels.problems import FieldPath
from game.playtest.report import Report
from game.replay.timeline import Timeline
from game.ui.drawing.camera import WHOLE, Framing, Lens
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.icons import swatch
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Clip
from game.ui.play.containment import contained
from game.ui.play.crowds import CROWD, SWARM, population
from game.ui.play.hud import clock
from game.ui.play.overlays import draw_debug
from game.ui.play.playback import Playback
from game.ui.screens.editor.pane import Pane
from game.ui.systems.stage import Stage
from game.ui.widgets.buttons import Choice
from game.ui.widgets.surfaces import plate
from game.ui.widgets.targets import Drag, Target

_WHEEL_STEP = 60
_NARROWEST_PICTURE = 20


class Viewport(Pane):
    framing: Framing = WHOLE
    hint = ""
    """What the mouse can do here."""
    drop_hint = "Drop a picture on a selected prefab."
    why_no_report = "Nobody plays this level, so there is nothing to tune."
    can_show_route = False
    playback: Playback | None = None
    seed = 0
    shows_debug = False
    _shown: object = None
    _revealed: float | None = None

    def excerpt(self) -> int | None:
        """Which part is on show, if not all of them are."""
        return None

    def ticks(self, level: Level) -> int:
        return seconds(20)

    def selected_height(self) -> float:
        """Where in the field the selected part is."""
        return 0

    def from_here(self, level: Level) -> Level:
        """The version that F5 plays."""
        index = self.bench.index
        return level if index is None else self.bench.game.edits.played_from(level, index)

    def compose_handles(self, level: Level, lens: Lens, report: Report | None) -> None:
        """Draw what can be clicked and dragged on the field."""

    def compose_palette(self, area: Rect) -> None:
        """Draw the buttons above the field."""

    def select_for_drop(self, under: Target | None) -> None:
        """Select the part that a picture was dropped on."""

    def update(self, seconds: float) -> bool:
        with self._containing():
            return self._update(seconds)
        return True

    def compose(self, area: Rect, report: Report | None) -> None:
        self.canvas.fill(area, faded(BLACK, 0.35), 8)
        with self._containing():
            self._compose_level(area, report)
        self.canvas.layer()
        if not self.playback:
            words = "The level will run here once its errors are mended."
            words = words if self.bench.errors else "It cannot be shown. You can still edit it."
            self.canvas.text(words, area, 19, self.gui.colours["muted"], "centre")
        elif self.playback.is_cut_short:
            words = f"It stops here at {clock(self.playback.length)}, as too many things appear."
            strip = area.cut_bottom(30)[0]
            self.canvas.fill(strip, faded(BLACK, 0.75))
            self.canvas.text(words, strip, 16, WHITE, "centre")

    @contextmanager
    def _containing(self) -> Iterator[None]:
        """After a fault the canvas is blank until the next edit, and the rest still works."""
        with contained(self.bench.document.path.name, self.shell.tell):
            try:
                yield
            except Exception:
                self.playback = None
                raise

    def _update(self, seconds: float) -> bool:
        self._sync()
        if not (playback := self.playback):
            return False
        loops = playback.is_playing and not playback.is_cut_short
        if loops and playback.timeline.at_end and not playback.is_seeking:
            playback.seek(0)
        was_lively = playback.is_lively
        self._reveal_selection(playback.stage)
        playback.update(seconds)
        return was_lively

    def _compose_level(self, area: Rect, report: Report | None) -> None:
        self._sync()
        if not (self.playback and self.bench.level):
            return
        lens = self.playback.stage.draw(self.canvas, area.inset(6), words=False)
        if self.shows_debug:
            draw_debug(self.canvas, self.playback.stage, lens)
        self.canvas.layer(area)
        board = Target("board", area, wheel=partial(self._scroll, lens), takes_focus=False)
        board.before_menu = lambda: None
        self.gui.add(board)
        # Otherwise a click on what is shown would change some other part.
        if self.bench.is_in_step:
            self.compose_handles(self.bench.level, lens, report)

    def rest_at_start(self) -> None:
        if self.playback:
            self.playback.is_playing = False
            self.playback.seek(0)

    def carry_row(self, index: int, rect: Rect, drag: Drag) -> None:
        """Move the selected part, which was picked up in that row, to the row under the pointer."""
        self.bench.move_to(index + int((drag.y - rect.y) // rect.height), merge=drag)

    def handle(
        self, name: Hashable, path: FieldPath, rect: Rect, carry: Callable[[Drag], object]
    ) -> Target:
        """A part, where it is on the field."""
        target = self.part_target(name, path, rect, carry)
        target.help, target.takes_focus = self.hint, False
        return target

    def palette_button(self, place: Rect, choice: Choice, picture: Clip | None, help: str) -> None:
        """The label goes beside the picture, if there is room for it."""
        target = Target(choice.label, place, choice.action, help=help)
        ink, room = plate(self.gui, place, self.gui.add(target)), place.inset(5)
        spare = room.width - self.canvas.text_width(choice.label, 14, bold=True) - 6
        if spare >= _NARROWEST_PICTURE:
            room, words = room.cut_left(min(spare, room.height), 4)
            self.canvas.text(choice.label, words, 14, ink, "centre", bold=True)
        swatch(self.canvas, picture, room)

    def mark_problem(self, path: FieldPath, rect: Rect) -> None:
        for problem in self.problems_in(path)[:1]:
            self.canvas.fill(rect, faded(self.colour_of(problem), 0.4))

    def mark_selected(self, rect: Rect) -> None:
        self.canvas.outline(rect.inset(-1), faded(BLACK, 0.7), 5)
        self.canvas.outline(rect, self.gui.colours["accent"], 3)

    def _scroll(self, lens: Lens, notches: float) -> None:
        if self.playback:
            self.playback.stage.look_at((0, sum(lens.heights) / 2 - notches * _WHEEL_STEP))

    def _reveal_selection(self, stage: Stage) -> None:
        y = self.selected_height()
        if stage.lens and y != self._revealed:
            self._revealed, (top, foot) = y, stage.lens.heights
            if not top <= y <= foot:
                stage.look_at((0, y))

    def _sync(self) -> None:
        level, before = self.bench.level, self.playback
        wanted = (level, self.seed, self.excerpt())
        if level is None or wanted == self._shown:
            return
        self._shown = wanted
        shown = self.bench.game.edits.on_show(level, self.excerpt() or 0)
        timeline = Timeline(shown, self.seed, bytes(self.ticks(level)))
        most = min(population(timeline.sim) + CROWD, SWARM)
        self.playback = Playback(timeline, self.shell, self.framing, most)
        self.playback.stage.rendering.most_drawn = SWARM
        self.playback.stage.look_at(before.stage.aim if before else (0, self.selected_height()))
        if before:
            self.playback.is_playing = before.is_playing
            # While it is held still, an edit shows what it does to that very moment.
            self.playback.seek(0 if before.is_playing else before.tick)
            self.playback.update(0)
            before.timeline.sim.close()
