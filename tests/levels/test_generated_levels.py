"""A level that passes its checks never crashes the game.

Levels are drawn from the schema, so a new field or component is tried without a change here.
Set TRICADE_TRIALS for a longer run.
"""

import os
import random

import pytest

from game import Simulation
from game.games import GAMES, read_replay
from game.mechanics.input import ACTIONS
from game.replay.file import write_replay
from game.replay.replay import verify
from game.replay.timeline import record
from tests.support.designer import Designer, passing_level

TRIALS = int(os.environ.get("TRICADE_TRIALS", "25"))
TICKS = 240
# A prefab may fire copies of itself. Such games are cut short, to keep the test quick.
CROWD = 400


def play(level, seed, replay_file):
    draw, inputs = random.Random(seed), bytearray()
    with Simulation(level, seed) as sim:
        start = sim.snapshot()
        while len(inputs) < TICKS and len((frame := sim.frame()).things) < CROWD:
            if frame.outcome != "playing":
                break
            for action in [draw.randrange(len(ACTIONS))] * draw.randint(1, 6):
                inputs.append(action)
                sim.step(ACTIONS[action])
        end = sim.digest()
        sim.restore(start)
        for action in inputs:
            sim.step(ACTIONS[action])
        assert sim.digest() == end
    write_replay(record(level, seed, bytes(inputs)), replay_file)
    assert verify(read_replay(replay_file)).differs_at is None
    return len(inputs)


@pytest.mark.parametrize("game", GAMES)
def test_a_level_that_passes_its_checks_plays_restores_and_replays(game, tmp_path):
    ticks = 0
    for seed in range(TRIALS):
        if level := passing_level(Designer(game, seed).level()):
            try:
                ticks += play(level, seed, tmp_path / "game.replay")
            except Exception as error:
                error.add_note(f"seed {seed}: {level.data}")
                raise
    # Otherwise the levels are nearly all refused, or over at once, and prove little.
    assert ticks > TRIALS * TICKS / 4
