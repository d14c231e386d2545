"""Photo Finish: a galloping march in G, whose last straight is a semitone higher."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b

_CALL = """
    D5 . D5,D5 G5 . D5 B4 - D5 G5 - . | D5 - E5 G5 - - B5 - - - - .
    C6 . B5 A5 . G5 E5 - G5 A5 - G5 | F#5 - - A5 - - D5 . . . . .
"""
_GALLOP = """
    D5 - B4 D5 - G5 B5 - - G5 - . | E5 - G5 C6 - E5 D5 - - B4 - .
    D5 - B4 D5 - G5 B5 - A5 G5 - E5 | C#5 - E5 A5 - G5 F#5 - - D5 - .
    D5 - B4 D5 - G5 B5 - - G5 - . | E5 - G5 C6 - G5 Bb5 - G5 E5 - G5
    B5 - G5 D5 - G5 G#5 - E5 B5 - G#5 | A5 - - E5 - G5 F#5 - E5 D5 - .
"""
_POST = "B5 - G5 D6 - B5 A5 - F#5 D5 - F#5 | G5 - - D5 - B4 G4 . . . . ."
_POST_CHORDS = "G C,G G,Em A7,D7  G C,C#dim7 G/D,D7 G,G7"
_COUNTER = """
    B3 - - - - - D4 - - G4 - - | G4 - - E4 - - G4 - F#4 G4 - A4 | B4 - - G4 - - E4 - - G4 - -
    E4 - - C#4 - - D4 - E4 F#4 - A4 | G4 - - - - - D4 - - B3 - - | C4 - - E4 - - E4 - - C#4 - -
    D4 - - G4 - - F#4 - - C4 - - | B3 - - - - - . . . . . .
"""
_TRIO = """
    G5 - - - - - E5 - - G5 - - | B5 - - - - - G#5 - - E5 - - | A5 - - C6 - - A5 - G5 F5 - A5
    G5 - - - - - - - - . . . | F5 - - - - - A5 - - D6 - - | C6 - - - - - A5 - - E5 - -
    F#5 - - A5 - - D6 - C6 A5 - F#5 | G5 - - - - - F#5 - - . . .
"""
_CHALLENGE = "E4 . E4 G4 . E4 B4 - - . . . | . | F4 . F4 Ab4 . F4 C5 - - . . . | ."
_REPLY = ". | C6 . C6 G5 . E5 C5 - - . . . | . | Db6 . Db6 Ab5 . F5 Db5 - - . . ."
_NECK_AND_NECK = "Eb5 . Eb5 G5 . Eb5 Bb5 . G5 Db6 . Bb5 | Eb6 - - - - - Db6 - Bb5 G5 - ."
_OOM = """
    1 - . . . . 5 - . . . . | 1 - . . . . 1 - . . . .
    1 - . . . . 1 - . . . . | 1 - . 5 - . 1 - . 3 - .
"""
_MARCH = "1 - . 5 - . 1 - . 5 - ."
_PAH = ". . x? x . . . . x? x . ."
_ROLLS = "a b c d c b a b c d c b"
_HOOVES = [b.CLOP("x . . x . . x . . x . ."), b.CLIP(". x? x . x? x . x? x . x? x")]
_STEPS = "x . . . . . x . . . . ."
_TAPS = ". . x? x . . . . x? x . x?"
_FILL = "x . x x . x x,x? x,x? x,x? x! . ."
_CRASH = "x . . . . . . . . . . . | . | . | ."

FANFARE = Section(
    "fanfare",
    "G G C,A7 D7",
    [
        b.TRUMPET(_CALL),
        b.behind(b.HORN, -0.4, -5)(_CALL, under=True),
        b.TUBA("1 - - . . . 1 - - . . .", last="1 - - . . . D3 - C3 B2 - A2"),
        b.TIMPANI("1 . . . . . . . . . . 1?"),
        b.SNARE("x . x?,x? x . . x . x?,x? x . .", last=_FILL),
    ],
)
GALLOP = Section(
    "gallop",
    "G C,G G,Em A7,D7  G C,C#dim7 G/D,E7 A7,D7",
    [
        b.TRUMPET(_GALLOP),
        b.BANJO(_PAH),
        b.TUBA(_OOM),
        b.KICK(_STEPS),
        b.BRUSH(_TAPS, last=_FILL),
        b.CYMBAL(_CRASH, last=". | . | . | ."),
        *_HOOVES,
    ],
    level=0.5,
)
CHASE = Section(
    "chase",
    _POST_CHORDS,
    [
        b.behind(b.XYLOPHONE, -0.15, -0.5)(_GALLOP, last=_POST),
        b.behind(b.CLARINET, 0.15, -4)(_GALLOP, last=_POST),
        b.behind(b.HORN, 0.45, -5)(_COUNTER),
        b.BANJO(_PAH),
        b.TUBA(_MARCH, last="1 - . . . . G2 - A2 B2 - ."),
        b.KICK(_STEPS),
        b.SNARE(_TAPS, last=_FILL),
        *_HOOVES,
    ],
    level=-1,
)
BACK_STRAIGHT = Section(
    "back straight",
    "C E7 F C  Dm7 Am D7 G,B7",
    [
        b.WHISTLE(_TRIO),
        b.GLOCKENSPIEL(". | . | . | . . . G5 . A5 C6 . . E6 . .", last="."),
        b.BANJO(_ROLLS),
        b.STRINGS("x - - - - - - - - - - -", last="x - - - - - x - - - - -"),
        b.UPRIGHT("1 - - - . . 5 - - - . .", last="1 - - - . . 1 - - - . ."),
        b.TRIANGLE("x . . . . . . . . . . . | ."),
        *_HOOVES,
    ],
    level=-1,
)
DUEL = Section(
    "duel",
    "Em C Fm Db Eb7 Eb7",
    [
        b.behind(b.HORN, -0.5, 0)(
            _CHALLENGE, last="Eb4 . Eb4 G4 . Eb4 Bb4 . G4 Db5 . Bb4 | G4 - - - - - - - - - - ."
        ),
        b.behind(b.TRUMPET, 0.5, -1)(_REPLY, last=_NECK_AND_NECK),
        b.PIZZICATO("x . x x . x x . x x . x"),
        b.TUBA("1 . 1 1 . 1 1 . . 5 . 3"),
        b.TIMPANI(". . . . . . 1 . . 1 . .", last="1? 1? 1? 1? 1? 1? 1 1 1 1 1 1"),
        b.SNARE(
            "x? . x? x? . x? x . . x,x? x? x?",
            last="x?,x? x?,x? x?,x? x?,x? x?,x? x?,x? x,x x,x x,x x! . .",
        ),
        b.RISER(".", last="x - - - - - - - - - - -"),
    ],
)
LAST_STRAIGHT = Section(
    "last straight",
    _POST_CHORDS,
    [
        b.TRUMPET(_GALLOP, last=_POST),
        b.GLOCKENSPIEL(_GALLOP, last=_POST, octave=1),
        b.behind(b.HORN, -0.3, -5)(_COUNTER),
        b.BANJO(_ROLLS, last="x . . x . . x - - . . ."),
        b.BRASS(". . . x . . . . . x . .", last="x . . x . . x - - - - ."),
        b.TUBA(_MARCH, last="1 - . 5 - . 1 - - - - ."),
        b.KICK("x . . x . . x . . x . ."),
        b.SNARE(_TAPS, last=_FILL),
        b.CYMBAL(_CRASH),
        *_HOOVES,
    ],
    transpose=1,
)

TUNE = Tune(136, [FANFARE, GALLOP, CHASE, BACK_STRAIGHT, DUEL, LAST_STRAIGHT], steps=3)
