from dataclasses import replace

import pytest

from game.cli.tuning import curve
from game.games import GAMES, load_level
from game.playtest import trials
from game.playtest.report import Budget, OutOfBudgetError, Report
from game.playtest.survey import Survey
from game.playtest.trials import Death, Trial, play
from game.playtest.tuning import Sample, Tuning, sample
from tests.support.games import GRASS, frogger, road

FROGGER = GAMES["frogger"]
HOLDING_UP = trials.Tester(blind="holding up", patience=120)
DROWNED, RUN_OVER = Death((0, 0), 2, "water"), Death((0, 0), 5, "car")


def won(seconds, *deaths):
    return Trial("won", round(seconds * 60), 0, 3 - len(deaths), deaths)


def tuned(*runs, par=2, **fields):
    report = Report("winnable", 1, "", bytes(par * 60))
    return Tuning(frogger(GRASS, **fields), "lane", (Sample(report, runs),))


def test_a_death_has_its_lane_and_its_cause():
    level = frogger({"type": "river", "pattern": "."}, GRASS, lives=1)
    assert [each[1:3] for each in play(FROGGER, level, 1, HOLDING_UP, Budget(9)).deaths] == [
        (2, "water")
    ]
    level = frogger(GRASS, road("X"), lives=1)
    assert play(FROGGER, level, 1, HOLDING_UP, Budget(9)).deaths[0][1:3] == (3, "car")


def test_a_tester_that_gets_nowhere_gives_up_early():
    run = play(FROGGER, frogger({"type": "grass", "pattern": "...X..."}), 1, HOLDING_UP, Budget(9))
    assert (run.outcome, run.ticks) == ("playing", 180)


def test_the_tightest_hop_names_its_lane():
    level = frogger(GRASS, road("XX...", speed=6), GRASS, columns=3)
    tuning = Tuning(level, "lane", (sample(FROGGER, level, 1, Budget(60), window=True),))
    assert dict(tuning.figures())["Tightest hop"].endswith(" ms, from lane 3 to 2")


def test_a_spent_budget_ends_a_sample():
    with pytest.raises(OutOfBudgetError):
        sample(GAMES["shooter"], load_level("shooter/classic"), 1, Budget(0), window=False)


def test_difficulty_is_the_share_of_lives_lost_and_a_defeat_loses_all():
    lost = replace(won(9), outcome="lost")
    assert tuned(won(5), won(6, DROWNED), won(7, DROWNED, RUN_OVER), lost).difficulty == 50


def test_deaths_are_counted_by_place_and_by_cause_without_the_careless_bots():
    tuning = tuned(won(5), won(6, DROWNED), won(7, DROWNED, RUN_OVER), won(9, RUN_OVER, RUN_OVER))
    assert tuning.blackspots == [(2, 2, {"water": 2}), (5, 1, {"car": 1})]
    assert tuning.causes == {"water": 2, "car": 1}


def test_gold_is_the_quickest_bots_time_and_silver_a_quarter_over_the_slowests():
    assert tuned(won(4.2), won(6), won(8), won(30)).medals == (5, 10)


@pytest.mark.parametrize(
    ("fields", "starts"),
    [
        ({"medals": [5, 9]}, []),
        ({"medals": [1, 3]}, ["Nobody can earn gold", "Only the solver earned silver"]),
        ({"stars": [{"goal": "time", "target": 1}]}, ["Nobody can earn gold"]),
    ],
)
def test_a_medal_out_of_reach_is_warned_of(fields, starts):
    warnings = tuned(won(5), won(6), won(7), won(8), **fields).warnings
    assert [each.split(" in ")[0] for each in warnings] == starts


def test_a_survey_gives_each_level_what_its_seeds_give_alone():
    levels = [frogger(GRASS), load_level("race/classic"), frogger(road("X..."))]
    survey = Survey([(GAMES[each.game], each) for each in levels], 7, 3, 60)
    survey.wait(Budget(120))
    easy, chance, harder = survey.tunings
    assert (survey.done, survey.total, chance) == (6, 6, None)
    assert list(harder.samples) == [
        sample(FROGGER, levels[2], seed, Budget(60), window=True) for seed in (7, 8, 9)
    ]
    assert easy.typical.wins == 3
    _, first, second, _ = curve(survey)
    assert ("100%" in first, second.endswith("pure chance")) == (True, True)
