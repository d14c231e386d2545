"""Points for each new row reached."""

from dataclasses import dataclass
from typing import Annotated

from game.ecs.components import Lives, Position
from game.ecs.events import Cue
from game.ecs.mechanic import Mechanic, Premises
from game.ecs.parts import Count, part
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import CELL
from game.ecs.world import World
from game.mechanics.damage import Respawn

ADVANCE = Cue("advance")


@part
@dataclass(slots=True)
class Explorer:
    """Scores for each row that it is the first to reach on this crossing."""

    points: Annotated[int, Count("Points a row.")] = 0
    furthest: int = 0
    """Rows above the start."""


@needs(Explorer)
def exploring(world: World) -> None:
    """Score for each new row reached unhurt."""
    for entity, (explorer, start, position, lives) in world.query(
        Explorer, Respawn, Position, Lives
    ):
        rows = (start.y - position.y) // CELL
        if rows > explorer.furthest and not lives.wounds:
            # A pipe passes several at once.
            for _ in range(rows - explorer.furthest):
                world.emit(ADVANCE, entity, points=explorer.points)
            explorer.furthest = rows


EXPLORATION = Mechanic(
    stats=[Stat("rows", "Cross {}", "row", cue=ADVANCE)], premises=Premises(on_player={Explorer})
)
