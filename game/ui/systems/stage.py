"""A simulation on show: its rendering, its particles and the camera on it."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.ecs.components import Lives
from game.ecs.events import Event
from game.ecs.units import CELL_PIXELS
from game.frame import Frame, Thing, capture
from game.mechanics.crossing import HOME
from game.mechanics.damage import HURT
from game.mechanics.darkness import LIGHT
from game.mechanics.pipes import PIPE
from game.simulation import OpenSimulation
from game.storage.settings import Settings
from game.ui.drawing.brush import Brush
from game.ui.drawing.camera import Camera, Framing, Lens
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.rect import Rect
from game.ui.drawing.textures import Art
from game.ui.systems.bosses import Bosses
from game.ui.systems.particles import SPRITES, Particles
from game.ui.systems.preloading import preload, sprites_in
from game.ui.systems.rendering import ADORNMENTS, Rendering
from game.ui.systems.signs import draw_signs
from game.ui.systems.staging import Point, Staging

# On a board too tall to see, only this far above and below the view is captured. It is enough
# for the sound that comes from outside.
_CAPTURED = 7 * CELL_PIXELS


class Style(Protocol):
    @property
    def art(self) -> Art: ...
    @property
    def settings(self) -> Settings: ...
    def view_of(self, game: str) -> Staging: ...


class Stage:
    def __init__(self, sim: OpenSimulation, style: Style, framing: Framing | None = None) -> None:
        self.sim = sim
        self.style = style
        self.staging = style.view_of(sim.level.game).for_level(sim.level)
        usual = self.staging.framing_for(sim)
        self.camera = Camera(framing) if framing else self.staging.camera(usual)
        self.rendering = self.staging.rendering(capture(sim.world), sim.level.locate_image)
        self.particles = Particles(self.staging)
        self.bosses = Bosses()
        self.names = [f"Player {seat}" for seat in range(1, sim.players + 1)]
        self.ghost: Rendering | None = None
        self.ghost_strength = 1.0
        self.preloads = False
        """Whether its next drawing first loads all the pictures that play will need."""
        self.part = 1.0
        """How far through the latest tick the picture is."""
        self.lens: Lens | None = None
        """As it was last drawn."""
        self.aim: tuple[float, float] | None = None
        """A place for the camera to look at, in place of what it tracks."""
        self._hold = 0.0
        self._outfits: Sequence[Mapping[str, str]] = ()
        self._tracker = self.staging.tracker_for(self.camera.framing)
        self._fell_at: tuple[float, float] | None = None
        self.recentre()

    @property
    def frame(self) -> Frame:
        return self.rendering.frame

    @property
    def art(self) -> Art:
        return self.style.art.for_level(self.sim.level)

    @property
    def has_fallen(self) -> bool:
        """Whether the player has lost its last life. The frame still holds it, whole."""
        lives = self.sim.world.get(self.frame.id_in(), Lives)
        return self.frame.outcome == "lost" and lives is not None and lives.count <= 0

    def dress(self, outfits: Sequence[Mapping[str, str]]) -> None:
        """For each seat in turn, the sprites to draw in place of its own."""
        self._outfits = outfits if any(outfits) else ()
        self.rendering.frame = self._dressed(self.frame)

    @property
    def is_lively(self) -> bool:
        """Whether anything still moves that the simulation does not move."""
        is_dying = self.bosses.is_dying and self.frame.outcome != "playing"
        return self.particles.is_lively or self.rendering.is_lively or is_dying

    def observe(self, events: Sequence[Event] = ()) -> Sequence[Event]:
        """Call after each tick, and after a seek. Returns the events that should be heard."""
        before = self.frame
        between = None
        if (
            self.sim.tick == before.tick + 1
            and len(before.players) == 1
            and not self.staging.needs_whole_field
        ):
            between = self._captured_heights(events)
        self.rendering.observe(self._dressed(capture(self.sim.world, between)), events)
        self.particles.observe(before, events, self.art, self.style.settings)
        player = self.frame.id_in()
        hurts = [each for each in events if each.cue == HURT and each.entity == player]
        self._hold = 0
        if not self.has_fallen:
            self._fell_at = self.particles.corpse = None
        elif hurts:
            self._fell_at = hurts[-1].x, hurts[-1].y
            self.particles.leave_corpse(hurts[-1], before, self.art)
        return self.bosses.observe(before, self.frame, events)

    @property
    def is_holding(self) -> bool:
        return self._hold > 0

    def hold(self, hurt: Event) -> None:
        """Dwell on a death, while the caller stops the clock."""
        self._hold = self.staging.death_hold
        player = self.frame.seated()
        # One who has been sent back to the start is not shown there yet.
        if player and math.dist(player.centre, (hurt.x, hurt.y)) > player.width:
            self._fell_at = hurt.x, hurt.y

    def look_at(self, aim: tuple[float, float] | None) -> None:
        self.aim = aim
        self.recentre()

    def recentre(self) -> None:
        self.camera.jump(self._focus())

    def update(self, seconds: float, part: float = 1) -> None:
        self.part = part if self.frame.outcome == "playing" else 1
        if self.is_holding:
            self._hold -= seconds
            self._fell_at = self._fell_at if self.is_holding else None
        self.particles.update(seconds)
        self.rendering.update(seconds)
        if self.frame.outcome != "playing":
            self.bosses.advance(seconds)
        self.particles.shake_by(self.bosses.shake(self.style.settings))
        self.camera.follow(self._focus(), seconds)

    def draw(
        self, canvas: Canvas, area: Rect, *, words: bool = True, around: Rect | None = None
    ) -> Lens:
        """The field fits in `area`, and its scenery goes on to fill `around`."""
        lens = self.lens = self.camera.lens(self.frame, area)
        wide = lens.widened(self.frame, around) if around else lens
        dx, dy = self.particles.shake
        self.draw_through(canvas, replace(wide, x=lens.x + dx, y=lens.y + dy), words=words)
        return lens

    def draw_through(self, canvas: Canvas, lens: Lens, *, words: bool) -> None:
        brush, art = Brush(canvas, lens), self.art
        canvas.layer(lens.view)
        if self.preloads:
            self._preload(brush, art)
        hidden = self.frame.id_in() if self._fell_at or self.has_fallen else None
        announce = partial(self.bosses.announce, brush, art, self.style.settings, words)
        self.rendering.draw(brush, art, self.style.settings, self.part, hidden, announce)
        if self.ghost and self.ghost_strength:
            scroll = self.frame.scroll
            self.ghost.draw_ghost(brush, art, self.part, self.ghost_strength, scroll)
        self.bosses.draw(brush, art, self.style.settings)
        self.particles.draw(brush, art, self.frame.scroll, words)
        canvas.layer(lens.bounds or lens.view)
        self.rendering.draw_overhead(brush, art, self.style.settings, self.part, hidden)
        canvas.layer(lens.view)
        if words:
            draw_signs(brush, self.frame)
        canvas.layer()

    def _preload(self, brush: Brush, art: Art) -> None:
        self.preloads = False
        later = self.staging.sprites_to_come(self.sim.level)
        wakes = filter(None, (each.wake for each in self.staging.causes.values()))
        preload(brush, art, [*sprites_in(self.frame), *SPRITES, *ADORNMENTS, *wakes, *later])
        self.particles.preload(brush)
        for size, characters in self.staging.letterings.items():
            brush.canvas.prepare_lettering(characters, size)

    def _dressed(self, frame: Frame) -> Frame:
        if not self._outfits:
            return frame
        things = [self._in_outfit(thing) if thing.seat else thing for thing in frame.things]
        return frame._replace(things=tuple(things))

    def _in_outfit(self, player: Thing) -> Thing:
        sprite = self._outfits[player.seat - 1].get(player.look.sprite, player.look.sprite)
        is_renamed = player.label and len(self.names) > 1
        label = self.names[player.seat - 1] if is_renamed else player.label
        return player._replace(label=label, look=player.look._replace(sprite=sprite))

    def _captured_heights(self, events: Sequence[Event]) -> tuple[float, float] | None:
        if not self.lens or self.camera.framing.height > self.frame.height - 2 * _CAPTURED:
            return None
        top, foot = self.lens.heights
        y = self._focus()[1]
        returned = any(event.cue in (HURT, HOME, PIPE) for event in events)
        lights = [each.value for each in self.frame.gauges if each.name == LIGHT]
        reach = max([_CAPTURED, *lights])
        return None if returned else (min(top, y) - reach, max(foot, y) + reach)

    def _focus(self) -> Point:
        return self.aim or self._tracker.focus(self.frame, self._place)

    def _place(self, thing: Thing) -> Point:
        # The simulation has already sent a fallen player back to the start.
        fell_at = self._fell_at if thing.seat == 1 else None
        return fell_at or self.rendering.place(thing, self.part)
