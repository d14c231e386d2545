"""The classics with no window, beside ale-py. That emulates a console, so its work differs."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from game.games import load_level
from game.levels.level import Level
from game.mechanics.input import Action
from game.simulation import OpenSimulation
from tools.bench.figures import Figure
from tools.bench.measuring import best_of_each

TICKS = 10_000
TICKS_A_KEY = 10
TIMES_ALE = 4

_GAMES = {
    "frogger": ("frogger", [Action.NONE, Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT]),
    "shooter": ("galaxian", [Action.FIRE | way for way in (Action.NONE, Action.UP, Action.DOWN)]),
}


def figures() -> Iterator[Figure]:
    for game, (rom, keys) in _GAMES.items():
        name, target = f"Classic {game}", f"at least {TIMES_ALE} times ale-py's {rom}"
        ours = partial(_play, load_level(f"{game}/classic"), keys)
        if theirs := _emulator(rom):
            rate, baseline = (TICKS / each for each in best_of_each(ours, theirs))
            yield Figure(name, rate, baseline, "ticks/s", target, rate >= TIMES_ALE * baseline)
        else:
            rate = TICKS / best_of_each(ours)[0]
            yield Figure(name, rate, None, "ticks/s", f"{target}, which is not installed", None)


def _play(level: Level, keys: list[Action]) -> None:
    """Random keys. Starting again after each game counts towards the time."""
    random = Random(1)
    sim = OpenSimulation(level, 1)
    for _ in range(TICKS // TICKS_A_KEY):
        key = random.choice(keys)
        for _ in range(TICKS_A_KEY):
            if not sim.playing:
                sim = OpenSimulation(level, sim.seed + 1)
            sim.step(key)


def _emulator(rom: str) -> Callable[[], None] | None:
    try:
        import ale_py
        from ale_py import roms
    except ImportError:
        return None
    ale_py.ALEInterface.setLoggerMode(ale_py.LoggerMode.Error)
    console = ale_py.ALEInterface()
    console.setInt("random_seed", 1)
    console.loadROM(str(roms.get_rom_path(rom)))
    keys = console.getMinimalActionSet()

    def play() -> None:
        random = Random(1)
        for _ in range(TICKS // TICKS_A_KEY):
            key = random.choice(keys)
            for _ in range(TICKS_A_KEY):
                if console.game_over():
                    console.reset_game()
                console.act(key)

    return play
