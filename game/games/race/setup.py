from game.ecs import rng
from game.ecs.components import Collider, Lane, Sprite, Velocity
from game.ecs.units import PIXEL
from game.ecs.world import World
from game.games.race.builds import build
from game.games.race.course import lay_features
from game.games.race.model import RaceSpec
from game.levels.prefabs import Library, box_of
from game.mechanics.following import Follower
from game.mechanics.galloping import Effort, Gallop
from game.mechanics.input import Intent
from game.mechanics.jockeys import Jockey
from game.mechanics.lane_changes import LaneChanger
from game.mechanics.looks import Image, Label
from game.mechanics.objectives import Objective
from game.mechanics.players import Player
from game.mechanics.racing import FINISH_LINE, Racer, Stride
from game.mechanics.tactics import Tactician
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
# The same in thousandths, for a rival who rides with tactics. It scales only the sprint, since
# slipstreams are of use only if the whole field canters at one pace.
SLOWEST_TACTICIAN = 840
FASTEST_TACTICIAN = 1040
USUAL_STYLE = "stalker"


def set_up(world: World, spec: RaceSpec, prefabs: Library, players: int) -> None:
    seats = _seats(spec, players)
    if spec.has_tactics:
        seats = _drawn(seats, rng.stream(world.state.seed, "stalls"))
    line = START + spec.length * PIXEL
    # No step, however long, can carry a nose right over the line.
    depth = max(LINE_WIDTH, spec.stride[1] * PIXEL)
    width, course = line + depth + RUN_OUT, len(spec.horses) * LANE_HEIGHT
    world.state.width, world.state.height = width, STAND_HEIGHT + course

    stand = world.spawn("stand", width // 2, STAND_HEIGHT // 2, Collider(width, STAND_HEIGHT))
    _dress(world, stand, spec)
    world.spawn("post", line + LINE_WIDTH // 2, STAND_HEIGHT - box_of(prefabs["post"]).height // 2)
    finish = Collider(depth, course, FINISH_LINE)
    world.spawn("finish", line + depth // 2, STAND_HEIGHT + course // 2, finish, Objective())

    x = START - box_of(prefabs[spec.horse_prefab]).width // 2
    for number, runner in enumerate(spec.horses, 1):
        y = STAND_HEIGHT + number * LANE_HEIGHT - LANE_HEIGHT // 2
        track = world.spawn("track", width // 2, y, Lane(number), Collider(width, LANE_HEIGHT))
        _dress(world, track, spec)
        horse = world.spawn(spec.horse_prefab, x, y, Lane(number), Label(runner.name), Racer())
        if runner.image:
            world.add(horse, Image(runner.image, runner.flip, runner.crop, runner.cut_out))
        stream = rng.stream(world.state.seed, "lane", number)
        if spec.is_derby:
            _saddle(world, horse, spec, number, seats.get(number), stream)
            # In order, because `next_hurdle` takes the oldest that is still standing.
            for place in sorted(set(spec.hurdles)):
                world.spawn("hurdle", START + place * PIXEL, y + LANE_HEIGHT // 8, Lane(number))
            lay_features(world, spec, prefabs, number, START, y)
        else:
            world.add(horse, Stride(*spec.stride, TICKS_A_STEP, stream))


def _seats(spec: RaceSpec, players: int) -> dict[int, int]:
    """By lane. Seat 1 has the level's own horse, and the others take over the rivals after it."""
    ridden = [index for index, horse in enumerate(spec.horses) if horse.player]
    if players > (len(spec.horses) if ridden else 1):
        why = f"it has {counted(len(spec.horses), 'horse')}" if ridden else "it is pure chance"
        raise ValueError(f"this level cannot seat {players} players: {why}")
    return {(first + n) % len(spec.horses) + 1: n + 1 for first in ridden for n in range(players)}


def _drawn(seats: dict[int, int], stream: int) -> dict[int, int]:
    """Where lanes differ, the players draw lots for theirs."""
    lanes = sorted(seats, key=lambda lane: rng.roll(stream, lane, 0, 2**32))
    return dict(zip(lanes, seats.values(), strict=True))


def _dress(world: World, ground: int, spec: RaceSpec) -> None:
    if "course" in spec.model_fields_set and (sprite := world.get(ground, Sprite)):
        sprite.state = spec.course


def _saddle(
    world: World, horse: int, spec: RaceSpec, lane: int, seat: int | None, stream: int
) -> None:
    """Every player has a horse as good as the level's own."""
    runner = spec.own_horse if seat else spec.horses[lane - 1]
    gallop = world.get(horse, Gallop) or Gallop()
    build(gallop, runner)
    world.add(horse, Velocity(), Intent(), *[Effort()] * spec.has_tactics)
    if changer := world.get(horse, LaneChanger):
        changer.lane = changer.leaving = lane
        changer.lanes, changer.lane_height = len(spec.horses) * spec.open_lanes, LANE_HEIGHT
        world.add(horse, Follower())
    if seat:
        world.add(horse, Player(seat))
    elif spec.has_tactics:
        world.add(horse, Tactician(runner.style or USUAL_STYLE, runner.skill, stream))
        pace = SLOWEST_TACTICIAN + (FASTEST_TACTICIAN - SLOWEST_TACTICIAN) * runner.skill // 100
        gallop.sprint = max(gallop.canter, gallop.sprint * pace // 1000)
    else:
        world.add(horse, Jockey(runner.skill, stream))
        gallop.pace = SLOWEST_RIVAL + (FASTEST_RIVAL - SLOWEST_RIVAL) * runner.skill // 100
