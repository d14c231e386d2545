"""Looking for a win in the real simulation: a bot plays, and goes back to try again when hurt."""

from collections.abc import Callable
from random import Random

from game.sim.action import Action
from game.sim.components.core import Lives, Player
from game.sim.units import seconds
from game.sim.world import Snapshot
from game.simulation import OpenSimulation
from game.solver.bots import INSTANT, bot_for
from game.solver.report import Budget

TICKS_A_SAVE = 20
LONGEST_GAME = seconds(900)
# Setbacks at one point before a lost life is accepted, if there is one to spare.
SETBACKS_BEFORE_A_SACRIFICE = 150
_WHIMS = (Action.NONE, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)


def plan(
    sim: OpenSimulation, budget: Budget, far_enough: Callable[[], bool] = bool
) -> bytes | None:
    """Inputs that win from the present state, or that get far enough in an endless game."""
    random = Random(sim.seed)
    inputs = bytearray()
    saves: list[tuple[int, Snapshot]] = [(0, sim.snapshot())]
    bot = bot_for(sim.world, INSTANT, 0)
    whims: list[Action] = []
    furthest = setbacks = 0

    while sim.world.state.outcome != "won" and not far_enough():
        if len(inputs) >= LONGEST_GAME:
            return None
        action = bot.act()
        if whims:
            action = whims.pop() | (action & Action.FIRE)
        inputs.append(action.value)
        hurt = any(event.cue == "hurt" for event in sim.step(action))
        lost = sim.world.state.outcome == "lost"
        if lost or (hurt and setbacks < SETBACKS_BEFORE_A_SACRIFICE):
            budget.check()
            setbacks = setbacks + 1 if len(inputs) <= furthest + TICKS_A_SAVE else 0
            furthest = max(furthest, len(inputs))
            # A race is lost long before its end, so it is run again from the start.
            back = random.randint(0, 1 + setbacks // 3) if _has_lives(sim) else len(saves)
            del saves[max(1, len(saves) - back) :]
            del inputs[saves[-1][0] :]
            sim.restore(saves[-1][1])
            bot = bot_for(sim.world, INSTANT, random.getrandbits(32))
            whims = [
                each for each in random.choices(_WHIMS, k=3) for _ in range(random.randint(1, 16))
            ]
        elif hurt:
            # One sacrifice does not excuse the next.
            setbacks = 0
        elif len(inputs) % TICKS_A_SAVE == 0:
            budget.check()
            saves.append((len(inputs), sim.snapshot()))
    return bytes(inputs)


def _has_lives(sim: OpenSimulation) -> bool:
    return bool(sim.world.query(Player, Lives))
