"""A tick and its frame with 600 bullets in flight, beside only drawing their sprites."""

import json
from collections.abc import Iterator
from statistics import median

from game.frame import Frame
from game.mechanics.bullets import FLAK
from game.mechanics.input import Action
from game.simulation import OpenSimulation
from tools.bench.figures import Figure, within
from tools.bench.measuring import in_a_real_window, level_of, seconds_for

BULLETS = 600
ROUNDS, TICKS_A_ROUND = 20, 20
_WINDOW = (1280, 720)
_BULLET_PIXELS = 12
"""As the default skin draws the smallest."""


def figures() -> Iterator[Figure]:
    ours, bare, fewest = in_a_real_window(__name__)
    yield within(f"Tick and frame, {fewest} bullets or more", ours, "ms", 1, bare, "drawing them")


def _bullets(frame: Frame) -> int:
    return sum(thing.look.tag == FLAK for thing in frame.things)


def _barrage() -> OpenSimulation:
    """A boss fires spirals at a ship that fires back. Being unhurtable, it never clears them."""
    attack = {
        "pattern": "spiral",
        "count": 16,
        "speed": 3,
        "volleys": 200,
        "every": 0.08,
        "rest": 0,
    }
    prefabs = {
        "gun": {"extends": "gatekeeper", "lives": 9_999, "parts": False, "attacks": [attack]},
        "pilot": {"extends": "ship", "arsenal": {"level": 3}, "lives": {"grace": 60}},
    }
    waves = [{"spawns": [{"spawn": "gun"}]}]
    field = {"width": 30, "height": 16, "player": "pilot", "skip": 0.1}
    sim = OpenSimulation(level_of("shooter", prefabs=prefabs, waves=waves, **field), 1)
    while sim.tick < 700:
        sim.step(Action.FIRE)
    return sim


def _measure() -> tuple[float, float, int]:
    import arcade

    window, sim = arcade.Window(*_WINDOW, antialiasing=False), _barrage()
    texture = arcade.make_circle_texture(_BULLET_PIXELS, arcade.color.WHITE)
    zoom = _WINDOW[0] / sim.frame().width
    ours, bare, counts = [], [], []

    def tick() -> None:
        sim.step(Action.FIRE)
        sim.frame()

    def draw() -> None:
        window.clear()
        sprites.draw()
        window.ctx.finish()

    for _ in range(ROUNDS):
        ours += [seconds_for(tick) for _ in range(TICKS_A_ROUND)]
        counts.append(_bullets(frame := sim.frame()))
        sprites = arcade.SpriteList[arcade.Sprite]()
        for x, y in (each.centre for each in frame.things):
            sprites.append(arcade.Sprite(texture, zoom, x * zoom, y * zoom))
        # The first drawing uploads them, which is left out.
        bare += [seconds_for(draw) for _ in range(4)][1:]
    if min(counts) < BULLETS:
        raise RuntimeError(f"only {min(counts)} bullets were in flight")
    return 1000 * median(ours), 1000 * median(bare), min(counts)


if __name__ == "__main__":
    print(json.dumps(_measure()))
