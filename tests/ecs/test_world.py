import pytest

from game.ecs.components import Lane, Position
from game.ecs.index import IndexedWorld
from game.ecs.state import State
from game.ecs.world import World


@pytest.fixture(params=[World, IndexedWorld])
def world(request):
    return request.param(State(1), {}, [])


def ids(world, *kinds):
    return [entity for entity, _ in world.query(*kinds)]


def test_an_entity_with_a_chosen_id_takes_its_place_by_that_id(world):
    assert ids(world, Position) == []
    world.create_as(7, "", Position())
    world.create_as(3, "", Position())
    assert world.create("", Position()) == 8
    assert ids(world, Position) == [3, 7, 8]


def test_an_id_that_is_in_use_cannot_be_chosen(world):
    with pytest.raises(ValueError, match="entity 1 already"):
        world.create_as(world.create(""), "")


def test_queries_follow_what_is_added_and_removed_oldest_first(world):
    old, young = world.create("", Position()), world.create("", Position(), Lane(2))
    before = world.query(Position, Lane)
    world.add(old, Lane(1))
    assert (ids(world, Position, Lane), len(before)) == ([old, young], 1)
    world.remove(old, Position)
    world.despawn(young)
    assert (ids(world, Position, Lane), ids(world, Lane)) == ([], [old])
    assert (world.get(old, Position), world.get(young, Lane)) == (None, None)
    assert world.components(old) == (Lane(1),)


def test_what_is_derived_from_a_query_follows_its_rows(world):
    counts = []
    for _ in range(3):
        counts.append(world.cached(len, world.query(Lane)))
        world.create("", Lane(1))
    assert counts == [0, 1, 2]
