import subprocess
import sys
from pathlib import Path

import pytest

import game
from game import Action, LevelError, Simulation, load_level
from tests.support.games import (
    GRASS,
    column,
    frog_cell,
    frogger,
    play,
    play_inputs,
    race,
    random_inputs,
    road,
    shooter,
    start,
    the,
    wave,
)

ROOT = Path(__file__).parents[1]


def test_four_names_are_public():
    assert dir(game) == ["Action", "LevelError", "Simulation", "load_level"]
    with pytest.raises(AttributeError, match="World"):
        _ = game.World


def test_the_documented_example_runs():
    with Simulation(load_level("frogger/classic"), seed=7) as sim:
        events = sim.step(Action.LEFT)
        frame, saved, digest = sim.frame(), sim.snapshot(), sim.digest()
        sim.step()
        assert sim.digest() != digest
        sim.restore(saved)
        assert (sim.frame(), sim.digest()) == (frame, digest)
    assert [(event.tick, event.cue) for event in events] == [(1, "hop")]
    assert isinstance(digest, str)


def test_a_level_loads_from_a_path_as_it_does_by_name():
    path = ROOT / "resources/levels/race/classic.json"
    sources = ("race/classic", path, str(path))
    assert len({start(load_level(each)).digest() for each in sources}) == 1


def test_a_level_error_says_what_check_prints(tmp_path):
    path = tmp_path / "bad.json"
    path.write_text('{"format": 1, "game": "race", "name": "Bad", "horses": []}')
    with pytest.raises(LevelError, match="horses") as raised:
        load_level(path)
    command = [sys.executable, "-m", "game", "check", str(path)]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert str(raised.value) in checked.stdout + checked.stderr


def test_actions_are_flags_that_combine():
    assert list(Action.__members__) == [
        "NONE",
        "UP",
        "DOWN",
        "LEFT",
        "RIGHT",
        "FIRE",
        "SPECIAL",
        "HALF_X",
        "HALF_Y",
    ]
    sim = start(load_level("shooter/classic"))
    before = the(sim, "hero").y
    assert [event.cue for event in sim.step(Action.UP | Action.FIRE)] == ["fire"]
    assert the(sim, "hero").y < before


def test_opposite_directions_cancel():
    assert start(frogger(GRASS)).step(Action.UP | Action.DOWN | Action.LEFT | Action.RIGHT) == ()


def test_a_direction_is_ignored_and_not_queued_while_the_frog_is_not_ready():
    sim = start(frogger(GRASS))
    sim.step(Action.LEFT)
    assert play(sim, 7, Action.UP) + play(sim, 20) == []
    assert frog_cell(sim) == (2, 2)


@pytest.mark.parametrize(
    ("name", "lives", "leaders", "kinds"),
    [
        ("frogger", 3, (), {"frog", "car", "truck"}),
        ("shooter", 3, (), {"hero", "scout", "brute"}),
        ("race", 0, (1, 2, 3, 4, 5, 6), {"horse", "finish"}),
    ],
)
def test_the_first_frame_of_a_classic(name, lives, leaders, kinds):
    frame = start(load_level(f"{name}/classic")).frame()
    assert (frame.tick, frame.outcome, frame.score, frame.winners) == (0, "playing", 0, ())
    assert (frame.lives, frame.leaders) == (lives, leaders)
    assert {thing.kind for thing in frame.things} == kinds


def test_a_thing_gives_its_hit_box_in_pixels_from_the_top_left():
    frog = the(start(frogger(GRASS)), "frog")
    assert (frog.x, frog.y, frog.width, frog.height) == (96, 66, 18, 18)
    assert (frog.lives, frog.label) == (3, "")


def test_a_frame_cannot_be_changed_and_does_not_change():
    sim = start(load_level("frogger/classic"))
    frame = sim.frame()
    seen = repr(frame)
    play(sim, 60, Action.UP)
    assert repr(frame) == seen
    # Only what is immutable all the way down has a hash.
    assert hash(frame) != hash(sim.frame())
    with pytest.raises(AttributeError):
        frame.things[0].x = 0


def test_ids_are_stable_and_never_used_again():
    sim = start(load_level("shooter/classic"))
    kinds, gone, present = {}, set(), set()
    for _ in range(300):
        sim.step(Action.FIRE)
        now = {thing.id: thing.kind for thing in sim.frame().things}
        assert all(kinds.setdefault(each, kind) == kind for each, kind in now.items())
        assert not gone & now.keys()
        gone, present = gone | (present - now.keys()), set(now)
    assert len(gone) > 10


def test_without_a_seed_a_fresh_one_is_drawn_that_gives_the_game_again():
    level = load_level("frogger/classic")
    sims = [Simulation(level) for _ in range(4)]
    assert len({sim.seed for sim in sims}) > 1
    assert Simulation(level, sims[0].seed).digest() == sims[0].digest()


@pytest.mark.parametrize(
    ("level", "outcome"),
    [
        (frogger(road("X........")), "won"),
        (frogger(road("X")), "lost"),
        (shooter(wave(column(count=9), charge_every=0.1), lives=1), "lost"),
        (race(length=10), "finished"),
    ],
)
def test_once_a_game_has_ended_nothing_moves_or_scores(level, outcome):
    sim = start(level)
    play(sim, 30, Action.UP)
    play(sim, 300)
    frame, digest = sim.frame(), sim.digest()
    assert frame.outcome == outcome
    assert play_inputs(sim, random_inputs(1, 100)) == []
    assert (sim.frame(), sim.digest()) == (frame, digest)


@pytest.mark.parametrize("use", ["step", "frame", "snapshot", "digest"])
def test_a_closed_simulation_says_so(use):
    with start(race()) as sim:
        sim.step()
    sim.close()
    with pytest.raises(ValueError, match="closed"):
        getattr(sim, use)()
