"""What a stage is told of a game: where the camera looks, and what a death is called."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from game.ecs.components import NO_TAG
from game.ecs.events import Event
from game.ecs.units import CELL_PIXELS
from game.frame import Frame, Thing
from game.levels.level import Level
from game.mechanics.looks import WARNING
from game.simulation import Simulation
from game.sprites import look_and_name
from game.ui.drawing.camera import WHOLE, Camera, Framing
from game.ui.drawing.camera import Point as Point
from game.ui.systems.rendering import Rendering

_LOOK_AHEAD = 60


class Cause(NamedTuple):
    """How a life was lost."""

    words: str = ""
    state: str = ""
    """The state that the player's sprite is left in."""
    wake: str = ""
    """A sprite that plays where the player went under, leaving no remains."""


class Tracker:
    """Says where one stage's camera should look. This one looks just above the players."""

    def __init__(self, framing: Framing) -> None:
        self.framing = framing

    def focus(self, frame: Frame, place: Callable[[Thing], Point]) -> Point:
        """`place` gives the point that a thing is drawn at."""
        places = [place(thing) for thing in frame.things if thing.seat]
        if not places:
            return 0, 0
        x, y = ((min(each) + max(each)) / 2 for each in zip(*places, strict=True))
        return x, y - _LOOK_AHEAD


class Staging:
    framing: Framing = WHOLE
    tracker: type[Tracker] = Tracker
    camera: type[Camera] = Camera
    """For its own framing. One that a caller brings has the ordinary camera."""
    rendering: type[Rendering] = Rendering
    needs_whole_field = False
    """Whether its HUD reads things that are far outside the view."""
    death_hold = 0.25
    """Seconds for which the window stops the clock when a lone player loses a life."""
    letterings: Mapping[int, str] = {}
    """By size, the characters that come up during play, to be painted before it."""
    pop_up_offset = 0.0
    """Pixels to the right of an event at which its words appear."""
    scores_often = False
    """Good news then pops up small and briefly, so that it hides nothing."""
    causes: Mapping[str, Cause] = {
        "time": Cause("Out of time", "dazed"),
        "shot": Cause("Shot down", "squashed"),
        "edge": Cause("Out of bounds", "dazed"),
    }
    """By the detail of the event that hurt."""
    culprits: Mapping[str, Cause] = {}
    """By the sprite of what did it. Any other gives "Hit by a …"."""

    def for_level(self, level: Level) -> "Staging":
        """A game may show some of its levels in another way."""
        return self

    def tracker_for(self, framing: Framing) -> Tracker:
        return self.tracker(framing)

    def framing_for(self, sim: Simulation) -> Framing:
        """With several players, it must hold them all."""
        return self.framing

    def sprites_to_come(self, level: Level) -> Iterable[str]:
        """Those to load before play, beyond the ones in its first frame."""
        return ()

    def subject(self, frame: Frame) -> Thing | None:
        """The thing that the game is heard from."""
        return frame.seated()

    def cause_of(self, hurt: Event, before: Frame) -> Cause:
        if hurt.detail in self.causes:
            return self.causes[hurt.detail]
        suspects = [
            thing
            for thing in before.things
            if thing.look.tag == hurt.detail or _is_about_to_strike(thing)
        ]
        if not suspects:
            return Cause("Hit", "squashed")
        culprit = min(suspects, key=lambda it: _distance(it, hurt))
        name = culprit.kind.replace("_", " ")
        hit = f"Hit by {'an' if name[:1] in 'aeiou' else 'a'} {name}"
        return self.culprits.get(look_and_name(culprit.look.sprite)[1], Cause(hit, "squashed"))


def _is_about_to_strike(thing: Thing) -> bool:
    """A press is still harmless in the frame before it lands."""
    return thing.look.state == WARNING and thing.look.tag == NO_TAG


def _distance(thing: Thing, hurt: Event) -> float:
    """What was only about to strike comes after whatever was near enough to touch."""
    across = max(thing.x - hurt.x, hurt.x - thing.x - thing.width, 0)
    doubt = CELL_PIXELS / 2 if _is_about_to_strike(thing) else 0
    return math.hypot(across, 2 * (thing.centre[1] - hurt.y)) + doubt
