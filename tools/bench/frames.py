"""Frame times in a real window, against a bare SpriteList of the very same sprites."""

import json
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain
from statistics import median, quantiles
from typing import TYPE_CHECKING

from game.ecs.units import TICKS_A_SECOND
from game.games import bot_for, load_level
from game.levels.level import Level
from game.playtest.bots import HUMAN
from game.simulation import OpenSimulation
from game.storage.name_lists import Listed, NameList
from game.together.bots import Strength
from game.ui.window.startup import starting_graphics
from tools.bench.figures import Figure, at_most, within
from tools.bench.measuring import in_a_real_window

if TYPE_CHECKING:
    from game.ui.window.window import Window

_SEED = 1
_FRAMES = 600
_FRAMES_A_BASELINE = 30
_LEAD_IN = 40
_RUNS = 3
_TICK = 1 / TICKS_A_SECOND
_BUSY_LEVELS = (
    *("frogger/17-long-way", "shooter/12-leviathan", "race/derby-5-gold-cup"),
    *("marsh/06-the-flood", "winter/06-avalanche", "factory/06-the-shredder"),
    *("night-city/04-rat-run", "starfall/06-star-forge"),
)
_CONTEST = "together/01-lily-scramble"
_ENTRANTS = 1_000


def figures() -> Iterator[Figure]:
    runs = [in_a_real_window(__name__) for _ in range(_RUNS)]
    for name in runs[0]["scenes"]:
        frames, baselines = zip(*(run["scenes"][name] for run in runs), strict=True)
        every, bare = [*chain(*frames)], median(chain(*baselines))
        usual = median(every)
        yield within(f"{name}, median frame", usual, "ms", 1, bare, "a bare SpriteList")
        name += ", 99th percentile frame"
        yield within(name, _slowest(every), "ms", 1.4, usual, "the median")
        # Each run plays the same game, so a frame that is slow in all of them is slow by our fault.
        yield _spread(f"{name}, each at its best", [*map(min, zip(*frames, strict=False))])
    still = [each for run in runs for each in run["still"]]
    yield _spread("One picture again and again, 99th percentile", still)
    yield at_most("Key press to picture", max(run["lag"] for run in runs), "frames", 1)


def _spread(name: str, times: Sequence[float]) -> Figure:
    return Figure(name, _slowest(times), median(times), "ms", "no target", None)


def _inputs_to_the_crush(level: Level) -> bytes:
    """A bot's game, until a little after the tick with most entities."""
    with OpenSimulation(level, _SEED) as sim:
        bot, inputs, crowd = bot_for(sim, HUMAN, _SEED), bytearray(), []
        while sim.playing:
            inputs.append((action := bot.act()).value)
            sim.step(action)
            crowd.append(len(sim.world.kinds))
    return bytes(inputs[:-1][: max(_FRAMES, crowd.index(max(crowd)) + _FRAMES // 2)])


def _open_level(window: "Window", name: str) -> None:
    from game.ui.screens.play import PlayScreen

    level = load_level(name)
    level = level if level.game == "race" else level.varied(lives=99)
    window.shell.go.play(level)
    view = window.shell.screen
    assert isinstance(view, PlayScreen)
    view.attempt.script = deque(_inputs_to_the_crush(level))
    # The screen opens, and its pictures load, while it waits for the first key.
    window.on_expose()
    for _ in range(_LEAD_IN):
        window.frame(_TICK)
    view.start()
    while len(view.attempt.script) > _FRAMES + _LEAD_IN:
        view.update(_TICK)
    # No player sees the picture leap ahead like that, so the frames that catch up are not timed.
    while len(view.attempt.script) > _FRAMES:
        window.frame(_TICK)


def _open_contest(window: "Window") -> None:
    from game.ui.input.devices import LEFT_KEYS
    from game.ui.play.party import Party

    party = Party(window.shell.records.career)
    party.join(LEFT_KEYS)
    for strength in Strength:
        party.add_bot(strength)
    window.shell.go.party_play(party, load_level(_CONTEST), None)
    _start(window)


def _open_draw(window: "Window") -> None:
    from game.ui.games.race.modes import open_draw

    people = tuple(Listed(f"Guest {number}", 1) for number in range(_ENTRANTS))
    open_draw(window.shell, NameList(people, seed="benchmark"))
    _start(window)


def _start(window: "Window") -> None:
    """Press Enter until play begins, and wait for the countdown."""
    for _ in range(_LEAD_IN):
        window.frame(0.1)
        if not window.shell.screen.is_in_play:
            window.press("ENTER")
            window.release("ENTER")


def _time_frames(window: "Window", open_scene: Callable[[], None]) -> tuple[list[float], ...]:
    """Milliseconds for each frame, and for each baseline."""
    open_scene()
    whole: list[float] = []
    bare = []
    while len(whole) < _FRAMES and window.shell.screen.is_in_play:
        if len(whole) % _FRAMES_A_BASELINE == 0:
            bare.append(_time_bare_list(window))
            # The baseline leaves the caches cold, so the frame after it does not count.
            window.frame(0)
        window.dispatch_events()
        start = time.perf_counter()
        is_drawn = window.frame(_TICK)
        window.ctx.finish()
        if is_drawn:
            whole.append(1000 * (time.perf_counter() - start))
    assert len(whole) > _FRAMES / 2, f"Play stopped at {window.shell.screen.title}"
    window.shell.pop()
    return whole, bare


def _slowest(times: Sequence[float]) -> float:
    """The 99th percentile."""
    return quantiles(times, n=100)[-1]


def _time_one_picture(window: "Window") -> list[float]:
    """The work never changes, so all of its spread is the machine's."""
    _open_level(window, _BUSY_LEVELS[0])
    times = []
    for _ in range(_LEAD_IN + _FRAMES):
        start = time.perf_counter()
        window.frame(0)
        window.ctx.finish()
        times.append(1000 * (time.perf_counter() - start))
    window.shell.pop()
    return times[_LEAD_IN:]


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
    taken = time.perf_counter() - start
    # The list and its sprites refer to each other, and a timed frame would have to collect them.
    sprites.clear()
    return 1000 * taken


def _frames_to_show_a_press(window: "Window") -> int:
    from game.ui.screens.play import PlayScreen

    window.shell.go.play(load_level("frogger/classic"))
    view = window.shell.screen
    assert isinstance(view, PlayScreen)
    stage = view.attempt.stage

    def drawn_at() -> tuple[float, float]:
        window.frame(_TICK)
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
    openers: dict[str, Callable[[], None]] = {
        **{name: partial(_open_level, window, name) for name in _BUSY_LEVELS},
        "Four players": partial(_open_contest, window),
        f"A draw of {_ENTRANTS:,}": partial(_open_draw, window),
    }
    scenes = {name: _time_frames(window, opener) for name, opener in openers.items()}
    still = _time_one_picture(window)
    lag = _frames_to_show_a_press(window)
    window.shell.close()
    return {"scenes": scenes, "still": still, "lag": lag}


if __name__ == "__main__":
    print(json.dumps(_measure()))
