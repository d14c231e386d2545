"""A replay's inputs: bytes in memory, and `[action, ticks held]` pairs in the file.

The file has all of seat 1's pairs and then all of seat 2's, as a seat holds its keys for a while.

A long game has millions of pairs, which as Python objects would fill a gigabyte. So they are cut
out of the file's text before the rest is parsed, and read a slice at a time.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Annotated

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from game.mechanics.input import ACTIONS

_PAIRS = re.compile(rb'"inputs"\s*:\s*\[([\s\d,\[\]-]*)\]')
_BETWEEN_PAIRS = re.compile(rb"\]\s*,")
_SLICE_BYTES = 65_536
_Pair = tuple[Annotated[int, Field(ge=0, lt=len(ACTIONS))], Annotated[int, Field(ge=1)]]
_SLICE = TypeAdapter(list[_Pair], config=ConfigDict(defer_build=True))
_AS_BYTE = [bytes([action]) for action in range(len(ACTIONS))]


class PairsError(Exception):
    """Says where the pairs are wrong, and how."""


class TooLongError(Exception):
    pass


def to_pairs(inputs: bytes, players: int) -> list[tuple[int, int]]:
    by_seat = (inputs[seat::players] for seat in range(players))
    return [(action, len(list(run))) for each in by_seat for action, run in groupby(each)]


def by_tick(by_seat: bytes, players: int) -> bytes:
    inputs, ticks = bytearray(len(by_seat)), len(by_seat) // players
    for seat in range(players):
        inputs[seat::players] = by_seat[seat * ticks : (seat + 1) * ticks]
    return bytes(inputs)


def cut_out_pairs(text: bytes) -> tuple[bytes, bytes]:
    """The file's text with `null` for its inputs, and the pairs that were there."""
    if not (found := _PAIRS.search(text)):
        return text, b""
    return text[: found.start()] + b'"inputs":null' + text[found.end() :], found[1]


def from_pairs(text: bytes, most_ticks: int) -> bytes:
    if text.count(b"]") > most_ticks:
        raise TooLongError
    inputs, done = bytearray(), 0
    for piece in _slices(text):
        try:
            pairs = _SLICE.validate_json(b"[%b]" % piece)
        except ValidationError as error:
            fault = error.errors()[0]
            index, *within = fault["loc"] or [0]
            place = ".".join(map(str, ["inputs", done + int(index), *within]))
            raise PairsError(f"{place}: {fault['msg'].lower()}") from None
        if len(inputs) + sum([ticks for _, ticks in pairs]) > most_ticks:
            raise TooLongError
        inputs += b"".join([_AS_BYTE[action] * ticks for action, ticks in pairs])
        done += len(pairs)
    return bytes(inputs)


def _slices(text: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(text):
        gap = _BETWEEN_PAIRS.search(text, start + _SLICE_BYTES)
        end = gap.start() + 1 if gap else len(text)
        if end - start > 2 * _SLICE_BYTES:
            raise PairsError("inputs: they are not pairs of numbers")
        yield text[start:end]
        start = gap.end() if gap else end
