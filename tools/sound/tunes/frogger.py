"""Lily Pad Stroll: a swung tune in C that hops along a bank, over a river and through traffic."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_HOPS = """
    E5 . G5 E5 . C5 D5 E5 | A5 . E5 . C5 - . . | F5 . A5 F5 . D5 E5 F5 | B5 . G5 . D5 - . .
    G5 . B5 G5 . E5 F#5 G5 | C#6 . A5 G5 . E5 C#5 E5 | F5 A5 C6 A5 F5 - E5 D5
    G5 . G4 . B4 - D5 D#5
"""
_HOME = """
    G5 . Bb5 G5 . E5 F5 G5 | A5 . C6 A5 . Eb5 F#5 A5 | G5 - E5 G5 F5 - D5 B4 | C5 . G4 . C5 - . .
"""
_HOME_CHORDS = "C Am7 Dm7 G7  C7 F,F#dim7 C/G,G7 C"
_RIVER = """
    A5 - - - C6 - A5 G5 | Ab5 - - - F5 - D5 - | G5 - - - B5 - G5 E5 | G5 - - - E5 - C#5 -
    A4 C5 D5 F5 - - A5 - | B4 D5 E5 G5 - - B5 - | C5 D5 F5 A5 - - C6 - | B5 - - - G#5 - . .
"""
_CALLS = """
    A4 . C5 D5 Eb5 E5 . A5 | . | A4 . C5 D5 Eb5 E5 . C5 | .
    C5 . Eb5 F5 . A4 C5 . | . | D4 . F4 . A4 . C5 . | B4 - - . . . . .
"""
_REPLIES = """
    . | . F#5 A5 F#5 D5 . C5 . | . | . A5 C6 A5 F#5,A5 F#5 D5 .
    . | . B5 G#5 E5 D5 . B4 . | . D5 . F5 . A5 . C6 | D6 . . . G4 A4 C5 D5
"""
_COUNTER = """
    G4 - - - E4 - G4 - | A4 - - - . C5 B4 A4 | A4 - - - F4 - A4 - | G4 - - - . B4 A4 G4
    E4 - G4 - Bb4 - - - | A4 - - - C5 - - - | C5 - - - B4 - G4 F4 | E4 - - - . . . .
"""
_CHOPS = ". . x . . x? x . | . . x . . x x x?"
_HOME_WALK = "1 - 3 - 5 - 3 - | 1 - 5 - 1 - 3 - | 1 - 3 - 1 - 3 - | 1 - 5 - 1 - . ."
_CROAKS = ". | . . . . . . x ."
_RIDE = "x . x x? x . x x?"

INTRO = Section(
    "intro",
    "C6 Dm7,G7",
    [
        b.MARIMBA("G4 A4 C5 E5 . . C5 . | F5 . D5 . B4 . G4 ."),
        b.UPRIGHT("1 - . 5 1 - . . | 1 - . . 1 - A2 B2"),
        b.UKULELE(p.BACKBEAT),
        b.CROAK(". . . . x . . ."),
        b.BRUSH(p.BACKBEAT, last=". . x . . x x x"),
    ],
)
BANK = Section(
    "bank",
    "C Am7 Dm7 G7  Em7 A7 Dm7 G7",
    [
        b.MARIMBA(_HOPS),
        b.UKULELE(_CHOPS),
        b.UPRIGHT("1 - . . 5 - . . | 1 - . . 5 - . >"),
        b.PIZZICATO(". | . . . . . c b a"),
        b.CROAK(_CROAKS, last=". | . | . | ."),
        b.KICK(p.HALVES),
        b.BRUSH(p.BACKBEAT, last=". . x . . x x x"),
        b.SHAKER(p.TICKING),
    ],
)
STROLL = Section(
    "stroll",
    _HOME_CHORDS,
    [
        b.CLARINET(_HOPS, last=_HOME),
        b.behind(b.MARIMBA, -0.3, -5)(_HOPS, last=_HOME, under=True),
        b.GLOCKENSPIEL(". | . . . . . E6 G6 A6 | . | . . . . . D6 F6 G6 | . | . | . | ."),
        b.UKULELE(_CHOPS),
        b.UPRIGHT("1 - 3 - 5 - 3 >", last=_HOME_WALK),
        b.KICK("x . . . x . . x?"),
        b.BRUSH(p.BACKBEAT),
        b.HAT(_RIDE),
    ],
)
RIVER = Section(
    "river",
    "Fmaj7 Fm6 Em7 A7  Dm7 Em7 F E7",
    [
        b.FLUTE(_RIVER),
        b.KALIMBA("a c b d c e d b"),
        b.STRINGS(p.HELD),
        b.UPRIGHT("1 - - - - 5 1 -", last="1 - - - 1 - F#2 G#2"),
        b.KICK("x . . . . . . ."),
        b.SHAKER("x . x? x? x . x? x?"),
        b.TRIANGLE("x . . . . . . . | ."),
        b.TOM(".", last=". . . . x x? x x"),
    ],
    level=-2,
)
TRAFFIC = Section(
    "traffic",
    "Am7 D7 Am7 D7  F7 E7 Dm7 G7",
    [
        b.WAH_HORN(_CALLS),
        b.behind(b.XYLOPHONE, 0.35, 0)(_REPLIES),
        b.MELODICA("x - . x . . . . | . . x . . x . .", last="x - . . . . . ."),
        b.UPRIGHT("1 - 3 - 5 - 7 5 | 1 - 5 - 8 - 5 >", last="1 - . . . . . ."),
        b.KICK("x . . x . . x? .", last="x . . . . . . ."),
        b.SNARE(". . x . . x? x .", last="x . . . . x x x"),
        b.HAT(_RIDE, last="."),
        b.CLOP(". | . x . . . . . x"),
    ],
    level=1,
)
HOME = Section(
    "home",
    _HOME_CHORDS,
    [
        b.MARIMBA(_HOPS, last=_HOME),
        b.behind(b.WHISTLE, 0.2, -4)(_HOPS, last=_HOME),
        b.behind(b.CLARINET, 0.55, -6)(_COUNTER),
        b.UKULELE("x . x x? . x x x?"),
        b.UPRIGHT("1 - 3 - 5 - 3 >", last=_HOME_WALK),
        b.CROAK(_CROAKS),
        b.KICK("x . . x? x . . ."),
        b.CLAP(p.BACKBEAT),
        b.TAMBOURINE(_RIDE),
        b.CYMBAL("x . . . . . . . | . | . | . | . | . | . | ."),
    ],
    level=-0.5,
)

TUNE = Tune(132, [INTRO, BANK, STROLL, RIVER, TRAFFIC, HOME], swing=0.3, room=1.2)
