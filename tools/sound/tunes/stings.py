"""The title's four notes, rising to a win and falling to a loss."""

from tools.sound.music import Section, Tune
from tools.sound.tunes import band as b

_CHEER = "G4,A4 C5,E5 G5 . Ab5 Ab5 Bb5 Bb5 | C6 - - - - - . ."
_SIGH = "Eb4 - C4 - Ab3 - B3 - | G3 - - - - - . ."

WIN = Tune(
    184,
    [
        Section(
            "win",
            "C,C,Ab,Bb C",
            [
                b.TRUMPET(_CHEER),
                b.behind(b.MARIMBA, -0.4, -4)(_CHEER),
                b.GLOCKENSPIEL(". | G5,A5 C6,E6 G6,A6 C7 - . . ."),
                b.BRASS("x - x . x x x x | x - - - - - . ."),
                b.TUBA("1 - 1 . 1 - 1 - | 1 - - - - - . ."),
                b.SNARE("x . x . x,x? x x,x? x | x! . . . . . . ."),
                b.CYMBAL(". | x . . . . . . ."),
            ],
        )
    ],
    loops=False,
)
LOSE = Tune(
    200,
    [
        Section(
            "lose",
            "Cm,Cm,Fm,G7 Cm",
            [
                b.WAH_HORN(_SIGH),
                b.behind(b.TOY_PIANO, 0.4, -5)(_SIGH, octave=1),
                b.PIZZICATO("x . . . x . x . | x . . . . . . ."),
                b.TUBA("1 - . . 1 - 1 - | 1 - - - . . . ."),
                b.CLOP(". | . . . . . . x ."),
            ],
        )
    ],
    loops=False,
)
