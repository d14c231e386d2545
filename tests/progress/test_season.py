import json
import shutil
from pathlib import Path

import pytest

from game.games.race.builds import Build
from game.progress.season import RACES, Finish, Season, calendar
from game.progress.stable import Stable
from tools.derby_trials import tactics_pay

SAMPLE = Path(__file__).parents[1] / "samples" / "seasons" / "v1.json"
WON, LOST = Finish(places=(2, 3, 1, 4, 5, 6)), Finish(places=(1, 3, 2, 4, 5, 6))


def season(*finishes, training=()):
    return Season(horse="Pip", seed=1, finishes=finishes, training=training)


def test_the_same_horses_run_eight_races_on_five_courses():
    fields = {tuple((each.name, each.style) for each in race.spec.horses) for race in calendar()}
    courses = {race.spec.course for race in calendar()}
    assert (len(calendar()), len(fields), len(courses)) == (RACES, 1, 5)


def test_a_saved_season_of_version_1_opens_whole(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "season.json")
    saved = Stable(tmp_path, pytest.fail).season
    assert (saved.build, saved.sessions) == (Build(5, 4, 5), 1)
    assert [(row.name, row.points) for row in saved.table()[:3]] == [
        ("Firecracker", 17),
        ("Éclair", 17),
        ("Nightcap", 10),
    ]


def test_the_next_race_has_your_horse_as_trained():
    level, _ = season(WON).trained("stamina").next_race()
    (own,) = (each for each in level.spec.horses if each.player)
    assert (level.name, own.name, own.speed, own.stamina) == ("Seaside dash", "Pip", 4, 5)


def test_training_must_be_earned_and_has_a_ceiling():
    assert not season().can_train("speed")
    peaked = season(*[WON] * 7, training=["speed"] * 6)
    assert (peaked.can_train("speed"), peaked.can_train("jumping")) == (False, True)


def test_the_last_race_counts_twice():
    table = season(*[LOST] * 4, *[WON] * 4).table()
    assert [(row.name, row.points) for row in table[:2]] == [("Pip", 78), ("Firecracker", 75)]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"training": ["speed"] * 9}, "more training than it could"),
        ({"finishes": [{"places": [1, 2]}]}, "season.finishes.0.places"),
        ({"horse": None}, "season.horse"),
    ],
)
def test_a_season_that_makes_no_sense_is_set_aside(tmp_path, change, why):
    data, told = json.loads(SAMPLE.read_bytes()), []
    text = json.dumps(data | {"season": data["season"] | change})
    (tmp_path / "season.json").write_text(text)
    assert Stable(tmp_path, told.append).season is None
    assert [why in each for each in told] == [True]
    assert (tmp_path / "season.damaged-1.json").read_text() == text


def test_a_newer_season_is_left_untouched(tmp_path):
    path, told = tmp_path / "season.json", []
    path.write_text('{"version": 2, "season": []}')
    Stable(tmp_path, told.append).keep(season())
    assert (path.read_text(), len(told)) == ('{"version": 2, "season": []}', 1)


def test_a_bot_that_picks_its_lanes_beats_its_twin():
    assert sum(tactics_pay(race, 1001) for race in calendar()[:4]) >= 3
