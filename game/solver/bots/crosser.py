from collections.abc import Iterator
from typing import NamedTuple

from game.sim.action import INTENTS, Action
from game.sim.components.core import Collider, Position, Sprite
from game.sim.components.crossing import Hopper, Rider, Signal
from game.sim.components.motion import Stepper
from game.sim.units import CELL, cell_centre
from game.solver.bots.base import Bot

LOOK_AHEAD = 90
TICKS_BETWEEN_LOOKS = 4
# After this long with no new row, a bot tries its luck to one side.
PATIENCE = 240


class Option(NamedTuple):
    action: Action
    safe_for: int
    x: int


class Crosser(Bot):
    """Looks one hop ahead, and expects everything to keep its speed."""

    _pending = Action.NONE
    _due = 0
    _next_look = 0
    _row_since = (0, 0)

    def choose(self, player: int, position: Position, box: Collider) -> Action:
        tick = self.world.state.tick
        hopper = self.world.get(player, Hopper) or Hopper()
        if any(event.cue in ("hurt", "home") for event in self.world.events):
            self._pending = Action.NONE
        if position.y != self._row_since[0]:
            self._row_since = (position.y, tick)
        if not self._pending and tick >= self._next_look:
            lead = max(self.reflexes.delay, hopper.ready_in - 1)
            self._pending = self._decide(player, position, box, lead, hopper.cooldown)
            self._due = tick + lead + self.slip()
            self._next_look = tick + TICKS_BETWEEN_LOOKS
        if tick < self._due or hopper.ready_in > 1:
            return Action.NONE
        action, self._pending = self._pending, Action.NONE
        return action

    def _decide(self, player: int, at: Position, box: Collider, lead: int, cooldown: int) -> Action:
        rider = self.world.get(player, Rider)
        x = at.x + (self.drift(rider.carrier) * lead if rider and rider.carrier else 0)
        enough = max(self.reflexes.delay, cooldown) + 2 * TICKS_BETWEEN_LOOKS
        options = []
        for action in self._preferences(x, at.y):
            step = INTENTS[action]
            to_x = x + step.dx * CELL
            safe_for = self._safe_for(to_x, at.y + step.dy * CELL, box, lead + 1)
            if safe_for >= enough + (0 if action else lead):
                return action
            options.append(Option(action, safe_for, to_x))
        return max(options, key=lambda option: option.safe_for).action

    def _preferences(self, x: int, y: int) -> Iterator[Action]:
        state = self.world.state
        goals = [at.x for _, (at, box) in self.world.space.in_row(CELL // 2) if box.tag == "goal"]
        aim = min(goals, key=lambda goal: abs(goal - x), default=state.width // 2)
        waited = state.tick - self._row_since[1]
        if waited > PATIENCE:
            aim = state.width * (waited // PATIENCE % 2)
        towards, away = (Action.RIGHT, Action.LEFT) if aim > x else (Action.LEFT, Action.RIGHT)
        above = self.world.space.in_row(y - CELL)
        walled = any(box.tag == "solid" and abs(at.x - x) < CELL for _, (at, box) in above)
        yield Action.UP
        if abs(aim - x) > CELL // 2 or walled:
            yield towards
        yield from (Action.NONE, towards, away, Action.DOWN)

    def _safe_for(self, x: int, y: int, frog: Collider, when: int) -> int:
        """Ticks that a frog would last there, arriving `when` ticks from now."""
        state = self.world.state
        if not (0 < x < state.width and state.top < y < state.top + state.height - 1):
            return -1
        margin = round(self.reflexes.jitter)
        ground, footing, lasts = "", 0, LOOK_AHEAD
        threats = []
        for entity, (at, box) in self.world.space.in_row(y):
            speed, sprite = self.drift(entity), self.world.get(entity, Sprite)
            blur = abs(speed) * margin + (CELL // 2 if self.world.has(entity, Stepper) else 0)
            offset = at.x + speed * when - x
            warned = sprite is not None and sprite.state == "warning"
            if box.tag in ("ground", "water", "pit"):
                ground = ground or box.tag
            elif box.tag == "solid" and abs(offset) < CELL * 3 // 4:
                return -1
            elif (
                box.tag in ("float", "goal")
                and 2 * (abs(offset) + min(blur, CELL // 3)) < box.width
            ):
                ground, footing = "ground", speed
                lasts = min(lasts, 10) if warned else lasts
            elif warned and self.world.has(entity, Signal):
                lasts = min(lasts, 10)
            elif box.tag in ("hazard", "enemy") or (warned and box.tag == "none"):
                threats.append((offset, speed, (box.width + frog.width) // 2 + blur))
        if ground != "ground":
            return 0
        snap = 0 if footing else cell_centre(x // CELL) - x
        if footing:
            lasts = min(lasts, (state.width - x if footing > 0 else x) // abs(footing))
        for offset, speed, reach in threats:
            lasts = min(lasts, _until_contact(offset - snap, speed - footing, reach))
        return lasts


def _until_contact(offset: int, speed: int, reach: int) -> int:
    if abs(offset) <= reach:
        return 0
    return (abs(offset) - reach) // abs(speed) if offset * speed < 0 else LOOK_AHEAD
