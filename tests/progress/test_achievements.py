"""Every achievement can be earned in a bundled level, from what that game really emits.

The sample's games were played by bots. If one's level is redesigned, record another in its place.
"""

import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from game import Action, Simulation, load_level
from game.ecs.units import seconds
from game.games import GAMES, bot_for
from game.games.daily import challenge
from game.playtest.bots import INSTANT
from game.progress.achievements import achievements
from game.progress.boards import NORMAL, daily_board
from game.progress.records import Records
from game.replay.run import Run, Runner
from game.replay.timeline import record
from game.stars import summarise
from tests.support.traces import actions_in

SAMPLES = Path(__file__).parents[1] / "samples/play"
FEATS = json.loads((SAMPLES / "achievements.json").read_bytes())
OVER_MANY_GAMES = ["magpie", "one-credit", "perfectionist", "regular"]


@pytest.fixture
def records(tmp_path):
    return Records(tmp_path, pytest.fail)


def played(name, seed, actions):
    """An empty replay, since a real one is slow to make, and the game's true summary."""
    level = load_level(name)
    with Simulation(level, seed) as sim:
        events = [event for action in actions for event in sim.step(action)]
        frame = sim.frame()
    assert frame.outcome != "playing" or level.spec.never_ends
    return record(level, seed, b""), summarise(frame, events)


def sampled(name, game):
    return played(name, game["seed"], actions_in(game["inputs"]))


def keep(records, game, board=NORMAL):
    """Returns the achievements that are announced."""
    return {each.id for each in records.keep(*game, board).achievements}


def test_none_is_left_out():
    proved = [name for each in FEATS for name in each["earns"]] + OVER_MANY_GAMES
    assert sorted(proved) == sorted(each.id for each in achievements())


@pytest.mark.parametrize("feat", FEATS, ids=lambda feat: "+".join(feat["earns"]))
def test_one_game_earns_it(records, feat):
    game = sampled(feat["level"], feat)
    assert keep(records, game) >= set(feat["earns"])


def test_magpie_is_earned_with_the_fiftieth_coin(records):
    [feat] = (each for each in FEATS if "skater" in each["earns"])
    game = sampled(feat["level"], feat)
    assert game[1].stats["coins"] == 3
    assert ["magpie" in keep(records, game) for _ in range(17)] == [False] * 16 + [True]


def test_one_credit_is_earned_by_a_run_as_long_as_starfalls(records):
    rounds = len(GAMES["shooter"].runs[0].levels)
    runner = Runner(Run("short", "Short", ["frogger/01-country-lane"] * rounds), load_level, 1)
    while not runner.is_over:
        recorder = runner.recorder()
        bot = bot_for(recorder.sim, INSTANT, 1)
        while recorder.sim.playing:
            recorder.step(bot.act())
        runner.finish(recorder)
    assert "one-credit" in {each.id for each in records.keep_run(runner).achievements}


def test_perfectionist_is_earned_by_the_solvers_crossings(records):
    released = json.loads((SAMPLES / "released.json").read_bytes())
    best = {name: each["games"][0] for name, each in released.items() if "frogger/" in name}
    games = (sampled(name, each) for name, each in best.items())
    assert any("perfectionist" in keep(records, game) for game in games)


def test_regular_is_earned_on_the_fifth_day(records):
    earned = []
    for later in range(5):
        day = date(2030, 1, 1) + timedelta(later)
        game = played(*challenge(GAMES["frogger"], day), [Action.UP, Action.NONE] * seconds(150))
        earned.append("regular" in keep(records, game, daily_board(day)))
    assert earned == [False] * 4 + [True]
