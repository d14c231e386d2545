"""Every released level plays as it did when it was released.

The sample holds, for each, the solver's best game and two of random keys. Never record it again.
"""

import json
from pathlib import Path

import pytest

from game import load_level
from tests.support.traces import trace

RELEASED = json.loads((Path(__file__).parent / "samples/play/released.json").read_bytes())


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_level_plays_as_it_did(name):
    level = load_level(name)
    games = RELEASED[name]["games"]
    assert [trace(level, each["seed"], each["inputs"]) for each in games] == [
        each["trace"] for each in games
    ]


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_level_keeps_the_fingerprint_that_its_scores_are_filed_under(name):
    assert load_level(name).content == RELEASED[name]["content"]
