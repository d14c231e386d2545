import pytest

from game import Action, load_level
from game.ecs.events import Cue, Event
from game.games import level_from_data, solve
from game.levels.problems import LevelError
from game.playtest.solve import VERDICT_ONLY
from game.replay.replay import actions_at
from game.replay.timeline import Recorder
from game.stars import Summary, stars, summarise

CLASSIC = load_level("frogger/classic")


def with_stars(*goals, base=CLASSIC):
    return level_from_data(base.data | {"stars": list(goals)}, "test")


def earned(level, *games):
    return [star.earned for star in stars(level, *games)]


def needs(level):
    return [star.needs for star in stars(level)]


def test_medals_are_stars():
    level = CLASSIC.varied(medals=(4, 8))
    assert needs(level) == ["Finish", "Finish in 8 s", "Finish in 4 s"]
    counts = [sum(earned(level, Summary(True, 0, ticks))) for ticks in (240, 241, 480, 481)]
    assert counts == [3, 2, 2, 1]
    assert earned(level, Summary(False, 0, 1)) == [False] * 3


def test_levels_that_declare_nothing_have_stars_that_suit_them():
    assert needs(CLASSIC) == ["Finish", "Lose at most 1 life", "Lose no life"]
    assert needs(load_level("race/derby"))[:2] == ["Win", "Hit no hurdle"]
    assert needs(load_level("race/classic")) == needs(load_level("frogger/endless")) == []


def test_each_star_is_earned_on_its_own_and_kept_across_games():
    level = with_stars(
        {"goal": "score", "target": 500}, {"goal": "Deaths"}, {"goal": "time", "target": 2}
    )
    rich, clean = Summary(True, 500, 999, {"deaths": 1}), Summary(True, 499, 999)
    assert earned(level, rich) == [True, False, False]
    assert earned(level, rich, clean) == [True, True, False]


def test_a_game_whose_stats_were_not_kept_is_not_taken_for_flawless():
    assert earned(CLASSIC, Summary(True, 0, 99, has_stats=False)) == [True, False, False]


def test_an_endless_level_gives_stars_without_a_win():
    level = with_stars({"goal": "rows", "target": 50}, base=load_level("frogger/endless"))
    assert stars(level, Summary(False, 0, 9, {"rows": 50})) == [("Cross 50 rows", True)]


def test_stars_do_not_change_whose_scores_a_level_has():
    assert with_stars({"goal": "finish"}).content == CLASSIC.content


def test_only_what_players_did_is_counted():
    frame = Recorder(load_level("race/derby"), 1).sim.frame()
    events = [Event(1, Cue("stumble"), thing.id) for thing in frame.things]
    assert summarise(frame, events).stats["stumbles"] == 1


def test_a_real_game_is_judged_and_a_rewind_takes_its_events_back():
    recorder = Recorder(CLASSIC, 1)
    while not recorder.summary().stats.get("deaths"):
        recorder.step(Action.UP)
    recorder.rewind(recorder.sim.tick)
    route = solve(CLASSIC, 1, VERDICT_ONLY).inputs
    for tick in range(len(route)):
        recorder.step(*actions_at(route, 1, tick))
    assert earned(CLASSIC, recorder.summary()) == [True] * 3


@pytest.mark.parametrize(
    ("goals", "message"),
    [
        ([{"goal": "time"}], "needs a `target`"),
        ([{"goal": "homes", "target": 1.5}], "whole number"),
        ([{"goal": "deths"}], "did you mean `deaths`"),
        ([{"goal": "finish"}] * 4, "3"),
    ],
)
def test_senseless_stars_are_refused(goals, message):
    with pytest.raises(LevelError, match=message):
        with_stars(*goals)
