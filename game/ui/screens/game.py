"""What the screens of every game share: its states, pausing, and keeping what was played."""

import time
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Literal

from game.levels.level import Level
from game.mechanics.objectives import WIN
from game.replay.file import write_replay
from game.replay.replay import Replay
from game.simulation import fresh_seed
from game.stars import Star
from game.ui.drawing.canvas import WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.attempt import Attempt
from game.ui.play.countdown import Countdown
from game.ui.play.game_view import Control
from game.ui.play.hud import BAR_HEIGHT, Hud, pill
from game.ui.play.live_file import LiveFile
from game.ui.play.overlays import draw_debug, draw_errors, draw_route, verdict
from game.ui.play.request import PlayRequest
from game.ui.play.timestep import FixedTimestep
from game.ui.screens.key_hints import KeyHints, labelled
from game.ui.screens.pause import draw_pause
from game.ui.screens.screen import Screen, Shell
from game.ui.systems import soundscape
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.key_caps import key_caps

PlayState = Literal["ready", "playing", "paused", "ended"]

_FLASH_SECONDS = 0.3
_CORNER = 42
# Seconds of ticks in one frame. A level that needs more slows down, so that keys still work.
_WORK_A_FRAME = 0.1


class GameScreen(Screen):
    results_fill_the_window = False
    can_restart = True
    reloads = True
    """Whether it starts again when its level's file is saved."""
    foot_height = 0
    """Room at the foot that the field leaves free, for `compose_over`."""

    def __init__(self, shell: Shell, request: PlayRequest) -> None:
        super().__init__(shell)
        self.request = request
        self.shows_debug = False
        self._file = LiveFile(request.level, is_watched=self.reloads and not request.is_trial)
        self._has_recorded = False
        self.begin(request.seed)

    @property
    def level(self) -> Level:
        return self.request.level

    @property
    def seed(self) -> int:
        """The one that `--seed` takes to play this again."""
        return self.attempt.sim.seed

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
        return self.state == "ended" and self._since_end >= self.view.seconds_to_results

    def begin(self, seed: int | None) -> None:
        seed = fresh_seed() if seed is None else seed
        self.view = self.shell.view_of(self.level.game).for_level(self.level)
        self.attempt = Attempt(
            self.level, seed, self.shell, self.ghost_for(seed), len(self.request.seats)
        )
        self.state: PlayState = "ready"
        self._timestep = FixedTimestep()
        self._countdown = Countdown()
        self._since_end = 0.0
        self.hud_scroll = 0
        self.hints = KeyHints(self.shell)
        self._file.start_solving(self.level, seed)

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
        return self.view.verdict(self.attempt.stage.frame) or "ended"

    def speed(self) -> float:
        """The share of real time that the game runs at."""
        raise NotImplementedError

    def tick(self) -> None:
        events, stage = self.attempt.tick(), self.attempt.stage
        if stage.bosses.is_dying:
            events = tuple(each for each in events if each.cue != WIN)
        self.view.soundscape.hear(
            self.shell.audio, events, stage.frame, stage.lens, self.view.subject(stage.frame)
        )

    def finish(self, replay: Replay) -> None:
        """Keep what should be kept of a game that has just ended."""
        raise NotImplementedError

    def note(self) -> str:
        return ""

    def best_score(self) -> int:
        return 0

    def peaks(self) -> dict[str, int]:
        return {}

    def controls(self) -> list[Control]:
        """For the pause card."""
        return []

    def stars(self) -> list[Star]:
        """For the pause card."""
        return []

    def control_labels(self) -> list[tuple[str, str]]:
        return [labelled(self.shell, each) for each in self.controls()]

    def pause_choices(self) -> list[Choice]:
        return []

    def compose_over(self, field: Rect) -> None:
        """What stands over the field in this state."""

    def after_death(self) -> None:
        """Play is about to go on."""

    def reload(self, level: Level) -> None:
        """Start again, on the same seed, with the level as it has just been saved."""
        was_playing, seed = self.state == "playing", self.attempt.sim.seed
        changes_screen = (level.game, level.is_played) != (self.level.game, self.level.is_played)
        self.request = replace(self.request, level=level, seed=seed)
        if changes_screen:
            self.shell.go_instead.start(self.request)
            return
        self.begin(seed)
        if was_playing:
            self.start()
        for warning in level.warnings[:2]:
            self.shell.tell(f"Line {warning.line}: {warning.message}")

    def leave_choice(self) -> Choice:
        return Choice(
            "Back to the editor" if self.request.is_trial else "Leave", self.back, icon="back"
        )

    def update(self, seconds: float) -> bool:
        is_changed = self._file.update(seconds)
        if saved := self._file.take_saved():
            self.shell.art.forget_level_art()
            self.shell.audio.reload()
            self.reload(saved)
        stage = self.attempt.stage
        if self.state == "playing":
            self._play(seconds)
            return True
        if self.state == "ended":
            is_changed |= not self.shows_results or stage.is_lively
            was_waiting = stage.bosses.is_dying
            stage.update(seconds)
            # The results, and the tune of a win, wait for a boss to break up.
            if not was_waiting:
                self._since_end += seconds
            elif not stage.bosses.is_dying and stage.frame.outcome == "won":
                self.shell.audio.play(WIN)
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
            self._since_end = self.view.seconds_to_results

    def on_leave(self) -> None:
        self._file.solver.stop()
        if self.attempt.sim.tick and not self._has_recorded:
            self._write_recording(self.attempt.recorder.replay())

    def compose(self, area: Rect) -> None:
        canvas, stage = self.canvas, self.attempt.stage
        hud = Hud(canvas, stage, self.note(), self.hud_scroll, self.best_score(), self.peaks())
        field = area.cut_top(BAR_HEIGHT)[1]
        if self.shows_results and self.results_fill_the_window:
            lens = stage.draw(canvas, field, words=False, around=area)
        else:
            lens = self.view.draw(hud, area, self.foot_height, _CORNER + 10)
        if self.shows_debug:
            if self._file.solver.report and self.attempt.hopper():
                draw_route(canvas, self._file.solver.report, lens)
            draw_debug(canvas, stage, lens)
        self._compose_designers_line(hud, area)
        if self.state == "playing":
            players = [
                lens.rect(it.x, it.y, it.width, it.height) for it in stage.frame.things if it.seat
            ]
            self.hints.draw(self.gui, field.inset(16, 8), players)
            self._countdown.draw(canvas, lens.view, self.gui.colours["accent"])
        if self.state == "ended" and self._since_end < _FLASH_SECONDS and self._flashes():
            canvas.fill(area, faded(WHITE, 0.8 * (1 - self._since_end / _FLASH_SECONDS)))
        if self.state == "paused":
            self._compose_pause(field)
        else:
            self._compose_corner(area)
            self.compose_over(field)
        if self._file.errors:
            draw_errors(canvas, self.shell.art, self._file.errors, field.inset(16, 10))

    def _compose_corner(self, area: Rect) -> None:
        """For the mouse."""
        place = Rect(area.right - _CORNER - 12, 6, _CORNER, _CORNER - 4)
        if self.state == "playing":
            button(
                self.gui, place, Choice("", self.pause, icon="pause"), "Pause", takes_focus=False
            )
        elif self.state == "ready":
            button(self.gui, place, Choice("", self.back, icon="back"), "Back", takes_focus=False)

    def _compose_designers_line(self, hud: Hud, area: Rect) -> None:
        line = area.cut_bottom(self.foot_height)[1].inset(12, 8).cut_bottom(30)[0]
        if self.request.is_trial:
            key_caps(self.gui, line.cut_right(110)[0], [(self.shell.key_for("test"), "edit")], 17)
        elif self._file.shows_verdict:
            solver = self._file.solver
            words, colour = verdict(solver.report, self.shell.art, solver.busy)
            place = line.cut_right(min(line.width * 0.66, hud.canvas.text_width(words, 16) + 30))[0]
            pill(hud, place)
            hud.canvas.text(words, place.inset(14, 0), 16, colour)

    def _play(self, seconds: float) -> None:
        attempt = self.attempt
        if self._countdown.count:
            self.shell.audio.play(self._countdown.update(seconds))
            return
        self.hints.update(seconds)
        if attempt.stage.is_holding:
            attempt.stage.update(seconds)
            if not attempt.stage.is_holding:
                self.after_death()
            return
        deadline = time.perf_counter() + _WORK_A_FRAME
        for _ in range(self._timestep.ticks_in(seconds, self.speed())):
            self.tick()
            if not attempt.sim.playing:
                self._end()
            if (
                not attempt.sim.playing
                or attempt.stage.is_holding
                or time.perf_counter() > deadline
            ):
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

    def _flashes(self) -> bool:
        return not self.shell.settings.reduced_flashing and self.view.is_photo_finish(
            self.attempt.stage.frame
        )

    def _compose_pause(self, field: Rect) -> None:
        key = self.shell.key_for
        choices = [
            Choice("Resume", self.start, key("back"), "play"),
            *[Choice("Restart", self.retry, key("retry"), "retry")] * self.can_restart,
            *self.pause_choices(),
            Choice("Settings", self.go.settings, icon="settings"),
            self.leave_choice(),
        ]
        controls = self.control_labels()
        draw_pause(
            self.gui,
            field,
            self.attempt,
            self.seed,
            self.view.mascot,
            choices,
            controls,
            self.stars(),
        )
