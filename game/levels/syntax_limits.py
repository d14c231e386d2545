"""Refuses a text that is nested too deep or has too long a list, before it is parsed.

Skimming is many times quicker than parsing, so the refusal is prompt wherever the excess lies.
"""

import re
from collections.abc import Iterator, Mapping

from game import limits
from game.levels import grammar
from game.levels.problems import LevelError
from game.levels.scalars import read_key
from game.levels.source import Lines, fold

_PIECE = re.compile(
    rf"(?P<open>[\[{{])|(?P<close>[\]}}])|(?P<scalar>{grammar.STRING}|{grammar.WORD})"
    rf"|{grammar.COMMENT}|(?P<unclosed>/\*|[{grammar.QUOTES}])"
)


def refuse_excess(lines: Lines, list_limits: Mapping[str, int]) -> None:
    last_scalar = key = ""
    most: int | None = None
    count = 0
    for depth, piece in _values(lines.text):
        opens = piece.lastgroup == "open"
        if opens and depth == limits.NESTING:
            message = f"brackets are nested over the limit of {limits.NESTING} deep"
            raise LevelError([lines.problem(piece.start(), message)])
        if depth == 1 and opens:
            named_list = piece[0] == "[" and last_scalar
            key = fold(str(read_key(last_scalar).value)) if named_list else ""
            last_scalar, most, count = "", list_limits.get(key), 0
        elif depth == 1:
            last_scalar = piece[0]
        elif depth == 2 and most is not None:
            count += 1
            if count > most:
                message = f"this list is over the limit of {most:,} {key}"
                raise LevelError([lines.problem(piece.start(), message, (key,))])


def _values(text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """The start of each key and value, with its depth, for as far as the parser would read."""
    closers: list[str] = []
    for piece in _PIECE.finditer(text):
        kind = piece.lastgroup
        if kind == "scalar" and closers:
            yield len(closers), piece
        elif kind == "open":
            yield len(closers), piece
            closers.append(grammar.CLOSERS[piece[0]])
        elif kind == "close" and len(closers) > 1 and closers[-1] == piece[0]:
            closers.pop()
        elif kind:
            return
