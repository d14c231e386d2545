"""What a game sounds like from where the player is: cues, footsteps, ambience and the boss's tune.

All of it follows from frames and events, through the tables here.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from game.ecs.events import Event
from game.ecs.units import CELL_PIXELS
from game.frame import Frame, Thing
from game.levels.media import Media
from game.mechanics.crossing import HURRY
from game.mechanics.damage import HEALTH
from game.mechanics.following import BOXED
from game.mechanics.galloping import JUMP, STUMBLE, WINDED
from game.mechanics.hopping import HOP
from game.mechanics.lane_changes import NO_ROOM, SWERVE
from game.mechanics.mud import SQUELCH
from game.mechanics.objectives import FINISH, LOSE, WIN
from game.mechanics.scoring import LIFE
from game.mechanics.slipstream import TUCK_IN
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


# Both tables are looked up by a thing's sprite and state, sprite, sprite without look, and tag.
EMITTERS = {
    "road": Emitter("traffic", 0.3, 6),
    "car": Emitter("traffic", 0.5, 4),
    "racer": Emitter("traffic", 0.6, 4),
    "truck": Emitter("traffic", 0.7, 5),
    "train": Emitter("train", 1, 9),
    "tram": Emitter("train", 0.7, 7),
    "belt": Emitter("machines", 0.6, 4),
    "marsh/grass": Emitter("crickets", 0.8, 5),
    "winter/grass": Emitter("wind", 0.8, 6),
    "factory/grass": Emitter("machines", 0.7, 6),
    "night-city/grass": Emitter("rain", 0.8, 8),
    "water": Emitter("river", 0.7, 6),
    "grass": Emitter("meadow", 0.8, 5),
    "runner": Emitter("hooves", 0.7, 14),
    "stand": Emitter("crowd", 0.9, 80),
    "stand.sands": Emitter("river", 0.7, 80),
    "stand.moor": Emitter("wind", 1, 80),
    "stand.downs": Emitter("meadow", 1, 80),
    "finish": Emitter("cheering", 1, 24),
}
SURFACES = {
    "grass": "grass",
    "road": "road",
    "rail": "metal",
    "turtle": "shell",
    "crocodile": "shell",
    "float": "wood",
    "lily": "leaf",
    "floe": "snow",
    "belt": "rubber",
    "marsh/grass": "mud",
    "marsh/road": "mud",
    "winter/grass": "snow",
    "factory/grass": "metal",
    "night-city/grass": "road",
}

_UNDERFOOT = {"ground", "float"}
_PLAYERS_ONLY = {JUMP, STUMBLE, WINDED, SWERVE, NO_ROOM, BOXED, TUCK_IN, SQUELCH}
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


def hear(
    audio: "Audio",
    events: Iterable[Event],
    frame: Frame,
    lens: Lens | None,
    listener: Thing | None = None,
) -> None:
    """Call after each tick."""
    seen = Extent.of(frame, lens)
    for name, pan in effects(events, frame, seen).items():
        audio.play(name, pan)
    audio.surround(ambience(frame, seen, listener), _SECONDS_HELD)


def tune(frame: Frame, default: str | Path, media: Media) -> str | Path:
    """A boss is whatever has a health bar."""
    if any(gauge.name == HEALTH for gauge in frame.gauges):
        return media.boss_music or "boss"
    return media.music or default


def effects(events: Iterable[Event], frame: Frame, seen: Extent) -> dict[str, float]:
    """Each sound to play, once however many things made it, with its pan."""
    players = {each.id for each in frame.players}
    heard: dict[str, float] = {}
    for event in sorted(events, key=lambda each: each.entity not in players):
        is_players = event.entity in players
        if event.cue in _CENTRED or not event.entity:
            pan = 0.0
        elif is_players:
            pan = _PLAYERS_PAN * seen.pan(event.x)
        elif event.cue in _PLAYERS_ONLY or seen.distance(event.x, event.y) > _HEARD_OUTSIDE:
            continue
        else:
            pan = _WIDEST_PAN * seen.pan(event.x)
        detail = _surface(event, frame) if event.cue == HOP and is_players else event.detail
        heard.setdefault(f"{event.cue}-{detail}" if detail else event.cue, pan)
    return heard


def ambience(
    frame: Frame, seen: Extent, listener: Thing | None = None
) -> dict[str, tuple[float, float]]:
    """Each ambience that is within reach, with its level in the left and right ears.

    It is heard from `listener`, or else from the player, or else from the middle of the view.
    """
    listener = listener or frame.seated()
    x, y = listener.centre if listener else seen.centre
    powers: dict[str, list[float]] = defaultdict(lambda: [0, 0])
    for thing in (*frame.things, *frame.scenery):
        emitter = _emitter(thing.look.sprite, thing.look.state, thing.look.tag)
        if emitter and abs(thing.y - y) - thing.height < (reach := emitter.reach * CELL_PIXELS):
            box = _box(thing)
            nearness = 1 - box.distance(x, y) / reach
            if nearness > 0:
                pan = _WIDEST_PAN * (seen.pan(box.left) + seen.pan(box.right)) / 2
                for ear, gain in enumerate(pan_gains(pan)):
                    powers[emitter.ambience][ear] += (emitter.level * nearness**2 * gain) ** 2
    return {name: _levels(left, right) for name, (left, right) in powers.items()}


@lru_cache(1_024)
def _emitter(sprite: str, state: str, tag: str) -> Emitter | None:
    return _entry(EMITTERS, sprite, state, tag)


def _levels(left_power: float, right_power: float) -> tuple[float, float]:
    """However many things there are, the louder ear stays within 1."""
    excess = max(left_power, right_power, 1)
    return math.sqrt(left_power / excess), math.sqrt(right_power / excess)


def _surface(step: Event, frame: Frame) -> str:
    """A sprite that the table lacks gives its own name, so that a pack can bring `hop-snow`."""
    underfoot = [
        thing.look
        for thing in (*frame.things, *frame.scenery)
        if thing.look.tag in _UNDERFOOT and _box(thing).distance(step.x, step.y) < CELL_PIXELS / 3
    ]
    if not underfoot:
        return ""
    top = max(underfoot, key=lambda look: look.layer)
    return _entry(SURFACES, top.sprite, top.state, top.tag) or look_and_name(top.sprite)[1]


def _entry(table: Mapping[str, T], sprite: str, state: str, tag: str) -> T | None:
    if state and (in_state := table.get(f"{sprite}.{state}")):
        return in_state
    return table.get(sprite) or table.get(look_and_name(sprite)[1]) or table.get(tag)


def _box(thing: Thing) -> Extent:
    return Extent(thing.x, thing.y, thing.x + thing.width, thing.y + thing.height)
