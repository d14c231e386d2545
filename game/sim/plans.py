"""Plain descriptions of what is yet to be spawned, in the simulation's units."""

from dataclasses import dataclass

from game.sim.geometry import Point

Bundle = tuple[tuple[type, tuple[object, ...]], ...]
"""Components as classes and their field values: what prefabs and snapshots are made of."""


@dataclass(frozen=True, slots=True)
class Extra:
    prefab: str
    every: int


@dataclass(frozen=True, slots=True)
class Traffic:
    """Runs of a prefab: a repeating pattern of cells, or one length with random gaps."""

    prefab: str
    direction: int
    """1 for right, -1 for left, 0 if it is yet to be drawn."""
    speed: int
    stepped: bool
    pattern: tuple[bool, ...]
    length: int
    gap: tuple[int, int]
    swap: Extra | None = None
    carry: Extra | None = None


@dataclass(frozen=True, slots=True)
class LanePlan:
    ground: str
    traffic: Traffic | None = None
    fixtures: tuple[tuple[str, int], ...] = ()
    """Prefabs that stand still, with their columns."""
    visitors: tuple[str, ...] = ()
    visit_every: int = 0
    visit_columns: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class ColumnPlan:
    prefab: str
    overrides: Bundle
    count: int
    x: int
    spacing: int
    speed: int
    path: tuple[Point, ...]
    flight_time: int
    delay: int
    drop: str


@dataclass(frozen=True, slots=True)
class WavePlan:
    columns: tuple[ColumnPlan, ...]
    charge_every: int
    bonus: bool
