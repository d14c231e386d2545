import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path

import pytest

from game import load_level
from game.games import level_from_data
from game.progress import daily
from game.progress.achievements import ALWAYS_KEPT, achievements
from game.progress.boards import board_for, board_title, daily_board
from game.progress.outfits import every_outfit, racks
from game.progress.records import Records
from game.replay.run import ROUNDS
from game.replay.timeline import record
from game.schedule import MECHANICS
from game.stars import LIVES, Star, Summary

SAVES = Path(__file__).parents[1] / "samples" / "saves"
LANE = load_level("frogger/01-country-lane")
CLASSIC = load_level("frogger/classic")
QUICK = Summary(True, 100, 60)
DAY = date(2026, 12, 26)


@pytest.fixture
def records(tmp_path):
    return Records(tmp_path, pytest.fail)


def keep(records, level, summary=QUICK, base="normal", players=1, **terms):
    return records.keep(replace(record(level, 1, b"", players), **terms), summary, base)


def ids(things):
    return [each.id for each in things]


def test_stars_add_up_and_each_unlock_is_announced_once(records, tmp_path):
    first = keep(records, LANE, Summary(True, 100, 9_999))
    assert [star.earned for star in first.stars] == [True, False, False]
    assert keep(records, LANE).outfits == ()
    assert ids(keep(records, CLASSIC).outfits) == ["cat"]
    again = Records(tmp_path, pytest.fail)
    assert (again.career.star_total, keep(again, CLASSIC).outfits) == (6, ())


def test_a_new_best_needs_an_old_one(records):
    results = [keep(records, LANE, Summary(True, *each)) for each in ((5, 90), (9, 99), (9, 80))]
    assert [(r.is_best, r.is_fastest) for r in results] == [(0, 0), (1, 0), (0, 1)]


def test_practice_never_counts(records):
    result = keep(records, CLASSIC, base=daily_board(DAY), is_practice=True)
    assert (result.board, result.achievements, result.is_high_score) == ("practice", (), False)
    assert not any(star.earned for star in result.stars)
    career = records.career
    assert (career.star_total, career.streak(DAY), records.has_won(CLASSIC)) == (0, 0, False)
    assert not any(career.standings().values())


def test_several_players_have_a_table_of_their_own(records):
    keep(records, CLASSIC, Summary(True, 999, 60), players=2)
    assert keep(records, CLASSIC).rank == 1
    boards = records.scores.boards(CLASSIC.content)
    assert list(map(board_title, boards)) == ["Normal", "2 players"]
    assert board_title(board_for(daily_board(DAY), 75, 3)) == f"Daily {DAY} 75% speed, 3 players"


def test_a_level_of_your_own_shows_stars_but_adds_none_to_the_total(records):
    own = level_from_data(LANE.data | {"lives": 9}, "mine.json")
    assert all(star.earned for star in keep(records, own).stars_held)
    assert records.career.star_total == 0


def test_a_name_goes_on_the_score_and_on_later_ones_and_other_copies_see_it(records, tmp_path):
    result = keep(records, LANE)
    keep(records, CLASSIC)
    other = Records(tmp_path, pytest.fail)
    records.sign(result, "  Zoë\x1b '; -- and so on")
    keep(records, LANE)
    for each in (records, other, Records(tmp_path, pytest.fail)):
        assert [s.name for s in each.scores.top(LANE.content, "normal")] == ["Zoë '; -- an"] * 2


def test_released_scores_count_towards_everything_and_stay_whole(tmp_path):
    shutil.copy(SAVES / "v1" / "played.sqlite3", tmp_path / "scores.sqlite3")
    records = Records(tmp_path, pytest.fail)
    before = records.scores.all()
    assert records.career.star_counts() == {LANE.id: 3, CLASSIC.id: 1, "race/derby": 1}
    assert records.career.streak(DAY) == 2
    result = keep(records, LANE, Summary(False, 0, 9))
    assert (ids(result.outfits), ids(result.achievements)) == (["cat"], ["beeline"])
    assert Records(tmp_path, pytest.fail).scores.all()[:-1] == before
    with closing(sqlite3.connect(tmp_path / "scores.sqlite3")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (2,)


def test_version_2_opens(tmp_path):
    records = Records(shutil.copytree(SAVES / "v2", tmp_path / "v2"), pytest.fail)
    [score] = records.scores.top(CLASSIC.content, "normal")
    assert (score.name, score.stats) == ("Zoë", {"deaths": 1})
    assert (records.career.star_total, records.career.sprites()["frog"]) == (5, "as_cat")


def test_a_senseless_entry_is_named_and_ignored(tmp_path):
    text = '{"stars:a": "many", "stars:b": 99, "wearing:frog": "king", "player:name": 7}'
    (tmp_path / "progress.json").write_text(text)
    told = []
    career = Records(tmp_path, told.append).career
    assert (career.star_total, career.name, career.worn(racks()[0]).id) == (3, "", "frog")
    assert "'stars:a' must be a whole number" in told[0]


def test_four_seats_all_differ_with_nothing_unlocked(records):
    records.career.wear(racks()[0], racks()[0].outfits[2])
    for rack in racks():
        assert [each.stars for each in rack.outfits[:4]] == [0] * 4
        assert len({records.career.sprites(n).get(rack.replaces[0]) for n in (1, 2, 3, 4)}) == 4
    assert sum(each.stars > 0 for each in every_outfit()) >= 12


def test_an_achievement_takes_all_its_terms_in_one_game(records):
    keep(records, LANE, Summary(False, 1, 9, {"perfect_jumps": 6}))
    keep(records, LANE, Summary(True, 1, 9, {"perfect_jumps": 6, "stumbles": 1}))
    keep(records, LANE, Summary(True, 1, 9, {"perfect_jumps": 4}))
    assert records.career.standings()["clear-round"] == 4
    result = keep(records, LANE, Summary(True, 1, 9, {"perfect_jumps": 7}))
    assert ids(result.achievements) == ["clear-round"]


def test_achievements_ask_only_for_what_is_counted():
    known = {*MECHANICS.stats, *ALWAYS_KEPT, LIVES, ROUNDS}
    for each in achievements():
        assert {*each.least, *each.most} <= known, each.id
        assert {*each.career} <= known | {"stars", "perfect_levels", "streak"}, each.id
    assert len(set(ids(achievements()))) == len(achievements())


def test_a_streak_stands_until_a_whole_day_is_missed():
    days = {DAY - timedelta(back) for back in (0, 1, 3, 4, 5)}
    assert [daily.streak(days, DAY + timedelta(later)) for later in (0, 1, 2)] == [2, 2, 0]
    assert daily.longest_streak(days) == 3


def test_the_line_to_share():
    marks = [Star("", True), Star("", False)]
    line = daily.share_line(DAY, "Log jam", Summary(True, 1240, 750), marks, 3)
    assert line == "Tricade daily 2026-12-26 · Log jam ★☆ · 1,240 points in 12.5 s · 3-day streak"
