"""Piecework: a clanking march in C minor, for xylophone, anvil and steam."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_LINE = """
    C5 . C5 Eb5 . C5 G5 . | F#5 G5 . Eb5 . C5 . . | C5 . C5 Eb5 . C5 Ab5 . | G5 F5 . D5 . B4 . .
    C5 . C5 Eb5 . G5 C6 . | B5 C6 . G5 . Eb5 . . | F5 Ab5 C6 Ab5 G5 F5 D5 B4 | C5 . G4 . C5 . . .
"""
_LINE_CHORDS = "Cm Cm Ab G7  Cm Cm Fm,G7 Cm"
_WHISTLE = """
    G5 - - Bb5 - - G5 . | F5 - - D5 - - Bb4 . | Ab5 - - C6 - - Ab5 . | G5 - - Eb5 - - C5 .
    Eb5 - Ab5 - C6 - Bb5 Ab5 | G5 - Bb5 - Eb6 - - . | D6 - C6 - A5 - F#5 - | G5 . G5 . B5 - - .
"""
_GROAN = "C4 - - - F4 - Ab4 - | A4 - - - F#4 - C5 - | B4 - - - G4 - D5 - | F5 - D5 - B4 - . ."
_MACHINE = (
    b.KICK(p.BEATS),
    b.ANVIL(". . x . . . x . | . . x . . x? x ."),
    b.STEAM(". | . . . . . . . x"),
    b.CLIP(". x . x,x . x . x"),
)

SWITCH_ON = Section(
    "switch on",
    "Cm Cm Cm G7",
    [
        b.behind(b.BLIPS, 0.2, -4)("a . a b . a c ."),
        b.TUBA("1 . 5 . 1 . 5 ."),
        b.RATCHET("x . . . . . . . | ."),
        *_MACHINE,
    ],
)
LINE = Section(
    "the line",
    _LINE_CHORDS,
    [
        b.ahead(b.XYLOPHONE, 1)(_LINE),
        b.PIZZICATO(p.OFFBEATS),
        b.TUBA("1 . 5 . 1 . 5 >"),
        *_MACHINE,
    ],
    level=1,
)
WHISTLE = Section(
    "the whistle",
    "Eb Bb Fm Cm  Ab Eb D7 G7",
    [
        b.TRUMPET(_WHISTLE),
        b.XYLOPHONE(p.RIPPLE),
        b.BRASS("x . . x . . x ."),
        b.SYNTH_BASS("1 8 1 8 1 8 1 8"),
        p.CRASH,
        *p.ROCK,
    ],
)
JAM = Section(
    "a jam",
    "Fm F#dim7 G G7",
    [
        b.WAH_HORN(_GROAN),
        b.TIMPANI("1 . . 1 . . 1 ."),
        b.RATCHET(". . x . . . x ."),
        b.STEAM("x . . . . . . ."),
        p.BUILD,
    ],
    level=-0.5,
)
OVERTIME = Section(
    "overtime",
    _LINE_CHORDS,
    [
        b.ORGAN(_LINE),
        b.XYLOPHONE(_LINE, octave=1),
        b.BRASS(p.OFFBEATS),
        b.SYNTH_BASS("1 1,1 5 1 1 1,1 5 >"),
        b.SNARE(p.BACKBEAT, last=p.FILL),
        *_MACHINE,
    ],
)

TUNE = Tune(124, [SWITCH_ON, LINE, WHISTLE, JAM, OVERTIME], room=1.1)
