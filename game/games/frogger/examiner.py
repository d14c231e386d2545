"""How Frogger's levels are measured."""

from collections.abc import Sequence
from contextlib import suppress

from game.ecs.components import Lane, Position
from game.ecs.events import Event
from game.ecs.units import CELL, PIXEL, seconds
from game.ecs.world import World
from game.games.frogger.bot import ideas
from game.games.frogger.fairness import short_warnings
from game.games.frogger.model import FroggerSpec
from game.games.frogger.solver.routes import RouteSolver
from game.levels.fairness import FAIR_WINDOW, in_ms
from game.levels.level import Level
from game.levels.prefabs import tags_of
from game.mechanics.belts import BELT
from game.mechanics.darkness import TOO_DARK_TO_SEE
from game.mechanics.exploration import Explorer
from game.mechanics.hopping import Hopper
from game.mechanics.input import Action
from game.mechanics.lilies import LILY
from game.mechanics.locks import Key, Lock
from game.mechanics.objectives import Objective
from game.mechanics.players import Player
from game.playtest.examiner import RANDOM_KEYS, Examiner, holding, random_keys
from game.playtest.report import Budget, OutOfBudgetError
from game.simulation import OpenSimulation


class CrossingExaminer(Examiner):
    part = "lane"
    blind = {"holding up": holding(Action.UP), RANDOM_KEYS: random_keys}  # noqa: RUF012

    def ideas(self, level: Level) -> Sequence[str]:
        spec = level.spec_as(FroggerSpec)
        rows = [lane for _, lane in spec.rows()]
        names = {name for lane in rows for name in spec.prefabs_in(lane)}
        parts = [level.definitions[name] for name in names]
        tags = {lane.type for lane in rows} | {tag for each in parts for tag in tags_of(each)}
        present = {idea: tag in tags for idea, tag in ideas.TAKEN_FOR_GROUND.items()} | {
            ideas.LILIES: LILY in tags,
            ideas.BELTS: BELT in tags,
            ideas.PRESSES: any(
                phase.get("slams")
                for each in parts
                for phase in each.get("cycle", {}).get("phases", ())
            ),
            ideas.HEADLIGHTS: any(spec.darkness_of(lane) > TOO_DARK_TO_SEE for lane in rows),
            ideas.CHASER: spec.chaser is not None,
        }
        return [idea for idea, is_there in present.items() if is_there]

    def unfair(self, level: Level, seed: int, budget: Budget) -> Sequence[str] | None:
        if (faults := list(short_warnings(level))) or level.spec.never_ends:
            return faults
        with OpenSimulation(level, seed) as sim, suppress(OutOfBudgetError):
            if sim.world.query(Player, Hopper):
                solver = RouteSolver(level, sim.world, budget)
                found = solver.forgiving(seconds(FAIR_WINDOW) - 1)
                lane = max(1, found.highest // CELL)
                tight = f"no route found past lane {lane} gives each hop {in_ms(FAIR_WINDOW)}"
                return [] if found.end else [tight]
        return None

    def progress(self, world: World) -> object:
        furthest = [explorer.furthest for _, (explorer,) in world.query(Explorer)]
        return furthest, len(world.query(Objective)), len(world.query(Key)), len(world.query(Lock))

    def place(self, world: World, hurt: Event) -> int | None:
        row = int(hurt.y * PIXEL) // CELL
        lanes = world.query(Lane, Position)
        return next((lane.number for _, (lane, at) in lanes if at.y // CELL == row), None)
