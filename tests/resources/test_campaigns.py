"""The bundled levels, played by the solver and the bots."""

import re

import pytest

from game import load_level
from game.ecs.components import Sprite
from game.ecs.units import CELL, TICKS_A_SECOND, seconds
from game.games import GAMES as ALL_GAMES
from game.games import bundled_levels, solve
from game.levels.catalog import campaign
from game.mechanics.signals import Signal
from game.mechanics.waves import waves_sent
from game.playtest import trials
from game.playtest.bots import CAREFUL, Style
from game.playtest.planner import plan
from game.playtest.report import Budget
from game.playtest.solve import Effort
from game.simulation import OpenSimulation

LEVELS = {name: load_level(name) for name in bundled_levels()}
# The levels were tuned on seeds below 100.
SEEDS = {"frogger": (1001, 1002), "shooter": (1001,), "race": (1001,)}
GAMES = tuple(SEEDS)
WITH_AN_END = [
    name for name, level in LEVELS.items() if level.is_played and not level.spec.never_ends
]
# These take seconds each to solve, so the first and last stand for them.
SPARED = [*campaign("starfall")[1:-1], *campaign("season")[1:-1]]
WITH_AN_END = [name for name in WITH_AN_END if name not in SPARED]
# A busy machine must not make a level look unwinnable.
PATIENT = Effort(seconds=120, bots=0, window=False)


def bot_run(level, seed, style=CAREFUL):
    return trials.play(ALL_GAMES[level.game], level, seed, trials.Tester(style=style), Budget(600))


@pytest.mark.parametrize(("game", "least"), [("frogger", 15), ("shooter", 10), ("race", 5)])
def test_a_campaign_is_long_enough(game, least):
    assert len(campaign(game)) >= least


def test_no_bundled_level_has_a_warning():
    assert [each for level in LEVELS.values() for each in level.warnings] == []


def test_each_level_has_its_own_name_and_a_hint_of_one_short_sentence():
    specs = [level.spec for name, level in LEVELS.items() if not name.endswith("/classic")]
    assert [each.hint for each in specs if not re.fullmatch(r"[^.?!]{20,75}\.", each.hint)] == []
    assert len({each.name for each in specs}) == len({each.hint for each in specs}) == len(specs)


def test_the_frogger_campaign_brings_in_one_thing_at_a_time():
    seen = {"car", "truck", "rock"}
    for name in campaign("frogger"):
        spec = LEVELS[name].spec
        things = {"clock"} if spec.time_limit else set()
        for lane in spec.lanes:
            extras = [each.spawn for each in (lane.swap, lane.carry) if each]
            things |= {lane.prefab, "homes" if lane.homes else "", *lane.visitors, *extras} - {""}
        assert len(things - seen) <= 1, name
        seen |= things


@pytest.mark.parametrize("name", WITH_AN_END)
def test_a_level_with_an_end_has_a_replay_that_wins(name):
    level = LEVELS[name]
    # The other Frogger levels are several times as long, so one seed must do.
    for seed in SEEDS[level.game][: None if name in campaign("frogger") else 1]:
        report = solve(level, seed, PATIENT)
        assert report.verdict == "winnable", report
        assert report.route, "only a win that a fresh simulation confirms unhurt has a route"
        if name in campaign("frogger"):
            gold, silver = level.spec.medals
            assert report.ticks / TICKS_A_SECOND < gold < silver


@pytest.mark.parametrize(
    "name",
    [name for name in campaign("frogger") if "'rail'" in str(LEVELS[name].data)],
)
def test_every_railway_signal_goes_dark_for_long_enough_to_cross(name):
    sim = OpenSimulation(LEVELS[name], 1001)
    dark = {signal: "" for signal, _ in sim.world.query(Signal)}
    for _ in range(seconds(15)):
        sim.step()
        for signal, (_, sprite) in sim.world.query(Signal, Sprite):
            dark[signal] += " " if sprite.state else "."
    whole_spells = [spell for each in dark.values() for spell in each.split()[1:-1]]
    assert len(whole_spells) >= len(dark)
    assert min(map(len, whole_spells)) >= seconds(0.9)


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_that_reacts_in_250_ms_clears_the_first_levels(game):
    runs = [bot_run(LEVELS[name], seed) for name in campaign(game)[:2] for seed in SEEDS[game]]
    assert all(run.won for run in runs)


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_that_reacts_in_250_ms_seldom_clears_the_last_level(game):
    runs = [bot_run(LEVELS[campaign(game)[-1]], seed) for seed in (1001, 1002, 1003)]
    assert [run.outcome for run in runs].count("lost") >= 2


@pytest.mark.parametrize("name", campaign("race")[:2])
def test_holding_the_key_down_loses_even_the_easy_derbies(name):
    assert bot_run(LEVELS[name], 1001, Style(ignores="stamina")).outcome == "lost"


@pytest.mark.parametrize("seed", [1002, 1003])
def test_the_solver_gets_through_the_endless_crossing(seed):
    assert solve(LEVELS["frogger/endless"], seed, PATIENT).inputs


def test_the_endless_crossing_is_crossable_beyond_its_top_pace():
    level = LEVELS["frogger/endless"]
    lanes = 50 + (level.spec.endless.top_pace - 100) / level.spec.endless.ramp
    sim = OpenSimulation(level, 1001)
    assert plan(
        sim,
        level.ruleset.bot,
        Budget(PATIENT.seconds),
        lambda: sim.world.state.top <= -lanes * CELL,
    )


def test_every_wave_of_the_endless_assault_can_be_beaten():
    level = LEVELS["shooter/endless"]
    sim = OpenSimulation(level, 1001)

    def come_round():
        return waves_sent(sim.world) > len(level.spec.waves)

    assert plan(sim, level.ruleset.bot, Budget(PATIENT.seconds), come_round)


@pytest.mark.parametrize("name", ["frogger/endless", "shooter/endless"])
def test_an_endless_level_ends_a_bots_run_within_minutes(name):
    run = bot_run(LEVELS[name], 1001)
    assert run.outcome == "lost"
    assert 10 < run.seconds < 600
