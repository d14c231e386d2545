"""Setting Out: a fanfare in D, as the sun comes up behind a planet."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_LAUNCH = """
    A4 B4 D5 F#5 - - A5 - | E5 - - - C#5 - A4 . | B4 C#5 D5 F#5 - - B5 - | G5 - - F#5 D5 - . .
    A4 B4 D5 F#5 - - D6 - | C#6 - - A5 - - E5 - | D5 - G5 - B5 - A5 G5 | A5 - - - - - . .
"""
_LAUNCH_CHORDS = "D A/C# Bm G  D A G A"
_SUNRISE = """
    B5 - - - - A5 G5 B5 | C#6 - - A5 - - E5 . | A5 - - - - F#5 A5 C#6 | D6 - - B5 - - F#5 .
    G5 - B5 - E6 - D6 B5 | C#6 - - A5 - F#5 A5 - | B5 - D6 - C#6 - E6 - | D6 - - - - - . .
"""
_ROCKS = """
    D5 - - - F5 - Bb5 - | G5 - - - E5 - C5 - | F#5 - - - - - A5 - | D5 - - - . . . .
    D5 - - - F5 - Bb5 - | C6 - - - G5 - E5 - | A5 - - - E5 - C#5 - | E5 - G5 - A5 - . .
"""
_THRUST = b.SYNTH_BASS("1 1 8 1 1 8 1 5")

ORBIT = Section(
    "orbit",
    "D C/D G/D A",
    [
        b.ahead(b.BRASS, -2)("x - . x - . x x"),
        b.GLOCKENSPIEL("a b c d . . . ."),
        b.SNARE("x? . x?,x? x? x . x? .", last=p.FILL),
        _THRUST,
    ],
    level=0.5,
)
LAUNCH = Section(
    "launch",
    _LAUNCH_CHORDS,
    [
        b.TRUMPET(_LAUNCH),
        b.UKULELE("x . x x . x x x"),
        _THRUST,
        p.CRASH,
        *p.ROCK,
    ],
)
SUNRISE = Section(
    "sunrise",
    "G A F#m Bm  Em F#m G,A D",
    [
        b.CHIP(_SUNRISE),
        b.STRINGS("x - - - x - - -"),
        b.HARP(p.RIPPLE),
        b.SYNTH_BASS("1 8 1 8 1 8 1 8"),
        p.CRASH,
        *p.DISCO,
    ],
)
ROCKS = Section(
    "rocks",
    "Bb C D D  Bb C A A7",
    [
        b.HORN(_ROCKS, octave=-1),
        b.PIZZICATO("a c b c a c b c"),
        b.TIMPANI("1 . . 1 . . . ."),
        b.SYNTH_BASS("1 - - - - - 5 -"),
        p.BUILD,
        *p.HALF_TIME,
    ],
    level=-2,
)
CLEAR_SKY = Section(
    "clear sky",
    _LAUNCH_CHORDS,
    [
        b.TRUMPET(_LAUNCH),
        b.behind(b.HORN, -0.4, -5)(_LAUNCH, under=True),
        b.GLOCKENSPIEL(_LAUNCH),
        b.BLIPS(p.RIPPLE),
        _THRUST,
        p.CRASH,
        *p.ROCK,
    ],
)

TUNE = Tune(142, [ORBIT, LAUNCH, SUNRISE, ROCKS, CLEAR_SKY], room=1.6)
