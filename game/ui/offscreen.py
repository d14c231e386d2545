"""Pictures of levels and replays, drawn with no window to be seen."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path

import arcade
from PIL import Image

from game import crash, limits
from game.ecs.events import Event
from game.ecs.units import TICKS_A_SECOND, seconds
from game.errors import UserError
from game.files import write_atomically
from game.games import GAMES
from game.levels.level import Level
from game.pictures import write_gif
from game.playtest.report import Report
from game.replay.replay import Replay
from game.replay.timeline import Timeline
from game.simulation import OpenSimulation
from game.storage.settings import Settings
from game.ui import games
from game.ui.drawing.camera import WHOLE
from game.ui.drawing.canvas import LEAST_WIDTH, Canvas
from game.ui.drawing.skin import Skin
from game.ui.drawing.textures import Art
from game.ui.play.casting import show_cast
from game.ui.play.game_view import GameView
from game.ui.play.hud import Hud
from game.ui.play.overlays import draw_death_times, draw_route, verdict
from game.ui.systems.stage import Stage

TICKS_A_GIF_FRAME = 3
PREVIEW_TICKS = seconds(4)
GIF_SCALE = 0.6


class Studio:
    def __init__(self, skin: Skin) -> None:
        self._window = arcade.Window(64, 64, "Tricade", visible=False, antialiasing=False)
        self.art = Art(skin, _refuse)
        self.settings = Settings()
        self.canvas = Canvas()

    def view_of(self, game: str) -> GameView:
        return games.view_of(game)

    def preview(self, level: Level, out: Path, tick: int, seed: int | None) -> int:
        sim = OpenSimulation(level, seed)
        crash.note(level.id, sim.seed)
        while sim.playing and sim.tick < tick:
            sim.step()
        if out.suffix.lower() == ".gif":
            self.film(out, self.frames(Stage(sim, self), sim.step, PREVIEW_TICKS))
        else:
            _write_png(self.still(self._whole(sim)), out)
        return sim.seed

    def heatmap(self, level: Level, report: Report, out: Path) -> None:
        _write_png(self.still(self._whole(OpenSimulation(level, report.seed)), report=report), out)

    def export(self, replay: Replay, out: Path, done: Callable[[int], None]) -> None:
        if replay.ticks > seconds(60 * limits.EXPORT_MINUTES):
            limit = f"the limit of {limits.EXPORT_MINUTES} minutes for a GIF"
            raise UserError(f"this replay is over {limit}; it can still be watched")
        timeline = Timeline.of(replay)

        def advance() -> tuple[Event, ...]:
            done(timeline.sim.tick)
            return timeline.advance()

        ticks = replay.ticks + seconds(1)
        stage = Stage(timeline.sim, self)
        show_cast(stage, replay.cast)
        self.film(out, self.frames(stage, advance, ticks))

    def film(self, out: Path, frames: Iterator[Image.Image]) -> None:
        write_gif(out, frames, 1000 * TICKS_A_GIF_FRAME // TICKS_A_SECOND)

    def frames(
        self, stage: Stage, advance: Callable[[], tuple[Event, ...]], ticks: int, height: float = 0
    ) -> Iterator[Image.Image]:
        for tick in range(ticks):
            if tick % TICKS_A_GIF_FRAME == 0:
                yield self.still(stage, GIF_SCALE, height)
            stage.observe(advance())
            stage.update(1 / TICKS_A_SECOND)

    def still(
        self, stage: Stage, scale: float = 1, height: float = 0, report: Report | None = None
    ) -> Image.Image:
        timed = [each for each in report.bots.deaths if each.moment] if report else []
        footer, level = 40 * bool(report) + 48 * bool(timed), stage.sim.level
        view = self.view_of(level.game).for_level(level)
        height = height or view.picture_height(stage.frame, stage.camera.framing is WHOLE)
        size = (
            round(LEAST_WIDTH * scale),
            round((height + footer) * scale),
        )
        canvas, colours = self.canvas, self.art.colours
        canvas.begin(*size, scale)
        strip, area = canvas.area.cut_bottom(footer)
        lens = view.draw(
            Hud(canvas, stage, f"{stage.sim.level.name} · seed {stage.sim.seed}"), area
        )
        if report:
            draw_route(canvas, report, lens)
            if timed:
                times, strip = strip.cut_top(48)
                part = GAMES[stage.sim.level.game].examiner.part
                draw_death_times(canvas, self.art, timed, part, times.inset(18, 4))
            words, colour = verdict(report, self.art)
            canvas.text(words, strip.inset(18, 0), 18, colour)
        return canvas.photograph(colours["background"])

    def _whole(self, sim: OpenSimulation) -> Stage:
        return Stage(sim, self, self.view_of(sim.level.game).for_level(sim.level).picture_framing)


def _write_png(image: Image.Image, out: Path) -> None:
    data = io.BytesIO()
    image.save(data, "PNG")
    write_atomically(out, data.getvalue())


def _refuse(message: str) -> None:
    raise UserError(message)
