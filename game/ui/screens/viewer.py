"""Watching a replay."""

from collections.abc import Mapping
from pathlib import Path

from game import crash
from game.replay.replay import Replay
from game.replay.timeline import Timeline
from game.ui.drawing.rect import Rect
from game.ui.input.bindings import Press
from game.ui.play.casting import show_cast
from game.ui.play.hud import Hud, pill
from game.ui.play.overlays import draw_debug
from game.ui.play.playback import Playback
from game.ui.screens.screen import Screen, Shell
from game.ui.screens.transport import transport
from game.ui.systems import soundscape
from game.ui.widgets.buttons import Choice, button
from game.ui.widgets.dials import stepper
from game.ui.widgets.key_caps import key_caps

SPEEDS = (0.25, 0.5, 1, 2, 4, 8)
_KEYS = [
    ("Space", "pause"),
    ("← →", "seek"),
    ("↑ ↓", "speed"),
    (", .", "step"),
    ("Home End", "jump"),
    ("F3", "hit boxes"),
]
_PAD_KEYS = [("A", "pause"), ("← →", "seek"), ("↑ ↓", "speed"), ("LB RB", "step"), ("B", "back")]


class ViewerScreen(Screen):
    def __init__(self, shell: Shell, replay: Replay) -> None:
        super().__init__(shell)
        crash.note(replay.level.id, replay.seed)
        self._replay = replay
        self._view = shell.view_of(replay.level.game).for_level(replay.level)
        self._playback = Playback(Timeline.of(replay), shell)
        if replay.cast:
            show_cast(self._playback.stage, replay.cast)
        elif replay.players > 1:
            seats = range(1, replay.players + 1)
            self._playback.stage.dress([shell.records.career.sprites(seat) for seat in seats])
        self._shows_debug = False
        # Playing it through once leaves the snapshots that make every later seek quick.
        self._is_loading = True
        self._playback.seek(replay.ticks)

    @property
    def title(self) -> str:
        playback = self._playback
        state = "playing" if playback.is_playing else f"paused at tick {playback.tick}"
        state = "ended" if playback.timeline.at_end and not playback.is_seeking else state
        state = "loading" if self._is_loading else state
        return f"Tricade - Replay of {self._replay.level.name} - {state}"

    @property
    def needs_even_frames(self) -> bool:
        """Even when paused: each seek makes a whole world afresh, which brings collections on."""
        return True

    @property
    def tune(self) -> str | Path:
        playback, media = self._playback, self._replay.level.media
        is_heard = media.music and playback.is_playing and not playback.timeline.at_end
        return soundscape.tune(playback.stage.frame, "", media) if is_heard else ""

    @property
    def sounds(self) -> Mapping[str, Path]:
        return self._replay.level.media.sounds

    def update(self, seconds: float) -> bool:
        playback = self._playback
        was_lively = playback.is_lively
        events = playback.update(seconds)
        is_running = playback.is_playing and not (playback.is_seeking or playback.timeline.at_end)
        if playback.speed <= 2 and (events or is_running):
            frame, lens = playback.stage.frame, playback.stage.lens
            view = self._view
            view.soundscape.hear(self.shell.audio, events, frame, lens, view.subject(frame))
        if self._is_loading and not playback.is_seeking:
            self._check_the_end()
            self._stop_loading()
        return was_lively

    def on_press(self, press: Press) -> None:
        playback = self._playback
        if press.means("back"):
            self.back()
        elif self._is_loading:
            self._stop_loading()
        elif press.means("confirm") or press.means("pause"):
            playback.toggle()
        elif press.means("up") or press.means("down"):
            self._step_speed(1 if press.means("up") else -1)
        elif press.means("left") or press.means("right"):
            self.gui.focus = "timeline"
            self.gui.press(press)
        elif press.means("debug"):
            self._shows_debug = not self._shows_debug
        elif press.key in ("COMMA", "PERIOD", "PAD_LEFTSHOULDER", "PAD_RIGHTSHOULDER"):
            playback.step(-1 if press.key in ("COMMA", "PAD_LEFTSHOULDER") else 1)
        elif press.key in ("HOME", "END"):
            playback.seek(playback.length * (press.key == "END"))

    def compose(self, area: Rect) -> None:
        playback, colours = self._playback, self.gui.colours
        stage = playback.stage
        if self._is_loading:
            done = stage.frame.tick / max(1, playback.length)
            words = f"Loading the replay: {done:.0%}. Press a key to watch at once."
            self.canvas.text(words, area, 22, colours["muted"], "centre")
            return
        foot = area.cut_bottom(88)[0]
        outcome = self._view.verdict(stage.frame) if self._replay.players == 1 else None
        note = " · ".join(filter(None, ["Replay", self._replay.level.name, outcome]))
        hud = Hud(self.canvas, stage, note)
        lens = self._view.draw(hud, area, foot.height)
        if self._shows_debug:
            draw_debug(self.canvas, stage, lens)
        pill(hud, foot.inset(8, 2))
        bar, keys = foot.inset(22, 9).cut_top(38, 6)
        back, bar = bar.cut_right(108, 8)
        speed, bar = bar.cut_right(230, 12)
        transport(self.gui, bar, playback)
        stepper(self.gui, speed, "Speed", f"{playback.speed:g}×", self._step_speed)
        button(self.gui, back, Choice("Back", self.back, icon="back"))
        key_caps(self.gui, keys, _PAD_KEYS if self.shell.on_gamepad else _KEYS)

    def _stop_loading(self) -> None:
        self._is_loading = False
        self._playback.seek(0)
        self._playback.update(0)

    def _check_the_end(self) -> None:
        frame, replay = self._playback.stage.frame, self._replay
        if (frame.outcome, frame.score, frame.tick) != (replay.outcome, replay.score, replay.ticks):
            self.shell.tell("This replay does not end as it was recorded. `--verify` says where.")

    def _step_speed(self, way: int) -> None:
        index = SPEEDS.index(self._playback.speed) + way
        self._playback.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]
