"""Levels that between them use every mechanic."""

from functools import cache

from game import load_level
from tests.support.games import GRASS, column, derby, frogger, homes, river, road, shooter, wave

GUNSLINGER = {
    "gunslinger": {"extends": "frog", "weapon": {"shot": "shot", "cooldown": 0.25, "speed": 20}},
    "crate": {"extends": "bush", "lives": 2, "bounty": 7},
}


def _pond():
    return frogger(
        river("XXXX.", "left", 1.5, swap={"spawn": "crocodile", "every": 2}),
        river("XXXXX.", carry={"spawn": "snake", "every": 2}),
        river("XXX.", "left", spawn="diving_turtle"),
        river("XXX.", carry={"spawn": "friend", "every": 1}),
        {"type": "grass", "pattern": "X..", "spawn": "rock"},
        {"type": "rail", "gap": [30, 40]},
        {"type": "road", "spawn": "truck", "gap": [4, 7]},
        goal=homes(".X..", visitors=["fly", "lurker"], visit_every=3),
        columns=9,
        time_limit=12,
        lives=9,
    )


def _treadmill():
    lanes = [{"type": "rail"}, GRASS, river("XXXX."), GRASS, {"type": "road", "gap": [4, 8]}]
    return frogger(*lanes, goal=None, columns=9, lives=9, endless={"creep": 1.5, "ramp": 2})


def _gunslinger():
    wall = {"type": "grass", "spawn": "crate", "pattern": "X"}
    return frogger(road("X....."), wall, motion="step", player="gunslinger", prefabs=GUNSLINGER)


def _armada(**keys):
    flying = {"speed": 2, "flight_time": 1}
    return shooter(
        wave(
            column("diver", 3, path="swoop", drop="spread", **flying),
            column("gunner", 1, points=[[110, 90], [60, 50]], drop="ally", **flying),
            column("splitter", 2, drop="shield", speed=1),
            column("splitter", 1, speed=1),
            charge_every=1.5,
        ),
        {"bonus": True, "columns": [{"spawn": "drone", "count": 3, "drop": "rapid"}]},
        wave(column("sprayer", speed=3, drop="life"), column("burster", speed=3)),
        wave(column("warden", lives=12, speed=1)),
        width=16,
        height=7,
        lives=9,
        extra_life_every=100,
        **keys,
    )


_BUILDERS = {
    "classic-frogger": lambda: load_level("frogger/classic"),
    "classic-shooter": lambda: load_level("shooter/classic"),
    "classic-race": lambda: load_level("race/classic"),
    "pond": _pond,
    "treadmill": _treadmill,
    "gunslinger": _gunslinger,
    "armada": _armada,
    "endless-armada": lambda: _armada(endless={"ramp": 20}),
    "derby": lambda: derby(10, 40, length=2000, hurdles=[400, 900, 1400]),
}
NAMES = tuple(_BUILDERS)


@cache
def showcase(name):
    return _BUILDERS[name]()
