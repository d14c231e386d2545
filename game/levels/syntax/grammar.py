"""JSON as people write it.

The grammar also takes the common mistakes, such as a missing comma or `=` for `:`, so that one
reading finds them all.
"""

from functools import cache

from lark import Lark

CLOSERS = {"{": "}", "[": "]"}
CURLY_QUOTES = "“”„«»‘’"
QUOTES = "\"'" + CURLY_QUOTES

_BLANKS = r"\s\u200b\u2060\ufeff"
_LETTER = rf'[^{_BLANKS}{{}}\[\],;:="/]'
# A run of letters is taken whole, or a failed match would try every way of dividing it.
_WORD_PART = rf"(?:{_LETTER}+(?!{_LETTER})|/(?![/*]))"
_NOT_A_KEY = rf"(?!{_WORD_PART}|\s*[:=])"

SPACE = rf"[{_BLANKS}]+"
COMMENT = r"//[^\r\n]*|/\*[\s\S]*?\*/"
WORD = rf"(?![{QUOTES}]){_WORD_PART}+"
STRING = "|".join(
    [
        *(rf"{q}[^{q}\\\r\n]*(?:\\[^\r\n][^{q}\\\r\n]*)*{q}" for q in "\"'"),
        r'[“”„«»][^“”«»"\r\n]*[“”«»"]',
        r"[‘’][^‘’'\r\n]*[‘’']",
    ]
)
DECIMAL_COMMA = r"[-+]?[0-9.]+(?:,[0-9]+)+"
# After a key, `1,5` and `Four roads` are each one value. In a list they would be two.
_PHRASE = rf"{DECIMAL_COMMA}{_NOT_A_KEY}|{WORD}(?:[ \t]+{WORD}{_NOT_A_KEY})*"

_RULES = r"""
?start: object | list | STRING | WORD
object: OPEN_OBJECT (member | COMMA)* CLOSE_OBJECT
member: (STRING | WORD) COLON (object | list | STRING | PHRASE)
list: OPEN_LIST (object | list | STRING | WORD | COMMA)* CLOSE_LIST

OPEN_OBJECT: "{"
CLOSE_OBJECT: "}"
OPEN_LIST: "["
CLOSE_LIST: "]"
COMMA: /[,;]/
COLON: /[:=]/

%ignore SPACE
%ignore COMMENT
"""


@cache
def parser() -> Lark:
    patterns = {
        "SPACE": SPACE,
        "COMMENT": COMMENT,
        "STRING": STRING,
        "WORD": WORD,
        "PHRASE": _PHRASE,
    }
    terminals = (f"{name}: /{_escape_slashes(pattern)}/" for name, pattern in patterns.items())
    return Lark("\n".join([_RULES, *terminals]), parser="lalr")


def _escape_slashes(pattern: str) -> str:
    return pattern.replace("/", r"\/")
