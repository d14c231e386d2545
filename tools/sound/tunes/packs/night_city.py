"""Last Tram: a saxophone in F minor, on wet streets."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_STREET = """
    . C5 Eb5 F5 Ab5 - - G5,F5 | F5 - - Db5 - - . . | . Bb4 Db5 Eb5 G5 - - F5,Eb5
    Eb5 - - C5 - - . . | . Ab4 C5 F5 Ab5 - C6 - | Bb5 - - G5 F5 - Db5 -
    E5 - G5 - Bb5 - Ab5 G5 | F5 - - - - - . .
"""
_STREET_CHORDS = "Fm7 Bbm7 Eb7 Abmaj7  Dbmaj7 Gm7b5 C7 Fm7"
_NEON = """
    F5 - - Ab5 - F5 Ab5 C6 | Bb5 - - G5 - Eb5 - . | Bb5 - - G5 - Eb5 G5 Bb5 | Ab5 - - F5 - C5 - .
    Db5 F5 Ab5 Db6 - C6 Bb5 - | G5 - Bb5 - Db6 - C6 Bb5 | C6 - - - Eb6 - C6 - | G5 - E5 - C5 - . .
"""
_COMPING = b.ELECTRIC_PIANO("x - - x - - . . | . x - . x - - .")

RAIN = Section(
    "rain",
    "Dbmaj7 C7",
    [
        b.ahead(b.ELECTRIC_PIANO, -2)("x - - - c d e -"),
        b.UPRIGHT("1 - - - - - 5 >"),
        b.TRIANGLE("x x . . . . . . | ."),
        b.SHAKER(p.TICKING),
    ],
    level=2.5,
)
STREET = Section(
    "side street",
    _STREET_CHORDS,
    [
        b.SAXOPHONE(_STREET, octave=-1),
        _COMPING,
        b.UPRIGHT("1 - - 1 5 - . >"),
        b.KICK("x . . x? . . . ."),
        b.BRUSH(p.BACKBEAT),
        b.HAT(p.TICKING),
    ],
)
NEON = Section(
    "neon",
    "Dbmaj7 Eb7 Cm7 Fm7  Bbm7 Eb7 Abmaj7 C7",
    [
        b.ahead(b.ELECTRIC_PIANO, 0.5)(_NEON),
        b.STRINGS(p.HELD),
        b.BLIPS(". a . c . b d ."),
        b.SYNTH_BASS("1 . 8 .,1 . 1 8 >"),
        *p.DISCO,
    ],
)
AVENUE = Section(
    "avenue",
    _STREET_CHORDS,
    [
        b.TRUMPET(_STREET),
        b.behind(b.SAXOPHONE, -0.4, -4)(_STREET, octave=-1),
        _COMPING,
        b.UPRIGHT("1 - 3 - 5 - 8 >"),
        b.TAMBOURINE(p.BACKBEAT),
        *p.ROCK,
    ],
)

TUNE = Tune(98, [RAIN, STREET, NEON, AVENUE], swing=0.16, room=1.9)
