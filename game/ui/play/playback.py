"""A timeline on a stage: played, stepped and scrubbed, with no long wait in any one frame."""

import math
import time
from collections.abc import Sequence

from game.ecs.events import Event
from game.replay.timeline import Timeline
from game.ui.drawing.camera import Framing
from game.ui.play.crowds import population
from game.ui.play.timestep import FixedTimestep
from game.ui.systems.stage import Stage, Style

_WORK_A_FRAME = 0.012


class Playback:
    def __init__(
        self,
        timeline: Timeline,
        style: Style,
        framing: Framing | None = None,
        most_entities: float = math.inf,
    ) -> None:
        self.timeline = timeline
        self.stage = Stage(timeline.sim, style, framing)
        self.is_playing = True
        self.speed = 1.0
        self.is_cut_short = False
        """Whether it now ends where it grew past `most_entities`."""
        self._most_entities = most_entities
        self._timestep = FixedTimestep()
        self._wanted: int | None = None
        self._cut_if_crowded()

    @property
    def length(self) -> int:
        return self.timeline.ticks

    @property
    def tick(self) -> int:
        """Where it is, or is on its way to."""
        return self.timeline.sim.tick if self._wanted is None else self._wanted

    @property
    def is_seeking(self) -> bool:
        return self._wanted is not None

    @property
    def is_lively(self) -> bool:
        is_running = self.is_playing and not self.timeline.at_end
        return is_running or self.is_seeking or self.stage.is_lively

    def seek(self, tick: float) -> None:
        self._wanted = min(max(round(tick), 0), self.length)

    def step(self, ticks: int) -> None:
        self.is_playing = False
        self.seek(self.tick + ticks)

    def toggle(self) -> None:
        if self.timeline.at_end and not self.is_seeking:
            self.seek(0)
            self.is_playing = True
        else:
            self.is_playing = not self.is_playing

    def update(self, seconds: float) -> Sequence[Event]:
        heard: list[Event] = []
        part, deadline = 1.0, time.perf_counter() + _WORK_A_FRAME
        if self._wanted is not None:
            self._approach(self._wanted, deadline)
        elif self.is_playing and not self.timeline.at_end:
            for _ in range(self._timestep.ticks_in(seconds, self.speed)):
                heard += self.stage.observe(self._advance())
                if time.perf_counter() > deadline:
                    break
            part = self._timestep.part
        self.stage.update(seconds, part)
        return heard

    def _advance(self) -> Sequence[Event]:
        events = self.timeline.advance()
        self._cut_if_crowded()
        return events

    def _cut_if_crowded(self) -> None:
        sim = self.timeline.sim
        if population(sim) > self._most_entities:
            del self.timeline.inputs[sim.tick :]
            self.is_cut_short = True

    def _approach(self, wanted: int, deadline: float) -> None:
        timeline = self.timeline
        timeline.jump_towards(wanted)
        while timeline.sim.tick < wanted and not timeline.at_end:
            self._advance()
            if time.perf_counter() > deadline:
                break
        if timeline.sim.tick >= wanted or timeline.at_end:
            self._wanted = None
        self.stage.observe()
        self.stage.recentre()
