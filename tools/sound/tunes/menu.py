"""Toy Parade: a rag in F. In the bridge, a toy from each game takes the opening phrase."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_THEME = """
    C5 D5 F5 A5 - - G5 F5 | E5 - C#5 E5 A5 - . . | D5 F5 G5 Bb5 - - A5 G5 | F5 - D5 F5 Ab5 - . .
    A5 - C6 A5 - F5 G5 A5 | F#5 - A5 F#5 - D5 E5 F#5 | G5 - D5 F5 - D5 B4 D5 | E5 - G5 - C5 - . .
"""
_CLOSE = """
    A5 - C6 A5 D6 - C6 A5 | Bb5 - G5 D5 E5 - G5 E5 | F5 - A5 F5 D5 - F5 D5 | F5 - - - . . . .
"""
_COUNTER = """
    A4 - - - C5 - - - | C#5 - - - A4 - G4 - | F4 - - - Bb4 - - - | B4 - - - D5 - B4 -
    C5 - - - F#4 - A4 - | G4 - Bb4 - C5 - Bb4 - | A4 - - - Bb4 - - - | A4 - F4 - . . . .
"""
_SONG = """
    D5 - - - F5 - A5 - | G5 - - - - - E5 F5 | G5 - - E5 C5 - E5 G5 | F5 - - - - - . .
    Bb4 - - - D5 - F5 - | E5 - - - - - C#5 E5 | A5 - - F5 B5 - - G5 | C6 - - - Bb5 - G5 -
"""
_STRUM = ". . x x? . x x . | . . x x? . x x x?"
_STROLL = "1 - . . 5 - . . | 1 - . . 5 - . >"

INTRO = Section(
    "intro",
    "F Dm7 Bb Csus4,C7",
    [
        b.MUSIC_BOX(
            "C5 D5 F5 A5 - - . . | . . C6 A5 F5 - . . | D5 F5 G5 Bb5 - - D6 - | C6 - - - . . . ."
        ),
        b.PIZZICATO("a . c . b . c ."),
        b.STRINGS(p.HELD, last="x - - - x - - -"),
        b.UPRIGHT("1 - - - . . . .", last="1 - . . C3 Bb2 A2 G2"),
        b.TRIANGLE("x . . . . . . . | ."),
        b.BRUSH(".", last=". . . . x? x? x x"),
    ],
)
THEME = Section(
    "theme",
    "F A7 Bb Bdim7  F/C D7 G7 C7",
    [
        b.TOY_PIANO(_THEME),
        b.GLOCKENSPIEL(". | . . . . . . C#6 E6 | . | . . . . . . D6 F6", last=". . . . . G5 C6 E6"),
        b.UKULELE(_STRUM),
        b.TUBA(_STROLL),
        b.KICK(p.HALVES),
        b.BRUSH(p.BACKBEAT, last=". . x . . x x x"),
        b.SHAKER(p.TICKING),
    ],
)
ANSWER = Section(
    "answer",
    "F A7 Bb Bdim7  F/C,D7 Gm7,C7 F,Bb F,F7",
    [
        b.MARIMBA(_THEME, last=_CLOSE),
        b.behind(b.WHISTLE, 0.2, -6)(_THEME, last=_CLOSE),
        b.behind(b.CLARINET, 0.5)(_COUNTER),
        b.UKULELE(_STRUM),
        b.TUBA(
            "1 - . . 5 - . . | 1 - . . 5 - . >",
            last="1 - . 5 1 - . . | 1 - . 5 1 - . . | 1 - . 5 1 - . . | 1 - . . F2 G2 Ab2 A2",
        ),
        b.KICK("x . . x? x . . ."),
        b.CLAP(p.BACKBEAT),
        b.SHAKER(p.TICKING),
    ],
)
SONG = Section(
    "song",
    "Bbmaj7 C Am7 Dm  Gm7 A7 Dm,G7 Csus4,C7",
    [
        b.FLUTE(_SONG),
        b.KALIMBA("a b c d c b c b"),
        b.GLOCKENSPIEL(". | . | . | . . . . A5 C6 D6 F6", last="."),
        b.STRINGS(p.HELD, last="x - - - x - - - | x - - - x - - -"),
        b.UPRIGHT("1 - - 5 1 - 5 -", last="1 - - 5 1 - - 5 | 1 - - - 1 - . ."),
        b.KICK("x . . . . . . ."),
        b.CLIP(". . . . x . . . | . . . . x . . x?"),
        b.TRIANGLE("x . . . . . . . | . | . | ."),
    ],
    level=-2.5,
)
BRIDGE = Section(
    "bridge",
    "Db Eb F D7",
    [
        b.behind(b.MARIMBA, -0.6, 1)("Ab4 Bb4 Db5 F5 - . . . | . | . | A5 . A5 . F#5 - D5 ."),
        b.behind(b.CHIP, 0, -2)(". | Bb4 C5 Eb5 G5 - . . . | . | F#5 . F#5 . D5 - C5 ."),
        b.behind(b.TRUMPET, 0.6, -2)(". | . | C5 D5 F5 A5 - . . . | D5 . D5 . A4 - F#4 ."),
        b.CROAK(". . . . . x x . | . | . | ."),
        b.BLIPS(". | . . . . . f,e d,c b,a | . | ."),
        b.CLOP(". | . | . . . . . x,x x x | ."),
        b.BRASS("x - . . . . . .", last="x . x . x - . ."),
        b.TUBA("1 - . . 1 . . .", last="1 . 1 . 1 - 3 ."),
        b.KICK(p.HALVES, last="x . x . x . . ."),
        b.SNARE(".", last="x . x . x,x? x,x? x x"),
    ],
)
FINALE = Section(
    "finale",
    "F A7 Bb Bdim7  F/C,D7 Gm7,C7 F,Bb F,Bb7",
    [
        b.TRUMPET(_THEME, last=_CLOSE),
        b.GLOCKENSPIEL(_THEME, last=_CLOSE, octave=1),
        b.behind(b.HORN, -0.35)(_COUNTER),
        b.UKULELE(_STRUM),
        b.MELODICA(p.OFFBEATS),
        b.TUBA(
            "1 . 3 . 5 . 3 .",
            last="1 . 5 . 1 . 3 . | 1 . 5 . 1 . 3 . | 1 . 3 . 1 . 5 . | 1 - . . 1 - . .",
        ),
        b.KICK("x . . x? x . . ."),
        b.SNARE(p.BACKBEAT, last=". . x . x . . ."),
        b.TAMBOURINE("x? x x? x x? x x? x", last="x . . . . . . ."),
        b.CYMBAL("x . . . . . . . | . | . | ."),
    ],
    transpose=2,
)

TUNE = Tune(120, [INTRO, THEME, ANSWER, SONG, BRIDGE, FINALE], swing=0.22)
