"""Thin Ice: a skaters' waltz in B flat, with a hush of falling snow."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b

_WALTZ = """
    F5 - G5 - Bb5 - | D6 - - - Bb5 - | C6 - Bb5 - G5 - | F5 - - - D5 -
    Eb5 - G5 - C6 - | A5 - - G5 F5 Eb5 | D5 - F5 - Bb5 - | A5 - - - . .
    F5 - G5 - Bb5 - | D6 - - - F6 - | Eb6 - - D6 C6 Bb5 | Gb5 - - - Bb5 -
    F5 - Bb5 - D6 - | C6 - - A5 G5 A5 | Bb5 - - - - - | .
"""
_WALTZ_CHORDS = "Bb Bb/D Eb Bb  Cm7 F7 Bb F7  Bb Bb7 Eb Ebm  Bb/F F7 Bb Bb"
_SPINS = """
    D5 G5 Bb5 D6 Bb5 G5 | A5 - - - F5 - | Eb5 G5 Bb5 Eb6 Bb5 G5 | F5 - - - D5 -
    C5 Eb5 G5 C6 G5 Eb5 | D5 - G5 - Bb5 - | G5 - E5 - Bb5 - | A5 - C6 - Eb6 -
"""
_SNOW = """
    Db6 - - - Bb5 - | Ab5 - - - F5 - | Gb5 - - - Bb5 - | F5 - - - - -
    Db5 - Gb5 - Bb5 - | C6 - - - Eb6 - | C6 - - - - - | A5 - - - . .
"""
_GLIDE = (b.UPRIGHT("1 - - . . ."), b.PIZZICATO(". . x . x ."))

FIRST_STEPS = Section(
    "first steps",
    _WALTZ_CHORDS,
    [
        b.MUSIC_BOX(_WALTZ),
        b.TRIANGLE("x . . . . . | . | . | ."),
        *_GLIDE,
    ],
)
SPINS = Section(
    "spins",
    "Gm Dm Eb Bb  Cm Gm C7 F7",
    [
        b.FLUTE(_SPINS),
        b.STRINGS("x - - - - -"),
        b.SLEIGH_BELLS("x . x x? x ."),
        *_GLIDE,
    ],
)
SNOWFALL = Section(
    "snowfall",
    "Gb Db Ebm Bb  Gb Ab F F7",
    [
        b.ahead(b.GLOCKENSPIEL, -2)(_SNOW),
        b.HARP("a b c d e d"),
        b.CHOIR("x - - - - -"),
        b.UPRIGHT("1 - - - - -"),
    ],
    level=-2,
)
WHOLE_POND = Section(
    "the whole pond",
    _WALTZ_CHORDS,
    [
        b.FLUTE(_WALTZ),
        b.GLOCKENSPIEL(_WALTZ),
        b.behind(b.HORN, -0.35)(_WALTZ, octave=-1, under=True),
        b.HARP("a b c d c b"),
        b.SLEIGH_BELLS("x x? x x? x x?"),
        b.KICK("x? . . . . ."),
        *_GLIDE,
    ],
)

TUNE = Tune(138, [FIRST_STEPS, SPINS, SNOWFALL, WHOLE_POND], beats=3, room=2.1)
