"""Putting parts in cells, moving them and taking them away, as edits to a level's text.

These read the text and not the level, which lags while a pipe waits for its twin.
"""

from collections.abc import Iterator

from game.editor.document import Document
from game.editor.legends import legend_of, symbol_for
from game.editor.outline import count_of
from game.games.frogger.model import LANE_DEFAULTS, RIVER_TRAFFIC_KEYS
from game.levels.models.legend import EMPTY, placed
from game.levels.prefabs import Library
from game.levels.syntax.parsed import LEGEND, fold

Cell = tuple[int, int]
"""A column, and a lane's index."""

NEW_SIGN = "Write here what the sign says."


class Placer:
    def __init__(self, document: Document, prefabs: Library) -> None:
        self._document, self._prefabs = document, prefabs

    def parts_in(self, index: int) -> Iterator[tuple[str, int]]:
        """Each prefab in that lane, with its column."""
        legend = {symbol: fold(str(name)) for symbol, name in legend_of(self._document).items()}
        return placed(self._row(index), legend)

    def at(self, cell: Cell) -> str:
        return next((name for name, column in self.parts_in(cell[1]) if column == cell[0]), "")

    def put(self, cell: Cell, prefab: str, merge: object = None) -> None:
        """An empty name clears the cell."""
        if self.at(cell) != prefab:
            with self._document.step(merge):
                self._write(cell, prefab)
                self._prune_legend()

    def move(self, source: Cell, target: Cell, merge: object = None) -> None:
        """A sign takes its words along."""
        prefab, words = self.at(source), self._document.get(("lanes", source[1], "text"))
        with self._document.step(merge):
            self._write(source, "")
            self._write(target, prefab, words)
            self._prune_legend()

    def _write(self, cell: Cell, prefab: str, words: object = None) -> None:
        column, index = cell
        document, lane, row = self._document, ("lanes", index), self._row(index)
        is_bare_river = document.keyword((*lane, "type")) == "river" and not any(
            document.get((*lane, key)) for key in RIVER_TRAFFIC_KEYS
        )
        if is_bare_river and not row:
            # Otherwise a `place` would still it.
            document.set((*lane, "spawn"), LANE_DEFAULTS["river"].spawn)
        is_pond = is_bare_river and row
        columns = document.get(("columns",))
        cells = list(row.ljust(max(column + 1, columns if isinstance(columns, int) else 0), EMPTY))
        cells[column] = symbol_for(prefab, document) if prefab else EMPTY
        if is_pond or set(cells) != {EMPTY}:
            document.set((*lane, "place"), "".join(cells))
        else:
            document.remove((*lane, "place"))
        if not any("sign" in self._prefabs.get(name, {}) for name, _ in self.parts_in(index)):
            document.remove((*lane, "text"))
        elif not document.get((*lane, "text")):
            document.set((*lane, "text"), words or NEW_SIGN)

    def _row(self, index: int) -> str:
        row = self._document.get(("lanes", index, "place"))
        return row if isinstance(row, str) else ""

    def _prune_legend(self) -> None:
        """A later round's lanes may use any symbol, so a level that has some keeps them all."""
        document = self._document
        lanes = range(count_of(document, ("lanes",)))
        if not any(document.source.find(("lanes", index, "later")) for index in lanes):
            for symbol in legend_of(document).keys() - set("".join(map(self._row, lanes))):
                document.remove((LEGEND, symbol))
