"""Tailwind: a breakneck chase in F sharp minor, with a calm at the eye."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_CHASE = """
    F#5 C#5 F#5 A5 G#5 F#5 C#5 . | F#5 G#5 A5 C#6 - - A5 . | D6 A5 F#5 A5 D6 - C#6 D6
    B5 - G#5 - E5 - . . | F#5 C#5 F#5 A5 G#5 F#5 C#5 . | F#5 G#5 A5 C#6 - - F#6 .
    D6 C#6 B5 F#5 D5 F#5 B5 D6 | C#6 - - - F5 - G#5 -
"""
_CHASE_CHORDS = "F#m F#m D E  F#m F#m Bm C#7"
_UPDRAUGHT = """
    A5 - - - - - F#5 A5 | B5 - - - - - G#5 B5 | C#6 - - - E6 - - - | C#6 - - B5 A5 - - -
    D6 - - - - - B5 D6 | E6 - - - B5 - G#5 - | A5 - - C#6 - - E6 - | F6 - - - C#6 - . .
"""
_UPDRAUGHT_CHORDS = "D E C#m F#m  Bm E A C#7"
_EYE = """
    F#5 - - - - - - - | E5 - - - C#5 - - - | F#5 - - - A5 - - - | E5 - - - - - . .
    D5 - - - G5 - B5 - | A5 - - - F#5 - - - | G#5 - - - - - - - | B5 - - - G#5 - . .
"""
_GALE = (
    b.SYNTH_BASS("1 1 8 1 1 8 1 8"),
    b.KICK("x . . . . x . . | x . . x? . x . ."),
    b.SNARE(". . x . . . x x? | . . x . x? . x .", last=p.FILL),
    b.HAT(p.TICKING),
    p.CRASH,
)

SQUALL = Section(
    "squall",
    "F#m F#m G F#m  F#m F#m G C#7",
    [
        b.ahead(b.PIZZICATO, -2)("a b c d c b a c"),
        b.TIMPANI("1 . . 1 . . 1 . | 1,1 1,1 1 . . . . ."),
        b.STRINGS(p.HELD),
        p.BUILD,
        *_GALE,
    ],
)
CHASE = Section("chase", _CHASE_CHORDS, [b.CHIP(_CHASE), b.BRASS("x . . x . . . ."), *_GALE])
UPDRAUGHT = Section(
    "updraught",
    _UPDRAUGHT_CHORDS,
    [
        b.ahead(b.STRINGS)(_UPDRAUGHT),
        b.XYLOPHONE("a b c d e d c b"),
        b.CHOIR(p.HELD),
        *_GALE,
    ],
)
EYE = Section(
    "the eye",
    "Dmaj7 A Dmaj7 A  G D C# C#7",
    [
        b.WHISTLE(_EYE),
        b.HARP("a . c . d . c ."),
        b.CHOIR(p.HELD),
        b.SYNTH_BASS("1 - - - - - - -"),
        b.SHAKER(p.TICKING),
        p.BUILD,
    ],
    level=-3,
)
LIGHTNING = Section(
    "lightning",
    _CHASE_CHORDS,
    [
        b.ORGAN(_CHASE),
        b.XYLOPHONE(_CHASE),
        b.POWER_CHORDS("1+5 - - 1+5 - - 1+5 -", octave=1),
        *_GALE,
    ],
)
BREAKING_OUT = Section(
    "breaking out",
    _UPDRAUGHT_CHORDS,
    [
        b.GUITAR(_UPDRAUGHT, octave=-1),
        b.behind(b.CHIP, 0.4, -6)(_UPDRAUGHT),
        b.BLIPS("a b c d e d c b"),
        b.STRINGS(p.HELD),
        *_GALE,
    ],
)

TUNE = Tune(184, [SQUALL, CHASE, UPDRAUGHT, EYE, LIGHTNING, BREAKING_OUT], room=1.5)
