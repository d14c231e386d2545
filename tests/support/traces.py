"""A game as one digest of all that the public API shows of it, to compare between releases."""

import base64
import zlib
from hashlib import blake2b

from game import Action, Simulation

TICKS_A_FRAME = 5


def packed(inputs):
    return base64.b85encode(zlib.compress(inputs, 9)).decode()


def actions_in(packed_inputs):
    return map(Action, zlib.decompress(base64.b85decode(packed_inputs)))


def trace(level, seed, packed_inputs):
    digest = blake2b(digest_size=8)
    with Simulation(level, seed) as sim:
        digest.update(_seen(sim.frame()))
        for tick, action in enumerate(actions_in(packed_inputs), 1):
            for each in sim.step(action):
                facts = (each.tick, each.cue, each.entity, each.x, each.y, each.detail, each.points)
                digest.update(repr(facts).encode())
            if tick % TICKS_A_FRAME == 0:
                digest.update(_seen(sim.frame()))
        frame = sim.frame()
    digest.update(_seen(frame))
    return f"{frame.outcome} with {frame.score} at tick {frame.tick}: {digest.hexdigest()}"


def _seen(frame):
    things = [(t.id, t.kind, t.x, t.y, t.width, t.height, t.lives, t.label) for t in frame.things]
    state = (frame.tick, frame.width, frame.height, frame.outcome, frame.score, frame.lives)
    return repr((state, frame.leaders, frame.winners, things)).encode()
