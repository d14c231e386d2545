"""Keeping each lane's random traffic as it was when the lanes' numbers change."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import Any

from pydantic import ValidationError

from game.editor.document import Document
from game.games.frogger.model import LaneSpec
from game.levels.syntax.parsed import fold


def seed_of(written: Any, index: int) -> int | None:
    """The seed of a lane's traffic at this index, or None if nothing in it is random."""
    try:
        lane = LaneSpec.model_validate(written)
    except ValidationError:
        # Once it is mended, it should have the traffic that it had.
        return index + 1 if isinstance(written, dict) and "seed" not in map(fold, written) else None
    return (lane.seed or index + 1) if any(row.is_random for row in (lane, *lane.later)) else None


def with_seed(written: dict[str, Any], seed: int) -> dict[str, Any]:
    return {key: value for key, value in written.items() if fold(key) != "seed"} | {"seed": seed}


def keep_traffic(document: Document, origins: Sequence[int | None]) -> None:
    """A new lane gets traffic that no other has. A seed is written only where it is needed."""
    if document.get(("endless",)) is not None:
        # Its lanes are dealt at random, so only a pasted one needs its seed taken away.
        changes = {index: None for index, origin in enumerate(origins) if origin is None}
        _write(document, changes)
    else:
        _write(document, _seeds_to_write(document.get(("lanes",)), origins))


def _seeds_to_write(lanes: list[Any], origins: Sequence[int | None]) -> dict[int, int | None]:
    seeds = [
        seed_of(lane, index if origin is None else origin)
        for index, (lane, origin) in enumerate(zip(lanes, origins, strict=True))
    ]
    taken = {seed for seed, origin in zip(seeds, origins, strict=True) if origin is not None}
    changes = {}
    for index, (seed, origin) in enumerate(zip(seeds, origins, strict=True)):
        if seed and origin is None:
            seed = next(each for each in count(seed) if each not in taken)
            taken.add(seed)
        if seed and origin != index:
            changes[index] = None if seed == index + 1 else seed
    return changes


def _write(document: Document, seeds: Mapping[int, int | None]) -> None:
    document.change_each({("lanes", index): {("seed",): seed} for index, seed in seeds.items()})
