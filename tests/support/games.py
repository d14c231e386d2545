"""Small levels written in a line or two, and ways to play and look at them."""

from random import Random

from game import Action, Simulation
from game.ecs.mechanic import Gauge
from game.games import level_from_data

CELL = 30
HOP_TICKS = 8

GOAL = {"type": "goal", "pattern": "X"}
GRASS = {"type": "grass"}


def level(game, **keys):
    return level_from_data({"format": 1, "game": game, "name": "Test", **keys}, "test")


def frogger(*lanes, goal=GOAL, columns=7, **keys):
    """These lanes, top to bottom, between a goal and the grass that the frog starts on."""
    lanes = [*([goal] if goal else []), *lanes, GRASS]
    return level("frogger", columns=columns, lanes=lanes, **keys)


def road(pattern, direction="right", speed=1, **keys):
    return {"type": "road", "pattern": pattern, "direction": direction, "speed": speed, **keys}


def river(pattern, direction="right", speed=1, **keys):
    return road(pattern, direction, speed, **keys) | {"type": "river"}


def homes(pattern, **keys):
    return {"type": "goal", "pattern": pattern, "homes": True, **keys}


def column(spawn="scout", count=1, **keys):
    """Unless told to move, the first column of a wave stands at the top of the field."""
    return {"spawn": spawn, "count": count, "speed": 0, **keys}


def wave(*columns, charge_every=3600, **keys):
    return {"columns": list(columns), "charge_every": charge_every, **keys}


def shooter(*waves, **keys):
    return level("shooter", waves=list(waves), **keys)


def race(horses=6, **keys):
    return level("race", horses=[{"name": f"Horse {n + 1}"} for n in range(horses)], **keys)


def derby(*skills, **keys):
    rivals = [{"name": f"Rival {skill}", "skill": skill} for skill in skills]
    return level("race", horses=[{"name": "You", "player": True}, *rivals], **keys)


def start(level, seed=1):
    return Simulation(level, seed)


def play(sim, ticks, action=Action.NONE):
    return [event for _ in range(ticks) for event in sim.step(action)]


def play_inputs(sim, inputs):
    return [event for value in inputs for event in sim.step(Action(value))]


def until(sim, cue, action=Action.NONE, within=3000):
    """The events up to the end of the first tick that has this cue."""
    events = []
    for _ in range(within):
        latest = sim.step(action)
        events += latest
        if cue in cues(latest):
            return events
    raise AssertionError(f"no `{cue}` within {within} ticks, only {sorted(set(cues(events)))}")


def hop(sim, *directions):
    """Hop each way in turn, and wait until the frog can hop again."""
    return [event for way in directions for event in (*sim.step(way), *play(sim, HOP_TICKS - 1))]


def random_inputs(seed, ticks):
    """Any keys, held for a moment each, and up more often than down."""
    random = Random(seed)
    inputs = bytearray()
    while len(inputs) < ticks:
        keys = random.choice([random.randrange(32), Action.UP.value, Action.FIRE.value])
        inputs += bytes([keys]) * random.randint(1, 20)
    return bytes(inputs[:ticks])


def cues(events):
    return [event.cue for event in events]


def only(events, cue):
    return [event for event in events if event.cue == cue]


def ticks_of(events, cue):
    return [event.tick for event in only(events, cue)]


def causes(events):
    return [event.detail for event in only(events, "hurt")]


def things(sim, *kinds):
    return [thing for thing in sim.frame().things if thing.kind in kinds]


def the(sim, kind):
    (thing,) = things(sim, kind)
    return thing


def by_id(sim, wanted):
    return next((thing for thing in sim.frame().things if thing.id == wanted), None)


def cell_of(thing):
    """The column and the row of its centre."""
    return tuple(int(each // CELL) for each in thing.centre)


def frog_cell(sim):
    return cell_of(the(sim, "frog"))


def taken_cells(frame):
    """By row, the columns whose middle is under traffic: once for each thing that is on it."""
    rows = {}
    for thing in frame.things:
        if thing.kind != "frog":
            first = max(0, round(thing.x / CELL))
            last = min(frame.width // CELL, round((thing.x + thing.width) / CELL))
            rows.setdefault(cell_of(thing)[1], []).extend(range(first, last))
    return rows


def gauge(sim, name):
    """How full the bar with these words is."""
    return next(each.fraction for each in sim.frame().gauges if each.is_bar and each.text == name)


def reading(frame, name):
    """The first gauge of that name, or one that reads zero."""
    return next((each for each in frame.gauges if each.name == name), Gauge(name, 0, 0))
