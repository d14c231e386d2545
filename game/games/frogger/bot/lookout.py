"""Judging a place to hop to, on the guess that everything keeps its speed."""

from dataclasses import dataclass

from game.ecs.components import NO_TAG, Collider, Position, Sprite
from game.ecs.mechanic import Mechanics
from game.ecs.space import Body
from game.ecs.units import CELL, cell_centre
from game.ecs.world import World
from game.games.frogger.bot import ideas
from game.mechanics.belts import Conveyor, step_on
from game.mechanics.chasing import Chaser
from game.mechanics.collision import SOLID
from game.mechanics.cycles import Cycle
from game.mechanics.damage import hurt
from game.mechanics.darkness import TOO_DARK_TO_SEE, Dark, Light
from game.mechanics.goals import arrive
from game.mechanics.hazards import threats
from game.mechanics.lilies import Sinker, Sinking
from game.mechanics.locks import Keyring, Lock
from game.mechanics.looks import WARNING
from game.mechanics.movement import Stepper
from game.mechanics.players import PLAYER
from game.mechanics.riding import ride
from game.mechanics.signals import Signal
from game.playtest.bots import drift

LOOK_AHEAD = 90
# Ticks that a sinking turtle, or a track whose signal shows, is trusted for.
AFTER_A_WARNING = 10
IMPOSSIBLE = -1
_MOST_REMEMBERED = 5_000


class Habits:
    """What does not change about an entity. Asking the world each time would be slow."""

    def __init__(self, world: World, entity: int, ignores: str) -> None:
        belt, cycle = world.get(entity, Conveyor), world.get(entity, Cycle)
        self.speed = drift(world, entity)
        self.belt_speed = belt.speed if belt and ignores != ideas.BELTS else 0
        self.is_jumpy = world.has(entity, Stepper)
        self.is_signal = world.has(entity, Signal)
        self.is_lit = world.has(entity, Light) and ignores != ideas.HEADLIGHTS
        self.is_dark = (world.get(entity, Dark) or Dark(0)).percent > TOO_DARK_TO_SEE
        self.sinker = None if ignores == ideas.LILIES else world.get(entity, Sinker)
        self.cycle = cycle
        self.has_a_beat = bool(cycle and cycle.repeat and not self.speed) and any(
            step.tag in threats(world.the(Mechanics)) for step in (cycle.phases if cycle else ())
        )


class Eyes:
    """What the contact table does to a player who lands on each tag, and what has been seen."""

    def __init__(self, world: World, ignores: str) -> None:
        self.world, self.ignores = world, ignores
        mechanics = world.the(Mechanics)
        underfoot = [row for row in mechanics.rows[PLAYER].values() if row.underfoot]
        self.ranks = {row.touches: rank for rank, row in enumerate(underfoot)}
        self.floats, self.goals, self.belts, self.deadly = (
            mechanics.tags_causing(each, PLAYER) for each in (ride, arrive, step_on, hurt)
        )
        self.threats = threats(mechanics)
        self._habits: dict[int, Habits] = {}

    def habits(self, entity: int) -> Habits:
        if entity not in self._habits:
            if len(self._habits) > _MOST_REMEMBERED:
                self._habits.clear()
            self._habits[entity] = Habits(self.world, entity, self.ignores)
        return self._habits[entity]

    def current(self, y: int) -> int:
        """How fast a frog in that row expects to be carried."""
        for entity, (_, box) in self.world.space.in_row(y):
            habits = self.habits(entity)
            if speed := habits.speed * (box.tag in self.floats) or habits.belt_speed:
                return speed
        return 0


@dataclass(frozen=True)
class Lookout:
    eyes: Eyes
    frog: int
    at: Position
    box: Collider
    carried: int
    """The frog's own drift until it hops."""
    doubt: int
    """Ticks by which its timing may be out."""

    def safe_for(self, x: int, y: int, when: int) -> int:
        """Ticks that the frog would last there, if it landed that many ticks from now."""
        eyes, state = self.eyes, self.eyes.world.state
        if not (0 < x < state.width and state.top < y < state.top + state.height - 1):
            return IMPOSSIBLE
        row = [(body, self._offset(body, x, when)) for body in self._visible(y)]
        if any(box.tag == SOLID and self._blocks(each, box, dx) for (each, (_, box)), dx in row):
            return IMPOSSIBLE
        under = [
            (eyes.ranks[body[1][1].tag], abs(dx), body)
            for body, dx in row
            if self._is_under(body, dx)
        ]
        if not under:
            return 0
        footing, (_, box) = min(under, key=lambda each: each[:2])[2]
        if box.tag in eyes.deadly:
            return 0
        habits, shift = eyes.habits(footing), 0
        flow = habits.belt_speed if box.tag in eyes.belts else habits.speed
        if box.tag not in eyes.floats and box.tag not in eyes.belts:
            shift = cell_centre(x // CELL) - x
        return min(
            self._until_it_sinks(footing, when),
            self._until_the_edge(x, flow),
            self._until_caught(y, when),
            *(self._until_hit(body, dx - shift, flow, when) for body, dx in row),
        )

    def _visible(self, y: int) -> list[Body]:
        world, habits = self.eyes.world, self.eyes.habits
        row = world.space.in_row(y)
        if not any(habits(entity).is_dark for entity, _ in row[:1]):
            return list(row)
        glow = (world.get(self.frog, Light) or Light()).radius
        return [
            body
            for body in row
            if habits(body[0]).is_lit
            or 2 * (abs(body[1][0].x - self.at.x) - glow) < body[1][1].width
        ]

    def _blocks(self, entity: int, box: Collider, offset: int) -> bool:
        if 2 * abs(offset) > box.width + self.box.width:
            return False
        return not (self.eyes.world.has(entity, Lock) and self.eyes.world.has(self.frog, Keyring))

    def _is_under(self, body: Body, offset: int) -> bool:
        """What is narrow and moving must be well under it."""
        entity, (_, box) = body
        if box.tag not in self.eyes.ranks:
            return False
        is_narrow = box.tag in self.eyes.floats or box.tag in self.eyes.goals
        margin = min(self._blur(entity), CELL // 3) if is_narrow else 0
        return 2 * (abs(offset) + margin) < box.width

    def _until_it_sinks(self, footing: int, when: int) -> int:
        habits = self.eyes.habits(footing)
        if sinker := habits.sinker:
            state = self.eyes.world.get(footing, Sinking)
            is_back = not state or state.afloat_for + sinker.under < when - self.doubt
            return sinker.holds if is_back or not state else max(0, state.afloat_for - when)
        return AFTER_A_WARNING if habits.cycle and self._warns(footing) else LOOK_AHEAD

    def _until_the_edge(self, x: int, flow: int) -> int:
        room = self.eyes.world.state.width - x if flow > 0 else x
        return min(LOOK_AHEAD, room // abs(flow)) if flow else LOOK_AHEAD

    def _until_caught(self, y: int, when: int) -> int:
        if self.eyes.ignores != ideas.CHASER:
            for _, (chaser,) in self.eyes.world.query(Chaser):
                return max(0, (chaser.front - y) * 100 // max(1, chaser.speed * chaser.pace) - when)
        return LOOK_AHEAD

    def _until_hit(self, body: Body, offset: int, flow: int, when: int) -> int:
        entity, (_, box) = body
        habits, threats = self.eyes.habits(entity), self.eyes.threats
        if habits.is_signal:
            return AFTER_A_WARNING if self._warns(entity) else LOOK_AHEAD
        keeps_time = habits.has_a_beat and self.eyes.ignores != ideas.PRESSES
        is_coming = habits.cycle and not habits.has_a_beat and box.tag == NO_TAG
        if not (keeps_time or box.tag in threats or (is_coming and self._warns(entity))):
            return LOOK_AHEAD
        speed = habits.speed - flow
        # Landing on a float settles the frog on its nearest cell.
        reach = (box.width + self.box.width) // 2 + self._blur(entity) + (CELL // 4 if flow else 0)
        if abs(offset) <= reach:
            arrives = 0
        else:
            arrives = (abs(offset) - reach) // abs(speed) if offset * speed < 0 else LOOK_AHEAD
        if keeps_time and habits.cycle and arrives < LOOK_AHEAD:
            sooner = arrives - self.doubt
            wait = habits.cycle.until(threats, when + sooner)
            has_left = speed and (sooner + wait - arrives) * abs(speed) > 2 * reach
            return LOOK_AHEAD if has_left else max(arrives, sooner + wait)
        return arrives

    def _offset(self, body: Body, x: int, when: int) -> int:
        entity, (place, _) = body
        return place.x + self.eyes.habits(entity).speed * when - x

    def _blur(self, entity: int) -> int:
        habits = self.eyes.habits(entity)
        return abs(habits.speed - self.carried) * self.doubt + (CELL // 2 if habits.is_jumpy else 0)

    def _warns(self, entity: int) -> bool:
        sprite = self.eyes.world.get(entity, Sprite)
        return sprite is not None and sprite.state == WARNING
