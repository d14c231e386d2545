from dataclasses import dataclass

from game.ecs.state import State
from game.ecs.systems import needs
from game.ecs.world import World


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
