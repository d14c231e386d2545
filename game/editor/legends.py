"""Carrying rows of cells from one level's legend to another's."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Any

from game.editor.document import Document
from game.levels.models.legend import EMPTY
from game.levels.syntax.parsed import LEGEND, fold


def symbols_in(items: Any, row_keys: Collection[str], document: Document) -> dict[str, Any]:
    """As much of the document's legend as the items' rows use."""
    used = {symbol for holder, key in _rows(items, row_keys) for symbol in holder[key]}
    return {symbol: name for symbol, name in legend_of(document).items() if symbol in used}


def adopt_symbols(
    items: Any, row_keys: Collection[str], legend: Mapping[str, Any], document: Document
) -> None:
    """Add them to the document's legend. Where one is taken, rewrite the items to use another."""
    used = {symbol for holder, key in _rows(items, row_keys) for symbol in holder[key]}
    changes = {
        symbol: symbol_for(name, document, symbol)
        for symbol, name in legend.items()
        if symbol in used
    }
    for holder, key in _rows(items, row_keys):
        holder[key] = "".join(changes.get(symbol, symbol) for symbol in holder[key])


def symbol_for(name: Any, document: Document, liked: str = "") -> str:
    """The legend's symbol for that prefab, which is added if it has none."""
    own = legend_of(document)
    if same := [each for each in own if fold(str(own[each])) == fold(str(name))]:
        return liked if liked in same else same[0]
    symbol = next(each for each in _symbols(liked + str(name)) if each not in own)
    document.set((LEGEND, symbol), name)
    return symbol


def legend_of(document: Document) -> dict[str, Any]:
    legend = document.get((LEGEND,))
    return legend if isinstance(legend, dict) else {}


def _rows(data: Any, keys: Collection[str], is_row: bool = False) -> Iterator[tuple[Any, Any]]:
    """Each row, as the object or list that holds it and its key there."""
    if isinstance(data, dict | list):
        for key, value in list(data.items() if isinstance(data, dict) else enumerate(data)):
            holds_rows = fold(key) in keys if isinstance(key, str) else is_row
            if holds_rows and isinstance(value, str):
                yield data, key
            yield from _rows(value, keys, holds_rows)


def _symbols(liked: str) -> Iterator[str]:
    yield from (each for each in liked + liked.upper() if each != EMPTY and not each.isspace())
    yield from filter(str.isalnum, map(chr, count()))
