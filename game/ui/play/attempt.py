"""One go at a level: recorded, rewindable, and raced against a ghost."""

from collections import deque

from game import crash
from game.ecs.events import Event
from game.frame import capture
from game.levels.level import Level
from game.mechanics.hopping import Hopper
from game.mechanics.input import ACTIONS, Action
from game.mechanics.players import Player
from game.replay.replay import Replay
from game.replay.timeline import Recorder, Timeline
from game.ui.systems.staging import cause_of
from game.ui.play.crowds import SWARM, population
from game.ui.input.controls import Controls
from game.ui.systems.stage import Stage, Style
from game.ui.systems.rendering import Rendering

_GHOST_FADE_TICKS = 30


class Attempt:
    def __init__(self, level: Level, seed: int, style: Style, ghost: Replay | None = None) -> None:
        crash.note(level.id, seed)
        self.recorder = Recorder(level, seed)
        self.sim = self.recorder.sim
        self.stage = Stage(self.sim, style)
        self.controls = Controls()
        self.slowest_speed = 100
        self.last_death = ("", "")
        self.script: deque[int] = deque()
        """The solver's inputs, while it shows the way."""
        self._ghost = Timeline(level, seed, ghost.inputs) if ghost else None
        if self._ghost:
            self.stage.ghost = Rendering(capture(self._ghost.sim.world), level.locate_image)

    @property
    def is_practice(self) -> bool:
        return self.recorder.is_practice

    @property
    def hopper(self) -> Hopper | None:
        return next((hopper for _, (_, hopper) in self.sim.world.query(Player, Hopper)), None)

    def tick(self) -> tuple[Event, ...]:
        before, events = self.stage.frame, self.recorder.step(self._action())
        self.stage.observe(events)
        for event in (each for each in events if each.entity == before.id_in()):
            if event.cue == "hurt":
                self.last_death = cause_of(event, before)
            if event.cue in ("hurt", "home") and self.hopper:
                self.controls.clear()
        if self._ghost:
            self._show_ghost(self._ghost, self._ghost.advance())
        return events

    def rewind(self, ticks: int) -> None:
        self.script.clear()
        if population(self.sim) > SWARM:
            # Playing on from a snapshot would take seconds, so it goes back a snapshot at a time.
            self.recorder.jump_towards(self.sim.tick - ticks)
            ticks = 0
        self.recorder.rewind(ticks)
        self.stage.observe()
        if self._ghost:
            self._ghost.seek(self.sim.tick)
            self._show_ghost(self._ghost, ())

    def follow(self, inputs: bytes) -> None:
        self.recorder.is_practice = True
        self.script = deque(inputs)
        self.controls.clear()

    def _show_ghost(self, ghost: Timeline, events: tuple[Event, ...]) -> None:
        """It fades away once its run is over, and goes at once if it lost."""
        fade = (self.sim.tick - ghost.sim.tick) / _GHOST_FADE_TICKS
        has_lost = ghost.sim.world.state.outcome == "lost"
        self.stage.ghost_strength = 0 if has_lost else max(0, 1 - fade)
        if self.stage.ghost and self.stage.ghost_strength:
            self.stage.ghost.observe(capture(ghost.sim.world), events)

    def _action(self) -> Action:
        if self.script:
            return ACTIONS[self.script.popleft()]
        hopper = self.hopper
        return self.controls.hop(hopper.ready_in <= 1) if hopper else self.controls.steer()
