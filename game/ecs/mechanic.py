"""What a mechanic declares, apart from its components and its systems."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple, Self

from game.ecs.carrying import Carried
from game.ecs.space import Body
from game.ecs.stats import Stat
from game.ecs.world import World

Effect = Callable[[World, int, Body], None]
"""Takes the entity that sensed a contact, and the body that it touched."""


@dataclass(frozen=True, slots=True)
class Contact:
    """A row of the contact table: what happens when a sensor with one tag touches another tag."""

    sensor: str
    touches: str
    effects: tuple[Effect, ...]
    underfoot: bool = False
    """Only the sensor's centre counts, not its whole box."""
    when: Callable[[World, int, int], bool] | None = None
    """Takes the sensor and the other entity. If it says no, they pass through each other."""
    also: bool = False
    """Later rows still apply."""


class Gauge(NamedTuple):
    """A reading for the window to show, such as the time left or a boss's health."""

    name: str
    entity: int
    """Whose it is, or 0 if it is the whole game's."""
    value: int = 1
    most: int = 0
    """0 if it has no limit."""
    text: str = ""
    is_bar: bool = False
    alarm: bool = False

    @property
    def fraction(self) -> float:
        return self.value / self.most


@dataclass(frozen=True)
class Premises:
    """What the solver may assume when it proves that a board cannot be won.

    It records the traffic once, and then tries each hop against that recording. So it proves
    nothing of a level that has a component or a tag which no mechanic lists here.
    """

    on_player: Collection[type] = ()
    """Components that give the player no way to move but hopping and riding, and no protection."""
    steady: Collection[type] = ()
    """Components that leave any other entity in its lane and unchanged, whatever players do."""
    timed: Collection[type] = ()
    """The same, except that the entity changes as time passes."""
    tags: Collection[str] = ()
    """Tags that act on a player who touches them only by stopping, seating or hurting them."""
    collected: Collection[str] = ()
    """Tags of things that go when they are touched, and that make no difference to the way."""
    fixtures: Collection[type] = ()
    """Components of things that stand still and act on a player. The search keeps them live."""
    lasting: Collection[type] = ()
    """Components, of a fixture or the player, that a player alters, adds or removes for good."""
    changes: Collection[str] = ()
    """The cues that tell of every such change."""
    fleeting: Collection[type] = ()
    """Components that change from tick to tick with what the player does. The search keeps them."""

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """Each list is in the same order in every process."""
        return cls(
            *(
                [item for part in parts for item in sorted(getattr(part, each.name), key=str)]
                for each in fields(cls)
            )
        )


@dataclass(frozen=True)
class Mechanic:
    contacts: Sequence[Contact] = ()
    resources: Sequence[Callable[[], object]] = ()
    """Its state that belongs to no entity."""
    gauges: Callable[[World], Iterable[Gauge]] | None = None
    stats: Sequence[Stat] = ()
    carried: Sequence[Carried] = ()
    leaves_lane: Collection[type] = ()
    """Its components that move an entity up or down."""
    premises: Premises = field(default_factory=Premises)


class Mechanics:
    """All that the mechanics declare, as tables. A system finds it with `world.the(Mechanics)`."""

    def __init__(self, mechanics: Sequence[Mechanic]) -> None:
        self.all = mechanics
        self.contacts = [row for each in mechanics for row in each.contacts]
        self.rows: dict[str, dict[str, Contact]] = {}
        """The contacts by the sensor's tag and then the other's, in order."""
        for row in self.contacts:
            if self.rows.setdefault(row.sensor, {}).setdefault(row.touches, row) is not row:
                raise ValueError(f"two contacts are for {row.sensor} touching {row.touches}")
        self.tags = list(
            dict.fromkeys(t for row in self.contacts for t in (row.sensor, row.touches))
        )
        self.carried = [field for each in mechanics for field in each.carried]
        self.stats = {stat.name: stat for each in mechanics for stat in each.stats}
        self.leaves_lane = {kind for each in mechanics for kind in each.leaves_lane}
        self.premises = Premises.joined([each.premises for each in mechanics])

    def tags_causing(self, effect: Effect, sensor: str) -> set[str]:
        """The tags that have this effect when a sensor with that tag touches them."""
        return {tag for tag, row in self.rows.get(sensor, {}).items() if effect in row.effects}
