"""Whatever is done to a level, the reader gives a level or a LevelError."""

import json
import os
import random
from pathlib import Path

import pytest

from game import LevelError, Simulation
from game.games import GAMES
from game.levels.starter import starter_text

TRIALS = 10 * int(os.environ.get("TRICADE_TRIALS", "25"))
SAMPLES = sorted((Path(__file__).parents[1] / "samples/levels/v1").glob("*.json"))
SCRAPS = [
    *"{}[]\",:'\\\n\r\t\0“\ufeff-.0é",
    "/*",
    "//",
    "null",
    "NaN",
    "1e999",
    "\\ud800",
    "\\u0000",
]
ODD_VALUES = [
    *(None, True, False, 0, -1, 2, 1.5, 10**30, 1e308, "", " ", "3", "true", "car", "X.", "\0"),
    *([], [[]], [None], [1, 2], [[1, 2]], [{}], ["fly"], {}, {"": {}}, {"spawn": "log"}),
]
KEYS = [
    *("prefabs", "extends", "endless", "swap", "visitors", "fire", "points", "cycle", "phases"),
    *("image", "player", "medals", "notes", "$schema", "gap", "sped", "typ", "prefab", "Game"),
]


def with_text_changed(draw):
    text = draw.choice(
        [starter_text(GAMES["frogger"]), *(each.read_text("utf-8") for each in SAMPLES)]
    )
    for _ in range(draw.randint(1, 3)):
        start = draw.randrange(len(text))
        text = text[:start] + draw.choice(["", *SCRAPS]) + text[start + draw.choice([0, 1, 9]) :]
    return text


def with_values_changed(draw):
    level = json.loads(draw.choice(SAMPLES).read_bytes())
    level["prefabs"] = dict(draw.sample(sorted(GAMES[level["game"]].prefabs.items()), 3))
    for _ in range(draw.randint(1, 4)):
        level = json.loads(json.dumps(level))
        holder = draw.choice([each for each in containers(level) if each])
        key = draw.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if isinstance(holder, list) or draw.random() < 0.5:
            holder[key] = draw.choice(ODD_VALUES)
        else:
            holder[draw.choice([*KEYS, key[:-1]])] = draw.choice([holder.pop(key), *ODD_VALUES])
    return json.dumps(level, indent=1)


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for each in value.values() if isinstance(value, dict) else value:
            yield from containers(each)


@pytest.mark.parametrize("change", [with_text_changed, with_values_changed])
def test_a_changed_level_is_played_or_refused_at_a_place_in_its_text(change, load):
    refused = 0
    for seed in range(TRIALS):
        text = change(random.Random(seed))
        try:
            Simulation(load(text), seed).step()
        except LevelError as error:
            refused += 1
            check_report(error)
        except Exception as error:
            error.add_note(f"seed {seed}: {text}")
            raise
    assert TRIALS / 2 < refused < TRIALS


def check_report(error):
    assert any(each.severity == "error" for each in error.problems)
    assert all(1 <= each.column <= len(each.source_line) + 1 for each in error.problems)
    assert str(error).encode()
