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
    SPECIAL = 32
    # With these a stick or a mouse still fits in a byte a tick: see `ui/input/analogue.py`.
    HALF_X = 64
    HALF_Y = 128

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
_BUTTONS = {
    action: tuple(
        button in action for button in (Action.FIRE, Action.SPECIAL, Action.HALF_X, Action.HALF_Y)
    )
    for action in ACTIONS
}


@dataclass(slots=True)
class Intent:
    """What an entity is told to do on this tick."""

    dx: int = 0
    dy: int = 0
    fire: bool = False
    special: bool = False
    half_x: bool = False
    """Go left or right at half speed."""
    half_y: bool = False

    def press(self, action: Action) -> None:
        self.dx, self.dy = DIRECTIONS[action]
        self.fire, self.special, self.half_x, self.half_y = _BUTTONS[action]

    def release(self) -> None:
        self.dx = self.dy = 0
        self.fire = self.special = self.half_x = self.half_y = False


def releasing(world: World) -> None:
    """Clear every intent, so that a key which did nothing leaves no trace in the state."""
    for _, (intent,) in world.query(Intent):
        intent.release()
