"""How many entities a picture of a level may cost. A prefab that fires itself soon has 20,000."""

from game.simulation import OpenSimulation

CROWD = 600
"""More than this appearing in a preview is taken for a runaway."""
SWARM = 3_000
"""With more than this, a tick takes several frames' time."""


def population(sim: OpenSimulation) -> int:
    return len(sim.world.kinds)
