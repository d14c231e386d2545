"""Geode: bells in C sharp minor, five beats to the bar, in a long echo."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b

_GLINTS = """
    G#5 - - C#6 - - E6 - C#6 - | C#6 - - A5 - - E5 - - - | B5 - - G#5 - - E5 - G#5 -
    F#5 - - - - - D#5 - . . | G#5 - - C#6 - - E6 - G#6 - | E6 - - C#6 - - A5 - B5 -
    C#6 - - A5 - - F#5 - A5 - | G#5 - - - - - C6 - . .
"""
_GLINTS_CHORDS = "C#m A E B  C#m A F#m G#7"
_LAKE = """
    E5 F#5 G#5 - - - E5 - C#5 - | D#5 E5 F#5 - - - B5 - - - | D#5 F#5 B5 - - - G#5 - F#5 -
    E5 - - G#5 - - C#5 - . . | A5 G#5 F#5 - - - C#6 - A5 - | A5 - - F#5 - - D6 - - -
    C#6 - - - - - G#5 - - - | C6 - - G#5 - - D#5 - . .
"""
_HELD = "x - - - - - - - - -"
_STEPS = "a c d a c d b d c d"
_PULSE = (b.SYNTH_BASS("1 - . 1 - . 8 . 5 ."), b.KICK("x . . x . . . . x? ."))
_DRIPS = b.DRIP(". . x . . . . x? . . | . . . . x? . . . . x")

MOUTH = Section(
    "the mouth",
    "C#m C#m A G#7",
    [
        b.ahead(b.KALIMBA, -2)(_STEPS),
        b.CHOIR(_HELD),
        b.SYNTH_BASS("1 - - - - - - - . ."),
        _DRIPS,
    ],
    level=-2,
)
GLINTS = Section(
    "glints",
    _GLINTS_CHORDS,
    [
        b.MUSIC_BOX(_GLINTS),
        b.KALIMBA(_STEPS),
        b.CLIP(". . . . . . x . . ."),
        _DRIPS,
        *_PULSE,
    ],
)
LAKE = Section(
    "the lake",
    "Amaj7 B G#m7 C#m  F#m7 D G#sus4 G#7",
    [
        b.FLUTE(_LAKE),
        b.HARP("a b c d e f e d c b"),
        b.CHOIR(_HELD),
        b.TRIANGLE("x . . . . . . . . ."),
        b.SHAKER("x x? x? x x? x? x x? x x?"),
        *_PULSE,
    ],
    level=-1,
)
CHAMBER = Section(
    "the chamber",
    _GLINTS_CHORDS,
    [
        b.TOY_PIANO(_GLINTS),
        b.behind(b.THEREMIN, 0.3, -5)(_GLINTS, octave=-1),
        b.BLIPS(_STEPS),
        b.STRINGS(_HELD),
        b.SNARE(". . . . . . x . . x?"),
        b.HAT("x x? x? x x? x? x x? x x?"),
        *_PULSE,
    ],
)

TUNE = Tune(136, [MOUTH, GLINTS, LAKE, CHAMBER], beats=5, room=2.8)
