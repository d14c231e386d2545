"""Looking for a win in the real simulation: a bot plays, and goes back to try again when hurt."""

from collections.abc import Callable
from random import Random

from game.ecs.components import Lives
from game.ecs.units import seconds
from game.ecs.world import Snapshot
from game.mechanics.damage import HURT
from game.mechanics.input import Action
from game.mechanics.players import Player
from game.playtest.bots import CAREFUL, INSTANT, Bot, Style
from game.playtest.report import Budget
from game.simulation import OpenSimulation

TICKS_A_SAVE = 20
LONGEST_GAME = seconds(900)
# Setbacks at one point before a lost life is accepted, if there is one to spare.
SETBACKS_BEFORE_A_SACRIFICE = 150
_DETOURS = (Action.NONE, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)


def plan(
    sim: OpenSimulation,
    new_bot: type[Bot],
    budget: Budget,
    far_enough: Callable[[], bool] = lambda: False,
    style: Style = CAREFUL,
) -> bytes | None:
    """Inputs that win from the present state, or that get far enough in an endless game."""
    random = Random(sim.seed)
    inputs = bytearray()
    saves: list[tuple[int, Snapshot]] = [(0, sim.snapshot())]
    bot = new_bot(sim.world, INSTANT, Random(0), style=style)
    detour: list[Action] = []
    furthest = setbacks = 0

    while sim.outcome != "won" and not far_enough():
        if len(inputs) >= LONGEST_GAME:
            return None
        action = bot.act()
        if detour:
            action = detour.pop() | (action & Action.FIRE)
        inputs.append(action.value)
        hurt = any(event.cue == HURT for event in sim.step(action))
        lost = sim.outcome == "lost"
        if lost or (hurt and setbacks < SETBACKS_BEFORE_A_SACRIFICE):
            budget.check()
            setbacks = setbacks + 1 if len(inputs) <= furthest + TICKS_A_SAVE else 0
            furthest = max(furthest, len(inputs))
            # A race is lost long before its end, so it is run again from the start.
            back = random.randint(0, 1 + setbacks // 3) if _has_lives(sim) else len(saves)
            del saves[max(1, len(saves) - back) :]
            del inputs[saves[-1][0] :]
            sim.restore(saves[-1][1])
            bot = new_bot(sim.world, INSTANT, Random(random.getrandbits(32)), style=style)
            detour = [
                each for each in random.choices(_DETOURS, k=3) for _ in range(random.randint(1, 16))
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
