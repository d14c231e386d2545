"""Draws a frame. It goes by what each thing says of its looks, never by which game it is in."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.ecs.events import Cue, Event
from game.ecs.mechanic import Gauge
from game.ecs.units import CELL_PIXELS, TICKS_A_SECOND
from game.frame import Frame, Thing
from game.mechanics.assemblies import PART_OF
from game.mechanics.bombs import BLAST, BOMB
from game.mechanics.bosses import TRUCE
from game.mechanics.bullets import FLAK
from game.mechanics.charging import WARN
from game.mechanics.damage import GRACE, HEALTH, HIT, SHIELDED
from game.mechanics.darkness import DARK
from game.mechanics.escorts import PASSENGER
from game.mechanics.galloping import AIRBORNE
from game.mechanics.grazing import HIT_BOX
from game.mechanics.hopping import HOP
from game.mechanics.patterns import AIMING
from game.sprites import look_and_name
from game.storage.settings import Settings
from game.ui.drawing.brush import Brush
from game.ui.drawing.camera import Lens, Point
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.skin import Colour
from game.ui.drawing.textures import Art, Clip
from game.ui.systems import combat
from game.ui.systems.gliding import Gliding
from game.ui.systems.ground import Ground, draw_grounds, draw_tiles, shuffled
from game.ui.systems.joins import JOINED, joined_states
from game.ui.systems.lighting import Lighting
from game.ui.systems.parallax import draw_sky, is_sky
from game.ui.systems.surround import grounds_beyond, shade, within
from game.ui.systems.terrain import Terrain
from game.ui.systems.weather import draw_weather

FLASH_TICKS = 6
ALERT_TICKS = 40
JUMP_HEIGHT = 20
_SHADOW = faded(BLACK, 0.3)
_SHADOW_OFFSET = (1.5, 2.5)
# Pictures overhang their boxes, so things this far outside the view are still drawn.
OVERHANG = 60
ADORNMENTS = _ALERT, _BUBBLE, _HIT_BOX = "alert", "bubble", "hitbox"
"""Sprites that it draws on other things."""


class Rendering:
    def __init__(self, frame: Frame, locate: Callable[[str], Path]) -> None:
        self.most_drawn = math.inf
        """For previews: with more things than this in view, an even sample of them is drawn."""
        self._locate = locate
        self._gliding = Gliding()
        self._terrain = Terrain()
        self._bombed_at: dict[int, tuple[float, float]] = {}
        self._cues: dict[int, dict[Cue, int]] = {}
        """By entity, when it last had each cue. It is forgotten after a second with none."""
        self.observe(frame, ())

    def observe(self, frame: Frame, events: Sequence[Event]) -> None:
        self.frame = frame
        self._gauges: dict[int, dict[str, Gauge]] = {}
        for gauge in frame.gauges:
            self._gauges.setdefault(gauge.entity, {})[gauge.name] = gauge
        self._is_dark = any(gauge.name == DARK for gauge in frame.gauges)
        self._gliding.observe(frame, events)
        self._bombed_at |= {each.entity: (each.x, each.y) for each in events if each.cue == BOMB}
        recent = range(frame.tick - TICKS_A_SECOND, frame.tick + 1)
        self._cues = {each: had for each, had in self._cues.items() if max(had.values()) in recent}
        for event in events:
            self._cues.setdefault(event.entity, {})[event.cue] = event.tick

    @property
    def is_lively(self) -> bool:
        """Whether it has motion of its own to finish, which `update` moves on."""
        return False

    def update(self, seconds: float) -> None: ...

    def variant(self, thing: Thing) -> int:
        """Which of its sprite's pictures it has."""
        return shuffled(thing.id)

    def place(self, thing: Thing, part: float) -> tuple[float, float]:
        """The centre that a thing is drawn at."""
        dx, dy = self._gliding.offset(thing.id, part)
        return thing.x + thing.width / 2 + dx, thing.y + thing.height / 2 + dy

    def draw(
        self,
        brush: Brush,
        art: Art,
        settings: Settings,
        part: float,
        hidden: int | None = None,
        on_ground: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_ground` draws whatever goes over the ground and under all else."""
        frame, lens = self.frame, brush.lens
        time = (frame.tick - 1 + part) / TICKS_A_SECOND
        shown = self._shown(lens, hidden)
        near = (*frame.scenery, *frame.things) if self._is_dark else ()
        lighting = Lighting(near, lens.heights, self._gauges, partial(self.place, part=part), art)
        grounds = self._grounds(
            [each for each in shown if not each.look.layer], art, lighting, time, part
        )
        self._draw_grounds(brush, settings, grounds, time)
        walls = self._terrain.draw(brush, art, frame, partial(self.place, part=part))
        shade(brush, art)
        lighting.shine(brush)
        on_ground()

        arts = {each.thing.look.lane: each.art for each in grounds if each.thing.look.lane}
        drawn = {*walls, *(each.thing.id for each in grounds)}
        joined = joined_states(
            each
            for each in shown
            if each.look.lane and JOINED in arts.get(each.look.lane, art).states(each.look.sprite)
        )
        for thing in shown:
            if thing.id in drawn:
                continue
            own = arts.get(thing.look.lane, art)
            clip, seconds = self._clip(own, thing, time, joined.get(thing.id, ""))
            if settings.reduced_flashing and thing.look.state == "warning":
                seconds = 0
            tint = WHITE if clip and clip.spec.lit else lighting.on(thing)
            if clip is None:
                brush.canvas.fill(
                    lens.rect(thing.x, thing.y, thing.width, thing.height), art.colours["danger"], 4
                )
            elif clip.spec.fit == "tile":
                y = thing.y + self._gliding.offset(thing.id, part)[1]
                still = settings.reduced_motion and not thing.look.drift
                draw_tiles(brush, frame, Ground(thing, clip, own, y, tint), 0 if still else time)
            else:
                self._draw_thing(
                    brush, art, settings, thing, clip, clip.frame_at(seconds), part, tint
                )
        if lens.bounds:
            brush.canvas.layer(lens.view)
        if not settings.reduced_motion:
            draw_weather(brush, grounds, time, frame.scroll)

    def draw_overhead(
        self, brush: Brush, art: Art, settings: Settings, part: float, hidden: int | None = None
    ) -> None:
        """What the player must see whatever else is going on: bullets, and their own hit box."""
        things, place = self.frame.things, partial(self.place, part=part)
        ships = [(each, self._gauges.get(each.id, {})) for each in things if each.seat]
        for ship, gauges in ships:
            if BLAST in gauges and self.frame.outcome == "playing":
                origin = self._bombed_at.get(ship.id, ship.centre)
                combat.draw_bomb(brush, art, origin, gauges[BLAST], part, settings)
        time = self.frame.tick / TICKS_A_SECOND
        combat.draw_bullets(brush, art, filter(_is_bullet, things), place, time)
        for ship, gauges in ships:
            if HIT_BOX in gauges and ship.id != hidden:
                self._adorn(brush, art.clip(_HIT_BOX), *brush.lens.to_screen(*place(ship)))

    def draw_ghost(
        self, brush: Brush, art: Art, part: float, strength: float, scroll: float
    ) -> None:
        """The player alone, faintly, over a field that has scrolled that far."""
        if not (player := self.frame.seated()):
            return
        clip, seconds = self._clip(art, player, self.frame.tick / TICKS_A_SECOND)
        if clip:
            x, y = self._on_screen(brush.lens, player, clip, part)
            y += (self.frame.scroll - scroll) * brush.lens.zoom
            tint = faded(WHITE, 0.45 * strength)
            brush.stamp(
                clip, clip.frame_at(seconds), x, y, player.look.facing, 1, tint, "silhouette"
            )

    def _shown(self, lens: Lens, hidden: int | None) -> list[Thing]:
        """What is in view, in the order that it is drawn."""
        frame = self.frame
        top, foot = lens.heights
        left, right = (lens.to_field(x, 0)[0] for x in (lens.view.x, lens.view.right))
        # They would hang in the air while a boss breaks up.
        spent = ("bullet", "shot") if frame.outcome == "won" else ()
        shown = [
            thing
            for thing in (*frame.scenery, *frame.things)
            if top - OVERHANG - thing.height < thing.y < foot + OVERHANG
            and left - OVERHANG - thing.width < thing.x < right + OVERHANG
            and thing.id != hidden
            and not _is_bullet(thing)
            and thing.look.tag not in spent
        ]
        if len(shown) > self.most_drawn:
            every = math.ceil(len(shown) / self.most_drawn)
            ground = {thing.id for thing in frame.scenery if not thing.look.layer}
            shown = [each for n, each in enumerate(shown) if n % every == 0 or each.id in ground]
        if lens.bounds:
            shown += list(grounds_beyond(frame, shown, top, foot))
        # Within a layer, a thing overlaps those in the lanes behind it.
        shown.sort(
            key=lambda thing: (thing.look.layer, thing.y + thing.height if thing.look.lane else 0)
        )
        return shown

    def _grounds(
        self, lowest: list[Thing], art: Art, lighting: Lighting, time: float, part: float
    ) -> list[Ground]:
        grounds = []
        for thing in lowest:
            clip = self._clip(art, thing, time)[0]
            # Centred on a lane, a picture would grow to its width and cover the lanes beside it.
            tiled = ("tile", "centre") if thing.look.lane else ("tile",)
            if clip and clip.spec.fit in tiled and thing.width >= self.frame.width:
                y = thing.y + self._gliding.offset(thing.id, part)[1]
                own = art.look(look_and_name(thing.look.sprite)[0])
                grounds.append(
                    Ground(
                        thing,
                        clip,
                        own,
                        y,
                        WHITE if clip.spec.lit else lighting.on_ground(within(self.frame, thing)),
                    )
                )
        return grounds

    def _draw_grounds(
        self, brush: Brush, settings: Settings, grounds: list[Ground], time: float
    ) -> None:
        # One sky fills the view, so its copies beyond the field are not drawn.
        if sky := next(filter(is_sky, grounds), None):
            draw_sky(brush, sky, 0 if settings.reduced_motion else time)
        grounds = [each for each in grounds if not is_sky(each)]
        draw_grounds(brush, self.frame, grounds, time)

    def _clip(
        self, art: Art, thing: Thing, time: float, joined: str = ""
    ) -> tuple[Clip | None, float]:
        look = thing.look
        if look.portrait:
            path = self._locate(look.portrait.file)
            if art.is_ground(look.sprite):
                clip = art.ground(path, look.portrait.flip, thing.height)
            else:
                clip = art.portrait(path, look.portrait, thing.width, thing.height * 1.25)
            if clip:
                return clip, time
        variant = self.variant(thing)
        hop = thing.id in self._cues and self._cues[thing.id].get(HOP)
        if hop and (clip := art.clip(look.sprite, "hop", variant)):
            seconds = time - (hop - 1) / TICKS_A_SECOND
            if seconds < clip.seconds and not clip.spec.loop:
                return clip, seconds
        state = look.state or joined or ("stand" if self.frame.tick == 0 else "")
        if look.lane and thing.width <= CELL_PIXELS and "cell" in art.states(look.sprite):
            state = "cell"
        clip = art.clip(look.sprite, state, variant)
        in_step = clip is None or clip.spec.fit == "tile"
        return clip, time if in_step else time + thing.id * 0.37

    def _on_screen(self, lens: Lens, thing: Thing, clip: Clip | None, part: float) -> Point:
        """The centre of its picture."""
        return lens.to_screen(*self.place(thing, part))

    def _enlargement(self, lens: Lens, thing: Thing) -> float:
        return 1

    def _draw_thing(
        self,
        brush: Brush,
        art: Art,
        settings: Settings,
        thing: Thing,
        clip: Clip,
        index: int,
        part: float,
        tint: Colour,
    ) -> None:
        zoom, facing, gauges = brush.lens.zoom, thing.look.facing, self._gauges.get(thing.id, {})
        x, y = self._on_screen(brush.lens, thing, clip, part)
        hop = math.sin(math.pi * self._gliding.hop_progress(thing.id, part))
        jump = gauges[AIRBORNE].fraction if AIRBORNE in gauges else 0
        lift = 3 * hop + JUMP_HEIGHT * 4 * jump * (1 - jump)
        put: Callable[..., None]
        if clip.spec.fit == "stretch":
            is_upright = not thing.look.lane and thing.height > thing.width
            put = partial(brush.stretch, is_upright=is_upright)
            size = thing.height if is_upright else thing.width
        else:
            grown = 1 if thing.look.portrait else combat.covering(clip, thing)
            put, size = brush.stamp, grown * (1 + 0.15 * hop) * self._enlargement(brush.lens, thing)

        # Blinking says that it was hit, which is the wrong thing to say of a victor.
        if GRACE in gauges and self.frame.outcome == "playing" and not self.frame.gauge(TRUCE):
            tint = faded(
                tint,
                0.55 if settings.reduced_flashing else 0.3 + 0.6 * (self.frame.tick // 10 % 2),
            )
        if clip.spec.shadow:
            put(
                clip,
                index,
                x + _SHADOW_OFFSET[0] * zoom,
                y + _SHADOW_OFFSET[1] * zoom,
                facing,
                size,
                _SHADOW,
                "shadow",
            )
        y -= lift * zoom
        put(clip, index, x, y, facing, size, tint)
        if thing.id in self._cues:
            if (age := self._age(thing, HIT)) < FLASH_TICKS and not settings.reduced_flashing:
                # A boss is hit many times a second, and so large a flash would be a strobe.
                glare = (0.8 - age / 10) * min(1, CELL_PIXELS / thing.height)
                glare *= 0.4 if PART_OF in gauges or HEALTH in gauges else 1
                put(clip, 0, x, y, facing, size, faded(WHITE, glare), "silhouette")
            if self._age(thing, WARN) < ALERT_TICKS:
                left = x - (thing.width / 2 + 12) * zoom
                self._adorn(brush, art.clip(_ALERT), left, y, is_still=settings.reduced_flashing)
        if gauges:
            self._draw_status(brush, art, settings, thing, x, y)

    def _draw_status(
        self, brush: Brush, art: Art, settings: Settings, thing: Thing, x: float, y: float
    ) -> None:
        facing, gauges = thing.look.facing, self._gauges[thing.id]
        if AIMING in gauges:
            combat.draw_aim(brush, art, thing, x, y, gauges[AIMING], settings)
        if PASSENGER in gauges:
            self._adorn(brush, art.clip(gauges[PASSENGER].text), x, y, facing, 0.6)
        if SHIELDED in gauges:
            self._adorn(brush, art.clip(_BUBBLE), x, y)

    def _adorn(
        self,
        brush: Brush,
        clip: Clip | None,
        x: float,
        y: float,
        facing: float = 0,
        size: float = 1,
        is_still: bool = False,
    ) -> None:
        if clip:
            index = 0 if is_still else clip.frame_at(self.frame.tick / TICKS_A_SECOND)
            brush.stamp(clip, index, x, y, facing, size)

    def _age(self, thing: Thing, cue: Cue) -> float:
        return self.frame.tick - self._cues[thing.id].get(cue, -math.inf)


def _is_bullet(thing: Thing) -> bool:
    return thing.look.tag == FLAK and not thing.look.portrait
