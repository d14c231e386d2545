"""Ways to damage a file. Most keep its zip, gzip or JSON valid, to reach the code behind them."""

import gzip
import io
import json
import zipfile
from collections.abc import Iterator
from random import Random
from typing import Any

_ODD_VALUES: list[Any] = [
    *(None, True, 0, -1, 1, 2, 0.001, 255, 10**6, 2**63, 10**400, 1e308, float("nan")),
    *("", " ", "\0", "\ud800", "../x", "/", "a" * 5000, "=1+1", "١٢", "[b]"),
    *([], [[]], [None], [0, 0], {}, {"": {}}),
]
_ODD_BYTES = [b"\0", b"\xff", b"\xef\xbb\xbf", b"\r", b"\n", b"/*", b"-1", b"9" * 30]
_ODD_BYTES += [bytes([mark]) for mark in b'"\\,;\t[]{}<>&']


def mutated(data: bytes, random: Random) -> bytes:
    if random.random() < 0.85:
        if data.startswith(b"PK\x03\x04"):
            return _inside_zip(data, random)
        if data.startswith(b"\x1f\x8b"):
            return gzip.compress(mutated(gzip.decompress(data), random), 1, mtime=0)
        try:
            return _inside_json(json.loads(data), random)
        except ValueError:
            pass
    for _ in range(random.randint(1, 3)):
        data = _spliced(data, random)
    return data


def _spliced(data: bytes, random: Random) -> bytes:
    start = random.randint(0, len(data))
    end = start + random.choice([0, 1, 1, 4, 50, len(data)])
    piece = random.choice([b"", random.randbytes(1), data[start : start + 20], *_ODD_BYTES])
    return data[:start] + piece * random.choice([1, 1, 1, 2, 3000]) + data[end:]


def _inside_zip(data: bytes, random: Random) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        chosen = random.choice([name for name in old.namelist() if not name.endswith("/")])
        for name in old.namelist():
            member = old.read(name)
            new.writestr(name, mutated(member, random) if name == chosen else member)
    return out.getvalue()


def _inside_json(document: Any, random: Random) -> bytes:
    root = [document]
    places = list(_places(root))
    holder, key = random.choice(places)
    other, other_key = random.choice(places)
    value = holder[key]
    # Going through text makes a copy, so nothing comes to hold itself.
    choices = [random.choice(_ODD_VALUES), json.loads(json.dumps(other[other_key]))]
    if isinstance(value, int | float | str | list):
        choices.append(value * random.choice([0, 2, 10, 100]))
    holder[key] = random.choice(choices)
    if holder is not root and random.random() < 0.15:
        del holder[key]
    return json.dumps(root[0]).encode()


def _places(holder: Any) -> Iterator[tuple[Any, Any]]:
    """Only the start of a long list counts, or that list would get most of the damage."""
    for key in holder if isinstance(holder, dict) else range(min(len(holder), 12)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])
