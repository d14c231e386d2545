"""What is left in the picture when a run is over."""

import pytest

from game import load_level
from game.games import level_from_data
from game.mechanics.input import Action
from game.replay.timeline import record
from tests.levels.drafts import frogger, race, scouts, shooter
from tests.support.boards import GRASS, write_board


@pytest.fixture
def drawn(hands, monkeypatch):
    """The places, in the field, at which a sprite in some state is drawn."""
    from game.ui.drawing.brush import Brush

    stamps, stamp = [], Brush.stamp

    def noting(brush, clip, frame, x, y, facing=0, size=1, tint=(255,) * 4, finish="plain", **more):
        stamps.append((clip.spec, finish, tuple(map(round, brush.lens.to_field(x, y)))))
        stamp(brush, clip, frame, x, y, facing, size, tint, finish, **more)

    def drawn(name, finish="plain"):
        stamps.clear()
        hands.words()
        wanted = hands.shell.art.clip(name).spec
        return [place for spec, how, place in stamps if (spec, how) == (wanted, finish)]

    monkeypatch.setattr(Brush, "stamp", noting)
    return drawn


def test_the_last_corpse_lies_alone_until_the_game_is_wound_back(hands, drawn):
    road = {"type": "road", "pattern": "XXXXXXXXXXXX.", "speed": 0.1, "spawn": "car"}
    hands.go.play(level_from_data(frogger(road, lives=1), "road"))
    assert drawn("frog") == [(195, 75)]
    hands.press("UP")
    hands.play_out()
    hands.wait(200)
    assert (drawn("frog"), drawn("frog.squashed")) == ([], [(195, 45)])
    assert hands.frame.seated().centre == (195, 75)
    hands.window.press(hands.shell.bindings.keys["rewind"])
    hands.wait(50)
    assert (drawn("frog"), drawn("frog.squashed")) == ([(195, 75)], [])


def test_a_destroyed_ship_is_gone(hands, drawn):
    duel = shooter(scouts(), lives=1)
    duel["waves"][0]["charge_every"] = 1
    hands.go.play(level_from_data(duel, "duel"))
    ship = hands.frame.seated().look.sprite
    assert len(drawn(ship)) == 1
    hands.press("ENTER")
    hands.play_out()
    assert (hands.frame.outcome, drawn(ship)) == ("lost", [])


def test_a_horse_that_loses_a_derby_is_still_there(hands):
    hands.go.play(level_from_data(race({"player": True}, {"skill": 100}, length=300), "derby"))
    hands.press("ENTER")
    hands.play_out()
    assert hands.frame.outcome == "lost"
    assert not hands.screen.attempt.stage.has_fallen


def test_a_ghost_fades_when_its_run_ends_and_is_back_after_a_rewind(hands, drawn, tmp_path):
    level = load_level(write_board(tmp_path / "lawn.json", GRASS, GRASS))
    best = record(level, 1, bytes(40) + bytes([Action.UP.value]) * 100)
    assert best.outcome == "won"
    hands.keep(best)
    hands.go.play(level)
    hands.press("ENTER")
    hands.wait(20)
    assert len(drawn("frog", "silhouette")) == 1
    hands.wait(best.ticks + 20)
    assert drawn("frog", "silhouette") == []
    hands.screen.attempt.rewind(best.ticks + 20)
    assert len(drawn("frog", "silhouette")) == 1
