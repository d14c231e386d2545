"""How many entities a picture of a level may cost. A prefab that fires itself soon has 20,000."""

from game.simulation import OpenSimulation

CROWD = 600


def population(sim: OpenSimulation) -> int:
    return len(sim.world.kinds)
