"""How the shooter's levels are measured."""

from game.ecs.components import Lives
from game.ecs.events import Event
from game.ecs.world import World
from game.mechanics.waves import waves_sent
from game.playtest.examiner import Examiner


class WaveExaminer(Examiner):
    part = "wave"

    def progress(self, world: World) -> object:
        return waves_sent(world), [(each, lives.count) for each, (lives,) in world.query(Lives)]

    def place(self, world: World, hurt: Event) -> int | None:
        return waves_sent(world) or None
