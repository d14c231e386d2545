"""A level that passes its checks never crashes the game.

Levels are drawn from the schema, so a new field or component is tried without a change here.
Set TRICADE_TRIALS for a longer run.
"""

import os
import random

import pytest

from game import LevelError, Simulation
from game.levels.models import GAMES
from game.levels.prefabs import bundled_for
from game.levels.reader import level_from_data
from game.levels.schema import schema_at
from game.replay.file import read_replay, write_replay
from game.replay.replay import ACTIONS, verify
from game.replay.timeline import record

TRIALS = int(os.environ.get("TRICADE_TRIALS", "25"))
TICKS = 240
# A prefab may fire copies of itself. Such games are cut short, to keep the test quick.
CROWD = 400
OWN = ["a", "b", "c"]
LIKELY = {
    "frogger": ["car", "truck", "log", "turtle", "crocodile", "fly", "snake", "friend"],
    "shooter": ["scout", "splitter", "gunner", "hive", "ally", "spread", "bullet"],
    "race": ["horse", "hurdle", "finish"],
}


class Designer:
    """Writes any value that the schema allows, leaning to small numbers and to the extremes."""

    def __init__(self, game, seed):
        self.game = game
        self.random = random.Random(seed)

    def level(self):
        level = self.value(()) | {"format": 1, "game": self.game}
        changed = self.random.sample(sorted(bundled_for(self.game)), 2)
        level["prefabs"] = {name: self.value(("prefabs", name)) for name in [*OWN, *changed]}
        for name in OWN:
            level["prefabs"][name].setdefault("extends", self.random.choice(LIKELY[self.game]))
        if self.game == "frogger":
            middle = [lane for lane in level["lanes"] if lane["type"] != "goal"]
            goal = [] if "endless" in level else [self.value(("lanes", 0)) | {"type": "goal"}]
            level["lanes"] = [*goal, *middle, {"type": "road"}, {"type": "grass"}]
        return level

    def value(self, path):
        schema, draw = schema_at(self.game, path), self.random
        kind = schema.get("type")
        if "enum" in schema:
            return draw.choice(schema["enum"])
        if kind in ("integer", "number"):
            return self.number(schema)
        if kind == "boolean":
            return draw.random() < 0.5
        if "prefixItems" in schema:
            return sorted(self.value((*path, 0)) for _ in range(2))
        if kind == "array":
            return [self.value((*path, 0)) for _ in range(draw.randint(1, 4))]
        return self.members(schema, path) if kind == "object" else self.text(schema)

    def members(self, schema, path):
        keys = schema.get("properties", {})
        share = min(0.4, 4 / (len(keys) or 1))
        may_remove = path[:1] == ("prefabs",)
        return {
            key: None if may_remove and self.random.random() < 0.1 else self.value((*path, key))
            for key in keys
            if key in schema.get("required", ()) or self.random.random() < share
        }

    def number(self, schema):
        least, most = schema.get("minimum", 0.01), schema["maximum"]
        small = self.random.uniform(max(least, -8), min(most, max(least, 0) + 8))
        number = self.random.choices([least, most, small], [2, 1, 7])[0]
        return round(number) if schema["type"] == "integer" else number

    def text(self, schema):
        if schema.get("x-prefab"):
            pool = self.random.choice([OWN, OWN, LIKELY[self.game], list(bundled_for(self.game))])
            return self.random.choice(pool)
        return "".join(self.random.choices("X.", k=self.random.randint(1, 7)))


def passing_level(data):
    """Take out whatever the checks refuse, until they pass or nothing more can go."""
    for _ in range(12):
        try:
            return level_from_data(data, "generated")
        except LevelError as error:
            remove(data, next(each.path for each in error.problems if each.severity == "error"))
    return None


def remove(data, path):
    holder, key = None, None
    for part in path:
        if isinstance(data, dict) and part not in data:
            break
        holder, key, data = data, part, data[part]
    if holder is not None and key in ("count", "spawn") and "count" in holder:
        holder.update(count=1, spawn="scout")
    elif holder is not None:
        del holder[key]


def play(level, seed, replay_file):
    draw, inputs = random.Random(seed), bytearray()
    with Simulation(level, seed) as sim:
        start = sim.snapshot()
        while len(inputs) < TICKS and len((frame := sim.frame()).things) < CROWD:
            if frame.outcome != "playing":
                break
            for action in [draw.randrange(len(ACTIONS))] * draw.randint(1, 6):
                inputs.append(action)
                sim.step(ACTIONS[action])
        end = sim.digest()
        sim.restore(start)
        for action in inputs:
            sim.step(ACTIONS[action])
        assert sim.digest() == end
    write_replay(record(level, seed, bytes(inputs)), replay_file)
    assert verify(read_replay(replay_file)).differs_at is None
    return len(inputs)


@pytest.mark.parametrize("game", GAMES)
def test_a_level_that_passes_its_checks_plays_restores_and_replays(game, tmp_path):
    ticks = 0
    for seed in range(TRIALS):
        if level := passing_level(Designer(game, seed).level()):
            try:
                ticks += play(level, seed, tmp_path / "game.replay")
            except Exception as error:
                error.add_note(f"seed {seed}: {level.data}")
                raise
    # Otherwise the levels are nearly all refused, or over at once, and prove little.
    assert ticks > TRIALS * TICKS / 4
