"""How Frogger's levels are measured."""

from collections.abc import Sequence

from game.ecs.components import Lane, Position
from game.ecs.events import Event
from game.ecs.units import CELL, PIXEL
from game.ecs.world import World
from game.games.frogger.solver.routes import find_route
from game.levels.level import Level
from game.mechanics.crossing import Explorer
from game.mechanics.input import Action
from game.mechanics.objectives import Objective
from game.playtest.examiner import RANDOM_KEYS, Examiner, holding, random_keys
from game.playtest.report import Budget
from game.playtest.solve import FULL
from game.simulation import OpenSimulation

FAIR_WINDOW_MS = 150


class CrossingExaminer(Examiner):
    part = "lane"
    blind = {"holding up": holding(Action.UP), RANDOM_KEYS: random_keys}  # noqa: RUF012

    def unfair(self, level: Level, seed: int, budget: Budget) -> Sequence[str] | None:
        if level.spec.never_ends:
            return None
        with OpenSimulation(level, seed) as sim:
            report = find_route(sim, FULL, budget)
        if report and report.verdict == "unwinnable":
            return [report.reason]
        if not (report and report.window_ms):
            return None
        is_fair = report.window_ms >= FAIR_WINDOW_MS
        return [] if is_fair else [f"the tightest hop has {report.window_ms} ms"]

    def progress(self, world: World) -> object:
        furthest = [explorer.furthest for _, (explorer,) in world.query(Explorer)]
        return furthest, len(world.query(Objective))

    def place(self, world: World, hurt: Event) -> int | None:
        row = int(hurt.y * PIXEL) // CELL
        lanes = world.query(Lane, Position)
        return next((lane.number for _, (lane, at) in lanes if at.y // CELL == row), None)
