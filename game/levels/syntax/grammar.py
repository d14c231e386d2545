"""The tokens of JSON as people write it.

They include the common mistakes, such as `=` for `:`, so that one reading finds them all.
"""

import re

CLOSERS = {"{": "}", "[": "]"}
COMMAS = {",", ";"}
COLONS = {":", "="}
MARKS = {*CLOSERS, *CLOSERS.values(), *COMMAS, *COLONS}
CURLY_QUOTES = "“”„«»‘’"
QUOTES = "\"'" + CURLY_QUOTES

_BLANKS = r"\s\u200b\u2060\ufeff"
_MARKS = re.escape("".join(sorted(MARKS)))
_LETTER = rf'[^{_BLANKS}{_MARKS}"/]'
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
ROUND_LIST = r"\([-+0-9., \t]*\)"
LOOSE_WORD = rf"{WORD}{_NOT_A_KEY}"
# After a key, `1,5`, `(2, 5)` and `Four roads` are each one value. In a list they would be two.
_PHRASE = rf"{DECIMAL_COMMA}{_NOT_A_KEY}|{ROUND_LIST}|{WORD}(?:[ \t]+{LOOSE_WORD})*"

_GAP = rf"[{_BLANKS}]*(?:(?:{COMMENT})[{_BLANKS}]*)*"
# Group 1 is the token. It is empty at the end of the text, and at what is no token.
TOKEN = re.compile(rf"{_GAP}([{_MARKS}]|{STRING}|{WORD}|)")
TOKEN_AFTER_COLON = re.compile(rf"{_GAP}([{_MARKS}]|{STRING}|{_PHRASE}|)")
