"""Keys, replays, bots and rival jockeys all say what they want in the same way: an `Intent`."""

from dataclasses import dataclass
from enum import Flag

from game.ecs.world import World


class Action(Flag):
    """What one seat presses on one tick."""

    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    FIRE = 16

    # Each value has one member. Enum's own hash is Python code, and the solver hashes millions.
    __hash__ = object.__hash__


ACTIONS = tuple(map(Action, range((~Action.NONE).value + 1)))
"""Every combination, by its value."""
DIRECTIONS = {
    action: (
        (Action.RIGHT in action) - (Action.LEFT in action),
        (Action.DOWN in action) - (Action.UP in action),
    )
    for action in ACTIONS
}
"""Each action's dx and dy. Opposite directions cancel."""
_FIRING = {action for action in ACTIONS if Action.FIRE in action}


@dataclass(slots=True)
class Intent:
    """What an entity is told to do on this tick."""

    dx: int = 0
    dy: int = 0
    fire: bool = False

    def press(self, action: Action) -> None:
        self.dx, self.dy = DIRECTIONS[action]
        self.fire = action in _FIRING


def releasing(world: World) -> None:
    """Clear every intent, so that a key which did nothing leaves no trace in the state."""
    for _, (intent,) in world.query(Intent):
        intent.dx, intent.dy, intent.fire = 0, 0, False
