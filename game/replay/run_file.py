"""A recorded run: a zip of its rounds' replays, each of which also opens alone."""

import io
import zipfile
import zlib
from collections.abc import Sequence
from pathlib import Path

from game import limits
from game.files import FileError, read_bytes, write_atomically
from game.levels.ruleset import Rulesets
from game.replay.file import SUFFIX, TOO_LARGE, replay_bytes, replay_from, unpacked
from game.replay.replay import Replay

RUN_SUFFIX = ".run"


def write_run(replays: Sequence[Replay], path: Path) -> None:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for number, replay in enumerate(replays, 1):
            archive.writestr(_member(number), replay_bytes(replay, path))
    write_atomically(path, data.getvalue())


def read_run(games: Rulesets, path: Path) -> list[Replay]:
    data = read_bytes(path, limits.REPLAY_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if _is_round(each.filename)]
            members.sort(key=lambda each: each.filename)
            names = [each.filename for each in members]
            if not names or names != [_member(number + 1) for number in range(len(names))]:
                raise FileError(path, "this run is damaged: a round is missing")
            if sum(each.file_size for each in members) > limits.REPLAY_BYTES:
                raise FileError(path, TOO_LARGE)
            rounds = [_unzipped(archive, each) for each in members]
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError):
        raise FileError(path, "this is not a Tricade run, or it is damaged") from None
    texts: list[bytes] = []
    for each in rounds:
        texts.append(unpacked(each, path, room=limits.REPLAY_BYTES - sum(map(len, texts))))
    return [replay_from(games, each, path) for each in texts]


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """A member may hold far more than it claims, and `ZipFile.read` would unpack all of it."""
    if member.compress_type not in limits.ZIP_METHODS:
        raise zipfile.BadZipFile
    with archive.open(member) as file:
        return file.read(member.file_size)


def _member(number: int) -> str:
    return f"{number:03}{SUFFIX}"


def _is_round(name: str) -> bool:
    return name.removesuffix(SUFFIX).isdecimal() and len(name) == len(_member(1))
