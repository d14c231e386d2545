"""Refuses a text that is nested too deep or has too long a list, before it is parsed.

Skimming is many times quicker than parsing, so the refusal is prompt wherever the excess lies.
"""

import re
from collections.abc import Mapping

from game import limits
from game.levels.problems import LevelError
from game.levels.syntax import grammar
from game.levels.syntax.parsed import Lines, fold
from game.levels.syntax.scalars import read_key

_SCALAR = rf"{grammar.STRING}|{grammar.WORD}"
_BETWEEN = rf"[,;:=]|{grammar.SPACE}|{grammar.COMMENT}"
_BRACKET = r"(?P<open>[\[{])|(?P<close>[\]}])"
# Skipping is done in stretches, because each repeat costs memory until the match ends.
_NEXT_PIECE = re.compile(rf"(?:{_BETWEEN}){{1,1000}}|{_BRACKET}|(?P<scalar>{_SCALAR})")
_NEXT_BRACKET = re.compile(rf"(?:{_BETWEEN}|{_SCALAR}){{1,1000}}|{_BRACKET}")


def refuse_excess(lines: Lines, list_limits: Mapping[str, int]) -> None:
    """Skim for as far as the parser would read: any other fault is the parser's to report."""
    closers: list[str] = []
    # How many brackets have opened directly inside each of those that are still open.
    held: list[int] = []
    last_scalar = key = ""
    most: int | None = None
    count = offset = 0
    while True:
        depth = len(closers)
        counting = depth == 2 and most is not None
        piece = _next(_NEXT_PIECE if depth < 2 or counting else _NEXT_BRACKET, lines.text, offset)
        if piece is None or (kind := piece.lastgroup) is None:
            return
        written, offset = piece[kind], piece.end()
        if kind == "close":
            if depth < 2 or closers.pop() != written:
                return
            held.pop()
            continue
        if counting and (count := count + 1) > (most or 0):
            message = f"this list is over the limit of {most:,} {key}"
            raise LevelError([lines.problem(piece.start(kind), message, (key,))])
        if kind == "scalar":
            last_scalar = written
            continue
        if message := _one_more_bracket(closers, held):
            raise LevelError([lines.problem(piece.start(kind), message)])
        if depth == 1:
            key = fold(str(read_key(last_scalar).value)) if written == "[" and last_scalar else ""
            last_scalar, most, count = "", list_limits.get(key), 0
        closers.append(grammar.CLOSERS[written])


def _next(pattern: re.Pattern[str], text: str, offset: int) -> re.Match[str] | None:
    """The first match of a named group, past whatever the pattern skips."""
    while (piece := pattern.match(text, offset)) and piece.lastgroup is None:
        offset = piece.end()
    return piece


def _one_more_bracket(closers: list[str], held: list[int]) -> str:
    """Count it, and name the limit that it passes, if any."""
    if len(held) == limits.NESTING:
        return f"brackets are nested over the limit of {limits.NESTING} deep"
    if held:
        held[-1] += 1
    # The only inner list that can sensibly be long is a wave's columns, all alive at once.
    if len(held) > 2 and closers[-1] == "]" and held[-1] > limits.ENTITIES:
        return f"this list is over the limit of {limits.ENTITIES:,} entities"
    held.append(0)
    return ""
