"""Clockwork Tyrant: a stamping riff in D minor. When it runs down, the title plays in the minor."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_TYRANT = """
    D4 - - F4 - - A4 - | G#4 A4 . D5 - - A4 . | Bb4 - - G4 - - Eb4 - | F4 E4 D4 - - - . .
    D4 - - F4 - - A4 - | G#4 A4 . F5 - - D5 . | D5 - - Bb4 - - F5 - | E5 - C#5 - A4 - . .
"""
_TYRANT_CHORDS = "Dm Dm Eb Dm  Dm Dm Bb A7"
_GEARS = """
    G5 D5 Bb4 D5 G5 A5 Bb5 G5 | E5 C5 G4 C5 E5 F5 G5 E5 | F5 C5 A4 C5 F5 G5 A5 F5
    D5 Bb4 F4 Bb4 D5 E5 F5 D5 | E5 Bb4 G4 Bb4 E5 F5 G5 Bb5 | A5 E5 C#5 E5 A5 Bb5 A5 G5
    F5 A5 D6 A5 F5 E5 D5 F5 | E5,F5 E5,D5 C#5 E5 A5 - . .
"""
_PENDULUM = """
    Bb3 - - - D4 - - - | E4 - - - Bb3 - - - | A3 - - - C4 - - - | D4 - - - F4 - - -
    G4 - - - E4 - - - | C#4 - - - E4 - - - | F4 - - - D4 - - - | C#4 - - - - - . .
"""
_RUN_DOWN = """
    A4 Bb4 D5 F5 - - E5 D5 | C#5 - A4 C#5 E5 - . . | Bb4 D5 E5 G5 - - F5 E5 | F5 - D5 - A4 - . .
    F4 G4 Bb4 D5 - - C5 Bb4 | G4 Bb4 C5 Eb5 - - D5 C5 | D5 - - - A4 - E5 - | C#5 - - - . . . .
"""
_HERO = """
    F5 - - Bb5 - - D6 - | C6 - - G5 - - E5 G5 | A5 - - - - F5 G5 A5 | C6 - - A5 - - F5 -
    G5 - - Bb5 - - D6 - | Eb6 - - Bb5 - - G5 Bb5 | A5 - - D6 - - E6 - | C#6 - - - - - . .
"""
_RIFF = "1! 1 8 1! 1 8 1! 5"
_STAMP = "x . . x . . x ."
_FILL = "x,x x x,x x x,x x,x x! ."
_CRASH = "x . . . . . . . | . | . | ."

ALARM = Section(
    "alarm",
    "Dm Eb Dm A7",
    [
        b.behind(b.BRASS, 0, -1)("x - . x - . x ."),
        b.XYLOPHONE(
            "A5 D6 A5 D6 A5 D6 A5 D6 | Bb5 Eb6 Bb5 Eb6 Bb5 Eb6 Bb5 Eb6",
            last="A5 C#6 E6 C#6 A5 G5 E5 C#5",
        ),
        b.SYNTH_BASS("1 - . 1 - . 1 ."),
        b.TIMPANI("1 . . 1 . . 1 ."),
        b.SNARE(".", last=_FILL),
        b.CYMBAL(_CRASH),
    ],
)
TYRANT = Section(
    "tyrant",
    _TYRANT_CHORDS,
    [
        b.HORN(_TYRANT),
        b.behind(b.TOY_PIANO, 0.45, -6)(_TYRANT, octave=1),
        b.XYLOPHONE(". | . | . | . . . . . d,c b,a a"),
        b.SYNTH_BASS(_RIFF),
        b.KICK(_STAMP),
        b.SNARE(". . . . x . . . | . . . . x . . x?", last=_FILL),
        b.HAT("x x? x? x x? x? x x?"),
    ],
)
FURY = Section(
    "fury",
    _TYRANT_CHORDS,
    [
        b.CHIP(_TYRANT, octave=1),
        b.behind(b.TRUMPET, 0.35, -4)(_TYRANT),
        b.BLIPS("d,c b,a d,c b,a d,c b,a d,c b,a"),
        b.STRINGS(p.HELD),
        b.SYNTH_BASS(_RIFF),
        b.KICK("x . . x . x . ."),
        b.SNARE(p.BACKBEAT, last=_FILL),
        b.OPEN_HAT(p.BEATS),
        b.CYMBAL(_CRASH),
    ],
)
GEARS = Section(
    "gears",
    "Gm C7 F Bb  Em7b5 A7 Dm A7",
    [
        b.ORGAN(_GEARS),
        b.XYLOPHONE(_GEARS),
        b.behind(b.HORN, 0.4, -5)(_PENDULUM),
        b.SYNTH_BASS("1 8 1 8 1 8 5 8"),
        b.KICK(p.BEATS),
        b.CLAP(p.BACKBEAT),
        b.TAMBOURINE("x? x x? x x? x x? x"),
        b.TOM(". | . | . | . . . . x,x x x,x x"),
    ],
    level=-1,
)
RUN_DOWN = Section(
    "run down",
    "Dm A7 Gm Dm  Bb Eb Asus4 A7",
    [
        b.MUSIC_BOX(_RUN_DOWN, octave=1),
        b.PIZZICATO("a . c b . c a ."),
        b.STRINGS(p.HELD),
        b.TUBA("1 - . . . . 1 ."),
        b.CLIP(p.HALVES),
        b.CLOP(p.BACKBEAT),
        b.RATCHET(". | . . . . . . x ."),
        b.SNARE(".", last="x? x? x? x? x? x? x x | x,x x,x x,x x,x x,x x,x x! ."),
        b.RISER(".", last="x - - - - - - - | - - - - - - - -"),
    ],
    level=-1.5,
)
LAST_STAND = Section(
    "last stand",
    "Bb C Dm F  Gm Eb Asus4 A7",
    [
        b.TRUMPET(_HERO),
        b.behind(b.HORN, -0.35, -5)(_HERO, under=True, octave=-1),
        b.GLOCKENSPIEL(_HERO),
        b.BLIPS(p.RIPPLE),
        b.STRINGS(p.HELD),
        b.SYNTH_BASS(_RIFF),
        b.KICK("x . . x x . . x?"),
        b.SNARE(p.BACKBEAT, last=_FILL),
        b.OPEN_HAT(p.BEATS),
        b.CYMBAL("x . . . . . . . | ."),
    ],
    level=0.5,
)

TUNE = Tune(160, [ALARM, TYRANT, FURY, GEARS, RUN_DOWN, LAST_STAND], room=1.7)
