"""Pollen: a slow waltz in E flat Lydian, for theremin and harp."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b

_OPENING = """
    G5 - - - Bb5 D6 | C6 - - - A5 - | G5 - - - Bb5 D6 | F6 - - - C6 -
    D6 - - Bb5 G5 - | Eb6 - - C6 G5 - | Ab5 - C6 - Eb6 - | D6 - - - . .
"""
_OPENING_CHORDS = "Ebmaj7 F/Eb Ebmaj7 F/Eb  Gm Cm Ab Bb"
_TENDRILS = """
    C5 D5 Eb5 G5 - - | Bb4 C5 D5 G5 - - | Ab4 Bb4 C5 Eb5 Ab5 - | G5 - - - . .
    F5 G5 Ab5 C6 - - | Eb5 F5 G5 C6 - - | A5 - F5 - Eb5 - | D5 - F5 - . .
"""
_PERFUME = """
    F#5 - - - D#5 - | Db5 - Gb5 - Bb5 - | B5 - - - Ab5 - | G5 - - - - -
    F#5 - B5 - D#6 - | F6 - - Db6 Ab5 - | Bb5 - - - F5 - | Ab5 - - - . .
"""
_HELD = "x - - - - -"
_SWAY = (b.HARP("a c d e d c"), b.UPRIGHT("1 - - - - 5"))
_BRUSHES = (b.KICK("x . . . . ."), b.BRUSH(". . x . x x?"))

BUDS = Section("buds", _OPENING_CHORDS, [b.ahead(b.KALIMBA)(_OPENING), *_SWAY], level=-1)
OPENING = Section(
    "opening",
    _OPENING_CHORDS,
    [
        b.THEREMIN(_OPENING, octave=-1),
        b.ELECTRIC_PIANO(". . x - x ."),
        *_SWAY,
        *_BRUSHES,
    ],
)
TENDRILS = Section(
    "tendrils",
    "Cm Gm Ab Eb  Fm Cm F7 Bb7",
    [
        b.CLARINET(_TENDRILS),
        b.PIZZICATO(". . x . x ."),
        b.UPRIGHT("1 - . . 5 ."),
        b.SHAKER("x x? x x? x x?"),
        *_BRUSHES,
    ],
)
PERFUME = Section(
    "perfume",
    "B Gb Abm Eb  B Db Bb Bb7",
    [
        b.MUSIC_BOX(_PERFUME),
        b.CHOIR(_HELD),
        b.TRIANGLE("x . . . . . | ."),
        *_SWAY,
    ],
    level=-1.5,
)
FULL_BLOOM = Section(
    "full bloom",
    _OPENING_CHORDS,
    [
        b.THEREMIN(_OPENING),
        b.behind(b.FLUTE, -0.4, -6)(_OPENING, octave=-1),
        b.STRINGS(_HELD),
        *_SWAY,
        *_BRUSHES,
    ],
)

TUNE = Tune(116, [BUDS, OPENING, TENDRILS, PERFUME, FULL_BLOOM], beats=3, room=2.5)
