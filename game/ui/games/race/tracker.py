"""Where the camera looks in a race."""

from collections.abc import Callable

from game.ecs.units import seconds
from game.frame import Frame, Thing
from game.games.race.standings import horse_in, leader
from game.ui.drawing.camera import Point
from game.ui.systems.staging import Tracker

_TICKS_ON_A_LEADER = seconds(2)


class RaceTracker(Tracker):
    """Looks ahead of the player's horse, or else behind the leader."""

    _lane = 0

    def focus(self, frame: Frame, place: Callable[[Thing], Point]) -> Point:
        if player := frame.seated():
            x, y = place(player)
            return x + self.framing.lead, y
        if not (first := leader(frame)):
            return 0, 0
        # In a large field the lead changes often, and a camera that chased it would blur.
        if not self._lane or frame.winners or frame.tick % _TICKS_ON_A_LEADER == 0:
            self._lane = frame.leaders[0]
        return place(first)[0] - self.framing.lead, (horse_in(frame, self._lane) or first).centre[1]
