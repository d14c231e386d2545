"""The levels that players can meet on."""

from game.ecs.parts import LONGEST_TIME
from game.errors import UserError
from game.levels.level import Level
from game.levels.models.contest import ContestSpec
from game.simulation import Simulation

PACK = "together"
"""The bundled pack of contests."""


def for_players(level: Level, players: int) -> Level:
    """What cannot be won together is played as a contest. Refuses a level with too few seats."""
    try:
        Simulation(level, 0, players).close()
    except ValueError as error:
        raise UserError(f"{level.name}: {error}") from None
    if players == 1 or level.spec.contest or level.spec.is_shared:
        return level
    return level.varied(contest=ContestSpec.model_validate({"seconds": LONGEST_TIME}))
