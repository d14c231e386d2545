"""Sparks, remains, pop-up words and shakes: all that follows from events but is not the game."""

import math
import string
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.ecs.events import Cue, Event
from game.frame import Frame
from game.mechanics.armour import CLINK
from game.mechanics.assemblies import SEVER
from game.mechanics.bombs import STOCK
from game.mechanics.bullets import CANCEL
from game.mechanics.carrots import MUNCH
from game.mechanics.chains import CHAIN
from game.mechanics.chasing import CHASE
from game.mechanics.checkpoints import FLAG
from game.mechanics.coins import COIN
from game.mechanics.contests import FORFEIT
from game.mechanics.crossing import HOME
from game.mechanics.cycles import SLAM
from game.mechanics.damage import DESTROY, HIT, HURT, SHIELD
from game.mechanics.deadlines import HURRY
from game.mechanics.escorts import ESCORT
from game.mechanics.exploration import ADVANCE
from game.mechanics.galloping import JUMP, PERFECT, STUMBLE, WINDED
from game.mechanics.grazing import GRAZE
from game.mechanics.hopping import HOP, SLIDE
from game.mechanics.lane_changes import NO_ROOM
from game.mechanics.lilies import SINK, SURFACE
from game.mechanics.locks import KEY, UNLOCK
from game.mechanics.morphing import PHASE
from game.mechanics.mud import SQUELCH
from game.mechanics.nudging import NUDGE
from game.mechanics.pickups import POWER
from game.mechanics.pipes import PIPE
from game.mechanics.restocking import RESTOCK
from game.mechanics.scoring import BONUS, LIFE
from game.mechanics.switches import DOOR, SWITCH
from game.mechanics.teamwork import REJOIN, REVIVE
from game.mechanics.water_jumps import SPLASH
from game.storage.settings import Settings
from game.ui.drawing.brush import Brush
from game.ui.drawing.canvas import BLACK, WHITE, faded
from game.ui.drawing.rect import Rect
from game.ui.drawing.skin import Colour, ColourName
from game.ui.drawing.textures import Art
from game.ui.systems.staging import Cause, Staging

MOST_PARTICLES = 250
MOST_POP_UPS = 12
_WORDS, _SMALL_WORDS = 20, 15
_NEAR = 45
"""Field pixels within which pop-ups would cover one another."""
POP_UP_SECONDS = 1.1
_MOST_EVENTS = 40
_SMALL_HIT_BOX = 10
_ALPHABET = string.ascii_letters + string.digits + "+-!\N{MULTIPLICATION SIGN}"


class Burst(NamedTuple):
    sprite: str
    pieces: int
    speed: float
    colour: Colour
    shake: float = 0


_GOLD, _DUST = (255, 222, 90, 255), (235, 228, 205, 170)
_SPRAY = (200, 240, 255, 200)
BURSTS = {
    HIT: Burst("spark", 4, 110, _GOLD),
    DESTROY: Burst("spark", 10, 150, (255, 160, 70, 255), 1.2),
    HURT: Burst("spark", 12, 110, WHITE, 4),
    SHIELD: Burst("spark", 14, 140, (130, 220, 255, 255), 2),
    PHASE: Burst("spark", 24, 220, (255, 120, 110, 255), 4),
    GRAZE: Burst("spark", 3, 130, (150, 255, 215, 255)),
    CLINK: Burst("spark", 1, 70, (190, 200, 225, 200)),
    CANCEL: Burst("spark", 1, 20, _GOLD),
    SEVER: Burst("scrap", 12, 240, WHITE, 6),
    HOME: Burst("spark", 16, 90, _GOLD),
    BONUS: Burst("spark", 10, 80, _GOLD),
    POWER: Burst("spark", 12, 100, (150, 255, 170, 255)),
    ESCORT: Burst("spark", 8, 60, (255, 160, 210, 255)),
    HOP: Burst("puff", 2, 25, _DUST),
    COIN: Burst("spark", 14, 95, _GOLD),
    KEY: Burst("spark", 10, 80, _GOLD),
    UNLOCK: Burst("spark", 18, 120, _GOLD, 1.5),
    FLAG: Burst("spark", 20, 110, (255, 130, 120, 255)),
    SWITCH: Burst("spark", 8, 70, WHITE),
    DOOR: Burst("puff", 6, 55, _DUST),
    PIPE: Burst("puff", 7, 60, WHITE),
    SLIDE: Burst("spark", 3, 35, _SPRAY),
    SINK: Burst("puff", 5, 40, _SPRAY),
    SURFACE: Burst("puff", 3, 35, _SPRAY),
    SLAM: Burst("puff", 4, 75, _DUST),
    CHASE: Burst("puff", 0, 0, _DUST, 5),
    JUMP: Burst("puff", 4, 40, _DUST),
    NUDGE: Burst("spark", 8, 90, WHITE, 1),
    RESTOCK: Burst("puff", 4, 40, WHITE),
    REVIVE: Burst("spark", 20, 120, (150, 255, 170, 255)),
    REJOIN: Burst("puff", 8, 70, WHITE),
    STUMBLE: Burst("puff", 8, 60, _DUST),
    SPLASH: Burst("puff", 14, 110, _SPRAY),
    SQUELCH: Burst("puff", 3, 55, (96, 60, 34, 230)),
    MUNCH: Burst("spark", 8, 80, (255, 160, 70, 255)),
}
REMARKS: dict[Cue, tuple[str, ColourName]] = {
    LIFE: ("Extra life!", "good"),
    STOCK: ("Bomb ready", "good"),
    ESCORT: ("Take her home", "good"),
    FLAG: ("Checkpoint!", "good"),
    REVIVE: ("Back in!", "good"),
    REJOIN: ("Caught up", "good"),
    HURRY: ("Hurry!", "danger"),
    WINDED: ("Winded!", "danger"),
    STUMBLE: ("Stumble!", "danger"),
    SPLASH: ("Splash!", "danger"),
    NO_ROOM: ("No room!", "danger"),
    PERFECT: ("Perfect jump!", "good"),
}
SPRITES = {"explosion", *(each.sprite for each in BURSTS.values())}
_SHOWN_CUES = BURSTS.keys() | REMARKS.keys() | {CHAIN, FORFEIT}


@dataclass(slots=True)
class Particle:
    sprite: str
    x: float
    y: float
    life: float
    state: str = ""
    facing: float = 0
    size: float = 1
    dx: float = 0
    dy: float = 0
    colour: Colour = WHITE
    age: float = 0


@dataclass(slots=True)
class PopUp:
    text: str
    x: float
    y: float
    colour: ColourName
    age: float = 0


class Particles:
    """Heights include the field's scroll, so that remains stay where they fell."""

    def __init__(self, staging: Staging) -> None:
        self._staging = staging
        self._random = Random(0)
        self._particles: list[Particle] = []
        self._pop_ups: list[PopUp] = []
        self.corpse: Particle | None = None
        """The player's last remains, which do not fade."""
        self._shake = 0.0
        self._time = 0.0

    @property
    def is_lively(self) -> bool:
        return bool(self._particles or self._pop_ups)

    def observe(self, before: Frame, events: Sequence[Event], art: Art, settings: Settings) -> None:
        # Only the latest events count: in a crowd, the limits below would drop the rest unseen.
        telling = [each for each in events if each.cue in _SHOWN_CUES or each.points]
        telling.sort(key=lambda each: each.cue != CANCEL)
        players = {each.id for each in before.players}
        others = [each for each in telling if each.entity not in players]
        mine = [each for each in telling if each.entity in players]
        for event in (*others[-_MOST_EVENTS:], *mine):
            x, y = event.x, event.y + before.scroll
            if (burst := BURSTS.get(event.cue)) and not settings.reduced_motion:
                self._burst(burst, x, y)
            if event.cue in (DESTROY, HURT):
                self._leave_remains(event, before, art, x, y)
            x += self._staging.pop_up_offset
            if event.cue in REMARKS and players & {event.entity, event.by}:
                self._say(REMARKS[event.cue][0], x, y, REMARKS[event.cue][1])
            if event.cue == FORFEIT:
                self._say(f"-{event.detail}", x, y, "danger")
            if event.cue == CHAIN:
                self._say(f"Chain \N{MULTIPLICATION SIGN}{event.detail}", x, y, "good")
            if event.points and event.cue not in (ADVANCE, GRAZE, CANCEL):
                self._say(f"{event.detail.title()} +{event.points}".strip(), x, y, "accent")
        del self._particles[:-MOST_PARTICLES], self._pop_ups[:-MOST_POP_UPS]

    def leave_corpse(self, hurt: Event, before: Frame, art: Art) -> None:
        """None is left of a player who went under, or whose sprite has no state for remains."""
        player, (_, state, wake) = before.seated(), self._staging.cause_of(hurt, before)
        if player and not wake and art.has(f"{player.look.sprite}.{state}"):
            look, y = player.look, hurt.y + before.scroll
            self.corpse = Particle(look.sprite, hurt.x, y, math.inf, state, look.facing)

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._shake = max(0, self._shake - 14 * seconds)
        for each in self._particles:
            each.age += seconds
            each.x += each.dx * seconds
            each.y += each.dy * seconds
        for pop_up in self._pop_ups:
            pop_up.age += seconds
        self._particles = [each for each in self._particles if each.age < each.life]
        self._pop_ups = [each for each in self._pop_ups if each.age < POP_UP_SECONDS]

    def shake_by(self, pixels: float) -> None:
        self._shake = max(self._shake, pixels)

    @property
    def shake(self) -> tuple[float, float]:
        return self._shake * math.sin(self._time * 83), self._shake * math.cos(self._time * 67)

    def preload(self, brush: Brush) -> None:
        """Paint the pop-ups' characters. pyglet paints those that it measures."""
        brush.canvas.text_width(_ALPHABET, _WORDS, bold=True)
        if self._staging.scores_often:
            brush.canvas.prepare_lettering(_ALPHABET, _SMALL_WORDS)

    def draw(self, brush: Brush, art: Art, scroll: float, words: bool) -> None:
        lens, canvas = brush.lens, brush.canvas
        for each in filter(None, [self.corpse, *self._particles]):
            if clip := art.clip(each.sprite, each.state):
                tint = faded(each.colour, 3 * (1 - each.age / each.life))
                x, y = lens.to_screen(each.x, each.y - scroll)
                brush.stamp(clip, clip.frame_at(each.age), x, y, each.facing, each.size, tint)
        view = lens.view.inset(6)
        for pop_up in self._pop_ups if words else ():
            if self._staging.scores_often and pop_up.colour != "danger":
                x, y = lens.to_screen(pop_up.x, max(12, pop_up.y - scroll - 18 - 26 * pop_up.age))
                colour = faded(art.colours[pop_up.colour], 4 * (0.9 - pop_up.age))
                canvas.lettering(
                    pop_up.text, Rect(x - 120, y - 12, 240, 24), _SMALL_WORDS, colour, "centre"
                )
                continue
            width = canvas.text_width(pop_up.text, _WORDS, bold=True) + 20
            x, y = lens.to_screen(pop_up.x, pop_up.y - scroll)
            x = min(max(x - width / 2, view.x), view.right - width)
            y -= 20 * lens.zoom + 28 + 22 * pop_up.age
            # Too near the top to rise, it shows underneath.
            y = y if y + 22 * (pop_up.age - POP_UP_SECONDS) > view.y else y + 40 * lens.zoom + 50
            plate = Rect(x, min(max(y, view.y), view.bottom - 28), width, 28)
            canvas.fill(plate, faded(BLACK, 0.6), 14)
            canvas.text(pop_up.text, plate, _WORDS, art.colours[pop_up.colour], "centre", bold=True)

    def _say(self, text: str, x: float, y: float, colour: ColourName) -> None:
        if colour == "danger":
            # A rival comes back at once, and may be hit again while the last words still show.
            self._pop_ups = [
                each
                for each in self._pop_ups
                if each.colour != colour or abs(each.x - x) + abs(each.y - y) >= _NEAR
            ]
        crowd = sum(
            each.age < 0.3 and abs(each.x - x) + abs(each.y - y) < _NEAR for each in self._pop_ups
        )
        # Small words stack upwards, clear of the ship that earned them.
        spacing = -14 if self._staging.scores_often else 16
        self._pop_ups.append(PopUp(text, x, y + spacing * crowd, colour))

    def _burst(self, burst: Burst, x: float, y: float) -> None:
        self.shake_by(burst.shake)
        uniform = self._random.uniform
        for _ in range(burst.pieces):
            angle, speed = uniform(0, math.tau), burst.speed * uniform(0.4, 1)
            dx, dy = speed * math.cos(angle), speed * math.sin(angle)
            life, size = uniform(0.25, 0.5), uniform(0.5, 0.9)
            self._particles.append(
                Particle(burst.sprite, x, y, life, size=size, dx=dx, dy=dy, colour=burst.colour)
            )

    def _leave_remains(self, event: Event, before: Frame, art: Art, x: float, y: float) -> None:
        thing = next((each for each in before.things if each.id == event.entity), None)
        if thing is None:
            return
        words, state, wake = self._staging.cause_of(event, before) if event.cue == HURT else Cause()
        if words:
            self._say(words, x, y, "danger")
        if art.has(f"{thing.look.sprite}.{state}"):
            self._particles.append(Particle(thing.look.sprite, x, y, 1.2, state, thing.look.facing))
            if wake:
                self._particles.append(Particle(wake, x, y, 0.5))
        else:
            # A ship's hit box is far smaller than its picture.
            size = 2 if thing.seat and thing.width < _SMALL_HIT_BOX else max(1, thing.width / 30)
            self._particles.append(Particle("explosion", x, y, 0.45, size=size))
