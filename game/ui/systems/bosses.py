"""A boss's entrance, the parts that are blown off it, and its long death.

None of it is in the simulation, so it is the same for any boss: whatever has a health bar.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from game.ecs.events import Event
from game.ecs.units import TICKS_A_SECOND
from game.frame import Frame, Thing
from game.mechanics.assemblies import PART_OF
from game.mechanics.bosses import DEFEAT
from game.mechanics.damage import DESTROY, HEALTH
from game.storage.settings import Settings
from game.ui.drawing.brush import Brush
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Art
from game.ui.systems.combat import covering

# Seconds after a boss's last hit. The sound `defeat` keeps the same times.
BURSTS_AT, GONE_AT = 2.5, 3.4
_BANNER_SECONDS = 2.8
_TUMBLE_SECONDS = 1.3
_SECONDS_BETWEEN_EXPLOSIONS = 0.085
_MOST_WRECKS = 16
_SOOT, _FIRE = (150, 120, 130, 255), (255, 200, 110, 255)


@dataclass(slots=True)
class Wreck:
    thing: Thing
    is_core: bool
    age: float = 0

    @property
    def is_over(self) -> bool:
        return self.age > (GONE_AT if self.is_core else _TUMBLE_SECONDS)


class Bosses:
    """It keeps the game's time, so that it pauses with it, and real time once the game is over."""

    def __init__(self) -> None:
        self._wrecks: list[Wreck] = []
        self._name, self._since_entrance = "", math.inf

    @property
    def is_dying(self) -> bool:
        return any(each.is_core for each in self._wrecks)

    def shake(self, settings: Settings) -> float:
        ages = [each.age for each in self._wrecks if each.is_core and not settings.reduced_motion]
        return max((1.5 if age < BURSTS_AT else 9 * (GONE_AT - age) for age in ages), default=0)

    def observe(self, before: Frame, frame: Frame, events: Sequence[Event]) -> Sequence[Event]:
        """Returns the events, with a `defeat` for each boss whose rules gave it none."""
        if frame.tick != before.tick + 1:
            if frame.tick != before.tick:
                self._wrecks, self._since_entrance = [], math.inf
            return events
        self.advance(1 / TICKS_A_SECOND)
        cores = {each.entity for each in before.gauges if each.name == HEALTH}
        for gauge in frame.gauges:
            if gauge.name == HEALTH and (not cores or not before.tick):
                self._name, self._since_entrance = gauge.text, 0
        if not cores or not (dead := {each.entity: each for each in events if each.cue == DESTROY}):
            return events
        # A part goes with its core, and has no event of its own then.
        parts = {
            each.entity
            for each in before.gauges
            if each.name == PART_OF and (each.entity in dead or each.value in dead)
        }
        fallen = cores & dead.keys()
        self._wrecks += [
            Wreck(thing, thing.id in fallen)
            for thing in before.things
            if thing.id in fallen or thing.id in parts
        ]
        del self._wrecks[:-_MOST_WRECKS]
        announced = {each.entity for each in events if each.cue == DEFEAT}
        return [
            *events,
            *(dead[each]._replace(cue=DEFEAT, points=0) for each in fallen - announced),
        ]

    def advance(self, seconds: float) -> None:
        self._since_entrance += seconds
        for wreck in self._wrecks:
            wreck.age += seconds
        self._wrecks = [each for each in self._wrecks if not each.is_over]

    def draw(self, brush: Brush, art: Art, settings: Settings) -> None:
        for wreck in sorted(self._wrecks, key=lambda each: not each.is_core):
            if not wreck.is_core:
                _draw_tumbling(brush, art, wreck, settings)
                continue
            if wreck.age < BURSTS_AT + 0.1:
                _draw_burning(brush, art, wreck, settings)
            if wreck.age >= BURSTS_AT:
                _draw_bursting(brush, art, wreck, settings)

    def announce(self, brush: Brush, art: Art, settings: Settings, words: bool) -> None:
        """Play goes on meanwhile, so this belongs under everything that matters."""
        if words and self._since_entrance < _BANNER_SECONDS:
            _draw_banner(brush, art, self._name, self._since_entrance, settings)
            brush.canvas.layer(brush.lens.bounds or brush.lens.view)


def _sunk(brush: Brush, wreck: Wreck, settings: Settings) -> tuple[float, float]:
    x, y = wreck.thing.centre
    age = 0 if settings.reduced_motion else min(wreck.age, BURSTS_AT)
    return brush.lens.to_screen(x - 12 * age, y + 5 * age**2)


def _draw_burning(brush: Brush, art: Art, wreck: Wreck, settings: Settings) -> None:
    thing, age, zoom = wreck.thing, wreck.age, brush.lens.zoom
    x, y = _sunk(brush, wreck, settings)
    heat = min(1, age / BURSTS_AT)
    motion = 0 if settings.reduced_motion else heat
    if not settings.reduced_flashing:
        _draw_rays(brush, art, x, y, age, thing.height)
    own = art.state(thing.look.sprite, "wrecked")
    if clip := own or art.clip(thing.look.sprite, thing.look.state):
        at = x + 4 * motion * math.sin(age * 61) * zoom, y + 3 * motion * math.cos(age * 47) * zoom
        pose = clip, 0, *at, thing.look.facing, covering(clip, thing)
        brush.stamp(*pose, WHITE if own else _SOOT, roll=-14 * motion)
        if not settings.reduced_flashing:
            brush.stamp(*pose, faded(_FIRE, heat**5), "silhouette", roll=-14 * motion)
    if explosion := art.clip("explosion"):
        gap = _SECONDS_BETWEEN_EXPLOSIONS * (5 if settings.reduced_flashing else 1)
        for number in range(max(0, math.ceil((age - explosion.seconds) / gap)), int(age / gap) + 1):
            dice = Random(number)
            across, down = (
                dice.uniform(-0.6, 0.6) * side * zoom for side in (thing.width, thing.height)
            )
            index = explosion.frame_at(age - number * gap)
            brush.stamp(explosion, index, x + across, y + down, 0, dice.uniform(0.7, 1.5))


def _draw_rays(brush: Brush, art: Art, x: float, y: float, age: float, size: float) -> None:
    """Light breaks out through one crack after another."""
    if not (ray := art.clip("sunbeam")):
        return
    for number in range(7):
        if (grown := min(1, (age - 0.7 - number * 0.24) * 4)) > 0:
            length, angle = grown * (size + 150) * brush.lens.zoom, number * 137 + age * 6
            along = math.radians(angle)
            centre = Rect(x + math.cos(along) * length / 2, y + math.sin(along) * length / 2, 0, 0)
            brush.fit(ray, centre.centred(length, length / 5), angle, _FIRE)


def _draw_bursting(brush: Brush, art: Art, wreck: Wreck, settings: Settings) -> None:
    since, zoom = wreck.age - BURSTS_AT, brush.lens.zoom
    left = 1 - since / (GONE_AT - BURSTS_AT)
    x, y = _sunk(brush, wreck, settings)
    if blast := art.clip("blast"):
        # The first frame is a flash.
        index = max(blast.frame_at(since), settings.reduced_flashing and len(blast.frames) > 1)
        size = max(1.3, wreck.thing.height / 60)
        brush.stamp(blast, index, x, y, 0, size, faded(WHITE, 4 * left))
    if settings.reduced_motion:
        return
    if ring := art.clip("ring"):
        brush.stamp(ring, 0, x, y, 0, 2 + 11 * since**0.6, faded(_FIRE, 2 * left - 1))
    dice = Random(1)
    for number in range(28):
        if scrap := art.clip("scrap", variant=number):
            reach, angle = dice.uniform(150, 460) * since**0.7 * zoom, number * 2.4
            place = x + reach * math.cos(angle), y + reach * math.sin(angle) + 90 * since**2 * zoom
            spin = dice.uniform(-700, 700) * since
            brush.stamp(
                scrap, 0, *place, 0, dice.uniform(1, 2.2), faded(WHITE, 3 * left), roll=spin
            )


def _draw_tumbling(brush: Brush, art: Art, wreck: Wreck, settings: Settings) -> None:
    """It is thrown back, burnt, so that nobody takes it for a danger."""
    thing, dice = wreck.thing, Random(wreck.thing.id)
    if not (clip := art.clip(thing.look.sprite, thing.look.state)):
        return
    age = 0 if settings.reduced_motion else wreck.age
    dx, dy, spin = dice.uniform(50, 130), dice.uniform(-170, -70), dice.choice((-260, 260))
    x, y = thing.centre
    place = brush.lens.to_screen(x + dx * age, y + dy * age + 210 * age**2)
    tint = faded(_SOOT, 2.5 * (1 - wreck.age / _TUMBLE_SECONDS))
    brush.stamp(clip, 0, *place, thing.look.facing, covering(clip, thing), tint, roll=spin * age)


def _draw_banner(brush: Brush, art: Art, name: str, age: float, settings: Settings) -> None:
    canvas, view = brush.canvas, brush.lens.bounds or brush.lens.view
    unit = min(view.height / 480, view.width / 700)
    shown = min(1, 4 * age, 3 * (_BANNER_SECONDS - age))
    moving = 0 if settings.reduced_motion else 1
    strip = Rect(view.x, view.y + view.height * 0.17, view.width, 92 * unit)
    canvas.fill(strip, faded(BLACK, 0.5 * shown))
    if tape := art.clip("tape"):
        height = tape.height * brush.lens.zoom
        for top, way in ((strip.y - height, 1), (strip.bottom, -1)):
            edge = Rect(view.x, top, view.width, height)
            brush.tile(tape, 0, edge, 70 * age * way * moving, faded(WHITE, shown))
    slide = moving * (1 - shown) ** 2 * view.width / 3 * (1 if age < 1 else -1)
    warning, title = strip._replace(x=strip.x + slide).inset(12, 6 * unit).cut_top(24 * unit)
    canvas.lettering("WARNING", warning, 19 * unit, faded(art.colours["danger"], shown), "centre")
    canvas.lettering(name.upper(), title, 46 * unit, faded(art.colours["text"], shown), "centre")
