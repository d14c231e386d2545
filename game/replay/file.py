"""The replay format: gzipped JSON that holds everything needed to play the game again."""

import gzip
import io
import json
import zlib
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt, ValidationError

from game import limits
from game.ecs.rng import SEEDS
from game.ecs.state import Outcome
from game.ecs.units import seconds
from game.files import FileError, read_bytes, write_atomically
from game.levels.level import Level
from game.levels.models.prefab import Prefabs
from game.levels.prefabs import Library, overridden, references
from game.levels.problems import LevelError
from game.levels.reader import level_from_data
from game.levels.ruleset import Rulesets, bundled_library
from game.replay.checks import TICKS_A_CHECK
from game.replay.inputs import (
    PairsError,
    TooLongError,
    by_tick,
    cut_out_pairs,
    from_pairs,
    to_pairs,
)
from game.replay.pack_art import Origin, origin_of, with_pack_art, without_files, without_images
from game.replay.replay import Character, Replay
from game.simulation import Simulation
from game.wording import megabytes

FORMAT = 2
"""Format 1 lacks `players`, `practice`, `kits`, `pack` and `stand_ins`. `cast` is optional."""
SUFFIX = ".replay"
MOST_TICKS = seconds(limits.REPLAY_HOURS * 3600)

TOO_LARGE = f"unpacked, it is over the limit of {megabytes(limits.REPLAY_BYTES)}"
_TOO_LONG = f"the game is over the limit of {limits.REPLAY_HOURS} hours"
_KIND = "tricade replay"
_GZIP_MARK = b"\x1f\x8b"


class _Stored(BaseModel):
    model_config = ConfigDict(defer_build=True)

    seed: int = Field(ge=0, lt=SEEDS)
    level: dict[str, Any]
    prefabs: Prefabs
    pulses: str
    checks: tuple[str, ...]
    outcome: Outcome
    score: int
    players: int = Field(1, ge=1, le=limits.PLAYERS)
    practice: bool = False
    kits: tuple[dict[str, StrictBool | StrictInt | str], ...] = ()
    pack: Origin | None = None
    stand_ins: dict[str, str] = Field({})
    cast: tuple[Character, ...] = ()


def write_replay(replay: Replay, path: Path) -> None:
    write_atomically(path, replay_bytes(replay, path))


def replay_bytes(replay: Replay, path: Path) -> bytes:
    if replay.ticks > MOST_TICKS:
        raise FileError(path, _TOO_LONG)
    stored = {
        "kind": _KIND,
        "format": FORMAT,
        "seed": replay.seed,
        "outcome": replay.outcome,
        "score": replay.score,
        "players": replay.players,
        "practice": replay.is_practice,
        "kits": replay.level.kits,
        "level": without_files(replay.level.data),
        "prefabs": {name: without_images(each) for name, each in replay.level.library.items()},
        "pack": origin_of(replay.level),
        "stand_ins": replay.level.stand_ins,
        "inputs": to_pairs(replay.inputs, replay.players),
        "pulses": replay.pulses,
        "checks": replay.checks,
    }
    if replay.cast:
        stored["cast"] = [asdict(each) for each in replay.cast]
    text = json.dumps(stored, separators=(",", ":"))
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def read_replay(games: Rulesets, path: Path) -> Replay:
    most = limits.REPLAY_BYTES
    return replay_from(games, unpacked(read_bytes(path, most), path, room=most), path)


def replay_from(games: Rulesets, data: bytes, path: Path) -> Replay:
    text, pairs = cut_out_pairs(data)
    try:
        stored = _Stored.model_validate(_parsed(path, text))
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise _damaged(path, f"{place}: {fault['msg'].lower()}") from None
    level = _level(games, path, stored)
    try:
        inputs = from_pairs(pairs, MOST_TICKS * stored.players)
    except PairsError as error:
        raise _damaged(path, str(error)) from None
    except TooLongError:
        raise FileError(path, _TOO_LONG) from None
    ticks = len(stored.pulses)
    if (len(inputs), len(stored.checks)) != (ticks * stored.players, ticks // TICKS_A_CHECK):
        raise _damaged(path, "its inputs and its checks are of different lengths")
    if len(stored.cast) not in (0, stored.players):
        raise _damaged(path, "its cast is not one for each seat")
    return Replay(
        level=replace(level, kits=stored.kits),
        seed=stored.seed,
        inputs=by_tick(inputs, stored.players),
        pulses=stored.pulses,
        checks=stored.checks,
        outcome=stored.outcome,
        score=stored.score,
        players=stored.players,
        is_practice=stored.practice,
        cast=stored.cast,
    )


def unpacked(data: bytes, path: Path, room: int) -> bytes:
    if data.startswith(_GZIP_MARK):
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(room + 1)
        except (OSError, EOFError, zlib.error):
            raise _damaged(path, "it is cut short or corrupt") from None
    if len(data) > room:
        raise FileError(path, TOO_LARGE)
    return data


def _parsed(path: Path, text: bytes) -> dict[str, Any]:
    # Each value costs a hundred times its few bytes once parsed, so they are counted first.
    if sum(map(text.count, (b",", b"[", b"{"))) > limits.REPLAY_VALUES:
        how = f"besides its inputs it is over the limit of {limits.REPLAY_VALUES:,} values"
        raise _damaged(path, how)
    try:
        stored = json.loads(text)
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict) or stored.get("kind") != _KIND:
        raise FileError(path, "this is not a Tricade replay, or it is damaged")
    version = stored.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise FileError(path, f"this replay is in format {version}; upgrade Tricade to open it")
    if version not in range(1, FORMAT + 1):
        raise _damaged(path, "it does not say which format it is in")
    if stored.get("inputs") is not None:
        raise _damaged(path, "inputs: they are not pairs of numbers")
    if _letters_in([stored.get("level"), stored.get("prefabs")]) > limits.TEXT_BYTES:
        raise _damaged(path, f"its level is over the limit of {megabytes(limits.TEXT_BYTES)}")
    return stored


def _letters_in(values: list[Any]) -> int:
    """The length of all the text in these JSON values, however deep."""
    letters = 0
    while values:
        value = values.pop()
        if isinstance(value, str):
            letters += len(value)
        elif isinstance(value, list):
            values += value
        elif isinstance(value, dict):
            values += [*value, *value.values()]
    return letters


def _level(games: Rulesets, path: Path, stored: _Stored) -> Level:
    written = {name: each.model_dump(exclude_unset=True) for name, each in stored.prefabs.items()}
    kept = {name: overridden({}, without_images(each)) for name, each in written.items()}
    library: Library = {**bundled_library(games), **kept}
    for definition in kept.values():
        for _, _, name, _ in references(definition):
            if name not in library:
                raise _damaged(path, f"the prefab `{name}` is missing")
    try:
        level = level_from_data(games, without_files(stored.level), str(path), library)
    except LevelError as error:
        fault = error.errors[0]
        raise _damaged(path, f"its level: {fault.field}: {fault.message}") from None
    except RecursionError:
        raise _damaged(path, f"its nesting is over the limit of {limits.NESTING}") from None
    if stored.players > 1:
        try:
            Simulation(level, stored.seed, stored.players).close()
        except ValueError as error:
            raise _damaged(path, str(error)) from None
    level = replace(level, stand_ins=stored.stand_ins)
    return with_pack_art(games, level, stored.pack) if stored.pack else level


def _damaged(path: Path, how: str) -> FileError:
    return FileError(path, f"this replay is damaged: {how}")
