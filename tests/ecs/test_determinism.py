import gc
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import esper
import pytest

from game import Action
from tests.support.games import play, play_inputs, race, random_inputs, start
from tests.support.showcase import NAMES, showcase

TICKS = 600
SEED = 11

every_level = pytest.mark.parametrize("name", NAMES)


@cache
def solo(name, seed=SEED, ticks=TICKS):
    sim = start(showcase(name), seed)
    return play_inputs(sim, random_inputs(seed, ticks)), sim.frame(), sim.digest()


def digests():
    return " ".join(solo(name)[2] for name in NAMES)


@every_level
def test_the_same_seed_and_inputs_give_the_same_game_and_another_seed_does_not(name):
    sim, other = start(showcase(name), SEED), start(showcase(name), SEED + 1)
    inputs = random_inputs(SEED, TICKS)
    assert (play_inputs(sim, inputs), sim.frame(), sim.digest()) == solo(name)
    play_inputs(other, inputs)
    assert other.digest() != sim.digest()


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_another_process_with_another_hash_seed_plays_the_same_games(hash_seed):
    result = subprocess.run(
        [sys.executable, "-c", "from tests.ecs.test_determinism import *; print(digests())"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.strip() == digests()


@every_level
@pytest.mark.parametrize("seed", [1, 2])
def test_restoring_and_continuing_equals_playing_straight_through(name, seed):
    """Every leg is played twice over: astray, and then properly from the snapshot."""
    inputs, events = random_inputs(seed, 1500), []
    sim = start(showcase(name), seed)
    for leg in range(0, len(inputs), 75):
        saved = sim.snapshot()
        play_inputs(sim, random_inputs(leg, 20))
        sim.restore(saved)
        events += play_inputs(sim, inputs[leg : leg + 75])
    assert (events, sim.frame(), sim.digest()) == solo(name, seed, len(inputs))


@every_level
def test_a_snapshot_restores_into_other_simulations_any_number_of_times(name):
    inputs = random_inputs(SEED, TICKS)
    with start(showcase(name), SEED) as first:
        play_inputs(first, inputs[:350])
        saved, frame = first.snapshot(), first.frame()
    for seed in (5, 6):
        other = start(showcase(name), seed)
        play(other, 30, Action.UP)
        other.restore(saved)
        assert other.frame() == frame
        play_inputs(other, inputs[350:])
        assert (other.frame(), other.digest()) == solo(name)[1:]


def test_interleaved_simulations_equal_solo_ones():
    sims = [start(showcase(name), SEED) for name in NAMES]
    for value in random_inputs(SEED, TICKS):
        for sim in sims:
            sim.step(Action(value))
    assert " ".join(sim.digest() for sim in sims) == digests()


def test_simulations_on_threads_equal_solo_ones():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(solo.__wrapped__, NAMES))
    finally:
        sys.setswitchinterval(usual)
    assert results == [solo(name) for name in NAMES]


def test_closed_and_forgotten_simulations_leave_no_esper_context():
    level = race(2)
    gc.collect()
    start(level).close()
    before = set(esper.list_worlds())
    sims = [start(level) for _ in range(10)]
    assert len(esper.list_worlds()) == len(before) + 10
    last = sims.pop()
    del sims
    gc.collect()
    last.close()
    assert set(esper.list_worlds()) == before


def test_a_program_that_uses_esper_itself_is_undisturbed():
    context, entity = esper.current_world, esper.create_entity("a component")
    with start(showcase("classic-shooter")) as sim:
        saved = sim.snapshot()
        play(sim, 30, Action.FIRE)
        sim.restore(saved)
    assert (esper.current_world, esper.get_component(str)) == (context, [(entity, "a component")])
    esper.delete_entity(entity, immediate=True)
