from game.ecs import rng
from game.ecs.components import Collider, Lane, Velocity
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.games.race.model import RaceSpec
from game.levels.prefabs import Library, box_of
from game.mechanics.galloping import Gallop
from game.mechanics.input import Intent
from game.mechanics.jockeys import Jockey
from game.mechanics.looks import Image, Label
from game.mechanics.objectives import Objective
from game.mechanics.players import Player
from game.mechanics.racing import FINISH_LINE, Racer, Stride
from game.wording import counted

TICKS_A_STEP = 3
START = 75 * PIXEL
RUN_OUT = 45 * PIXEL
LINE_WIDTH = 12 * PIXEL
STAND_HEIGHT = 84 * PIXEL
LANE_HEIGHT = 48 * PIXEL
# A rival's speed as a percentage of the player's, at no skill and at full skill.
SLOWEST_RIVAL = 84
FASTEST_RIVAL = 102


def set_up(world: World, spec: RaceSpec, prefabs: Library, players: int) -> None:
    seats = _seats(spec, players)
    line = START + spec.length * PIXEL
    # No step, however long, can carry a nose right over the line.
    depth = max(LINE_WIDTH, spec.stride[1] * PIXEL)
    width, course = line + depth + RUN_OUT, len(spec.horses) * LANE_HEIGHT
    world.state.width, world.state.height = width, STAND_HEIGHT + course

    world.spawn("stand", width // 2, STAND_HEIGHT // 2, Collider(width, STAND_HEIGHT))
    world.spawn("post", line + LINE_WIDTH // 2, STAND_HEIGHT - box_of(prefabs["post"]).height // 2)
    finish = Collider(depth, course, FINISH_LINE)
    world.spawn("finish", line + depth // 2, STAND_HEIGHT + course // 2, finish, Objective())

    x = START - box_of(prefabs["horse"]).width // 2
    for number, runner in enumerate(spec.horses, 1):
        y = STAND_HEIGHT + number * LANE_HEIGHT - LANE_HEIGHT // 2
        world.spawn("track", width // 2, y, Lane(number), Collider(width, LANE_HEIGHT))
        horse = world.spawn("horse", x, y, Lane(number), Label(runner.name), Racer())
        if runner.image:
            world.add(horse, Image(runner.image, runner.flip, runner.crop, runner.cut_out))
        stream = rng.stream(world.state.seed, "lane", number)
        if spec.is_derby:
            _saddle(world, horse, seats.get(number), Jockey(runner.skill, stream))
            # In order, because `next_hurdle` takes the oldest that is still standing.
            for place in sorted(set(spec.hurdles)):
                world.spawn("hurdle", START + place * PIXEL, y + LANE_HEIGHT // 8, Lane(number))
        else:
            world.add(horse, Stride(*spec.stride, TICKS_A_STEP, stream))


def _seats(spec: RaceSpec, players: int) -> dict[int, int]:
    """By lane. Seat 1 has the level's own horse, and the others take over the rivals after it."""
    ridden = [index for index, horse in enumerate(spec.horses) if horse.player]
    if players > (len(spec.horses) if ridden else 1):
        why = f"it has {counted(len(spec.horses), 'horse')}" if ridden else "it is pure chance"
        raise ValueError(f"this level cannot seat {players} players: {why}")
    return {(first + n) % len(spec.horses) + 1: n + 1 for first in ridden for n in range(players)}


def _saddle(world: World, horse: int, seat: int | None, jockey: Jockey) -> None:
    world.add(horse, Velocity(), Intent(), Player(seat) if seat else jockey)
    if not seat and (gallop := world.get(horse, Gallop)):
        gallop.pace = SLOWEST_RIVAL + (FASTEST_RIVAL - SLOWEST_RIVAL) * jockey.skill // 100
