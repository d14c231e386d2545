"""What a string, a number or a bare word means, and what is wrong with it."""

import math
import re
from typing import NamedTuple

from game.levels.problems import Severity
from game.levels.syntax import grammar

_LONGEST_NUMBER = 100
_LONGEST_QUOTATION = 40

_KEYWORDS = {"true": True, "false": False, "null": None}
_ESCAPES = dict(zip("\"'\\/bfnrt", "\"'\\/\b\f\n\r\t", strict=True))
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")
_MANGLED_PATH = re.compile(r"[\b\f\n\r\t].*\.(?:gif|png|jpe?g|webp)\Z", re.IGNORECASE)
_LONGEST_PATH = 260
_INTEGER = re.compile(r"[-+]?[0-9]+")
_NUMBER = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_LEADING_ZERO = re.compile(r"[-+]?0[0-9]")
_NUMBER_LIKE = re.compile(r"[-+−–]?\.?\d")
_RANGE = re.compile(r"([0-9]+) ?(?:-|–|\.\.|to) ?([0-9]+)")
_NOT_FINITE = re.compile(r"[-+]?(?:nan|inf|infinity)", re.IGNORECASE)

CURLY_ADVICE = 'curly quotes do not work here; type straight ones, like "this"'
PATH_ADVICE = "in a file's path, use `/` between folders"


class Reading(NamedTuple):
    value: str | int | float | bool | None
    fault: str = ""
    severity: Severity = "error"


def quoted(text: str) -> str:
    """A piece of the user's text, made short and safe to print."""
    cut = text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"
    return "`" + "".join(c if c.isprintable() else ascii(c)[1:-1] for c in cut) + "`"


def read_key(written: str) -> Reading:
    return _string(written) if written[0] in grammar.QUOTES else _whole_characters(written)


def read_value(written: str, touches_comma: bool) -> Reading:
    if written[0] in grammar.QUOTES:
        return _string(written)
    if _NUMBER.fullmatch(written):
        return _number(written, touches_comma)
    if written.lower() in _KEYWORDS:
        return Reading(_KEYWORDS[written.lower()])
    return _stray_word(written)


def _string(written: str) -> Reading:
    body = written[1:-1]
    reading = _whole_characters(_ESCAPE.sub(_unescape, body))
    if written[0] in grammar.CURLY_QUOTES:
        return Reading(reading.value, CURLY_ADVICE)
    if "\\" not in body:
        return reading
    for escape in _ESCAPE.findall(body):
        if len(escape) == 1 and escape not in _ESCAPES:
            shown = quoted("\\" + escape)
            fault = f"{shown} means nothing in text; {PATH_ADVICE}, and elsewhere write `\\\\`"
            return Reading(_whole_characters(body.replace("\\", "/")).value, fault)
    # In "art\new.gif" every escape is valid, and yet it is hardly what was meant.
    if not reading.fault and _MANGLED_PATH.search(str(reading.value)[-_LONGEST_PATH:]):
        fault = f"a backslash here is read as a line break, a tab or the like; {PATH_ADVICE}"
        return Reading(reading.value, fault, "warning")
    return reading


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPES.get(code, code)


def _whole_characters(text: str) -> Reading:
    """Join the pairs of escapes that JSON uses for emoji, and refuse half a pair."""
    units = text.encode("utf-16-le", "surrogatepass")
    try:
        return Reading(units.decode("utf-16-le"))
    except UnicodeDecodeError:
        fault = "this text holds half of a character; delete its `\\u` code and type it again"
        return Reading(units.decode("utf-16-le", "replace"), fault)


def _number(written: str, touches_comma: bool) -> Reading:
    if len(written) > _LONGEST_NUMBER:
        return Reading(0, f"this number is over the limit of {_LONGEST_NUMBER} digits")
    value = int(written) if _INTEGER.fullmatch(written) else float(written)
    if math.isinf(value):
        return Reading(0, f"{quoted(written)} is too large a number")
    # Other programs read 010 as eight, and [1,000] may be meant as one number.
    if _LEADING_ZERO.match(written) and (touches_comma or abs(value) >= 10):
        fault = f"{quoted(written)} can be read in more than one way; leave out its leading zero"
        return Reading(value, fault)
    return Reading(value)


def _stray_word(written: str) -> Reading:
    shown = quoted(written)
    if _NOT_FINITE.fullmatch(written):
        return Reading(0, f"{shown} is not a number that a level can use; write one like 1.5")
    if re.fullmatch(grammar.DECIMAL_COMMA, written):
        fault = f"{shown} has a comma in it; write decimals like 1.5 and thousands like 1500"
        dotted = written.replace(",", ".")
        return Reading(_number(dotted, False).value if _NUMBER.fullmatch(dotted) else 0, fault)
    text = _whole_characters(written).value
    if re.fullmatch(grammar.ROUND_LIST, written):
        return Reading(text, f"a list has square brackets: write {quoted(f'[{written[1:-1]}]')}")
    if ends := _RANGE.fullmatch(written):
        as_list = quoted(f"[{ends[1]}, {ends[2]}]")
        return Reading(text, f"{shown} is not a number; write a least and a most as {as_list}")
    if _NUMBER_LIKE.match(written):
        return Reading(text, f"{shown} is not a number; write one like 1.5, or put text in quotes")
    with_quotes = quoted(f'"{written}"')
    return Reading(text, f"text needs quotes around it: write {with_quotes}")
