"""Tin Rocket: a patrol in A minor, a chorus that lifts into C, and a drift through deep space."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_PATROL = """
    A4 . E5 - . D5 C5 D5 | E5 - - A5 - - E5 . | F5 . C5 - . A4 C5 F5 | D5 - - B4 - - G4 .
    A4 . E5 - . D5 C5 D5 | E5 - - G5 - - C6 . | A5 . F5 - . D5 F5 A5 | G#5 - - B5 - - . .
"""
_LIFT = "A5 . F5 - . C5 F5 A5 | B5 . G5 - . D5 G5 B5 | C6 - B5 A5 - - E5 - | G5 - - - . C5 D5 E5"
_CHORUS = """
    A5 - - - - G5 A5 C6 | B5 - - G5 - - D5 - | G5 - - - - E5 G5 B5 | C6 - - A5 - - E5 -
    F5 - - A5 - - D6 - | D6 - C6 B5 - G5 A5 B5 | C6 - - E6 - - D6 C6 | B5 - - - G#5 - E5 -
"""
_CHORUS_CHORDS = "F G Em7 Am  Dm7 G C E7"
_DRIFT = """
    E5 - - - - - A5 - | Ab5 - - - - - F5 - | E5 - - - C5 - E5 - | F5 - - - C6 - - -
    C6 - - - Eb6 - C6 - | D6 - - - Bb5 - F5 - | G5 - - - - - E5 G5 | C6 - - - - - . .
"""
_COUNTDOWN = (
    "A4 C5 D5 F5 - - . . | B4 D5 E5 G5 - - . . | C5 D5 F5 A5 - - . . | D5 E5 G5 B5 - - D6 -"
)
_ENGINE = "1 . 1 8 . 1 8 1"
_OCTAVES = "1 8 1 8 1 8 1 8"
_ROLL = """
    x? . x? . x? . x? . | x? x? x? x? x? x? x? x? | x x x x x x x x | x,x x,x x,x x,x x,x x,x x! .
"""
_CRASH = "x . . . . . . . | . | . | ."

IGNITION = Section(
    "ignition",
    "Am Am F G",
    [
        b.behind(b.BLIPS, -0.2, -3)("a c d c e c d c"),
        b.GLOCKENSPIEL("E6 . . A6 . . . . | . | F6 . . C6 . . . . | D6 . . G6 . . . ."),
        b.STRINGS(p.HELD),
        b.SYNTH_BASS(_ENGINE),
        b.KICK(p.HALVES),
        b.HAT(p.TICKING),
        b.SNARE(".", last=p.FILL),
    ],
    level=1,
)
PATROL = Section(
    "patrol",
    "Am Am F G  Am C Dm E",
    [
        b.CHIP(_PATROL),
        b.behind(b.MARIMBA, 0.5)("a c b c a c b c"),
        b.SYNTH_BASS(_ENGINE),
        b.KICK("x . . x? x . . . | x . . . x x . ."),
        b.SNARE(p.BACKBEAT, last=p.FILL),
        b.HAT("x x? x x? x x? x x,x"),
        b.CYMBAL(_CRASH, last=". | . | . | ."),
    ],
    level=0.5,
)
WINGMAN = Section(
    "wingman",
    "Am Am F G  F G Am C7",
    [
        b.CHIP(_PATROL, last=_LIFT),
        b.behind(b.ORGAN, 0.35)(_PATROL, last=_LIFT, under=True),
        b.BLIPS(p.RIPPLE),
        b.BRASS(". . . x . . x . | ."),
        b.SYNTH_BASS(_ENGINE),
        b.KICK("x . . x? x . . . | x . . . x x . ."),
        b.SNARE(p.BACKBEAT, last=p.FILL),
        b.HAT("x,x? x?,x? x,x? x?,x? x,x? x?,x? x,x? x?,x?"),
    ],
)
CHORUS = Section(
    "chorus",
    _CHORUS_CHORDS,
    [
        b.ORGAN(_CHORUS),
        b.GLOCKENSPIEL(_CHORUS),
        b.BLIPS(p.RIPPLE),
        b.STRINGS(p.HELD),
        b.SYNTH_BASS(_OCTAVES),
        b.KICK(p.BEATS),
        b.CLAP(p.BACKBEAT),
        b.OPEN_HAT(p.OFFBEATS),
        b.TOM(".", last=". . . . x,x x x,x x"),
        b.CYMBAL(_CRASH),
    ],
)
DRIFT = Section(
    "drift",
    "Am Fm Am Fm  Ab Bb C C",
    [
        b.THEREMIN(_DRIFT),
        b.KALIMBA("a c e . b d f ."),
        b.STRINGS(p.HELD),
        b.SYNTH_BASS("1 - - - - - . 1"),
        b.KICK("x . . . . . . x?"),
        b.CLAP(". . . . x . . ."),
        b.TRIANGLE(". . x . . . . . | ."),
    ],
    level=-3.5,
)
COUNTDOWN = Section(
    "countdown",
    "Dm7 Em7 F G",
    [
        b.CHIP(_COUNTDOWN),
        b.XYLOPHONE(". . . . . a,b c,d e", last="."),
        b.BRASS("x - . x - . x ."),
        b.SYNTH_BASS("1 1 1 1 1 1 1 1"),
        b.KICK(p.BEATS),
        b.SNARE(_ROLL),
        b.RISER(". | . | x - - - - - - - | - - - - - - - -"),
    ],
    level=1,
)
FULL_THRUST = Section(
    "full thrust",
    _CHORUS_CHORDS,
    [
        b.CHIP(_CHORUS),
        b.behind(b.TRUMPET, 0.35, -4)(_CHORUS, octave=-1),
        b.behind(b.ORGAN, -0.3, -8)(_CHORUS, under=True),
        b.BLIPS(p.RIPPLE),
        b.STRINGS(p.HELD),
        b.SYNTH_BASS("1 8 1,1 8 1 8 1,1 8"),
        b.KICK(p.BEATS),
        b.SNARE(p.BACKBEAT, last=p.FILL),
        b.OPEN_HAT(p.OFFBEATS),
        b.CYMBAL(_CRASH),
    ],
)

TUNE = Tune(150, [IGNITION, PATROL, WINGMAN, CHORUS, DRIFT, COUNTDOWN, FULL_THRUST], room=1.8)
