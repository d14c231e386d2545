"""The Last Star: a march in G minor, in triplets. The first stage's tune ends it."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b

_MARCH = """
    G4 - - D5 - - D5 - C5 Bb4 - C5 | D5 - - - - - G5 - - - - . | G5 - - Eb5 - - Bb4 - Eb5 G5 - Bb5
    A5 - - - - - F5 - - - - . | G5 - - D5 - - G5 - A5 Bb5 - C6 | D6 - - - - - Bb5 - - F5 - -
    Eb6 - - C6 - - G5 - A5 Bb5 - C6 | A5 - - - - - F#5 - - D5 - -
"""
_LAMENT = """
    Bb5 - - - - - G5 - - Eb5 - - | F5 - - - - - D5 - - - - - | Eb5 - - G5 - - C6 - - - - -
    Bb5 - - - - - G5 - - - - - | C6 - - - - - Ab5 - - Eb6 - - | Eb6 - - - - - Bb5 - - G5 - -
    A5 - - - - - G5 - - - - - | F#5 - - A5 - - D6 - - - - .
"""
_DAWN = """
    D5 - E5 G5 - - B5 - - - - D6 | A5 - - - - - F#5 - - D5 - . | E5 - F#5 G5 - - B5 - - - - E6
    C6 - - - - B5 G5 - - - - . | D5 - E5 G5 - - B5 - - D6 - - | A5 - - D6 - - A5 - - F#5 - -
    G5 - - Bb5 - - A5 - - C6 - - | D6 - - - - - - - - . . .
"""
_HELD = "x - - - - - - - - - - -"
_SPARKS = "a b c d c b a b c d c b"
_TREAD = (
    b.SYNTH_BASS("1 1 1 1 . 1 1 1 1 8 . 5"),
    b.KICK("x . . x . . x . . x . x?"),
    b.SNARE("x? x? x? x . . x? x? x? x . x?"),
    b.CYMBAL("x . . . . . . . . . . . | . | . | ."),
)

FURNACE = Section(
    "furnace",
    "Gm Ab/G Gm D",
    [
        b.ahead(b.CHOIR, -2)(_HELD),
        b.TIMPANI("1 1 1 1 . . 1 . . 5 . ."),
        b.ANVIL(". . . x . . . . . x . ."),
    ],
    level=1,
)
MARCH = Section(
    "march",
    "Gm Gm Eb F  Gm Bb Cm D",
    [
        b.HORN(_MARCH, octave=-1),
        b.behind(b.GUITAR, 0.3, -5)(_MARCH),
        b.PIZZICATO(_SPARKS),
        b.ANVIL(". . . x . . . . . x . ."),
        *_TREAD,
    ],
)
LAMENT = Section(
    "lament",
    "Eb Bb Cm Gm  Ab Eb Dsus4 D",
    [
        b.ORGAN(_LAMENT),
        b.CHOIR(_HELD),
        b.HARP(_SPARKS),
        b.TUBA("1 - - - - - 1 - - 5 - -"),
        b.TOM("x . . . . . x . x x . ."),
    ],
    level=-1.5,
)
BELLOWS = Section(
    "bellows",
    "Cm C#dim7 D D7",
    [
        b.ahead(b.BRASS, -1)("x x x x - . x x x x - ."),
        b.XYLOPHONE(_SPARKS),
        b.RISER(".", last="x - - - - - - - - - - -"),
        *_TREAD,
    ],
)
DAWN = Section(
    "dawn",
    "G D Em C  G D Eb,F D",
    [
        b.TRUMPET(_DAWN),
        b.GLOCKENSPIEL(_DAWN),
        b.behind(b.HORN, -0.4, -6)(_DAWN, under=True),
        b.CHOIR("x - - - - - x - - - - -"),
        b.BLIPS(_SPARKS),
        *_TREAD,
    ],
)

TUNE = Tune(122, [FURNACE, MARCH, LAMENT, BELLOWS, DAWN], steps=3, room=2)
