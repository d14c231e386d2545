"""Checks of a `legend`, and of the rows that use it."""

from collections.abc import Iterator, Mapping

from game.levels.models.legend import EMPTY
from game.levels.problems import FieldPath, Finding
from game.levels.validation.cast import Cast


def check_legend(legend: Mapping[str, str], cast: Cast) -> Iterator[Finding]:
    for symbol, name in legend.items():
        yield from cast.known(name, ("legend", symbol))


def check_row(row: str, legend: Mapping[str, str], at: FieldPath) -> Iterator[Finding]:
    for symbol in dict.fromkeys(row):
        if symbol == EMPTY or symbol in legend:
            continue
        fault, index = f"`{symbol}` is not in the `legend`", row.index(symbol)
        if symbol.isspace():
            fault = f"a space is not a cell; use `{EMPTY}` for an empty one"
        elif symbol.swapcase() in legend:
            fault += f"; did you mean `{symbol.swapcase()}`?"
        yield Finding(at, fault, character=index)
