"""A tune for each of the season's courses but the park, which has the derby's own.

Each sets off, eases in the back straight, and comes home a tone higher. Hooves keep the time.
"""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b
from tools.sound.tunes import patterns as p

_HOOVES = (b.CLOP(p.BEATS), b.CLIP(". x?,x . x?,x . x?,x . x?,x"))
_JIG_HOOVES = (b.CLOP("x . . x . ."), b.CLIP(". x? x . x? x"))
_OOM = "1 . . . 5 . . ."

# Pier End Polka, in C.
_PIER = """
    G5 . E5 G5 C6 - G5 . | A5 G5 E5 C5 E5 - G5 . | F5 . D5 F5 B5 - G5 . | A5 G5 F5 D5 B4 - G4 .
    G5 . E5 G5 C6 - G5 . | A5 . F5 A5 C6 - A5 . | G5 E5 C5 E5 D5 F5 B5 D6 | C6 - G5 E5 C5 . . .
"""
_DECKCHAIRS = """
    A5 - - C6 A5 - F5 - | G5 - - E5 C5 - E5 - | D5 - G5 - B5 - A5 G5 | E5 - G5 - C6 - . .
    C6 - - A5 F5 - A5 - | G5 - C6 - E5 - G5 - | F#5 - A5 - D6 - C6 A5 | B5 - G5 - D5 - . .
"""
_PIER_CHORDS = "C C G7 G7  C F C,G7 C"
_POLKA = (b.TUBA(_OOM), b.UKULELE(p.OFFBEATS), b.BRUSH(p.BACKBEAT), *_HOOVES)
SANDS = Tune(
    126,
    [
        Section("promenade", _PIER_CHORDS, [b.ORGAN(_PIER), *_POLKA]),
        Section("deckchairs", "F C G C  F C D7 G7", [b.WHISTLE(_DECKCHAIRS), *_POLKA], level=-1),
        Section(
            "donkeys",
            "F C G C  F C D7 G",
            [b.XYLOPHONE(_DECKCHAIRS), b.MELODICA(p.HELD), b.TAMBOURINE(p.OFFBEATS), *_POLKA],
        ),
        Section(
            "pier end",
            _PIER_CHORDS,
            [b.TRUMPET(_PIER), b.GLOCKENSPIEL(_PIER), b.KICK(p.BEATS), p.CRASH, *_POLKA],
            transpose=2,
        ),
    ],
)

# The Peat Cutter's Jig, in E Dorian.
_PEAT = """
    E5 - B4 E5 F#5 G5 | B5 - A5 G5 F#5 E5 | D5 - A4 D5 E5 F#5 | A5 - G5 F#5 E5 D5
    E5 - B4 E5 F#5 G5 | B5 - D6 B5 A5 G5 | A5 F#5 D5 A4 D5 F#5 | E5 - - E5 . .
"""
_CURLEW = """
    B5 - - G5 - B5 | D6 - - B5 - G5 | A5 - - F#5 - A5 | D6 - - A5 - .
    G5 - - E5 - G5 | C6 - - G5 - E5 | F#5 - A5 D6 - A5 | B5 - - F#5 - .
"""
_PEAT_CHORDS, _CURLEW_CHORDS = "Em Em D D  Em G D Em", "G G D D  C C D Bm"
_JIG = (b.UPRIGHT("1 - . 5 - ."), b.TOM("x . x? x . ."), *_JIG_HOOVES)
_ROLL = b.BANJO("a b c d c b")
_DRONE = b.STRINGS("x - - - - -")
MOOR = Tune(
    94,
    [
        Section("peat", _PEAT_CHORDS, [b.WHISTLE(_PEAT), b.HARP("a b c d c b"), *_JIG]),
        Section("mire", _PEAT_CHORDS, [b.MELODICA(_PEAT), _ROLL, *_JIG]),
        Section("curlew", _CURLEW_CHORDS, [b.FLUTE(_CURLEW), _DRONE, *_JIG], level=-1),
        Section("stones", "G G D D  C C D B7", [b.CLARINET(_CURLEW), _ROLL, *_JIG]),
        Section("heather", _PEAT_CHORDS, [b.WHISTLE(_PEAT), _DRONE, _ROLL, *_JIG], transpose=2),
        Section(
            "dry land",
            _PEAT_CHORDS,
            [b.TRUMPET(_PEAT), b.TAMBOURINE("x . x x . x"), _ROLL, *_JIG],
            transpose=2,
        ),
    ],
    beats=2,
    steps=3,
)

# Over the Top, in F.
_CLIMB = """
    C5 - F5 - G5 - A5 - | C6 - - A5 F5 - A5 - | Bb5 - - F5 D5 - F5 - | G5 - - E5 C5 - . .
    D5 - F5 - A5 - D6 - | D6 - - Bb5 F5 - Bb5 - | A5 - F5 - G5 - E5 - | F5 - - - - - . .
"""
_TUMBLE = """
    D6 Bb5 F5 D5 F5 Bb5 D6 . | C6 A5 F5 C5 F5 A5 C6 . | Bb5 G5 D5 Bb4 D5 G5 Bb5 .
    G5 - E5 - C5 - . .
    D6 Bb5 F5 D5 F5 Bb5 D6 . | C6 A5 F5 C5 F5 A5 C6 . | B5 - G5 - D5 - G5 - | C6 - G5 - E5 - . .
"""
_CLIMB_CHORDS = "F F Bb C  Dm Bb F,C F"
_PASTORAL = (b.UPRIGHT(_OOM), b.PIZZICATO(p.OFFBEATS), b.SHAKER(p.TICKING), *_HOOVES)
DOWNS = Tune(
    122,
    [
        Section("climb", _CLIMB_CHORDS, [b.FLUTE(_CLIMB), b.HARP("a b c d c b a b"), *_PASTORAL]),
        Section("tumble", "Bb F Gm C  Bb F G C", [b.MARIMBA(_TUMBLE), *_PASTORAL]),
        Section(
            "sails", "Bb F Gm C7  Bb F G7 C7", [b.CLARINET(_TUMBLE), b.STRINGS(p.HELD), *_PASTORAL]
        ),
        Section(
            "summit",
            _CLIMB_CHORDS,
            [b.TRUMPET(_CLIMB), b.GLOCKENSPIEL(_CLIMB), b.KICK(p.HALVES), p.CRASH, *_PASTORAL],
            transpose=2,
        ),
    ],
)

# Under the Lights, in A minor.
_LIGHTS = """
    A5 . A5 E5 . A5 C6 - | A5 . A5 F5 . A5 C6 - | G5 . G5 E5 . G5 C6 - | D6 - B5 - G5 - . .
    A5 . A5 E5 . A5 C6 - | D6 - C6 A5 - F5 A5 - | B5 - G#5 E5 - G#5 B5 - | A5 - - - E5 . . .
"""
_HUSH = """
    F5 - - - A5 - D6 - | C6 - - - A5 - E5 - | F5 - - - A5 - C6 - | B5 - - - G#5 - . .
    D6 - - - A5 - F5 - | E5 - - - A5 - C6 - | A5 - C6 - F5 - A5 - | G#5 - B5 - E6 - . .
"""
_LIGHTS_CHORDS = "Am F C G  Am Dm E Am"
_DRIVE = (b.SYNTH_BASS("1 . 1 1 . 1 5 ."), *p.DISCO, *_HOOVES)
_STABS = b.BRASS("x . . x . . x .")
NIGHT = Tune(
    126,
    [
        Section("parade", _LIGHTS_CHORDS, [b.TRUMPET(_LIGHTS), _STABS, p.CRASH, *_DRIVE]),
        Section("hush", "Dm Am F E  Dm Am F E", [b.SAXOPHONE(_HUSH), b.STRINGS(p.HELD), *_DRIVE]),
        Section(
            "last fence",
            "Dm Am F E7  Dm Am F E7",
            [b.GUITAR(_HUSH), b.BLIPS("a b c d c b a b"), p.BUILD, *_DRIVE],
        ),
        Section(
            "run-in",
            _LIGHTS_CHORDS,
            [b.TRUMPET(_LIGHTS), b.GLOCKENSPIEL(_LIGHTS), _STABS, p.CRASH, *_DRIVE],
            transpose=2,
        ),
    ],
)
