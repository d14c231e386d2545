"""Replays in each released format. Never record them again: players have files like these."""

import json
from pathlib import Path

import pytest

from game.games import read_replay
from game.replay.replay import Character, Verification, verify
from tests.support.games import causes, cues, play_inputs, start

SAMPLES = Path(__file__).parents[1] / "samples/replays/v1"
ENDS = json.loads((SAMPLES / "ends.json").read_text(encoding="utf-8"))

EVERY_CUE = """
    advance bonus boss bump charge destroy escort finish fire hit home hop hurry hurt jump life lose
    perfect phase placed power shield signal stumble volley warn wave win winded
"""
EVERY_DEATH = {"behind", "edge", "enemy", "hazard", "pit", "shot", "time", "water"}


@pytest.mark.parametrize("name", sorted({*ENDS, *(each.name for each in SAMPLES.glob("*.replay"))}))
def test_a_format_1_replay_plays_tick_for_tick_to_the_same_end(name):
    assert verify(read_replay(SAMPLES / name)) == Verification(**ENDS[name], differs_at=None)


@pytest.mark.parametrize(
    ("name", "players", "is_practice", "end"),
    [
        ("four-frogs", 4, False, ("lost", 60, 286)),
        ("two-ships", 2, False, ("playing", 5, 600)),
        ("derby-practice", 1, True, ("playing", 0, 600)),
    ],
)
def test_a_format_2_replay_keeps_its_seats_and_its_mark(name, players, is_practice, end):
    replay = read_replay(SAMPLES.with_name("v2") / f"{name}.replay")
    assert (replay.players, replay.is_practice, replay.cast) == (players, is_practice, ())
    assert verify(replay) == Verification(*end, differs_at=None)


def test_a_partys_replay_keeps_who_played():
    replay = read_replay(SAMPLES.with_name("v2") / "named-frogs.replay")
    assert replay.cast == (Character("Zoë", ("duck", "saucer")), Character("Frog", ("frog",)))
    assert verify(replay).differs_at is None


def test_between_them_they_have_every_cue_and_every_way_to_die():
    events = []
    for name in ENDS:
        replay = read_replay(SAMPLES / name)
        events += play_inputs(start(replay.level, replay.seed), replay.inputs)
    assert set(cues(events)) >= set(EVERY_CUE.split())
    assert set(causes(events)) >= EVERY_DEATH
