"""A level's `legend`, and rows of text that place its prefabs cell by cell."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from game.levels.models.values import PrefabRef

EMPTY = "."
MOST_SYMBOLS = 200


def _composed(text: str) -> str:
    """An accented letter can be stored as one character or as two."""
    return unicodedata.normalize("NFC", text)


def _symbols(legend: object) -> object:
    if not isinstance(legend, dict):
        return legend
    symbols = {_composed(key): name for key, name in legend.items()}
    for symbol in symbols:
        if len(symbol) != 1 or symbol.isspace():
            raise ValueError(f"`{symbol[:20]}` cannot stand for a cell; use one visible character")
        if symbol == EMPTY:
            raise ValueError(f"`{EMPTY}` is always an empty cell; use another character")
    if len(symbols) < len(legend):
        raise ValueError("a character is given twice, with its accent stored in two ways")
    return symbols


def plainly_typed(row: object) -> object:
    """Refuse what a text editor or a slip may have made of a row of cells."""
    # Trimming "X   " would quietly change it.
    if isinstance(row, str) and " " in row and EMPTY not in row:
        raise ValueError("a space is not a cell; use `.` for a free one")
    if isinstance(row, str) and "…" in row:
        raise ValueError("your editor has joined three dots into `…`; type them again as `...`")
    return row


Legend = Annotated[dict[str, PrefabRef], Field(max_length=MOST_SYMBOLS), BeforeValidator(_symbols)]
"""Unlike other keys, its characters are case-sensitive."""
CellRow = Annotated[str, BeforeValidator(plainly_typed), AfterValidator(_composed)]


def placed(row: str, legend: Mapping[str, str]) -> Iterator[tuple[str, int]]:
    """Each prefab in a row, with its index."""
    return ((legend[symbol], index) for index, symbol in enumerate(row) if symbol in legend)
