"""Results, maps, the wardrobe, achievements, the daily and runs, by real presses and clicks."""

import json
from datetime import date

import pytest

from game import load_level
from game.games import GAMES, level_from_data, load_pack
from game.games.daily import challenge
from game.progress.achievements import achievements
from game.progress.boards import daily_board
from game.progress.outfits import racks
from game.replay.run import Run, verify_run
from game.replay.timeline import record
from game.stars import Summary
from game.ui.drawing.skin_files import read_skin

LAWN = {
    "format": 1,
    "game": "frogger",
    "name": "Lawn",
    "columns": 3,
    "lanes": [{"type": "goal", "pattern": "X"}, {"type": "grass"}, {"type": "grass"}],
}


def write_pack(home, levels, **keys):
    folder = home / "levels" / "walk"
    folder.mkdir(parents=True)
    names = [f"{number}.json" for number in range(levels)]
    for number, name in enumerate(names, 1):
        (folder / name).write_text(json.dumps(LAWN | {"name": f"Lawn {number}"} | keys))
    manifest = {"format": 1, "name": "Walk", "levels": names, "ending": "Home at last."}
    (folder / "pack.json").write_text(json.dumps(manifest))
    return load_pack(folder)


def first_level(home, **keys):
    return load_level(next(iter(write_pack(home, 1, **keys).levels)))


def settle(hands):
    """Until the screen rests, which every one of these must come to."""
    hands.words()
    for _ in range(80):
        if not hands.screen.update(0.1):
            return
    pytest.fail(f"{hands.title} never rests")


def win(hands):
    hands.press("UP", "UP")
    hands.play_out()


def test_the_tally_counts_up_and_the_next_star_says_what_it_needs(hands, tricade_home):
    hands.go.play(first_level(tricade_home, medals=[0.01, 5]))
    win(hands)
    score = str(hands.frame.score)
    assert score not in hands.words()
    settle(hands)
    assert {score, "2 rows", "Finish in 5 s"} <= set(hands.words())
    assert hands.says("Next: Finish in 0.01 s")


def test_reduced_motion_shows_it_all_at_once(hands, tricade_home):
    hands.shell.change(reduced_motion=True)
    hands.go.play(first_level(tricade_home))
    win(hands)
    assert str(hands.frame.score) in hands.words()
    assert not hands.screen.results.update(0.01, hands.shell.settings)


@pytest.mark.parametrize(("gold", "keeps"), [(0.01, True), (4, False)])
def test_a_retry_is_one_key_and_keeps_the_traffic_while_a_medal_is_left(
    hands, tricade_home, monkeypatch, gold, keeps
):
    hands.shell.seed, seeds = None, iter(range(10, 99))
    monkeypatch.setattr("game.ui.screens.game.fresh_seed", lambda: next(seeds))
    hands.go.play(first_level(tricade_home, medals=[gold, 5]))
    win(hands)
    hands.press("R")
    assert (hands.screen.state, hands.screen.attempt.sim.seed == 10) == ("playing", keeps)


def test_a_new_best_is_cheered_and_named_by_keys_or_by_pad(hands, tricade_home):
    level = first_level(tricade_home)
    hands.shell.records.keep(record(level, 1, b""), Summary(False, 1, 9))
    hands.go.play(level)
    win(hands)
    settle(hands)
    assert hands.says("New best!")
    hands.press("N")
    hands.window.on_text("Ro")
    hands.press("R", "PAD_UP", "PAD_A", "PAD_START")
    assert hands.shell.records.scores.top(level.content, "normal")[0].name[:2] == "Ro"
    assert len(hands.shell.records.career.name) == 3
    hands.click("Scores")
    assert hands.says(hands.shell.records.career.name)


def test_a_classic_still_says_you_lose(hands):
    hands.go.named("shooter/classic")
    hands.press("ENTER")
    hands.play_out()
    assert hands.says("YOU LOSE!")


def test_a_pack_of_one_level_leads_from_its_map_to_its_ending(hands, tricade_home):
    hands.go.pack(write_pack(tricade_home, 1))
    settle(hands)
    hands.press("RIGHT", "ENTER")
    assert hands.title == "Tricade - Walk"
    hands.press("LEFT", "ENTER")
    win(hands)
    hands.press("ENTER")
    settle(hands)
    assert hands.says("Home at last.")
    hands.press("ESCAPE")
    assert hands.says("3 / 3")
    assert hands.shell.records.career.star_total == 0


def test_a_screen_that_no_key_opened_is_laid_out_before_its_first_key(hands, tricade_home):
    hands.go.title()
    hands.window.frame(0)
    hands.go.pack(write_pack(tricade_home, 3))
    hands.press("END")
    assert hands.says("The end")


def test_a_screen_that_no_key_opened_is_drawn_at_once(hands, tricade_home):
    hands.shell.change(reduced_motion=True)
    hands.go.settings()
    hands.window.frame(0)
    hands.go.pack(write_pack(tricade_home, 3))
    assert hands.window.frame(0)


def test_every_level_of_the_longest_pack_is_open_and_few_are_read(hands, tricade_home):
    hands.go.pack(write_pack(tricade_home, 200))
    hands.words()
    hands.press("END", "PAD_LEFT")
    settle(hands)
    assert hands.says("200. Lawn 200")
    assert sum(stop.is_read for stop in hands.screen._stops) < 20
    hands.click(198)
    hands.click(198)
    assert "Lawn 199" in hands.title


def test_a_maps_total_agrees_with_scores_made_outside_the_pack(hands, tricade_home):
    pack = write_pack(tricade_home, 2)
    hands.shell.records.keep(record(level_from_data(LAWN, "loose"), 1, b""), Summary(True, 1, 9))
    hands.go.pack(pack)
    settle(hands)
    assert hands.says("6 / 6")


def test_a_broken_level_has_a_stop_that_says_so(hands, tricade_home):
    pack = write_pack(tricade_home, 2)
    (pack.folder / "0.json").write_text("{")
    hands.go.pack(pack)
    settle(hands)
    assert hands.says("It has errors")


def test_a_users_pack_is_offered_after_the_games_own(hands, tricade_home):
    write_pack(tricade_home, 2)
    hands.go.levels("frogger")
    hands.press("PAD_LEFT", "PAD_A")
    assert hands.title == "Tricade - Walk"


def test_an_outfit_is_worn_once_earned_and_changes_only_the_look(hands, tricade_home):
    hands.go.wardrobe()
    hands.press("RIGHT", "ENTER")
    hands.click(racks()[0].outfits[-1])
    assert hands.says("Earn 140 more stars")
    level = first_level(tricade_home)
    hands.go.play(level)
    assert hands.frame.seated().look.sprite == "as_duck"
    win(hands)
    played = hands.screen.attempt.recorder.replay()
    assert record(level, played.seed, played.inputs).checks == played.checks
    assert hands.screen.attempt.sim.frame().seated().look.sprite == "frog"


@pytest.mark.parametrize("name", ["toybox", "classic", "contrast"])
def test_every_outfit_has_every_state_and_every_achievement_a_picture(name):
    skin = read_skin(name)
    own = {key for key, (folder, _) in skin.sprites.items() if folder.name == name}
    wanted = {each.icon for each in achievements()}
    for rack in racks():
        states = [key.partition(".") for key in own if key.partition(".")[0] in rack.replaces]
        wanted |= {f"portrait_{outfit.id}" for outfit in rack.outfits}
        wanted |= {o.sprite + dot + s for o in rack.outfits if o.sprite for _, dot, s in states}
    assert wanted - own == set()


def test_an_achievement_shows_how_far_it_has_come(hands):
    game = Summary(False, 1, 9, {"grazes": 40})
    hands.shell.records.keep(record(load_level("shooter/classic"), 1, b""), game)
    hands.go.achievements()
    hands.click("close-shave")
    assert hands.says("40 / 100")


def test_the_daily_shows_its_streak_and_copies_a_line(hands):
    copied, today = [], date.today()
    hands.shell.set_clipboard = copied.append
    level = load_level(challenge(GAMES["frogger"], today)[0])
    hands.shell.records.keep(record(level, 1, b""), Summary(False, 1200, 9), daily_board(today))
    hands.go.dailies()
    assert hands.says("1 day in a row")
    hands.click(("frogger", "copy"))
    assert copied == [f"Tricade daily {today} · {level.name} · 1,200 points"]


def test_a_run_carries_its_score_is_kept_once_and_verifies(hands, tricade_home):
    run = Run("walk/run", "Long walk", list(write_pack(tricade_home, 2).levels))
    hands.go.run(run)
    win(hands)
    assert hands.says(hands.screen.view.cheer)
    assert not hands.says("Run complete!")
    first = hands.frame.score
    hands.press("R", "BACKSPACE", "ENTER")
    assert ("Lawn 2" in hands.title, hands.frame.score) == (True, first)
    win(hands)
    assert hands.says("Run complete!")
    hands.press("ESCAPE")
    records, content = hands.shell.records, run.content(load_level)
    assert [(each.points, each.won) for each in records.scores.all()] == [(2 * first, True)]
    assert verify_run(records.shelf.best_run(content, "normal")).differs_at is None


def test_between_rounds_a_run_shows_what_is_next_and_no_stray_key_ends_it(hands, tricade_home):
    hands.go.run(Run("walk/run", "Long walk", list(write_pack(tricade_home, 2).levels)))
    win(hands)
    assert hands.says("Next: Lawn 2")
    for title in ("YOU WIN!", "Lawn 2 - ready"):
        hands.press("ESCAPE")
        assert hands.says("Leave the run?")
        hands.press("ESCAPE")
        assert hands.title.endswith(title)
        hands.press("ENTER")
    hands.press("P")
    assert "Seed 1" in hands.words()


def test_a_run_that_is_given_up_counts_as_far_as_it_got(hands, tricade_home):
    hands.go.run(Run("walk/run", "Long walk", list(write_pack(tricade_home, 2).levels)))
    win(hands)
    score = hands.frame.score
    hands.click("Give up")
    hands.click("Give up the run")
    assert [(each.points, each.won) for each in hands.shell.records.scores.all()] == [
        (score, False)
    ]


def test_a_run_is_measured_against_the_best_run_and_not_the_best_of_one_level(hands, tricade_home):
    run = Run("walk/run", "Long walk", list(write_pack(tricade_home, 2).levels))
    hands.go.run(run)
    win(hands)
    hands.press("ENTER")
    win(hands)
    total = hands.frame.score
    hands.shell.go_instead.run(run)
    assert hands.says(f"Best {total:,}")


def test_saving_a_level_in_the_middle_of_a_run_changes_nothing(hands, tricade_home):
    pack = write_pack(tricade_home, 2)
    hands.go.run(Run("walk/run", "Long walk", list(pack.levels)))
    before = hands.words()
    (pack.folder / "0.json").write_text(json.dumps(LAWN | {"name": "Changed"}))
    hands.wait(20)
    assert hands.words() == before


def test_a_win_is_kept_and_shown_though_the_next_level_has_errors(hands, tricade_home):
    pack = write_pack(tricade_home, 2)
    hands.go.play(load_level(pack.folder / "0.json"))
    (pack.folder / "1.json").write_text("{")
    win(hands)
    assert [each.won for each in hands.shell.records.scores.all()] == [True]
    hands.click("Next level")
    assert hands.says("1.json")


def test_the_wardrobe_shows_one_rack_at_a_time(hands):
    hands.go.wardrobe()
    hands.press("PAD_RIGHTSHOULDER", "PAD_RIGHT", "PAD_A")
    ships = racks()[1]
    assert hands.shell.records.career.worn(ships) == ships.outfits[1]
    assert racks()[0].outfits[0].name not in hands.words()
