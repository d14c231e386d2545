"""Bullfrog Shuffle: a jug band in D Dorian, with frogs."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_WADE = """
    A4 B4 D5 F5 - - D5 . | B4 - D5 - . G4 A4 B4 | A4 B4 D5 F5 - - A5 . | G5 - F5 D5 - - . .
    A5 - . A5 G5 F5 C5 - | E5 - . G5 E5 D5 C5 - | D5 - B4 D5 F5 - D5 - | E5 - C#5 - A4 - . .
"""
_ASHORE = "D5 F5 G5 F5 E5 - C#5 - | D5 - - - . . . ."
_FIREFLIES = """
    F5 - - - D5 F5 Bb5 - | A5 - - - - F5 C5 - | D5 - - F5 G5 - Bb5 - | A5 - - F5 D5 - . .
    F5 - - - D5 F5 Bb5 - | C6 - - A5 - F5 A5 - | G#5 - B5 - G#5 - E5 D5 | C#5 - E5 - A5 - . .
"""
_PORCH = (b.TUBA("1 . . . 5 . . >"), b.BRUSH(". . x . . x? x ."), b.KICK(p.HALVES))

MIST = Section(
    "mist",
    "Dm7 G7 Dm7 A7",
    [
        b.behind(b.BANJO, -0.2, -2)("a c d b . c d ."),
        b.TUBA("1 . . 5 . . 8 ."),
        b.CROAK(". . x . . . . . | . . x . . x x ."),
        b.DRIP(". . . . . x . . | x . . . . . . x?"),
    ],
)
WADE = Section(
    "wade",
    "Dm7 G7 Dm7 G7  F C G7 A7",
    [
        b.CLARINET(_WADE),
        b.BANJO(". . x . . x? x ."),
        b.CROAK(". | . . . . . . x ."),
        *_PORCH,
    ],
)
FIREFLIES = Section(
    "fireflies",
    "Bb F Gm7 Dm  Bb F E7 A7",
    [
        b.WHISTLE(_FIREFLIES),
        b.KALIMBA("a b c d . c b ."),
        b.MELODICA(p.HELD),
        b.UPRIGHT("1 - - . 5 - 3 -"),
        b.SHAKER(p.TICKING),
        b.DRIP(". . . x . . . . | ."),
    ],
    level=-1.5,
)
HOEDOWN = Section(
    "hoedown",
    "Dm7 G7 Dm7 G7  F C G7,A7 Dm",
    [
        b.ahead(b.MELODICA, -1)(_WADE, last=_ASHORE),
        b.behind(b.WAH_HORN, -0.4)(_WADE, last=_ASHORE, octave=-1, under=True),
        b.BANJO("a c x a c x b c"),
        b.TAMBOURINE(p.BACKBEAT),
        b.CROAK(".", last=". . . . x . x ."),
        *_PORCH,
    ],
)

TUNE = Tune(106, [MIST, WADE, FIREFLIES, HOEDOWN], swing=0.3, room=1.2)
