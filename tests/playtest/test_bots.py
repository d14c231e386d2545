from random import Random
from statistics import mean, pstdev

import pytest

from game import Action
from game.games import bot_for
from game.games.frogger.bot.crosser import Crosser
from game.games.race.bot import DerbyRider
from game.games.shooter.bot import Flier
from game.games.shooter.bot.pilot import Pilot
from game.playtest.bots import HUMAN, INSTANT, Reflexes
from game.simulation import OpenSimulation
from tests.support.games import (
    column,
    cues,
    derby,
    frogger,
    homes,
    river,
    road,
    shooter,
    ticks_of,
    wave,
)

STEADY = Reflexes(delay=HUMAN.delay, jitter=0)
CROSSING = frogger(river("XXXX..", "left"), road("X....", speed=2), goal=homes(".X...X."))
BATTLE = shooter(wave(column(count=3, speed=2), charge_every=2))
STEEPLECHASE = derby(0, length=1500, hurdles=[500, 1000])
each_game = pytest.mark.parametrize(
    "level", [CROSSING, BATTLE, STEEPLECHASE], ids=lambda level: level.game
)


def played(level, reflexes, seed=1, ticks=3000):
    """The simulation as a bot left it, the bot's actions, and the events."""
    sim = OpenSimulation(level, 1)
    bot = bot_for(sim, reflexes, seed)
    actions, events = [], []
    while sim.playing and sim.tick < ticks:
        actions.append(bot.act())
        events += sim.step(actions[-1])
    return sim, actions, events


@pytest.mark.parametrize(
    ("level", "kind"), [(CROSSING, Crosser), (BATTLE, Flier), (STEEPLECHASE, DerbyRider)]
)
def test_each_game_has_its_own_bot(level, kind):
    assert type(bot_for(OpenSimulation(level, 1), HUMAN, 1)) is kind


@each_game
@pytest.mark.parametrize("reflexes", [HUMAN, INSTANT], ids=["human", "instant"])
def test_a_bot_wins_an_easy_level(level, reflexes):
    assert played(level, reflexes)[0].frame().outcome == "won"


@each_game
def test_a_bots_seed_decides_its_game(level):
    first, again, other = (played(level, HUMAN, seed)[1] for seed in (1, 1, 2))
    assert first == again != other


@each_game
def test_a_bot_changes_the_world_only_through_its_actions(level):
    sim, actions, _ = played(level, HUMAN)
    fresh = OpenSimulation(level, 1)
    for action in actions:
        fresh.step(action)
    assert fresh.digest() == sim.digest()


def test_the_human_bot_presses_after_250_ms_give_or_take_50():
    bot = Pilot(OpenSimulation(BATTLE, 1).world, HUMAN, Random(1))
    lags = [(HUMAN.delay + bot.slip()) * 1000 / 60 for _ in range(2000)]
    assert mean(lags) == pytest.approx(250, abs=5)
    assert pstdev(lags) == pytest.approx(50, abs=5)


def test_no_slip_puts_a_press_before_its_cause():
    bot = Pilot(OpenSimulation(BATTLE, 1).world, Reflexes(delay=2, jitter=10), Random(1))
    assert min(bot.slip() for _ in range(200)) == -2


@pytest.mark.parametrize(
    ("level", "changed"),
    [
        (frogger(road(".")), frogger({"type": "grass", "pattern": "...X..."})),
        (BATTLE, shooter(wave(column(count=1)))),
        (derby(0, length=9000), derby(0, length=9000, hurdles=[20])),
    ],
    ids=["frogger", "shooter", "race"],
)
def test_what_a_bot_sees_changes_its_keys_only_after_its_delay(level, changed):
    def first_difference(reflexes):
        one, other = (played(each, reflexes, ticks=60)[1] for each in (level, changed))
        return next(tick for tick in range(60) if one[tick] != other[tick])

    assert first_difference(INSTANT) < STEADY.delay <= first_difference(STEADY)


def test_the_frog_bot_takes_its_delay_over_every_hop():
    hops = ticks_of(played(frogger(*[road(".")] * 4), STEADY)[2], "hop")
    assert len(hops) == 5
    assert min(later - tick for tick, later in zip([0, *hops], hops, strict=False)) >= STEADY.delay


def test_the_frog_bot_finds_the_way_round_bushes():
    hedges = [{"type": "grass", "pattern": each} for each in (".XXXXXX", ".......", "XXXXXX.")]
    assert played(frogger(*hedges), HUMAN)[0].frame().outcome == "won"


def test_the_frog_bot_waits_rather_than_hop_into_a_full_road():
    sim, _, events = played(frogger(road("X" * 40 + "....", "left")), HUMAN, ticks=300)
    assert sim.playing
    assert "hurt" not in cues(events)


def test_the_pilot_dodges_a_slow_shot_but_not_one_that_arrives_within_its_delay():
    def hurt_by(speed):
        gunner = column("gunner", lives=9999, fire={"speed": speed, "cooldown": 2})
        return "hurt" in cues(played(shooter(wave(gunner), width=10), STEADY, ticks=600)[2])

    assert (hurt_by(5), hurt_by(28)) == (False, True)


def test_the_rider_jumps_every_hurdle_and_rests_between_spurts():
    _, actions, events = played(derby(length=1500, hurdles=[500, 1000]), INSTANT)
    assert cues(events).count("jump") == 2
    assert "stumble" not in cues(events)
    assert 0.2 < mean(Action.FIRE in each for each in actions) < 0.8
