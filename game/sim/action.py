"""The one command that players, replays and bots give each tick."""

from enum import Flag
from typing import NamedTuple


class Action(Flag):
    NONE = 0
    UP = 1
    DOWN = 2
    LEFT = 4
    RIGHT = 8
    FIRE = 16

    # Each value has one member. Enum's own hash is Python code, and the solver hashes millions.
    __hash__ = object.__hash__


class Intent(NamedTuple):
    """An action as the systems read it. Opposite directions cancel."""

    dx: int = 0
    dy: int = 0
    fire: bool = False


INTENTS = {
    action: Intent(
        dx=(Action.RIGHT in action) - (Action.LEFT in action),
        dy=(Action.DOWN in action) - (Action.UP in action),
        fire=Action.FIRE in action,
    )
    for action in map(Action, range((~Action.NONE).value + 1))
}
