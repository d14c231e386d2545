"""What `check` says of a legend and of what it places."""

import json

import pytest

from game import LevelError
from tests.support.games import GOAL, GRASS, homes, road
from tests.support.parts import LEGEND, grass, pond

COINS = [{"goal": "coins"}]


def text(*lanes, goal=GOAL, last=GRASS, **keys):
    facts = {"format": 1, "game": "frogger", "name": "Test", "columns": 7, "legend": LEGEND}
    return json.dumps(facts | {"lanes": [*([goal] if goal else []), *lanes, last]} | keys)


@pytest.mark.parametrize(
    ("level", "words", "points_at"),
    [
        (text(grass("..@")), "only red pipe", '@"'),
        (text(grass("@.@.@#")), "3 red pipes", "@#"),
        (text(grass(".G.kG")), "more gates than keys: 2 gates but 1 key", "G.k"),
        (text(grass("..1")), "no red gate or bridge", '1"'),
        (text(pond("..=")), "no red switch", '="'),
        (text(grass("..K")), "did you mean `k`", 'K"'),
        (text(grass(". #")), "a space is not a cell", " #"),
        (text(grass(".......c")), "off the board", 'c"'),
        (text(last=grass("...#")), "the frog starts in column 3", '#"'),
        (text(pond("S")), "must be `grass`", '"river'),
        (text(grass("SSSSS")), "more starts than", 'S"'),
        (text(grass("F"), goal=None, endless={}), "starts again on plain grass", 'F"'),
        (text(stars=COINS), "only 0 coins", "{"),
        (text(road("X.", spawn="coin"), stars=COINS), "needs a `target`", "{"),
        (text(rounds={}), '"homes": true', '"rounds'),
        (text(legend={"ab": "rock"}), "one visible character", "{"),
        (text(legend={".": "rock"}), "always an empty cell", "{"),
        (text(legend={"g": "rock", "G": "gaet"}), "did you mean `gate`", '"gaet'),
        (
            text(GRASS | {"later": [{"round": 2, **grass("@")}]}, goal=homes("X"), rounds={}),
            "only red pipe",
            '@"',
        ),
    ],
)
def test_what_makes_no_sense_is_one_error_at_its_own_character(load, level, words, points_at):
    with pytest.raises(LevelError) as caught:
        load(level)
    (problem,) = caught.value.problems
    assert words in problem.message
    assert level[problem.column - 1 :].startswith(points_at)


@pytest.mark.parametrize(
    ("lane", "words"),
    [
        (grass("k"), "no gate for this key"),
        (grass("?"), "says nothing"),
        (GRASS | {"text": "Hello"}, "without a `sign`"),
        (road("X...") | {"place": "F"}, "would be in the traffic"),
    ],
)
def test_what_is_merely_idle_is_a_warning(load, lane, words):
    (warning,) = load(text(lane)).warnings
    assert words in warning.message


@pytest.mark.parametrize(
    "level",
    [
        text(grass("G.s"), legend={"G": "gate", "s": "switch"}),
        text(grass("G"), {"type": "river", "carry": {"spawn": "key"}}),
        text(grass("e\u0301-_"), legend={"\u00e9": "rock", "-": "bush", "_": "coin"}),
    ],
    ids=["a switch for the gate", "keys that keep coming", "symbols that keys would confuse"],
)
def test_these_make_sense(load, level):
    assert load(level).warnings == ()
