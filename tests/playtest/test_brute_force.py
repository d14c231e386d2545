"""The verdicts, against trying every key on every tick of the whole simulation."""

from random import Random

import pytest

from game import Action
from game.ecs.components import Lives, Position
from game.games import solve
from game.mechanics.crossing import Deadline
from game.mechanics.hopping import Hopper
from game.playtest.solve import Effort
from game.simulation import OpenSimulation
from tests.support.games import cues, frogger, homes, play_inputs, start

# Everything is several times quicker than usual, so that brute force has few ticks to try.
QUICK = {
    "frog": {"hopper": 0.05},
    "diving_turtle": {"cycle": [{"seconds": 0.1, "tag": "float"}, {"seconds": 0.1}]},
    "snake": {"pacer": 10},
    "lurker": {"cycle": {"phases": [{"seconds": 0.2, "tag": "hazard"}], "repeat": False}},
}
HORIZON = 45
# Few boards are ruled out by their period, so two that are have been picked.
SEEDS = [*range(10), 31, 42]
KEYS = (Action.NONE, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
EFFORT = Effort(seconds=60, bots=0, window=False)


def random_lane(random, timed):
    kind, spawn = random.choice(
        [
            *[("road", "car"), ("road", "car"), ("grass", "bush")],
            *[("river", "log"), ("river", "turtle"), ("river", "diving_turtle")],
        ]
    )
    lane = {"type": kind, "spawn": spawn}
    if kind != "grass":
        lane["speed"] = random.choice([10, 15, 20, 30])
    # With neither a clock nor a period, a search that fails goes on until its budget is spent.
    if timed and random.random() < 0.3:
        lane["gap"] = [1, random.randint(1, 3)]
    else:
        lane["pattern"] = random.choice(["X.", "XX.", "X..", ".X.", "X...", ".XX", "XX..", "X"])
    if spawn == "log" and random.random() < 0.5:
        extras = [("swap", "crocodile"), *([("carry", "snake")] if timed else [])]
        key, extra = random.choice(extras)
        lane[key] = {"spawn": extra, "every": 2}
    return lane


def random_board(seed):
    random = Random(seed)
    limit = random.choice([None, 0.2, 0.3, 0.4])
    return frogger(
        *[random_lane(random, bool(limit)) for _ in range(random.randint(1, 2))],
        goal=random.choice([{"type": "goal", "pattern": "X.."}, {"type": "goal"}, homes("..X.")]),
        columns=random.randint(3, 4),
        motion=random.choice(["smooth", "step"]),
        time_limit=limit,
        lives=2,
        prefabs=QUICK,
    )


def earliest_win(level, seed, *, is_clean):
    sim = OpenSimulation(level, seed)
    alive = [(0, sim.snapshot(), KEYS)]
    for tick in range(1, HORIZON + 1):
        survivors = {}
        for _, saved, keys in alive:
            for key in keys:
                sim.restore(saved)
                if ("hurt" in cues(sim.step(key)) and is_clean) or sim.outcome == "lost":
                    continue
                if not sim.playing:
                    return tick
                ((entity, (at, hopper, lives)),) = sim.world.query(Position, Hopper, Lives)
                frog = (at.x, at.y, hopper.ready_in, lives.count)
                spent = (sim.world.get(entity, Deadline) or Deadline(0)).spent
                # Of two frogs that are otherwise alike, the one with more time left will do.
                if frog not in survivors or spent < survivors[frog][0]:
                    keys_next = KEYS[:1] if hopper.ready_in > 1 else KEYS
                    survivors[frog] = spent, sim.snapshot(), keys_next
        alive = survivors.values()
    return None


@pytest.mark.parametrize("seed", SEEDS)
def test_the_verdict_on_a_small_random_board_is_that_of_brute_force(seed):
    level = random_board(seed)
    report = solve(level, seed, EFFORT)
    if report.verdict == "winnable":
        events = cues(play_inputs(start(level, seed), report.inputs))
        assert ("hurt" in events, events[-1]) == (False, "win")
        assert (earliest_win(level, seed, is_clean=True) or HORIZON + 1) <= report.ticks
    elif report.verdict == "unknown":
        assert "later life" in report.reason
        assert earliest_win(level, seed, is_clean=True) is None
    else:
        assert earliest_win(level, seed, is_clean=False) is None


def test_those_boards_call_on_every_kind_of_proof():
    reasons = " ".join(solve(random_board(seed), seed, EFFORT).reason for seed in SEEDS)
    for grounds in (
        "a route wins",
        "never be stood on",
        "time limit",
        "repeats every",
        "later life",
    ):
        assert grounds in reasons
