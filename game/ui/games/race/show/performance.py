"""A show as time passes: its clock, its camera, its commentary and its noise."""

from collections.abc import Iterator

from game.draw.lineup import Lineup
from game.ecs.events import Cue, Event
from game.ecs.units import TICKS_A_SECOND, seconds
from game.games import load_level
from game.games.race.choreography import (
    COMEBACK,
    FADE,
    FINAL,
    NAMED,
    OVERTAKE,
    REGROUP,
    RUN_IN,
    SURGE,
    columns_for,
)
from game.games.race.show import Show
from game.mechanics.galloping import STUMBLE
from game.ui.drawing.camera import Point
from game.ui.games.race.show.camera import Camera, Shot, close_up, framing
from game.ui.games.race.show.commentary import ALL_WIN, CLOSE, LEAD, PLACED, Commentary
from game.ui.play.timestep import FixedTimestep

SLOW_MOTION = 0.17
MOVE_TICKS = seconds(1.6)
"""How long a surge or a stumble shows."""
_SLOW_TICKS, _SLOWING_TICKS = 28, 22
_CLEAR_LEAD = 12
_SOUNDS: dict[str, str] = {SURGE: "jump", COMEBACK: "power", STUMBLE: "stumble", FINAL: "round"}


class Performance:
    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.show = Show(lineup, load_level("race/classic"))
        self.commentary = Commentary(self.show.seed)
        self.commentary.say("And they're off!", 0)
        self.faded: dict[int, int] = {}
        """The tick on which each dropped out."""
        self.placed: dict[int, int] = {}
        """The rank, from 0, of each that dropped out with a prize, as the final has no room."""
        self.moves: dict[int, Event] = {}
        """Each runner's latest."""
        self.extras = {entity for entity, each in self.show.runners.items() if not each.name}
        self.is_named = not self.extras
        self.is_final = self.is_run_in = False
        self.columns = columns_for(len(lineup.order))
        self.leader = 0
        self.stride = 0.0
        """Seconds of gallop, which slow motion stretches less than it does the race."""
        self._timestep = FixedTimestep()
        self._before = self._now = self.show.noses()
        self._paces = (0.0, 0.0)
        self.shot = self._framing()
        """Of everyone who is still running."""
        self.camera = Camera(self.shot)

    @property
    def time(self) -> float:
        """In ticks, and between them."""
        return max(0, self.show.tick - 1 + self._part)

    @property
    def progress(self) -> float:
        return self.time / self.show.ticks

    @property
    def speed(self) -> float:
        if len(self.lineup.order) == 1:
            return 1
        spare = (self.show.ticks - self.time - _SLOW_TICKS) / _SLOWING_TICKS
        return SLOW_MOTION + (1 - SLOW_MOTION) * min(max(spare, 0), 1)

    @property
    def pace(self) -> float:
        before, now = self._paces
        return before + (now - before) * self._part

    @property
    def running(self) -> int:
        """How many people are left. An extra stands for many; early dropouts stand for the most."""
        extras = len(self.extras - self.faded.keys())
        unseen = len(self.lineup.field) - len(self.lineup.order)
        stood_for = extras + round(
            (unseen - len(self.extras)) * (extras / len(self.extras or [0])) ** 3
        )
        return len(self.show.runners) - len(self.faded) - extras + stood_for

    @property
    def excitement(self) -> float:
        """From 0 to 1. It builds to the line, and leaps at each move."""
        ages = map(self.age, self.moves.values())
        leap = max(0, 1 - min(ages, default=MOVE_TICKS) / MOVE_TICKS)
        return min(1, 0.1 + 0.9 * self.progress**2 + 0.35 * leap)

    def age(self, event: Event) -> float:
        """In ticks. The picture trails the world, so it may not have reached the latest event."""
        return max(0, self.time - event.tick)

    def noses(self) -> dict[int, Point]:
        part, before = self._part, self._before
        return {
            each: (x + (x - before[each][0]) * (part - 1), y + (y - before[each][1]) * (part - 1))
            for each, (x, y) in self._now.items()
        }

    def order(self) -> list[int]:
        """Those still running, from the front."""
        return sorted(self._now.keys() - self.faded.keys(), key=self._now.__getitem__, reverse=True)

    def prospects(self) -> dict[int, int]:
        """The rank, from 0, of each that is in the prizes now. The last stretch shows none."""
        ahead = self.order()[: self.lineup.winners] if self.leader else []
        return self.placed | {each: rank for rank, each in enumerate(ahead)}

    def update(self, elapsed: float, is_calm: bool = False) -> set[str]:
        """Returns the sounds that are due. If it is calm, the camera makes no sudden moves."""
        speed = self.speed
        sounds = {s for _ in range(self._timestep.ticks_in(elapsed, speed)) for s in self._tick()}
        self.stride += 0 if self.show.is_over else elapsed * max(speed, 0.45)
        self.shot = target = self._framing()
        latest = max(self.moves.values(), default=None)
        is_news = latest and latest.cue == STUMBLE and self.age(latest) < MOVE_TICKS
        if latest and is_news and not (is_calm or self.is_run_in):
            x, y = self._now[latest.entity]
            target = close_up(target, (x - self._paces[1], y))
        self.camera.follow(target, elapsed)
        return sounds

    def skip_to(self, ticks_left: int) -> None:
        while self.show.tick < self.show.ticks - ticks_left:
            list(self._tick())
        self.shot = self._framing()
        self.camera = Camera(self.shot)
        self.stride = self.show.tick / TICKS_A_SECOND

    @property
    def _part(self) -> float:
        return 1 if self.show.is_over else self._timestep.part

    def _tick(self) -> Iterator[str]:
        show = self.show
        if show.is_over:
            return
        events = show.step()
        self._before, self._now = self._now, show.noses()
        self._paces = self._paces[1], show.pace
        for event in events:
            self._note(event)
            # A small field is a final from the start, and nobody is out in the home straight.
            if show.tick > seconds(1) and not (event.cue == FADE and self.is_final):
                self._tell(event.cue, event.entity)
                yield from [_SOUNDS[event.cue]] if event.cue in _SOUNDS else []
        if self.is_final:
            self._watch_the_lead()

    def _note(self, event: Event) -> None:
        if event.cue == FADE:
            self.faded[event.entity] = event.tick
            winners = self.lineup.order[: self.lineup.winners]
            if (name := self.show.runners[event.entity].name) in winners:
                self.placed[event.entity] = winners.index(name)
        elif event.cue in (SURGE, OVERTAKE, STUMBLE, COMEBACK):
            self.moves[event.entity] = event
        elif event.cue == REGROUP:
            self.columns = columns_for(self.running)
        self.is_named |= event.cue == NAMED
        self.is_final |= event.cue == FINAL
        self.is_run_in |= event.cue == RUN_IN

    def _watch_the_lead(self) -> None:
        order, left = self.order(), self.show.ticks - self.show.tick
        first, rival = order[0], self.leader if self.leader in self._now else order[-1]
        lead = self._now[first][0] - self._now[rival][0]
        if left < _SLOW_TICKS + _SLOWING_TICKS:
            self.leader = 0 if left else first
        elif left == _SLOW_TICKS + _SLOWING_TICKS and len(self._now) > 1:
            self._tell(CLOSE)
        elif lead >= _CLEAR_LEAD and self.show.tick > seconds(1.5):
            self.leader = first
            if len(self._now) > 1:
                self._tell(LEAD)

    def _tell(self, cue: Cue, entity: int = 0) -> None:
        runners = self.show.runners
        who = runners[entity].name if entity in runners else ""
        order = [runners[each].name for each in self.order()]
        if cue == REGROUP and self.columns == 1:
            return
        if cue == FADE and entity in self.placed:
            cue = PLACED
        if cue in (REGROUP, FINAL, RUN_IN) and 1 < len(order) <= self.lineup.winners:
            cue = ALL_WIN
        self.commentary.tell(cue, self.show.tick, who, order)

    def _framing(self) -> Shot:
        noses = (self._now[each] for each in self.order())
        is_crowd = self.columns > (1 if self.show.tick else 3)
        return framing([(x - self._paces[1], y) for x, y in noses], is_crowd)
