"""An evening as a JSON file, which anyone can check with or without Tricade."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from game import limits
from game.draw.entries import canonical
from game.draw.evening import Evening, Round, Win
from game.draw.method import Entrant
from game.files import FileError, read_text, write_atomically, write_error
from game.storage.save_file import locked
from game.wording import quoted

FORMAT = 1
_PATIENCE_SECONDS = 10

# Longer than a list's limit, by the number that keeps two people of one name apart.
_Name = Annotated[str, Field(min_length=1, max_length=2 * limits.NAME_LENGTH)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Entrant(_Strict):
    name: _Name
    tickets: int = Field(ge=1, le=limits.TICKETS)


class _Win(_Strict):
    name: _Name
    prize: str = ""


class _Round(_Strict):
    winners: list[_Win] = Field(min_length=1, max_length=limits.ENTRANTS, fail_fast=True)
    no_show: str = ""


class _Record(_Strict):
    format: Literal[1]
    seed: str = Field(min_length=1)
    fingerprint: str
    rounds: list[_Round] = Field(max_length=limits.ENTRANTS, fail_fast=True)
    entrants: list[_Entrant] = Field(min_length=1, max_length=limits.ENTRANTS, fail_fast=True)


def add_round(path: Path, draw: Callable[[Evening | None], Evening]) -> Evening:
    """Save what `draw` makes of the evening in this file, if there is one.

    The lock keeps two copies from each drawing the same round, for different prizes.
    """
    try:
        with locked(path, _PATIENCE_SECONDS):
            evening = draw(read_record(path) if path.exists() else None)
            write_record(path, evening)
    except OSError as error:
        raise write_error(path, error) from None
    return evening


def write_record(path: Path, evening: Evening) -> None:
    """A round or an entrant a line, so that it can be read by eye."""
    rounds = (
        _Round(winners=[_Win(**win._asdict()) for win in each.wins], no_show=each.no_show)
        for each in evening.rounds
    )
    fields = {
        "format": _json(FORMAT),
        "seed": _json(evening.seed),
        "fingerprint": _json(evening.fingerprint),
        "rounds": _a_line_each(each.model_dump(exclude_defaults=True) for each in rounds),
        "entrants": _a_line_each(each._asdict() for each in sorted(evening.entrants)),
    }
    text = ",\n".join(f'  "{key}": {value}' for key, value in fields.items())
    data = f"{{\n{text}\n}}\n".encode()
    if len(data) > limits.RECORD_BYTES:
        raise FileError(path, "it would grow too large to be read back")
    write_atomically(path, data)


def read_record(path: Path) -> Evening:
    """Raises `FileError` unless drawing again from its list and seed gives its winners."""
    record = _parse(path)
    entrants = tuple(Entrant(each.name, each.tickets) for each in record.entrants)
    names: set[str] = set()
    for name, _ in entrants:
        if name in names or name != canonical(name):
            fault = "is listed twice" if name in names else "is not single-spaced NFC"
            raise FileError(path, f"the record does not check out: {quoted(name)} {fault}")
        names.add(name)
    rounds = tuple(
        Round(tuple(Win(win.name, win.prize) for win in each.winners), each.no_show)
        for each in record.rounds
    )
    evening = Evening(record.seed, entrants, rounds)
    if evening.fingerprint != record.fingerprint:
        raise FileError(path, "the record does not check out: its list has another fingerprint")
    if difference := next(evening.differences(), None):
        raise FileError(path, f"the record does not check out: {difference}")
    return evening


def _parse(path: Path) -> _Record:
    text = read_text(path, limits.RECORD_BYTES).content
    # Parsing takes many times a value's size in memory, so a flood of tiny ones is refused first.
    if sum(map(text.count, "[{,")) > limits.RECORD_VALUES:
        raise FileError(path, f"it is over the limit of {limits.RECORD_VALUES:,} values")
    try:
        return _Record.model_validate_json(text)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    version = next((each["input"] for each in faults if each["loc"] == ("format",)), None)
    if isinstance(version, int) and version > FORMAT:
        raise FileError(path, "this record is from a newer version of Tricade")
    place = ".".join(str(step + 1 if isinstance(step, int) else step) for step in faults[0]["loc"])
    reason = f"{place}: {faults[0]['msg']}".removeprefix(": ")
    raise FileError(path, f"this is not a record of a draw ({reason})")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _a_line_each(items: Iterable[object]) -> str:
    return "[" + ",".join(f"\n    {_json(each)}" for each in items) + "\n  ]"
