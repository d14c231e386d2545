"""What a map shows of each level. A level is read only when its stop comes into view."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.levels.level import Level
from game.levels.pack import Pack
from game.levels.usage import named_in
from game.mechanics.collision import SOLID
from game.progress.career import Career
from game.simulation import OpenSimulation
from game.stars import Star
from game.ui.play.containment import contained
from game.ui.play.library import Entry


class Sight(NamedTuple):
    """Something that is met in a level, and the ground that it is met on."""

    sprite: str
    ground: str
    is_solid: bool = False


@dataclass
class Stop:
    entry: Entry
    stars: list[Star] = field(default_factory=list)
    sights: dict[str, Sight] = field(default_factory=dict)
    """By sprite."""
    ground: str = ""
    """What the player starts on."""
    is_read: bool = False

    @property
    def level(self) -> Level | None:
        return self.entry.level if self.is_read else None

    def read(self, career: Career) -> None:
        self.is_read = True
        if level := self.entry.level:
            self.stars = career.stars(level)
            # Its scores may have been made outside the pack, or under other goals.
            career.count_stars(level)
            with contained(level.name, lambda _: None):
                self._survey(level)

    def _survey(self, level: Level) -> None:
        with OpenSimulation(level, 1) as sim:
            frame = sim.frame()
        grounds = [
            each for each in frame.scenery if not each.look.layer and each.width >= frame.width
        ]
        by_lane = {each.look.lane: each.look.sprite for each in grounds}
        self.ground = max(grounds, key=lambda each: each.y).look.sprite if grounds else ""
        players = {each.kind for each in frame.things if each.seat}
        for name in sorted(
            named_in(level.data, level.definitions, level.definitions).keys() - players
        ):
            sprite = level.definitions[name].get("sprite", {}).get("name", name)
            self.sights[sprite] = Sight(sprite, self.ground)
        for thing in (*frame.things, *frame.scenery):
            if look := not thing.seat and thing.look.layer and thing.look:
                self.sights[look.sprite] = Sight(
                    look.sprite, by_lane.get(look.lane, self.ground), look.tag == SOLID
                )


def stops_of(pack: Pack) -> list[Stop]:
    return [Stop(Entry(name, path)) for name, path in pack.levels.items()]
