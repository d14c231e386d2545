from dataclasses import replace

import pytest

from game import Action
from game.replay.replay import verify
from game.replay.timeline import record
from tests.support.games import GRASS, frogger, road
from tests.support.replays import recorded


def test_a_true_replay_verifies_with_its_end():
    replay = recorded("classic-race", 1000)
    result = verify(replay)
    assert (result.outcome, result.ticks, result.differs_at) == ("finished", replay.ticks, None)


@pytest.mark.parametrize("tick", [1, 59, 60, 61, 137, 200])
def test_a_changed_input_is_found_on_its_own_tick(tick):
    replay = record(frogger(road("X...")), 1, bytes(200))
    inputs = bytearray(replay.inputs)
    inputs[tick - 1] = Action.LEFT.value
    result = verify(replace(replay, inputs=bytes(inputs)))
    assert (result.differs_at, result.ticks) == (tick, tick)


def test_another_seed_differs_at_once():
    assert verify(replace(recorded("classic-frogger"), seed=4)).differs_at == 1


def test_a_thing_of_another_kind_is_found_within_the_second():
    cars, racers = (frogger(road("X...", spawn=each)) for each in ("car", "racer"))
    assert verify(replace(record(cars, 1, bytes(200)), level=racers)).differs_at == 60


@pytest.mark.parametrize("claim", [{"score": 999_999}, {"outcome": "won"}])
def test_a_false_claim_differs_at_the_end(claim):
    replay = recorded("derby")
    assert verify(replace(replay, **claim)).differs_at == replay.ticks


def test_inputs_after_the_end_differ():
    won = record(frogger(), 1, bytes([Action.UP.value]))
    assert verify(replace(won, inputs=won.inputs * 2, pulses=won.pulses * 2)).differs_at == 2


def test_the_checks_ignore_what_a_player_cannot_see():
    """Here every id is different, and the frog has another component."""
    replay = record(frogger(road("X..."), GRASS), 1, bytes([Action.UP.value]) * 5 + bytes(200))
    unseen = {"type": "grass", "pattern": "X", "spawn": "daisy"}
    prefabs = {"frog": {"bounty": 1}, "daisy": {"sprite": "bush", "scenery": True}}
    other = frogger(road("X..."), unseen, prefabs=prefabs)
    assert verify(replace(replay, level=other)).differs_at is None
