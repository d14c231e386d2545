"""Turns presses, which come at any moment, into one action a tick."""

from collections import deque

from game.mechanics.input import Action
from game.ui.input.analogue import ARROWS, SLOWLY

ACTIONS = {
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "fire": Action.FIRE,
    "bomb": Action.SPECIAL,
    "slow": SLOWLY,
}
MOST_QUEUED = 4
# Longer than a slow tap, which must give one hop and no more.
TICKS_BEFORE_REPEAT = 14


class Controls:
    def __init__(self) -> None:
        self._held: dict[str, Action] = {}
        self._taps: deque[Action] = deque()
        self._pressed = Action.NONE
        self._ticks_held = 0
        self.lean = Action.NONE
        """From a stick or the mouse. It takes the place of any arrows that are held."""

    def press(self, key: str, action: Action) -> None:
        self._held[key] = action
        self._pressed |= action
        if action & ARROWS:
            self._ticks_held = 0
            if len(self._taps) < MOST_QUEUED:
                self._taps.append(action)

    def release(self, key: str) -> None:
        if self._held.pop(key, Action.NONE) & ARROWS:
            self._ticks_held = 0

    def clear(self) -> None:
        """Keys that are down do nothing until they are pressed again."""
        self._held.clear()
        self._taps.clear()
        self._pressed = Action.NONE

    def steer(self) -> Action:
        """All that is held, and any tap so short that no tick has seen it."""
        self._taps.clear()
        held = self._take()
        return held & ~ARROWS | self.lean if self.lean else held

    def hop(self, is_ready: bool) -> Action:
        """One direction: the oldest tap that is waiting, or else the newest key held."""
        fire = self._take() & (Action.FIRE | Action.SPECIAL)
        self._ticks_held += 1
        if not is_ready:
            return fire
        if self._taps:
            return fire | self._taps.popleft()
        held = [action for action in self._held.values() if action & ARROWS]
        return fire | held[-1] if held and self._ticks_held > TICKS_BEFORE_REPEAT else fire

    def _take(self) -> Action:
        action, self._pressed = self._pressed, Action.NONE
        for held in self._held.values():
            action |= held
        return action
