"""Giving a level the medal times that a playtest suggests."""

from game.editor.document import Document
from game.levels.level import Level
from game.levels.models.goals import TIME
from game.levels.problems import FieldPath


def medal_changes(level: Level, medals: tuple[int, int]) -> dict[FieldPath, object]:
    """A level with `stars` has no medals, so its stars for time get them, the hardest first."""
    stars = level.spec.stars
    if not stars:
        return {} if level.spec.medals == medals else {("medals",): list(medals)}
    timed = sorted((star.target, index) for index, star in enumerate(stars) if star.goal == TIME)
    return {
        ("stars", index, "target"): time
        for (before, index), time in zip(timed, medals, strict=False)
        if time != before
    }


def set_medals(document: Document, level: Level, medals: tuple[int, int]) -> None:
    with document.step():
        for path, value in medal_changes(level, medals).items():
            document.set(path, value)
