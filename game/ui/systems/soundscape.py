"""What a game sounds like from where the player is: cues, footsteps, ambience and the boss's tune.

All of it follows from frames and events, through the tables of the game's `Soundscape`.
"""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.ecs.events import Event
from game.ecs.units import CELL_PIXELS
from game.frame import Frame, Thing
from game.levels.media import Media
from game.mechanics.damage import HEALTH
from game.mechanics.deadlines import HURRY
from game.mechanics.hopping import HOP
from game.mechanics.objectives import FINISH, LOSE, WIN
from game.mechanics.scoring import LIFE
from game.sprites import look_and_name
from game.ui.drawing.camera import Lens
from game.ui.systems.panning import pan_gains

if TYPE_CHECKING:
    from game.ui.systems.audio import Audio

T = TypeVar("T")


class Emitter(NamedTuple):
    ambience: str
    level: float  # Of one such thing, from right beside it.
    reach: float  # Cells at which it can no longer be heard.


_UNDERFOOT = {"ground", "float"}
_FOOTING = CELL_PIXELS / 3
# News for the player, which comes from no place.
_CENTRED = {WIN, LOSE, FINISH, LIFE, HURRY}
# The pan at the view's edge. A player may stay there for a whole game, so theirs is less.
_WIDEST_PAN, _PLAYERS_PAN = 0.7, 0.35
_HEARD_OUTSIDE = 4 * CELL_PIXELS
# The ambience outlasts a slow frame, and dies away by itself when the game stops.
_SECONDS_HELD = 0.3


class Extent(NamedTuple):
    """A part of the field: what is on screen, or a thing's box."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, frame: Frame, lens: Lens | None) -> "Extent":
        if not lens:
            return cls(0, 0, frame.width, frame.height)
        view = lens.view
        return cls(*lens.to_field(view.x, view.y), *lens.to_field(view.right, view.bottom))

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def pan(self, x: float) -> float:
        return min(max(2 * (x - self.left) / (self.right - self.left) - 1, -1), 1)

    def distance(self, x: float, y: float) -> float:
        return math.hypot(
            max(self.left - x, x - self.right, 0), max(self.top - y, y - self.bottom, 0)
        )


@dataclass(frozen=True, eq=False)
class Soundscape:
    """Both tables are looked up by a thing's sprite and state, sprite, bare sprite, and tag."""

    emitters: Mapping[str, Emitter] = field(default_factory=dict)
    surfaces: Mapping[str, str] = field(default_factory=dict)
    """What a hop on each sounds like: "wood" plays `hop-wood`."""
    players_only: Collection[str] = ()
    """Cues that are not heard from rivals."""

    def hear(
        self,
        audio: "Audio",
        events: Iterable[Event],
        frame: Frame,
        lens: Lens | None,
        listener: Thing | None = None,
    ) -> None:
        """Call after each tick."""
        seen = Extent.of(frame, lens)
        for name, pan in self.effects(events, frame, seen).items():
            audio.play(name, pan)
        audio.surround(self.ambience(frame, seen, listener), _SECONDS_HELD)

    def effects(self, events: Iterable[Event], frame: Frame, seen: Extent) -> dict[str, float]:
        """Each sound to play, once however many things made it, with its pan."""
        players = {each.id for each in frame.players}
        heard: dict[str, float] = {}
        for event in sorted(events, key=lambda each: each.entity not in players):
            is_players = event.entity in players
            if event.cue in _CENTRED or not event.entity:
                pan = 0.0
            elif is_players:
                pan = _PLAYERS_PAN * seen.pan(event.x)
            elif event.cue in self.players_only or seen.distance(event.x, event.y) > _HEARD_OUTSIDE:
                continue
            else:
                pan = _WIDEST_PAN * seen.pan(event.x)
            is_step = event.cue == HOP and is_players
            detail = self._surface(event, frame) if is_step else event.detail
            heard.setdefault(f"{event.cue}-{detail}" if detail else event.cue, pan)
        return heard

    def ambience(
        self, frame: Frame, seen: Extent, listener: Thing | None = None
    ) -> dict[str, tuple[float, float]]:
        """Each ambience that is within reach, with its level in the left and right ears.

        It is heard from `listener`, or else from the player, or else from the middle of the view.
        """
        if not self.emitters:
            return {}
        listener = listener or frame.seated()
        x, y = listener.centre if listener else seen.centre
        powers: dict[str, list[float]] = defaultdict(lambda: [0, 0])
        for thing in (*frame.things, *frame.scenery):
            emitter = _emitter(self, thing.look.sprite, thing.look.state, thing.look.tag)
            if emitter and abs(thing.y - y) - thing.height < (reach := emitter.reach * CELL_PIXELS):
                box = _box(thing)
                nearness = 1 - box.distance(x, y) / reach
                if nearness > 0:
                    pan = _WIDEST_PAN * (seen.pan(box.left) + seen.pan(box.right)) / 2
                    for ear, gain in enumerate(pan_gains(pan)):
                        powers[emitter.ambience][ear] += (emitter.level * nearness**2 * gain) ** 2
        return {name: _levels(left, right) for name, (left, right) in powers.items()}

    def _surface(self, step: Event, frame: Frame) -> str:
        """A sprite that the table lacks gives its own name, so that a pack can bring `hop-snow`."""
        underfoot = [
            thing.look
            for thing in (*frame.things, *frame.scenery)
            if thing.look.tag in _UNDERFOOT and _box(thing).distance(step.x, step.y) < _FOOTING
        ]
        if not underfoot:
            return ""
        top = max(underfoot, key=lambda look: look.layer)
        return _entry(self.surfaces, top.sprite, top.state, top.tag) or look_and_name(top.sprite)[1]


def tune(frame: Frame, default: str | Path, media: Media) -> str | Path:
    """A boss is whatever has a health bar."""
    if any(gauge.name == HEALTH for gauge in frame.gauges):
        return media.boss_music or "boss"
    return media.music or default


@lru_cache(1_024)
def _emitter(soundscape: Soundscape, sprite: str, state: str, tag: str) -> Emitter | None:
    return _entry(soundscape.emitters, sprite, state, tag)


def _levels(left_power: float, right_power: float) -> tuple[float, float]:
    """However many things there are, the louder ear stays within 1."""
    excess = max(left_power, right_power, 1)
    return math.sqrt(left_power / excess), math.sqrt(right_power / excess)


def _entry(table: Mapping[str, T], sprite: str, state: str, tag: str) -> T | None:
    if state and (in_state := table.get(f"{sprite}.{state}")):
        return in_state
    return table.get(sprite) or table.get(look_and_name(sprite)[1]) or table.get(tag)


def _box(thing: Thing) -> Extent:
    return Extent(thing.x, thing.y, thing.x + thing.width, thing.y + thing.height)
