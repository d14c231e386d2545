"""What is heard of a frame. None of this needs a window."""

import json

import pytest

from game import Action, Simulation, load_level, sounds
from game.ecs.events import Event
from game.frame import capture
from game.games import GAMES, bot_for
from game.playtest.bots import INSTANT
from game.simulation import OpenSimulation
from game.ui.drawing.camera import Lens
from game.ui.drawing.rect import Rect
from game.ui.games import view_of
from game.ui.systems import soundscape
from game.ui.systems.soundscape import Extent, Soundscape

GRASS = {"type": "grass"}


@pytest.fixture
def board(tmp_path):
    def board(*lanes, **more):
        lanes = [{"type": "goal", "pattern": "X"}, *lanes, GRASS]
        facts = {"format": 1, "game": "frogger", "name": "Lawn", "columns": 9, "lanes": lanes}
        (tmp_path / "level.json").write_text(json.dumps(facts | more))
        return Simulation(load_level(tmp_path / "level.json"), 1)

    return board


def view(sim):
    return view_of(sim.level.game).for_level(sim.level)


def around(sim):
    frame = sim.frame()
    return view(sim).soundscape.ambience(frame, Extent.of(frame, None), view(sim).subject(frame))


def heard(sim, events):
    frame = sim.frame()
    return view(sim).soundscape.effects(events, frame, Extent.of(frame, None))


def hop(sim):
    sounded = heard(sim, sim.step(Action.UP))
    for _ in range(8):
        sim.step()
    return [name for name in sounded if name.startswith("hop")]


def test_the_tables_name_only_sounds_that_exist():
    tables = [view_of(game).soundscape for game in GAMES]
    names = {source.ambience for each in tables for source in each.emitters.values()}
    names |= {f"hop-{surface}" for each in tables for surface in each.surfaces.values()}
    assert {"river", "hooves", "hop-wood"} <= names
    assert names <= set(sounds.effects())


@pytest.mark.parametrize(
    ("lane", "sound"),
    [
        (GRASS, "hop-grass"),
        ({"type": "road", "pattern": "."}, "hop-road"),
        ({"type": "rail", "pattern": "."}, "hop-metal"),
        ({"type": "river", "pattern": "X", "speed": 0.1}, "hop-wood"),
        ({"type": "river", "pattern": "X", "speed": 0.1, "spawn": "turtle"}, "hop-shell"),
        ({"type": "river", "pattern": "X" + "." * 200, "speed": 0.1}, "hop"),
    ],
)
def test_a_footstep_is_of_what_it_lands_on(board, lane, sound):
    assert hop(board(lane)) == [sound]


def test_ground_that_the_table_lacks_gives_its_own_name(board):
    assert hop(board(GRASS, prefabs={"grass": {"sprite": "track"}})) == ["hop-track"]


def test_a_river_grows_louder_as_the_frog_nears_it(board):
    sim, levels = board({"type": "river"}, *[GRASS] * 8), []
    for _ in range(8):
        levels.append(around(sim).get("river", (0, 0)))
        hop(sim)
    left = [each[0] for each in levels]
    assert (left[0], left == sorted(left), left[-1] > 0.35) == (0, True, True)
    assert levels[-1][0] == pytest.approx(levels[-1][1])


@pytest.mark.parametrize(("direction", "first_ear"), [("right", 0), ("left", 1)])
def test_a_train_passes_from_one_ear_to_the_other(board, direction, first_ear):
    sim, louder = board({"type": "rail", "direction": direction}, GRASS), []
    while "train" in around(sim):
        sim.step()
    for _ in range(2_000):
        sim.step()
        if levels := around(sim).get("train"):
            louder.append(levels.index(max(levels)))
        elif louder:
            break
    assert (louder[0], louder[-1]) == (first_ear, 1 - first_ear)


def test_the_crowd_swells_towards_the_finish_over_the_hooves():
    sim, cheering = Simulation(load_level("race/classic"), 1), []
    while sim.frame().outcome == "playing":
        sim.step()
        levels = around(sim)
        cheering.append(max(levels.get("cheering", (0, 0))))
        assert 0.3 < max(levels["hooves"]) <= 1
        assert min(levels["crowd"]) > 0.5
    assert cheering == sorted(cheering)
    assert (cheering[0] < 0.1, cheering[-1] > 0.9) == (True, True)


def test_an_effect_is_panned_by_its_place_in_the_view(board):
    frame = board(GRASS).frame()
    # The view shows the field from x = 100 to 200.
    seen = Extent.of(frame, Lens(Rect(50, 0, 200, 180), 2, 2, -150, 0))
    places = {"hit": 100, "fire": 175, "warn": 260, "signal": 400}
    events = [Event(0, cue, 999, x, 45) for cue, x in places.items()]
    assert Soundscape().effects(events, frame, seen) == {"hit": -0.7, "fire": 0.35, "warn": 0.7}


def test_a_sound_plays_once_a_tick_and_the_players_own_comes_first(board):
    sim = board(GRASS)
    frog = sim.frame().id_in()
    events = [Event(0, "hit", 999, 0, 0), Event(0, "hit", frog, 270, 0), Event(0, "lose", frog)]
    assert heard(sim, events) == {"hit": 0.35, "lose": 0}


def test_of_a_rival_horse_only_a_splash_is_heard():
    sim = Simulation(load_level("race/derby"), 1)
    own = sim.frame().id_in()
    events = [Event(0, "stumble", 999), Event(0, "splash", 999), Event(0, "jump", own)]
    assert set(heard(sim, events)) == {"splash", "jump"}


def test_the_boss_theme_plays_while_a_boss_is_alive():
    sim = OpenSimulation(load_level("shooter/04-warden"), 1)
    bot, seen = bot_for(sim, INSTANT, 1), set()
    while sim.playing:
        if sim.step(bot.act()):
            frame = capture(sim.world)
            is_alive = any(thing.kind.startswith("warden") for thing in frame.things)
            seen.add((is_alive, soundscape.tune(frame, "shooter", sim.level.media)))
    sim.close()
    assert seen == {(False, "shooter"), (True, "boss")}
