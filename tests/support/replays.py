"""Recorded games, and their files as plain data to tamper with."""

import gzip
import json
from functools import cache

from game.replay.file import write_replay
from game.replay.timeline import record
from tests.support.games import random_inputs
from tests.support.showcase import showcase


@cache
def recorded(name, ticks=300, seed=3):
    return record(showcase(name), seed, random_inputs(seed, ticks))


def stored(replay, path):
    write_replay(replay, path)
    return json.loads(gzip.decompress(path.read_bytes()))


def store(data, path):
    path.write_bytes(gzip.compress(json.dumps(data).encode()))
    return path
