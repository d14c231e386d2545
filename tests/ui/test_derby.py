from itertools import pairwise

import pytest

from game import Action
from game.games import load_level
from game.games.race.standings import finish_line, leader
from game.progress.season import Finish, Season
from game.progress.stable import Stable
from game.ui.input.sources import any_device
from game.ui.play.request import PlayRequest
from tests.support.games import derby


def skip(hands, ticks=10_000, *actions):
    """To the tick before that one, or before the end, with nothing drawn."""
    attempt = hands.screen.attempt
    while attempt.sim.playing and attempt.sim.tick < ticks:
        attempt.recorder.step(*actions or [Action.NONE])
    attempt.rewind(0 if attempt.sim.playing else 1)
    attempt.stage.recentre()
    hands.screen.state = "playing"


def on_screen(hands, horse):
    hands.words()
    stage = hands.screen.attempt.stage
    return stage.lens.to_screen(*stage.rendering.seen_at(horse, 1))


def test_the_winner_is_seen_to_cross_the_line_and_a_loser_is_given_a_place(hands):
    hands.go.play(derby(90, 100, length=1500))
    skip(hands)
    hands.wait(110)
    assert hands.title.endswith("3rd of 3")
    assert hands.says("You are 3rd of 3")
    assert not hands.screen.shows_results
    winner, rider = (on_screen(hands, each) for each in (leader(hands.frame), hands.frame.seated()))
    lens = hands.screen.attempt.stage.lens
    assert lens.view == hands.shell.canvas.area
    assert 0 < rider[0] < lens.to_screen(finish_line(hands.frame), 0)[0] < winner[0]
    assert winner[0] < lens.view.right


def test_four_riders_stay_in_view_however_far_apart(hands):
    prefabs = {"horse": {"gallop": {"canter": 1, "sprint": 15, "endurance": 60}}}
    level = derby(0, 0, 0, length=9000, prefabs=prefabs)
    hands.go.start(PlayRequest(level, 1, seats=(any_device,) * 4))
    skip(hands, 400, Action.FIRE, Action.NONE, Action.FIRE, Action.NONE)
    places = [on_screen(hands, hands.frame.seated(seat)) for seat in (1, 2, 3, 4)]
    assert all(hands.shell.canvas.area.inset(20).contains(*each) for each in places)
    assert {"1", "2", "3", "4"} <= set(hands.words())


@pytest.mark.parametrize("name", ["race/derby", "race/derby-5-gold-cup", "season/6-bog-trot"])
def test_your_horse_has_the_same_silks_in_every_race_and_no_rival_has_them(hands, name):
    hands.go.play(load_level(name))
    variant = hands.screen.attempt.stage.rendering.variant
    assert [each.seat for each in hands.frame.things if each.label and variant(each) == 0] == [1]


@pytest.mark.parametrize(("is_reduced", "leans"), [(False, True), (True, False)])
def test_the_picture_leans_on_a_hill_unless_motion_is_reduced(hands, is_reduced, leans):
    hands.shell.change(reduced_motion=is_reduced)
    hands.go.play(derby(0, length=2000, hills=[{"at": 1}]))
    skip(hands, 30)
    hands.wait(20)
    hands.words()
    assert any(layer.tilt > 0 for layer in hands.shell.canvas.layers) == leans


def test_a_season_is_named_raced_trained_and_resumed(start):
    hands = start()
    hands.open_season()
    hands.click("Race!")
    hands.fill("text", "Pip")
    hands.click("Race!")
    skip(hands, 10_000, Action.LEFT)
    hands.wait(2)
    hands.press("R", "BACKSPACE", "H")
    assert hands.screen.state == "ended"
    hands.press("ENTER")
    assert hands.says("Pip is 6th")
    hands.click("Continue")
    hands.click("stamina")
    hands.shell.close()
    again = start()
    again.open_season()
    assert again.says("Race 2 of 8")
    assert (again.screen.season.horse, again.screen.season.build.stamina) == ("Pip", 5)


def test_a_season_in_progress_is_given_up_only_after_a_question(hands, tricade_home):
    begun = Season(horse="Pip", seed=1, finishes=[Finish(places=(2, 3, 1, 4, 5, 6))])
    Stable(tricade_home, pytest.fail).keep(begun)
    hands.open_season()
    hands.click("New season")
    hands.click("Start again")
    hands.press("ESCAPE")
    assert hands.screen.season == begun


def test_mud_is_added_moved_resized_and_removed_in_the_editor(hands, tmp_path):
    path = tmp_path / "race.json"
    path.write_text(
        '{"format": 1, "game": "race", "name": "Mine", "length": 2000,'
        ' "horses": [{"name": "A"}, {"name": "B"}, {"name": "C"}, {"name": "D"}]}'
    )
    hands.go.edit_file(path)

    def mud():
        hands.screen.bench.refresh(force=True)
        return [(each.at, each.length, each.lanes) for each in hands.screen.bench.level.spec.mud]

    hands.click("+ Mud")
    assert mud() == [(800, 400, [1, 2])]
    hands.drag(hands.spot(("mud", 0, "move")), hands.spot(("lane", 1), 0.3))
    ((at, _, lanes),) = mud()
    assert (at < 600, lanes) == (True, [2, 3])
    hands.drag(hands.spot(("mud", 0, "size")), hands.spot(("lane", 3), 0.8))
    ((_, length, lanes),) = mud()
    assert (length > 800, lanes) == (True, [2, 3, 4])
    hands.drag(hands.spot(("mud", 0, "move")), hands.spot("+ Mud"))
    assert mud() == []


def test_rivals_that_share_a_lane_do_not_spell_their_styles_over_one_another(hands):
    hands.go.play(load_level("season/4-windmill-hill"))
    skip(hands, 148)
    hands.words()
    layers = hands.shell.canvas.layers
    heights = sorted(each.y for layer in layers for each in layer.words if ": " in each.text)
    assert min(upper - lower for lower, upper in pairwise(heights)) > 16


def test_a_long_demand_for_a_star_takes_two_lines(hands):
    hands.go.play(load_level("season/4-windmill-hill"))
    assert hands.says("Ride with no loss of breath")
    assert "Ride with no loss of breath" not in hands.words()
