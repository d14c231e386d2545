"""The race that acts out a round of the draw, in a world with the usual schedule."""

from dataclasses import replace
from typing import NamedTuple

from game.draw.lineup import Lineup
from game.ecs import rng
from game.ecs.components import Collider, Position, Velocity
from game.ecs.events import Event
from game.ecs.state import State
from game.ecs.units import PIXEL
from game.games.race.choreography import LARGEST_FINAL, choreograph
from game.games.race.setup import LANE_HEIGHT, LINE_WIDTH
from game.levels.level import Level
from game.levels.prefabs import box_of
from game.mechanics.acting import BEAT, Script
from game.mechanics.galloping import Gallop
from game.mechanics.objectives import Objective
from game.mechanics.racing import FINISH_LINE
from game.schedule import new_world

_MOST_EXTRAS = 70


class Runner(NamedTuple):
    name: str
    """Empty for an extra, who stands for those that there is no room to name."""
    number: int
    """Its place in the alphabet, which gives it its silks."""


class Show:
    def __init__(self, lineup: Lineup, level: Level) -> None:
        """`level` is a race, which lends its horse and its line."""
        seen = set(lineup.order)
        cast = [Runner(name, n) for n, name in enumerate(lineup.field) if name in seen]
        numbers = {each.name: n for n, each in enumerate(cast)}
        extras = min(len(lineup.field) - len(cast), _MOST_EXTRAS)
        seed = rng.stream(0, lineup.seed)
        plan = choreograph([numbers[name] for name in lineup.order], extras, seed, lineup.winners)
        self.seed = seed
        self.ticks = plan.beats * BEAT

        line = plan.pace.marks[plan.beats][0]
        self.line = line / PIXEL
        height = LARGEST_FINAL * LANE_HEIGHT
        world = self.world = new_world(State(seed, line + LINE_WIDTH, height), level.prefabs)
        finish = Collider(LINE_WIDTH, height, FINISH_LINE)
        # A sub-pixel short, so that a nose on the line overlaps it.
        world.spawn("finish", line + LINE_WIDTH // 2 - 1, height // 2, finish, Objective())
        self._pace = world.create("pace", Position(), Velocity(), plan.pace)
        self._half = box_of(level.definitions["horse"]).width // 2
        cast += [Runner("", n) for n in range(extras)]
        self.runners = dict(zip(map(self._enter, plan.runners), cast, strict=True))
        """By entity."""

    @property
    def tick(self) -> int:
        return self.world.state.tick

    @property
    def is_over(self) -> bool:
        return self.world.state.outcome != "playing"

    @property
    def pace(self) -> float:
        """How far an even runner at the front has come."""
        return (self.world.get(self._pace, Position) or Position()).x / PIXEL

    def step(self) -> list[Event]:
        return [] if self.is_over else self.world.tick()

    def noses(self) -> dict[int, tuple[float, float]]:
        """Of those that have not left, by entity, in pixels."""
        return {
            entity: ((at.x + self._half) / PIXEL, at.y / PIXEL)
            for entity, (_, at) in self.world.query(Script, Position)
            if entity != self._pace
        }

    def _enter(self, script: Script) -> int:
        marks = tuple((x - self._half, y) for x, y in script.marks)
        horse = self.world.spawn("horse", *marks[0], Velocity(), replace(script, marks=marks))
        self.world.remove(horse, Gallop)
        return horse
