"""Starfall's six stages as one game, which carries lives, weapons and score."""

from functools import partial

from game.levels.level import Level
from game.replay.run import Run

_STAGES = (
    "starfall/01-outer-belt",
    "starfall/02-glass-caves",
    "starfall/03-shipyard",
    "starfall/04-night-garden",
    "starfall/05-tempest",
    "starfall/06-star-forge",
)
_MODES = {
    "easy": (7, "Slower bullets, fewer of them, and seven lives."),
    "normal": (5, "The stages as they are, and five lives."),
    "hard": (3, "Faster bullets, more of them, and three lives."),
}
_POINTS_A_LIFE = 100_000


def _at_difficulty(difficulty: str, lives: int, level: Level) -> Level:
    return level.varied(difficulty=difficulty, lives=lives, extra_life_every=_POINTS_A_LIFE)


RUNS = {
    name: Run(
        f"shooter/run-{name}",
        f"Starfall run: {name}",
        _STAGES,
        hint,
        partial(_at_difficulty, name, lives),
    )
    for name, (lives, hint) in _MODES.items()
}
