"""The level running on the editor's canvas. Each game adds its own handles and palette."""

from game.editor.excerpts import on_show
from game.levels.level import Level
from game.replay.timeline import Timeline
from game.sim.units import seconds
from game.solver.report import Report
from game.ui.camera import WHOLE, Framing, Lens
from game.ui.canvas import BLACK, faded
from game.ui.play.seeking import Playback
from game.ui.rect import Rect
from game.ui.skin import Colour
from game.ui.views.editor.pane import Pane


class Board(Pane):
    framing: Framing = WHOLE
    hint = ""
    """What the mouse can do here."""
    playback: Playback | None = None
    seed = 0
    _shown: object = None

    def excerpt(self) -> int | None:
        """Which part is on show, if not all of them are."""
        return None

    def ticks(self, level: Level) -> int:
        return seconds(20)

    def aim(self) -> tuple[float, float] | None:
        return None

    def compose_handles(self, level: Level, lens: Lens, report: Report | None) -> None:
        raise NotImplementedError

    def compose_palette(self, area: Rect) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        self._keep_up()
        if not (playback := self.playback):
            return False
        if playback.is_playing and playback.timeline.at_end and not playback.is_seeking:
            playback.seek(0)
        was_lively, aim = playback.is_lively, self.aim()
        if aim != playback.stage.aim and not self.gui.is_dragging:
            playback.stage.aim = aim
            playback.stage.recentre()
        playback.update(seconds)
        return was_lively

    def compose(self, area: Rect, report: Report | None) -> None:
        self.canvas.fill(area, faded(BLACK, 0.35), 8)
        self._keep_up()
        if not (self.playback and self.bench.level):
            words = "The level will run here once its errors are mended."
            self.canvas.text(words, area, 19, self.gui.colours["muted"], "centre")
            return
        lens = self.playback.stage.draw(self.canvas, area.inset(6), words=False)
        self.canvas.layer(area)
        self.compose_handles(self.bench.level, lens, report)
        self.canvas.layer()

    def rest_at_start(self) -> None:
        if self.playback:
            self.playback.is_playing = False
            self.playback.seek(0)

    def frame(self, rect: Rect, colour: Colour) -> None:
        self.canvas.outline(rect.inset(-1), faded(BLACK, 0.7), 5)
        self.canvas.outline(rect, colour, 3)

    def _keep_up(self) -> None:
        level, before = self.bench.level, self.playback
        wanted = (level, self.seed, self.excerpt())
        if level is None or wanted == self._shown:
            return
        timeline = Timeline(on_show(level, self.excerpt()), self.seed, bytes(self.ticks(level)))
        self._shown, self.playback = wanted, Playback(timeline, self.shell, self.framing)
        self.playback.stage.aim = before.stage.aim if before else self.aim()
        self.playback.stage.recentre()
        if before:
            self.playback.is_playing = before.is_playing
            # While it is held still, an edit shows what it does to that very moment.
            self.playback.seek(0 if before.is_playing else before.tick)
            self.playback.update(0)
            before.timeline.sim.close()
