"""Small stages for the eight-way ship."""

from game.games import level_from_data
from game.simulation import OpenSimulation

# It comes too late to matter, and keeps the wave going until then.
LATECOMER = {"at": 600, "spawn": "dart"}


def stage(*spawns, terrain=None, **keys):
    wave = {"spawns": [*spawns, LATECOMER]} | ({"terrain": terrain} if terrain else {})
    data = {"format": 1, "game": "shooter", "name": "Test", "player": "ship", "waves": [wave]}
    return level_from_data(data | keys, "test")


def begin(*spawns, players=1, **keys):
    return OpenSimulation(stage(*spawns, **keys), 1, players)


def standing(x=60, y=50, **parts):
    """A prefab that is in its place at once, and stays."""
    route = {"points": [{"x": x, "y": y}], "approach": 0.1}
    return {"extends": "turret", "attacks": False, "route": route} | parts
