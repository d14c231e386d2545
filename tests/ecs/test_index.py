"""The index only makes queries faster: with esper answering each one, a game is the same."""

import pytest

from game import schedule
from game.ecs.world import World
from tests.support.games import play_inputs, random_inputs, start
from tests.support.showcase import showcase


@pytest.mark.parametrize("name", ["pond", "treadmill", "armada", "derby"])
def test_a_game_is_the_same_without_the_index(name, monkeypatch):
    indexed = start(showcase(name))
    monkeypatch.setattr(schedule, "IndexedWorld", World)
    plain = start(showcase(name))
    assert type(plain._world) is not type(indexed._world)
    inputs = random_inputs(1, 400)
    assert play_inputs(plain, inputs) == play_inputs(indexed, inputs)
    assert plain.digest() == indexed.digest()
