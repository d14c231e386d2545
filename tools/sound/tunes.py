"""The four tunes. The last bar of each leads back to its first."""

from dataclasses import replace

from tools.sound.instruments import flute, horn, marimba, music_box, toy_organ, ukulele
from tools.sound.sequencer import Section, Tune

# A music-box waltz in F, whose second half is sung by a flute.
_MENU = Tune(
    step=0.19,
    accompanist=ukulele,
    fill="kick . tss tss clip tss",
    sections=(
        Section(
            lead=music_box,
            melody="""
                A5 - - G5 F5 C5 | D5 - F5 - A5 - | Bb5 - - A5 G5 D5 | E5 - G5 - - -
                A5 - - G5 F5 C5 | D5 - F5 - Bb5 - | A5 G5 E5 - G5 - | F5 - - - - .
            """,
            chords="F Dm Gm C  F Bb C F",
            harmony=". . 1+3+5 . 1+3+5 .",
            bass="1 - - - . .",
            drums="kick . tss . tss .",
        ),
        Section(
            lead=flute,
            melody="""
                D5 - - - F5 G5 | A5 - - - E5 . | D5 - G5 - Bb5 - | A5 - - - F5 .
                F5 - Bb5 - D6 - | C6 - - A5 F5 . | G5 - D5 - F5 - | E5 - - - . .
            """,
            chords="Bb Am Gm Dm  Bb F Gm C",
            harmony="1 5 3 5 1 5",
            bass="1 - - - 5 .",
            drums="kick . tss tss tss .",
        ),
    ),
)

# A swung stroll in C that hops from note to note.
_FROGGER = Tune(
    step=0.135,
    swing=0.25,
    accompanist=ukulele,
    fill="kick . snare tss kick clip clop clop",
    sections=(
        Section(
            lead=marimba,
            melody="""
                E5 . G5 E5 . C5 D5 E5 | A5 . E5 . C5 - . . | F5 . A5 F5 . D5 E5 F5
                G5 . D5 . B4 - . G4 | E5 . G5 E5 . C5 D5 E5 | A5 . C6 . A5 - G5 F5
                D5 . G5 F5 . D5 B4 D5 | C5 . G4 . C5 - . .
            """,
            chords="C Am Dm  G C F  G C",
            harmony=". . 1+3+5 . . 1+3+5 1+3+5 .",
            bass="1 - . . 5 - . .",
            drums="kick . clip tss kick tss clip .",
        ),
        Section(
            lead=flute,
            melody="""
                A5 - - - C6 - A5 . | G5 - - E5 - - . . | F5 - - - A5 - F5 . | E5 - - C5 - - . .
                A4 C5 F5 - A5 - F5 . | G5 - E5 - C6 - - . | A5 - F#5 - D5 E5 F#5 A5
                G5 - . F5 . D5 B4 .
            """,
            chords="F C Dm Am  F C D  G",
            harmony="1 . 3+5 1 . 3 5 .",
            bass="1 - 3 . 5 - 3 .",
            drums="kick tss snare tss kick tss snare tss",
        ),
    ),
)

_PATROL = Section(
    lead=toy_organ,
    melody="A4 . E5 - . D5 C5 D5 | E5 - - A5 - - E5 . | F5 . C5 - . A4 C5 F5 | D5 - - B4 - - G4 .",
    chords="Am Am F G",
    harmony="1 5 3 1 5 3 1 5",
    bass="1 . 1 8 . 1 8 1",
    drums="kick tss snare tss kick kick snare tss",
)

# A driving tune in A minor: a call, its answer, and a long climb.
_SHOOTER = Tune(
    step=0.185,
    accompanist=marimba,
    fill="kick tss snare tss kick snare snare snare",
    sections=(
        _PATROL,
        replace(
            _PATROL,
            melody="""
                A4 . E5 - . D5 C5 D5 | E5 - - A5 - - C6 . | B5 . G5 - . D5 G5 B5 | A5 - - - - . . .
            """,
            chords="Am Am G Am",
        ),
        Section(
            lead=flute,
            melody="""
                A5 - - F5 - - D5 . | G5 - - E5 - - C5 . | F5 - A5 - C6 - A5 .
                B5 - - G#5 - E5 D5 B4
            """,
            chords="Dm C F E",
            harmony="1+3+5 - . 1+3+5 - . 1+3+5 .",
            bass="1 - - 1 - - 5 -",
            drums="kick . tss kick snare . tss tss",
        ),
    ),
)

_GALLOP = Section(
    lead=horn,
    melody="""
        D5 - B4 D5 G5 - D5 . | E5 - C5 E5 G5 - - . | D5 - B4 D5 G5 - B5 . | A5 - F#5 - D5 - - .
        E5 - G5 E5 B4 - E5 . | C5 - E5 G5 A5 - G5 . | F#5 - A5 F#5 D5 - F#5 . | G5 - - - . . . .
    """,
    chords="G C G D  Em C D G",
    harmony=". . 1+3+5 1+3+5 . . 1+3+5 1+3+5",
    bass="1 - . . 5 - . .",
    drums="kick+clop . clip clip clop . clip clip",
)

# A galop in G over hoofbeats, long-short-short: horn, marimba, then a broad second theme.
_RACE = Tune(
    step=0.098,
    accompanist=ukulele,
    fill="kick+clop . clip clip snare . snare snare",
    sections=(
        _GALLOP,
        replace(_GALLOP, lead=marimba, bass="1 . 1 1 5 . 5 5"),
        replace(
            _GALLOP,
            lead=flute,
            melody="""
                G5 - - - - - E5 G5 | C6 - - - G5 - - . | B5 - - - - - G5 E5 | D5 - - - B4 - - .
                C5 - E5 - A5 - - . | B5 - G5 - E5 - - . | C#5 - E5 - A5 - G5 .
                F#5 - E5 - D5 - A4 .
            """,
            chords="C C Em G  Am Em A D",
            drums="kick+clop . clip clip snare . clip clip",
        ),
    ),
)

TUNES = {"menu": _MENU, "frogger": _FROGGER, "shooter": _SHOOTER, "race": _RACE}
