"""The verdicts, against trying every key on every tick of the whole simulation."""

import os
from contextlib import suppress
from random import Random
from string import ascii_letters

import pytest

from game import Action, LevelError
from game.ecs.components import Lives, Position
from game.ecs.units import CELL
from game.games import GAMES, solve
from game.games.frogger.model import LANE_DEFAULTS
from game.games.frogger.scouting.rehearsal import FIXTURES, FLEETING, LASTING
from game.levels.prefabs import box_of, tags_of, to_bundle
from game.levels.ruleset import bundled_library
from game.mechanics.checkpoints import Checkpoint
from game.mechanics.deadlines import Deadline
from game.mechanics.hopping import Hopper
from game.mechanics.locks import Keyring
from game.playtest.solve import Effort
from game.schedule import MECHANICS
from game.simulation import OpenSimulation
from tests.support.games import cues, frogger, homes, play_inputs, start

# Everything is several times quicker than usual, so that brute force has few ticks to try.
QUICK = {
    "frog": {"hopper": 0.05},
    "diving_turtle": {"cycle": [{"seconds": 0.1, "tag": "float"}, {"seconds": 0.1}]},
    "snake": {"pacer": 10},
    "lily": {"extends": "lily", "sinker": {"holds": 0.07, "under": 0.07}},
    "press": {"extends": "press", "cycle": [{"seconds": 0.1}, {"seconds": 0.1, "tag": "hazard"}]},
    "belt": {"extends": "belt", "conveyor": 15},
    "lurker": {"cycle": {"phases": [{"seconds": 0.2, "tag": "hazard"}], "repeat": False}},
}
LIBRARY = bundled_library(GAMES)
GROUNDS = [kind for kind, usual in LANE_DEFAULTS.items() if usual.is_bare or kind == "river"]
# The halves that the first of each make may lack.
PARTNERS = ["red_switch", "pipe"]
TRIALS = int(os.environ.get("TRICADE_TRIALS", "1"))
# Few boards are ruled out by their period, so two that are have been picked.
SEEDS = [*range(10), 31, 42]
KEYS = (Action.NONE, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT)
EFFORT = Effort(seconds=600, bots=0, window=False)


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


def placeable():
    """Every bundled prefab that acts on a frog, one of each make. A new part is drawn at once."""
    makes = {}
    for name in GAMES["frogger"].prefabs:
        parts = LIBRARY[name]
        tags = frozenset(tags_of(parts))
        fits = "stretchy" in parts or box_of(parts).width <= CELL
        if fits and "objective" not in parts and tags & {"solid", *MECHANICS.rows["player"]}:
            acting = parts.keys() - {"light", "bounty", "colour", "scenery"}
            makes.setdefault((tags, frozenset(acting)), name)
    return [name for name in makes.values() if name not in ("frog", "vehicle")]


def board_with(part, seed):
    """A random board that has this part. Others are added until `check` is content."""
    random = Random(f"{part}{seed}")
    symbols = dict(zip(ascii_letters, [part, "rock", *PARTS, *PARTNERS], strict=False))
    while True:
        cells = random.choices(".b", (3, 2), k=6)
        others = random.choices(list(symbols), k=random.randint(0, 2))
        for symbol, at in zip(["a", *others], random.sample(range(6), 3), strict=False):
            cells[at] = symbol
        lanes = [
            {"type": kind, "place": "".join(cells[row * 3 :][:3])}
            | ({"speed": 15, "direction": "left"} if kind == "belt" else {})
            for row, kind in enumerate(random.choices(GROUNDS, k=2))
        ]
        legend = {symbol: symbols[symbol] for symbol in cells if symbol != "."}
        # With neither a clock nor a period, a search that fails goes on until its budget is spent.
        passes = any(not LIBRARY[it].get("cycle", {}).get("repeat", True) for it in legend.values())
        with suppress(LevelError):
            return frogger(
                *lanes,
                goal={"type": "goal", "pattern": random.choice(["X..", ".X.", "..X"])},
                columns=3,
                legend=legend,
                time_limit=0.2 if passes or random.random() < 0.2 else None,
                chaser={"speed": 10, "leash": 2} if random.random() < 0.15 else None,
                lives=2,
                prefabs=QUICK,
            )


def state_of(sim):
    """All that bears on what can happen next, apart from the clock. Traffic is the same for all."""
    world = sim.world
    ((frog, (at, hopper, lives)),) = world.query(Position, Hopper, Lives)
    rest = [repr(world.query(kind)) for kind in (*LASTING, *FLEETING, Checkpoint)]
    return frog, (at.x, at.y, hopper.ready_in, lives.count, *rest), hopper.ready_in > 1


def earliest_win(level, seed, horizon, *, is_clean):
    sim = OpenSimulation(level, seed)
    alive = [(0, sim.snapshot(), KEYS)]
    for tick in range(1, horizon + 1):
        survivors = {}
        for _, saved, keys in alive:
            for key in keys:
                sim.restore(saved)
                if ("hurt" in cues(sim.step(key)) and is_clean) or sim.outcome == "lost":
                    continue
                if not sim.playing:
                    return tick
                frog, state, is_busy = state_of(sim)
                spent = (sim.world.get(frog, Deadline) or Deadline(0)).spent
                # Of two frogs that are otherwise alike, the one with more time left will do.
                if state not in survivors or spent < survivors[state][0]:
                    survivors[state] = spent, sim.snapshot(), KEYS[:1] if is_busy else KEYS
        alive = survivors.values()
    return None


def agrees_with_brute_force(level, seed, horizon):
    report = solve(level, seed, EFFORT)
    assert "budget" not in report.reason
    if report.verdict == "winnable":
        events = cues(play_inputs(start(level, seed), report.inputs))
        assert events[-1] == "win"
        assert "hurt" not in events or "lost lives" in report.reason
        is_clean = "hurt" not in events
        return (
            earliest_win(level, seed, horizon, is_clean=is_clean) or horizon + 1
        ) <= report.ticks
    return earliest_win(level, seed, horizon, is_clean=report.verdict == "unknown") is None


PARTS = placeable()


@pytest.mark.parametrize("seed", SEEDS)
def test_the_verdict_on_a_small_random_board_is_that_of_brute_force(seed):
    assert agrees_with_brute_force(random_board(seed), seed, horizon=45)


@pytest.mark.parametrize("seed", range(TRIALS))
@pytest.mark.parametrize("part", PARTS)
def test_so_is_the_verdict_on_a_board_with_each_part(part, seed):
    assert agrees_with_brute_force(board_with(part, seed), seed, horizon=24)


def test_those_parts_have_every_component_that_the_search_must_follow():
    kinds = {kind for name in PARTS for kind, _ in to_bundle(LIBRARY[name])}
    assert {*FIXTURES, *LASTING} - kinds == {Keyring}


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
