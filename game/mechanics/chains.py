"""A multiplier that quick kills build, and that grazing keeps alive."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from game.ecs.events import Cue
from game.ecs.mechanic import Gauge, Mechanic
from game.ecs.parts import Count, Seconds, part
from game.ecs.stats import Stat
from game.ecs.systems import needs
from game.ecs.units import seconds
from game.ecs.world import World
from game.mechanics.bombs import BOMB
from game.mechanics.damage import DESTROY, HURT
from game.mechanics.objectives import Objective
from game.mechanics.players import owner_of

CHAIN = Cue("chain")
"""The multiplier has risen. The detail is its new value."""
CHAIN_END = Cue("chain_end")

MULTIPLIER, TIME_LEFT, LONGEST = "chain", "chain_time", "best_chain"


@part
@dataclass(slots=True)
class Chain:
    """Kills in quick succession multiply its points. A bomb or a lost life ends the chain."""

    window: Annotated[int, Seconds("Seconds that it lasts after any points.", 0.1, 60)] = seconds(2)
    step: Annotated[int, Count("Kills that raise the multiplier by one.", 1, 1_000)] = 6
    most: Annotated[int, Count("The highest multiplier.", 2, 99)] = 8
    kills: int = 0
    left: int = 0
    longest: int = 0

    @property
    def multiplier(self) -> int:
        return min(self.most, 1 + self.kills // self.step)


@needs(Chain)
def chaining(world: World) -> None:
    """Multiply this tick's points, and lengthen each chain or let it run down."""
    # The clock stops between waves, when there is nothing to shoot.
    is_running = len(world.query(Objective)) > 1
    for player, (chain,) in world.query(Chain):
        chain.left -= chain.left > 0 and is_running
        for index, event in enumerate(world.events):
            if event.cue in (HURT, BOMB) and event.entity == player:
                chain.left = 0
                break
            if event.points and owner_of(world, event.by or event.entity) == player:
                world.events[index] = event._replace(points=event.points * chain.multiplier)
                _extend(world, player, chain, event.cue == DESTROY)
        if chain.kills and not chain.left:
            if chain.multiplier > 1:
                world.emit(CHAIN_END, player)
            chain.kills = 0


def _extend(world: World, player: int, chain: Chain, is_kill: bool) -> None:
    before = chain.multiplier
    chain.kills += is_kill
    chain.left, chain.longest = chain.window, max(chain.longest, chain.kills)
    if chain.multiplier > before:
        world.emit(CHAIN, player, str(chain.multiplier))


def _gauges(world: World) -> Iterator[Gauge]:
    chains = world.query(Chain)
    for player, (chain,) in chains:
        yield Gauge(MULTIPLIER, player, chain.multiplier, chain.most, str(chain.kills))
        yield Gauge(TIME_LEFT, player, chain.left if chain.kills else 0, chain.window)
    if chains:
        yield Gauge(LONGEST, 0, max(chain.longest for _, (chain,) in chains))


CHAINS = Mechanic(
    gauges=_gauges, stats=[Stat("chain", "Chain {}", "kill", gauge=LONGEST, is_peak=True)]
)
