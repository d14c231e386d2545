"""Frame times in a real window, against a bare SpriteList of the very same sprites."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.ecs.units import TICKS_A_SECOND
from game.games import GAMES, bot_for, load_level
from game.levels.catalog import campaign
from game.levels.level import Level
from game.playtest.bots import HUMAN
from game.simulation import OpenSimulation
from game.ui.window.startup import starting_graphics
from tools.bench.figures import Figure, at_most, within
from tools.bench.measuring import desktop_environment
from tools.desktop.screen import virtual_screen

if TYPE_CHECKING:
    from game.ui.window.window import Window

_SEED = 1
_FRAMES = 900
_DARKEST_PACK = "night-city"
_LONGEST_GAME = 120 * TICKS_A_SECOND
_FRAMES_A_BASELINE = 30


def figures() -> Iterator[Figure]:
    # Other benchmarks may have set arcade up with no window, so this one has its own process.
    with virtual_screen() as display, tempfile.TemporaryDirectory() as home:
        env = desktop_environment(display, home)
        found = json.loads(subprocess.check_output([sys.executable, "-m", __name__], env=env))
    for name, (median, slowest, bare) in found["levels"].items():
        yield at_most(f"{name}, 99th percentile frame", slowest, "ms", 16.7)
        yield within(f"{name}, median frame", median, "ms", 1.5, bare, "a bare SpriteList")
    yield at_most("Key press to picture", found["lag"], "frames", 1)


def _busiest(game: str) -> tuple[Level, bytes]:
    """The campaign's level with most entities as a bot plays it, and that bot's inputs."""
    games = []
    for level in map(load_level, campaign(game)):
        with OpenSimulation(level.varied(lives=99) if game != "race" else level, _SEED) as sim:
            bot, inputs, crowd = bot_for(sim, HUMAN, _SEED), bytearray(), []
            while sim.playing and sim.tick < _LONGEST_GAME:
                inputs.append((action := bot.act()).value)
                sim.step(action)
                crowd.append(len(sim.world.kinds))
            end = max(_FRAMES, crowd.index(max(crowd)) + _FRAMES // 2)
            games.append((max(crowd), sim.level, bytes(inputs[:-1][:end])))
    return max(games, key=lambda each: each[0])[1:]


def _time_frames(window: "Window", level: Level, inputs: bytes) -> tuple[float, float, float]:
    from game.ui.screens.play import PlayScreen

    window.shell.go.play(level)
    view, whole, bare = window.shell.screen, [], []
    assert isinstance(view, PlayScreen)
    view.attempt.script = deque(inputs)
    view.start()
    while len(view.attempt.script) > _FRAMES:
        view.update(1 / TICKS_A_SECOND)
    while view.attempt.script:
        window.dispatch_events()
        start = time.perf_counter()
        window.frame(1 / TICKS_A_SECOND)
        window.ctx.finish()
        whole.append(1000 * (time.perf_counter() - start))
        if len(whole) % _FRAMES_A_BASELINE == 0:
            bare.append(_time_bare_list(window))
    return statistics.median(whole), statistics.quantiles(whole, n=100)[-1], statistics.median(bare)


def _time_bare_list(window: "Window") -> float:
    import arcade

    canvas = window.shell.canvas
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=canvas.renderer.atlas)
    for texture, x, y, width, height, angle, tint in (q for la in canvas.layers for q in la.quads):
        sprite = arcade.Sprite(texture, center_x=x, center_y=y, angle=angle)
        sprite.size, sprite.color = (width, height), tint
        sprites.append(sprite)
    # The first drawing uploads them, which a game does only once.
    for _ in range(2):
        start = time.perf_counter()
        window.clear()
        sprites.draw()
        window.flip()
        window.ctx.finish()
    return 1000 * (time.perf_counter() - start)


def _frames_to_show_a_press(window: "Window") -> int:
    from game.ui.screens.play import PlayScreen

    window.shell.go.play(load_level("frogger/classic"))
    view = window.shell.screen
    assert isinstance(view, PlayScreen)
    stage = view.attempt.stage

    def drawn_at() -> tuple[float, float]:
        window.frame(1 / TICKS_A_SECOND)
        frog = next(each for each in stage.frame.things if each.id == stage.frame.id_in())
        return stage.rendering.place(frog, stage.part)

    view.start()
    before = drawn_at()
    window.press("LEFT")
    return next(frames for frames in range(1, 60) if drawn_at() != before)


def _measure() -> dict[str, object]:
    with starting_graphics():
        from game.ui.window.window import Window

        window = Window(_SEED, None)
    window.set_visible(True)
    busiest = map(_busiest, [*GAMES, _DARKEST_PACK])
    levels = {level.id: _time_frames(window, level, keys) for level, keys in busiest}
    lag = _frames_to_show_a_press(window)
    window.shell.close()
    return {"levels": levels, "lag": lag}


if __name__ == "__main__":
    print(json.dumps(_measure()))
