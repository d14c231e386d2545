"""Several players in the window: joining, playing, losing a gamepad, and the cup."""

import pytest

from game import load_level
from game.games import GAMES
from game.levels.catalog import campaign
from game.replay.file import read_replay
from game.replay.replay import verify
from game.together.bots import Strength
from game.together.cup import Cup
from tests.support.boards import GRASS, write_board

COUNTDOWN = 115


class Pads:
    """Gamepads as pyglet reports them. Any name stands for one."""

    def __init__(self, window):
        from game.ui.input.gamepads import Gamepads

        self.all = Gamepads(lambda key, n: window.press(key, pad=n), window.release, window.unplug)
        window.shell.stick = self.all.tilt

    def press(self, pad, *buttons):
        for button in buttons:
            self.all.on_button_press(pad, button)
            self.all.on_button_release(pad, button)


@pytest.fixture
def pads(hands):
    return Pads(hands.window)


@pytest.fixture
def lawn(tmp_path):
    return load_level(write_board(tmp_path / "lawn.json", GRASS, GRASS))


def sit_down(hands, pads, level):
    """Both sides of the keyboard and two gamepads, up to the first tick."""
    hands.go.join_level(level, 4, None)
    for step in range(3):
        hands.press("SPACE", "ENTER")
        pads.press("red", "a")
        pads.press("blue", "a")
        hands.wait([0, 80, COUNTDOWN][step])
    assert hands.title.endswith("playing")


def party_of(hands, *bots):
    from game.ui.input.devices import LEFT_KEYS
    from game.ui.play.party import Party

    party = Party(hands.shell.records.career)
    party.join(LEFT_KEYS)
    for strength in bots:
        party.add_bot(strength)
    return party


def rows(hands):
    return [hands.frame.seated(each.seat).y // 30 for each in hands.frame.players]


def results(hands):
    hands.play_out()
    hands.wait(90)


def test_each_device_moves_only_its_own_seat(hands, pads, lawn):
    sit_down(hands, pads, lawn)
    moves = [lambda: hands.press("W"), lambda: hands.press("UP")]
    moves += [lambda: pads.press("red", "up"), lambda: pads.press("blue", "up")]
    for moved, move in enumerate(moves, 1):
        move()
        hands.wait(10)
        assert rows(hands) == [2] * moved + [3] * (4 - moved)


def test_each_stick_flies_only_its_own_ship(hands, pads):
    sit_down(hands, pads, load_level("together/07-gem-rush"))
    before = [hands.frame.seated(seat).x for seat in (1, 2, 3, 4)]
    pads.all.on_stick_motion("blue", "leftstick", (0.5, 0))
    hands.wait(10)
    moved = [hands.frame.seated(seat).x > x for seat, x in enumerate(before, 1)]
    assert moved == [False, False, False, True]


def test_someone_alone_at_the_keyboard_has_both_sides(hands, lawn):
    hands.go.party_play(party_of(hands, Strength.EASY), lawn, None)
    del hands.screen.attempt.bots[2]
    hands.press("ENTER")
    hands.wait(COUNTDOWN)
    hands.press("UP", "W")
    hands.wait(20)
    assert rows(hands) == [1, 3]


def test_no_two_players_have_one_character_and_each_is_drawn_as_chosen(hands, lawn):
    hands.go.join_level(lawn, 2, None)
    hands.press("SPACE", "ENTER", "D", "LEFT", "LEFT", "SPACE", "ENTER")
    hands.wait(80)
    sprites = [hands.frame.seated(seat).look.sprite for seat in (1, 2)]
    assert sprites == ["as_bunny", "as_ladybird"]


@pytest.mark.parametrize(("key", "side"), [("A", "Left"), ("W", "Left"), ("DOWN", "Right")])
def test_a_key_that_a_free_seat_shows_takes_it(hands, key, side):
    hands.go.join()
    assert {"W", "A", "S", "D"} <= set(hands.words())
    hands.press(key)
    assert [each.device.name for each in hands.screen.party.members] == [f"{side} keys"]


def test_the_advice_on_joining_names_the_keys_of_those_who_have_joined(hands):
    hands.go.join()
    hands.press("SPACE")
    assert hands.says("A D character W name S bots X leave")


def test_a_name_stays_with_its_character(start):
    hands = start()
    hands.go.join()
    hands.press("SPACE", "W", "SPACE")
    hands.window.release("SPACE")
    hands.window.on_text("Mum")
    hands.press("ENTER")
    hands.shell.close()
    hands = start()
    hands.go.join()
    hands.press("ENTER")
    assert "Mum" in hands.words()


def test_a_bot_gets_stronger_and_then_leaves_and_a_person_takes_its_seat(hands, pads):
    hands.go.join()
    hands.press("SPACE", "S")
    party, seen = hands.screen.party, []
    for _ in range(4):
        hands.press("SPACE")
        seen.append([each.strength for each in party.members[1:]])
    assert seen == [[Strength.EASY], [Strength.NORMAL], [Strength.HARD], []]
    hands.press("SPACE", "D", "SPACE", "D", "SPACE")
    pads.press("red", "a")
    assert [each.is_person for each in party.members] == [True, True, False, False]


def test_the_game_waits_for_as_many_as_were_asked_for(hands, lawn):
    hands.go.join_level(lawn, 3, None)
    hands.press("SPACE", "ENTER", "SPACE", "ENTER")
    hands.wait(200)
    assert hands.says("Waiting for someone to join")


def test_an_unplugged_gamepad_holds_the_game_until_it_is_back(hands, pads, lawn):
    sit_down(hands, pads, lawn)
    pads.all.on_disconnect("red")
    tick = hands.frame.tick
    hands.press("ESCAPE")
    hands.wait(200)
    assert (hands.says("Gamepad unplugged"), hands.frame.tick) == (True, tick)
    pads.press("green", "a", "a")
    hands.wait(COUNTDOWN)
    pads.press("green", "up")
    hands.wait(10)
    assert rows(hands) == [3, 3, 2, 3]


def test_a_bot_stands_in_until_the_gamepad_is_back(hands, pads, lawn):
    sit_down(hands, pads, lawn)
    pads.all.on_disconnect("blue")
    hands.click("Let a bot play")
    assert (hands.screen.state, list(hands.screen.attempt.bots)) == ("playing", [4])
    pads.press("blue", "a")
    assert hands.screen.attempt.bots == {}


def test_one_players_stray_key_neither_restarts_nor_rewinds_nor_pauses(hands, pads, lawn):
    sit_down(hands, pads, lawn)
    tick = hands.frame.tick
    hands.press("R", "BACKSPACE", "H")
    pads.press("red", "y", "b", "x", "leftshoulder")
    hands.wait(10)
    assert hands.frame.tick == pytest.approx(tick + 10, abs=1)


def test_fire_that_is_still_being_hammered_does_not_answer_a_pause(hands, pads, lawn):
    sit_down(hands, pads, lawn)
    pads.all.on_disconnect("red")
    pads.press("blue", "a")
    assert hands.screen.state == "paused"
    hands.wait(60)
    pads.press("blue", "a")
    assert hands.screen.state == "playing"


def test_a_teams_score_is_kept_apart_under_all_their_names(hands, pads, lawn):
    sit_down(hands, pads, lawn)
    hands.press("W", "W", "W")
    results(hands)
    (score,) = hands.shell.records.scores.all()
    assert (score.board, score.name) == ("normal-4p", "Frog & Puddle & Clover & Dot")
    assert hands.says("Safe across!")


def test_a_bot_cannot_win_a_level_for_its_team(hands, lawn):
    hands.go.party_play(party_of(hands, Strength.HARD), lawn, None)
    hands.press("SPACE")
    results(hands)
    records = hands.shell.records
    assert [(each.board, each.won) for each in records.scores.all()] == [("bots-2p", True)]
    assert not records.has_won(lawn)


def test_a_derby_is_a_contest_whose_replay_verifies(hands, tmp_path):
    level, file = (
        load_level(campaign("race")[0]).varied(length=400, hurdles=[]),
        tmp_path / "race.replay",
    )
    hands.go.party_play(party_of(hands, Strength.HARD), level, file)
    hands.press("SPACE")
    results(hands)
    assert hands.says("Puddle wins!")
    assert verify(read_replay(GAMES, file)).differs_at is None


def test_a_replay_shows_the_names_and_characters_that_played(hands, lawn, tmp_path):
    party, file = party_of(hands, Strength.HARD), tmp_path / "party.replay"
    party.turn_character(party.members[0], 2)
    party.rename(party.members[0], "Zoë")
    hands.go.party_play(party, lawn, file)
    hands.press("SPACE")
    hands.wait(COUNTDOWN + 5)
    hands.shell.pop()
    party.rename(party.members[0], "Another")
    hands.go.watch(read_replay(GAMES, file))
    hands.wait_until(lambda: not hands.title.endswith("loading"))
    assert {"Zoë", "Puddle"} <= set(hands.words())
    shown = hands.screen._playback.stage.frame
    assert [shown.seated(seat).look.sprite for seat in (1, 2)] == ["as_ladybird", "as_duck"]


def test_the_names_of_players_who_stand_close_are_stacked(hands, lawn):
    party = party_of(hands, *Strength)
    party.rename(party.members[0], "W" * 12)
    hands.go.party_play(party, lawn, None)
    hands.press("SPACE")
    hands.words()
    drawn = [each for layer in hands.shell.canvas.layers for each in layer.words]
    heights = [
        min(w.y for w in drawn if w.text == name) for name in hands.screen.attempt.stage.names
    ]
    assert len(set(heights)) > 1


def test_a_cup_runs_from_the_title_to_the_podium(hands, monkeypatch):
    from game.together import cup

    def shortened(name):
        level = load_level(name)
        return level.varied(contest=level.spec.contest.model_copy(update={"seconds": 1}))

    monkeypatch.setattr(cup, "load_level", shortened)
    hands.go.title()
    hands.click("Tricade cup")
    hands.press("SPACE", "ENTER", "S", "SPACE", "W", "SPACE", "ENTER")
    hands.wait(80)
    hands.click(("Rounds", 1))
    hands.click("Start")
    for heading in [*(f"Round {n} of 5" for n in range(1, 5)), "The final"]:
        assert hands.says(heading)
        hands.press("SPACE")
        assert hands.title.endswith("ready")
        hands.press("ENTER")
        hands.play_out()
        hands.press("ENTER")
        assert hands.title.endswith("ended")
        hands.wait(90)
        hands.press("ENTER")
    assert hands.title.endswith("podium")
    replays = [read_replay(GAMES, each) for each in hands.shell.records.shelf.latest()]
    assert [(each.players, verify(each).differs_at) for each in replays] == [(3, None)] * 5


def test_leaving_a_cup_halfway_asks_first(hands):
    cup = Cup(2, 5, 1)
    cup.finish(None, {1: 1, 2: 2})
    hands.go.cup(party_of(hands, Strength.EASY), cup)
    hands.press("ESCAPE")
    assert hands.says("Leave the cup?")


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_one_camera_shows_a_team_however_far_one_runs_ahead(hands, tmp_path, size):
    path = write_board(tmp_path / "tall.json", *[GRASS] * 28)
    hands.go.party_play(party_of(hands, Strength.HARD), load_level(path), None)
    hands.press("SPACE")
    hands.wait(COUNTDOWN)
    gaps = []
    while hands.screen.state == "playing":
        hands.wait(9)
        hands.shell.compose(*size)
        top, foot = hands.screen.attempt.stage.lens.heights
        idler, runner = hands.frame.seated(1), hands.frame.seated(2)
        assert top <= runner.y <= idler.y <= foot - idler.height
        gaps.append(idler.y - runner.y)
    assert max(gaps) >= 300


def test_markers_differ_in_shape_as_well_as_colour(window):
    from game.ui.play.markers import _texture, seat_colour

    outlines = {_texture(seat).image.getchannel("A").tobytes() for seat in (1, 2, 3, 4)}
    assert len(outlines) == len({seat_colour(seat) for seat in (1, 2, 3, 4)}) == 4
