"""Every system, in the order that it runs. All three games use this one list."""

from collections.abc import Callable, Iterable

from game.sim.action import INTENTS, Action
from game.sim.events import Event
from game.sim.systems.attachments import attachments, pacing
from game.sim.systems.bounds import bounds, culling
from game.sim.systems.charging import charging
from game.sim.systems.collision import collision, landing, surveying
from game.sim.systems.cycles import cycles
from game.sim.systems.firing import firing
from game.sim.systems.formations import flights, formations
from game.sim.systems.galloping import galloping, reins
from game.sim.systems.homing import deadlines, exploring, homing
from game.sim.systems.hopping import hopping
from game.sim.systems.jockeys import jockeys
from game.sim.systems.lives import lives, morphing
from game.sim.systems.movement import acceleration, movement, stepping
from game.sim.systems.outcome import outcome
from game.sim.systems.racing import placing, striding
from game.sim.systems.riding import riding
from game.sim.systems.scoring import scoring
from game.sim.systems.signals import signals
from game.sim.systems.spawning import spawning, visiting
from game.sim.systems.steering import steering
from game.sim.systems.treadmill import treadmill
from game.sim.systems.waves import waves
from game.sim.world import World

System = Callable[[World], None]

# The world moves on, whatever the player does.
ADVANCE: tuple[System, ...] = (
    stepping,
    acceleration,
    movement,
    striding,
    formations,
    flights,
    pacing,
    attachments,
    spawning,
    visiting,
    treadmill,
    cycles,
    signals,
    surveying,
)

# The player acts, and things meet.
INTERACT: tuple[System, ...] = (
    reins,
    jockeys,
    galloping,
    steering,
    riding,
    bounds,
    collision,
    hopping,
    landing,
    firing,
)

# What came of it is settled.
RESOLVE: tuple[System, ...] = (
    exploring,
    homing,
    deadlines,
    lives,
    morphing,
    culling,
    charging,
    waves,
    placing,
    scoring,
    outcome,
)

SCHEDULE = ADVANCE + INTERACT + RESOLVE


def run_tick(world: World, action: Action, systems: Iterable[System] = SCHEDULE) -> list[Event]:
    world.state.tick += 1
    world.intent = INTENTS[action]
    world.events = []
    for system in systems:
        system(world)
    return world.events
