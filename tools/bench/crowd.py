"""A tick with 1,000 shots among 1,000 enemies, beside arcade's spatial hash on the same scene."""

import os
import sys
from collections.abc import Iterator
from itertools import islice
from random import Random
from statistics import median

from game.ecs.components import Collider, Position, Velocity
from game.ecs.prefabs import required_part
from game.ecs.units import PIXEL, cells_a_second
from game.ecs.world import World
from game.mechanics.bounds import Transient
from game.mechanics.formations import Formation
from game.simulation import OpenSimulation
from tools.bench.figures import Figure, within
from tools.bench.measuring import ROUNDS, level_of, seconds_for

COLUMNS, ENEMIES_A_COLUMN = 40, 25
SHOTS = 1_000
TICKS = 15
SHOT_SPEED = cells_a_second(22)

Spot = tuple[int, int]


def figures() -> Iterator[Figure]:
    ours, theirs = [], []
    for _ in range(ROUNDS):
        sim = _formation()
        theirs.append(median(_arcade_ticks(sim.world)))
        ours.append(median(_our_ticks(sim)))
    name = "1,000 shots among 1,000 enemies"
    yield within(name, 1000 * min(ours), "ms", 0.2, 1000 * min(theirs), "arcade's spatial hash")


def _formation() -> OpenSimulation:
    """The enemies move, and have lives enough to outlast the run."""
    column = {"spawn": "scout", "count": ENEMIES_A_COLUMN, "lives": 9_999}
    waves = [{"charge_every": 3600, "columns": [column] * COLUMNS}]
    return OpenSimulation(level_of("shooter", width=128, height=72, waves=waves), 1)


def _spots(world: World) -> Iterator[Spot]:
    """Where shots appear. Between ticks, those that have hit or left are replaced."""
    random = Random(1)
    while True:
        yield random.randrange(world.state.width), random.randrange(world.state.height)


def _our_ticks(sim: OpenSimulation) -> Iterator[float]:
    spots = _spots(sim.world)
    for _ in range(TICKS):
        for x, y in islice(spots, SHOTS - len(sim.world.query(Transient))):
            sim.world.spawn("shot", x, y, Velocity(SHOT_SPEED), Transient())
        yield seconds_for(sim.step)


def _arcade_ticks(world: World) -> Iterator[float]:
    """Only moving and colliding, where our tick runs every system."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ["ARCADE_HEADLESS"] = "1"
    import arcade

    def sprite(x: int, y: int, box: Collider, dx: int, dy: int) -> arcade.Sprite:
        made = arcade.SpriteSolidColor(box.width // PIXEL, box.height // PIXEL)
        made.position, made.velocity = (x / PIXEL, y / PIXEL), (dx / PIXEL, dy / PIXEL)
        return made

    def tick() -> None:
        enemies.update()
        shots.update()
        for shot in list(shots):
            gone = shot.center_x * PIXEL > world.state.width
            if gone or arcade.check_for_collision_with_list(shot, enemies):
                shot.remove_from_sprite_lists()

    enemies = arcade.SpriteList[arcade.Sprite](use_spatial_hash=True, lazy=True)
    for _, (place, at, box) in world.query(Formation, Position, Collider):
        speed = -place.speed if place.head_start else place.speed
        enemies.append(sprite(at.x, at.y, box, 0, speed))
    shots = arcade.SpriteList[arcade.Sprite](lazy=True)
    spots, box = _spots(world), required_part(world.prefabs["shot"], Collider)
    for _ in range(TICKS):
        for x, y in islice(spots, SHOTS - len(shots)):
            shots.append(sprite(x, y, box, SHOT_SPEED, 0))
        yield seconds_for(tick)
