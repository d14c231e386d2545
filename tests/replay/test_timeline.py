from dataclasses import replace
from random import Random

import pytest

from game import Action
from game.ecs.units import seconds
from game.replay.replay import verify
from game.replay.timeline import REWIND_TICKS, Recorder, Timeline, record
from tests.support.games import cues, frogger, play, play_inputs, random_inputs, road, start
from tests.support.replays import recorded
from tests.support.showcase import NAMES, showcase


@pytest.mark.parametrize("name", NAMES)
def test_seeking_anywhere_in_any_order_equals_playing_through(name):
    replay = recorded(name, 500)
    ticks = [0, 30, 59, 60, 61, 90, 91, replay.ticks, *Random(1).sample(range(replay.ticks), 6)]
    sim, expected = start(replay.level, replay.seed), {}
    for tick in sorted(ticks):
        play_inputs(sim, replay.inputs[sim.frame().tick : tick])
        expected[tick] = sim.frame(), sim.digest()

    timeline = Timeline(replay.level, replay.seed, replay.inputs)
    for tick in ticks + ticks[::-1]:
        timeline.seek(tick)
        assert (timeline.sim.frame(), timeline.sim.digest()) == expected[tick]


def test_a_keyframe_can_be_gone_back_to_on_the_tick_that_it_is_taken():
    timeline = Timeline(frogger(road("X..")), 1, bytes(100))
    timeline.seek(30)
    expected = timeline.sim.digest()
    timeline.seek(0)
    timeline.jump_towards(30)
    assert timeline.sim.digest() == expected


def test_seeking_past_either_end_stops_there():
    timeline = Timeline(frogger(), 1, bytes(100))
    timeline.seek(10**9)
    assert (timeline.sim.tick, timeline.at_end, timeline.advance()) == (100, True, ())
    timeline.seek(-5)
    assert (timeline.sim.tick, timeline.at_end) == (0, False)


def test_once_played_through_a_seek_plays_under_a_second_of_the_game(monkeypatch):
    timeline = Timeline(frogger(columns=3), 1, bytes(seconds(60)))
    timeline.seek(seconds(60))
    steps, step = [], timeline.sim.step
    monkeypatch.setattr(timeline.sim, "step", lambda action: steps.append(step(action)))
    timeline.seek(seconds(49.5) - 1)
    assert (timeline.sim.tick, len(steps)) == (seconds(49.5) - 1, 59)


@pytest.mark.parametrize("name", ["pond", "treadmill", "armada", "derby"])
@pytest.mark.parametrize("back", [1, 70, 130])
def test_rewinding_and_playing_on_records_only_what_was_kept(name, back):
    # The frog keeps off the road, so that no game ends early.
    before, after = (bytes(key & ~Action.UP.value for key in random_inputs(n, 200)) for n in (1, 2))
    before = bytes([Action.UP.value]) + before
    recorder = Recorder(showcase(name), 1)
    play_inputs(recorder, before)
    recorder.rewind(back)
    play_inputs(recorder, after)
    # This goes back to a keyframe that the abandoned game had too.
    recorder.rewind(5)
    kept = record(showcase(name), 1, before[:-back] + after[:-5])
    assert recorder.replay() == replace(kept, is_practice=True)


def test_a_lost_game_can_be_wound_back_and_won():
    recorder = Recorder(frogger(road("...X...."), lives=1), 1)
    assert "lose" in cues(play(recorder, 20, Action.UP))
    assert recorder.replay().ticks == 1
    recorder.rewind(1)
    play(recorder, 70)
    play(recorder, 20, Action.UP)
    result = verify(recorder.replay())
    assert (result.outcome, result.differs_at) == ("won", None)


def test_a_minute_can_be_wound_back_and_older_keyframes_are_let_go():
    recorder = Recorder(frogger(columns=3), 1)
    play(recorder, seconds(100))
    for _ in range(50):
        recorder.rewind(seconds(2))
    assert seconds(38) <= recorder.sim.tick <= seconds(100) - REWIND_TICKS
    assert verify(recorder.replay()).differs_at is None
