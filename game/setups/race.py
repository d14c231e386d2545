from game.levels.layout import box_of
from game.levels.level import Level
from game.levels.models.race import HorseSpec, RaceSpec
from game.sim import rng
from game.sim.components.core import Collider, Image, Label, Lane, Objective, Player, Velocity
from game.sim.components.racing import Gallop, Jockey, Racer, Stride
from game.sim.state import State
from game.sim.units import PIXEL
from game.sim.world import World

TICKS_A_STEP = 3
START = 75 * PIXEL
RUN_OUT = 45 * PIXEL
LINE_WIDTH = 12 * PIXEL
STAND_HEIGHT = 84 * PIXEL
LANE_HEIGHT = 48 * PIXEL
# A rival's speed as a percentage of the player's, at no skill and at full skill.
SLOWEST_RIVAL = 84
FASTEST_RIVAL = 102


def race(spec: RaceSpec, level: Level, seed: int) -> World:
    line = START + spec.length * PIXEL
    # No step, however long, can carry a nose right over the line.
    depth = max(LINE_WIDTH, spec.stride[1] * PIXEL)
    width, course = line + depth + RUN_OUT, len(spec.horses) * LANE_HEIGHT
    world = World(State(seed, width, STAND_HEIGHT + course), level.prefabs)

    world.spawn("stand", width // 2, STAND_HEIGHT // 2, Collider(width, STAND_HEIGHT))
    world.spawn(
        "post", line + LINE_WIDTH // 2, STAND_HEIGHT - box_of(level.definitions["post"]).height // 2
    )
    finish = Collider(depth, course, "finish")
    world.spawn("finish", line + depth // 2, STAND_HEIGHT + course // 2, finish, Objective())

    x = START - box_of(level.definitions["horse"]).width // 2
    for number, runner in enumerate(spec.horses, 1):
        y = STAND_HEIGHT + number * LANE_HEIGHT - LANE_HEIGHT // 2
        world.spawn("track", width // 2, y, Lane(number), Collider(width, LANE_HEIGHT))
        horse = world.spawn("horse", x, y, Lane(number), Label(runner.name), Racer())
        if runner.image:
            world.add(horse, Image(runner.image, runner.flip, runner.crop, runner.cut_out))
        stream = rng.stream(seed, "lane", number)
        if spec.is_derby:
            _saddle(world, horse, runner, stream)
            # Riders look for the oldest hurdle that is still ahead.
            for place in sorted(set(spec.hurdles)):
                world.spawn("hurdle", START + place * PIXEL, y + LANE_HEIGHT // 8, Lane(number))
        else:
            world.add(horse, Stride(*spec.stride, TICKS_A_STEP, stream))
    return world


def _saddle(world: World, horse: int, runner: HorseSpec, stream: int) -> None:
    world.add(horse, Velocity(), Player() if runner.player else Jockey(runner.skill, stream))
    if not runner.player and (gallop := world.get(horse, Gallop)):
        gallop.pace = SLOWEST_RIVAL + (FASTEST_RIVAL - SLOWEST_RIVAL) * runner.skill // 100
