from dataclasses import dataclass

import pytest

from game.ecs.events import Cue
from game.ecs.state import State
from game.ecs.systems import needs, on
from game.ecs.world import World

BANG, FIZZ = Cue("bang"), Cue("fizz")


@dataclass(slots=True)
class Fuse:
    pass


def world_with(*before):
    """Also gives the ticks on which a system that needs a `Fuse` ran."""
    ran = []
    watching = needs(Fuse)(lambda world: ran.append(world.state.tick))
    return World(State(1), {}, [*before, watching]), ran


def test_a_system_sleeps_until_its_component_is_added():
    world, ran = world_with()
    entity = world.create("bomb")
    world.tick()
    world.add(entity, Fuse())
    world.tick()
    assert ran == [2]


def test_a_system_runs_on_the_tick_that_an_earlier_one_spawns_its_component():
    world, ran = world_with(lambda world: world.state.tick == 2 and world.create("bomb", Fuse()))
    world.tick()
    world.tick()
    assert ran == [2]


def test_restoring_a_snapshot_wakes_the_systems_that_it_needs():
    first, _ = world_with()
    first.create("bomb", Fuse())
    second, ran = world_with()
    second.restore(first.snapshot())
    second.tick()
    assert ran == [1]


def test_a_system_that_a_later_one_wakes_waits_for_its_turn_on_the_next_tick():
    ran = []

    def lighting(world):
        ran.append("lighting")
        world.create("bomb", Fuse())

    world = World(State(1), {}, [needs(Fuse)(lambda _: ran.append("burning")), lighting])
    world.tick()
    world.tick()
    assert ran == ["lighting", "burning", "lighting"]


@pytest.mark.parametrize(
    ("cues", "runs"), [([BANG], 1), ([BANG, FIZZ, BANG], 1), ([Cue("other")], 0)]
)
def test_a_system_that_waits_for_cues_runs_once_on_a_tick_that_has_had_any(cues, runs):
    ran = []

    def sounding(world):
        for cue in cues if world.state.tick == 2 else ():
            world.emit(cue)

    early = on(BANG)(lambda _: ran.append("too early"))
    listening = on(BANG, FIZZ)(lambda world: ran.append(world.state.tick))
    world = World(State(1), {}, [early, sounding, listening])
    for _ in range(3):
        world.tick()
    assert ran == [2] * runs
