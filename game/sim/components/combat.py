"""Shooting, being shot, and the waves that bring it about."""

from dataclasses import dataclass
from typing import Annotated

from game.sim.components.settings import (
    FASTEST,
    LONGEST_TIME,
    SHORTEST_TIME,
    Cells,
    Count,
    PrefabName,
    Seconds,
    Setting,
    Speed,
    part,
)
from game.sim.plans import WavePlan
from game.sim.units import cells_a_second


@part
@dataclass(slots=True)
class Weapon:
    """Fires the way that its sprite faces."""

    shot: Annotated[str, PrefabName("What it fires.")] = "shot"
    cooldown: Annotated[int, Seconds("Seconds between volleys.", SHORTEST_TIME, LONGEST_TIME)] = 15
    speed: Annotated[int, Speed("Cells a second.", 0.5, 10 * FASTEST)] = cells_a_second(20)
    count: Annotated[int, Count("Shots in a fan.", 1, 36)] = 1
    spread: Annotated[int, Count("Degrees between the shots of a fan.", 0, 180)] = 10
    burst: Annotated[int, Count("Fans in quick succession.", 1, 20)] = 1
    aimed: Annotated[bool, Setting("Fire at the player.")] = False
    automatic: Annotated[bool, Setting("Fire unasked, not on the fire key.")] = False
    ready_in: int = 0
    fans_fired: int = 0
    extra_shots: int = 0
    haste: int = 0


@part
@dataclass(slots=True)
class Charger:
    """Can be picked to leave its formation and charge at the player."""

    speed: Annotated[int, Speed("Cells a second.", 1, FASTEST // 2)] = cells_a_second(10)
    curve: Annotated[int, Cells("Cells that it swings aside on the way.", 0, 10)] = 0
    worth: Annotated[int, Count("Multiplies its points while it charges.", 1, 100)] = 1


@part
@dataclass(slots=True)
class Loot:
    """Leaves something behind when it is shot."""

    prefab: Annotated[str, PrefabName("What it leaves.")] = ""
    count: Annotated[int, Count("How many, fanned out.", 1, 12)] = 1


@part
@dataclass(slots=True)
class Morph:
    """Once hurt enough, takes on the sprite, weapon and morph of another prefab."""

    into: Annotated[str, PrefabName("The next phase.")] = ""
    at: Annotated[int, Count("The percentage of its lives left by then.", 1, 99)] = 50


@part
@dataclass(slots=True)
class Boost:
    """Helps whoever collects it, until they next lose a life."""

    shots: Annotated[int, Count("More shots in a fan.", 0, 4)] = 0
    haste: Annotated[int, Count("Percent faster fire.", 0, 100)] = 0
    shield: Annotated[bool, Setting("Absorb one hit.")] = False
    lives: Annotated[int, Count("Extra lives.", 0, 9)] = 0
    ally: Annotated[str, PrefabName("What flies alongside.")] = ""


@dataclass(slots=True)
class Waves:
    """Sends in the next wave once the last has gone."""

    plans: tuple[WavePlan, ...]
    ramp: int | None
    """Percent faster with each wave, if they go round for ever."""
    sent: int = 0
    lull: int = 0
    shot_before: int = 0


@dataclass(slots=True)
class Charges:
    """Picks one charger from the formation every so often."""

    stream: int
    every: int = 0
    due_in: int = 0
    chosen: int = 0
