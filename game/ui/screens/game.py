"""What the screens of every game share: its states, pausing, and keeping what was played."""

import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal

from game.levels.level import Level
from game.replay.file import write_replay
from game.replay.replay import Replay
from game.simulation import fresh_seed
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.attempt import Attempt
from game.ui.play.countdown import Countdown
from game.ui.play.hud import BAR_HEIGHT, OUTCOMES, Hud
from game.ui.play.live_file import LiveFile
from game.ui.play.overlays import draw_debug, draw_errors, draw_route, verdict
from game.ui.play.request import PlayRequest
from game.ui.play.timestep import FixedTimestep
from game.ui.screens.screen import Screen, Shell
from game.ui.systems import soundscape
from game.ui.widgets.key_caps import key_caps
from game.ui.widgets.parts import Choice, button, card

PlayState = Literal["ready", "playing", "paused", "ended"]

# A moment to see how it ended, in which a stray press chooses nothing.
SECONDS_TO_RESULTS = 0.7
_FLASH_SECONDS = 0.3
# A level too crowded to keep up slows down, and the keys are still heard.
_WORK_A_FRAME = 0.1


class GameScreen(Screen):
    foot_height = 36

    def __init__(self, shell: Shell, request: PlayRequest) -> None:
        super().__init__(shell)
        self.request = request
        self.shows_debug = False
        self.view = shell.view_of(request.level.game)
        self._file = LiveFile(request.level, is_watched=not request.is_trial)
        self._has_recorded = False
        self.begin(request.seed)

    @property
    def level(self) -> Level:
        return self.request.level

    @property
    def title(self) -> str:
        state = self.ending() if self.state == "ended" else self.state
        return f"Tricade - {self.level.name} - {state}"

    @property
    def tune(self) -> str | Path:
        if self.state != "playing" or self._countdown.count:
            return ""
        return soundscape.tune(self.attempt.stage.frame, self.view.tune, self.level.media)

    @property
    def sounds(self) -> Mapping[str, Path]:
        return self.level.media.sounds

    @property
    def is_in_play(self) -> bool:
        return self.state == "playing"

    @property
    def shows_results(self) -> bool:
        return self.state == "ended" and self._since_end >= SECONDS_TO_RESULTS

    def begin(self, seed: int | None) -> None:
        seed = fresh_seed() if seed is None else seed
        self.attempt = Attempt(
            self.level, seed, self.shell, self.ghost_for(seed), len(self.request.seats)
        )
        self.state: PlayState = "ready"
        self._timestep = FixedTimestep()
        self._countdown = Countdown()
        self._since_end = 0.0
        self.hud_scroll = 0
        self._file.start_judging(self.level, seed)

    def start(self) -> None:
        if self.state == "ready" and self.view.counts_down:
            self._countdown.start()
            self.shell.audio.play("count")
        self.state = "playing"

    def retry(self) -> None:
        self.begin(self.request.seed)
        self.start()

    def pause(self) -> None:
        if self.state == "playing":
            self.state, self.gui.focus = "paused", "Resume"
        self.attempt.let_go()

    def ghost_for(self, seed: int) -> Replay | None:
        return None

    def ending(self) -> str:
        return OUTCOMES.get(self.attempt.stage.frame.outcome, "ended")

    def speed(self) -> float:
        """The share of real time that the game runs at."""
        raise NotImplementedError

    def tick(self) -> None:
        events, stage = self.attempt.tick(), self.attempt.stage
        soundscape.hear(
            self.shell.audio, events, stage.frame, stage.lens, self.view.subject(stage.frame)
        )

    def finish(self, replay: Replay) -> None:
        """Keep what should be kept of a game that has just ended."""
        raise NotImplementedError

    def note(self) -> str:
        return ""

    def keys(self) -> list[tuple[str, str]]:
        """For the foot of the screen."""
        return [(self.shell.key_for("pause"), "pause")]

    def pause_choices(self) -> list[Choice]:
        return []

    def compose_over(self, field: Rect) -> None:
        """What stands over the field in this state."""

    def on_reload(self) -> None: ...

    def leave_choice(self) -> Choice:
        return Choice("Back to the editor" if self.request.is_trial else "Leave", self.back)

    def update(self, seconds: float) -> bool:
        is_changed = self._file.update(seconds)
        if saved := self._file.take_saved():
            self._take(saved)
        stage = self.attempt.stage
        if self.state == "playing":
            self._play(seconds)
            return True
        if self.state == "ended":
            is_changed |= not self.shows_results or stage.particles.lively
            self._since_end += seconds
            stage.update(seconds)
        return is_changed

    def on_press(self, press: Press) -> None:
        if press.means("debug"):
            self.shows_debug = not self.shows_debug
        elif press.means("test") and self.request.is_trial:
            self.back()
        elif press.means("retry") and not press.repeat:
            self.retry()
        elif self.state == "playing":
            if press.means("pause") or press.means("back"):
                self.pause()
        elif self.state == "paused" and (press.means("pause") or press.means("back")):
            self.start()
        elif self.state != "ended" or self.shows_results or press.means("back"):
            super().on_press(press)
        elif press.key == "ENTER":
            self._since_end = SECONDS_TO_RESULTS

    def on_leave(self) -> None:
        self._file.judge.stop()
        if self.attempt.sim.tick and not self._has_recorded:
            self._write_recording(self.attempt.recorder.replay())

    def compose(self, area: Rect) -> None:
        canvas, stage = self.canvas, self.attempt.stage
        foot, area = area.cut_bottom(self.foot_height)
        lens = self.view.draw(Hud(canvas, stage, self.note(), self.hud_scroll), area)
        field = area.cut_top(BAR_HEIGHT)[1]
        if self.shows_debug:
            if self._file.judge.report and self.attempt.hopper():
                draw_route(canvas, self._file.judge.report, lens)
            draw_debug(canvas, stage, lens)
        canvas.fill(foot, self.gui.colours["panel"])
        self.compose_foot(foot)
        if self.state == "playing":
            self._countdown.draw(canvas, lens.view, self.gui.colours["accent"])
        if self.state == "ended" and self._since_end < _FLASH_SECONDS and self._flashes():
            canvas.fill(lens.view, faded(WHITE, 0.8 * (1 - self._since_end / _FLASH_SECONDS)))
        if self.state == "paused":
            self._compose_pause(field)
        else:
            self.compose_over(field)
        if self._file.errors:
            draw_errors(canvas, self.shell.art, self._file.errors, field.inset(16, 10))

    def compose_foot(self, foot: Rect) -> None:
        corner, foot = foot.centred(foot.width - 16, 28).cut_right(84, 12)
        if self.state in ("ready", "playing"):
            choice = Choice("Pause", self.pause) if self.is_in_play else Choice("Back", self.back)
            button(self.gui, corner, choice, takes_focus=False)
        if self._file.is_judged:
            words, colour = verdict(self._file.judge.report, self.shell.art)
            foot = foot.cut_left(self.canvas.text(words, foot.inset(8, 0), 16, colour), 24)[1]
        key_caps(self.gui, foot, self.keys())

    def menu(self, area: Rect, choices: list[Choice]) -> None:
        for choice, row in zip(choices, area.rows(44, 8), strict=False):
            button(self.gui, row, choice, align="left")

    def _play(self, seconds: float) -> None:
        attempt = self.attempt
        if self._countdown.count:
            self.shell.audio.play(self._countdown.update(seconds))
            return
        deadline = time.perf_counter() + _WORK_A_FRAME
        for _ in range(self._timestep.ticks_in(seconds, self.speed())):
            self.tick()
            if not attempt.sim.playing:
                self._end()
            if not attempt.sim.playing or time.perf_counter() > deadline:
                break
        attempt.stage.update(seconds, self._timestep.part)

    def _end(self) -> None:
        self.state, self._since_end = "ended", 0
        self.attempt.let_go()
        if self.view.is_photo_finish(self.attempt.stage.frame):
            self.shell.audio.play("camera")
        replay = self.attempt.recorder.replay()
        self.finish(replay)
        self._write_recording(replay)

    def _write_recording(self, replay: Replay) -> None:
        if self.request.record:
            with self.shell.telling_mistakes():
                write_replay(replay, self.request.record)
                self._has_recorded = True

    def _take(self, level: Level) -> None:
        was_playing, seed = self.state == "playing", self.attempt.sim.seed
        changes_screen = (level.game, level.is_played) != (self.level.game, self.level.is_played)
        self.request = replace(self.request, level=level, seed=seed)
        self.shell.art.forget_level_art()
        self.shell.audio.reload()
        if changes_screen:
            self.shell.go_instead.start(self.request)
            return
        self.begin(seed)
        self.on_reload()
        if was_playing:
            self.start()
        for warning in level.warnings[:2]:
            self.shell.tell(f"Line {warning.line}: {warning.message}")

    def _flashes(self) -> bool:
        return not self.shell.settings.reduced_flashing and self.view.is_photo_finish(
            self.attempt.stage.frame
        )

    def _compose_pause(self, field: Rect) -> None:
        choices = [
            Choice("Resume", self.start, self.shell.key_for("back")),
            Choice("Restart", self.retry, self.shell.key_for("retry")),
            *self.pause_choices(),
            Choice("Settings", self.go.settings),
            self.leave_choice(),
        ]
        inside = card(self.gui, field.centred(380, 94 + 52 * len(choices)), dim=0.35)
        heading, body = inside.cut_top(44, 16)
        self.canvas.text("Paused", heading, 34, self.gui.colours["text"], "centre", bold=True)
        self.menu(body, choices)
