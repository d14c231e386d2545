"""Findings that every game's checks make."""

from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from game import limits
from game.levels.problems import FieldPath, Finding


def idle_keys(item: BaseModel, at: FieldPath, keys: Iterable[str], why: str) -> Iterator[Finding]:
    for key in keys:
        if key in item.model_fields_set:
            yield Finding((*at, key), f"`{key}` does nothing {why}", "warning", on_key=True)


def too_many_entities(count: float, at: FieldPath) -> Iterator[Finding]:
    if count > limits.ENTITIES:
        yield Finding(
            at,
            f"about {round(count):,} entities would be alive at once, "
            f"over the limit of {limits.ENTITIES:,}",
        )
