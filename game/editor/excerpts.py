"""Versions of a level that begin at one lane or wave, for trying that part out."""

from game.levels.level import Level
from game.levels.models.frogger import FroggerSpec, LaneSpec
from game.levels.models.shooter import ShooterSpec

_PLENTY_OF_LIVES = 9_999


def played_from(level: Level, index: int | None) -> Level:
    """Lanes keep their numbers, and so their traffic."""
    spec = level.spec
    if index is None:
        return level
    if isinstance(spec, ShooterSpec) and index < len(spec.waves):
        return level.varied(waves=spec.waves[index:])
    if isinstance(spec, FroggerSpec) and index < len(spec.lanes) - 1 and not spec.endless:
        bank = [] if spec.lanes[index].is_haven else [LaneSpec.model_validate({"type": "grass"})]
        return level.varied(lanes=spec.lanes[: index + 1] + bank)
    return level


def on_show(level: Level, index: int | None) -> Level:
    """For the editor's canvas, where nobody plays: one wave, or all lanes as they are written."""
    spec = level.spec
    if isinstance(spec, ShooterSpec):
        wave = spec.waves[min(index or 0, len(spec.waves) - 1)]
        return level.varied(waves=[wave], lives=_PLENTY_OF_LIVES, endless=None)
    if isinstance(spec, FroggerSpec):
        # With no goal to reach, an endless level's lanes would be won at once.
        goal = [LaneSpec.model_validate({"type": "goal"})] * bool(spec.endless)
        lanes = [*goal, *spec.lanes]
        return level.varied(lanes=lanes, lives=_PLENTY_OF_LIVES, time_limit=None, endless=None)
    return level
