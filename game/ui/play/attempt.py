"""One go at a level: recorded, rewindable, and raced against a ghost."""

from collections import deque

from game import crash
from game.ecs.events import Event
from game.frame import capture
from game.levels.level import Level
from game.mechanics.bombs import Bombs
from game.mechanics.crossing import HOME
from game.mechanics.damage import HURT
from game.mechanics.hopping import Hopper
from game.mechanics.input import ACTIONS, Action
from game.mechanics.players import in_seat
from game.mechanics.steering import Steering
from game.playtest.bots import Bot
from game.replay.replay import Replay
from game.replay.timeline import Recorder, Timeline
from game.ui.input.analogue import SLOWLY
from game.ui.input.controls import Controls
from game.ui.play.crowds import SWARM, population
from game.ui.systems.stage import Stage, Style
from game.ui.systems.staging import Cause

_GHOST_FADE_TICKS = 30


class Attempt:
    def __init__(
        self, level: Level, seed: int, style: Style, ghost: Replay | None = None, players: int = 1
    ) -> None:
        crash.note(level.id, seed)
        self.recorder = Recorder(level, seed, players)
        self.sim = self.recorder.sim
        self.stage = Stage(self.sim, style)
        self.stage.preloads = True
        self.seats = [Controls() for _ in range(players)]
        self.bots: dict[int, Bot] = {}
        """By seat."""
        self.slowest_speed = 100
        self.last_death = Cause()
        self.last_hurt = ""
        """The `detail` of the latest `HURT` event."""
        self.script: deque[int] = deque()
        """The solver's inputs, while it shows the way."""
        self._ghost = Timeline(level, seed, ghost.inputs, ghost.players) if ghost else None
        if self._ghost:
            frame = capture(self._ghost.sim.world)
            self.stage.ghost = self.stage.staging.rendering(frame, level.locate_image)

    @property
    def is_practice(self) -> bool:
        return self.recorder.is_practice

    @property
    def controls(self) -> Controls:
        """Seat 1's, which the mouse shares."""
        return self.seats[0]

    def hopper(self, seat: int = 1) -> Hopper | None:
        return self.sim.world.get(in_seat(self.sim.world, seat), Hopper)

    def engine(self, seat: int = 1) -> Steering:
        return self.sim.world.get(in_seat(self.sim.world, seat), Steering) or Steering()

    def answers_to(self, action: Action) -> bool:
        if action == Action.SPECIAL:
            return bool(self.sim.world.query(Bombs))
        return action != SLOWLY or self.engine().even

    def let_go(self) -> None:
        for controls in self.seats:
            controls.clear()

    def tick(self) -> tuple[Event, ...]:
        before = self.stage.frame
        events = self.recorder.step(*map(self._action, range(1, len(self.seats) + 1)))
        events = tuple(self.stage.observe(events))
        seats = {each.id: each.seat for each in before.players}
        for event in (each for each in events if each.entity in seats):
            seat = seats[event.entity]
            if event.cue == HURT:
                self.last_hurt = event.detail
                self.last_death = self.stage.staging.cause_of(event, before)
            if event.cue == HURT and self.sim.playing and len(self.seats) == 1:
                self.stage.hold(event)
            if event.cue in (HURT, HOME) and self.hopper(seat):
                self.seats[seat - 1].clear()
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
        self.let_go()

    def _show_ghost(self, ghost: Timeline, events: tuple[Event, ...]) -> None:
        """It fades away once its run is over, and goes at once if it lost."""
        fade = (self.sim.tick - ghost.sim.tick) / _GHOST_FADE_TICKS
        has_lost = ghost.sim.world.state.outcome == "lost"
        self.stage.ghost_strength = 0 if has_lost else max(0, 1 - fade)
        if self.stage.ghost and self.stage.ghost_strength:
            self.stage.ghost.observe(capture(ghost.sim.world), events)

    def _action(self, seat: int) -> Action:
        if self.script and seat == 1:
            return ACTIONS[self.script.popleft()]
        if bot := self.bots.get(seat):
            return bot.act()
        hopper, controls = self.hopper(seat), self.seats[seat - 1]
        return controls.hop(hopper.ready_in <= 1) if hopper else controls.steer()
