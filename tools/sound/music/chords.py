"""Chord symbols, such as Am7, Bbmaj7 and C/G."""

import re
from dataclasses import dataclass

from tools.sound.synth import midi

# Semitones above the root: the third, the fifth, and any seventh or sixth.
_QUALITIES = {
    "": (4, 7),
    "m": (3, 7),
    "sus4": (5, 7),
    "aug": (4, 8),
    "6": (4, 7, 9),
    "m6": (3, 7, 9),
    "7": (4, 7, 10),
    "m7": (3, 7, 10),
    "maj7": (4, 7, 11),
    "m7b5": (3, 6, 10),
    "dim7": (3, 6, 9),
}


@dataclass(frozen=True, slots=True)
class Chord:
    root: int
    intervals: tuple[int, ...]
    bass: int

    @classmethod
    def read(cls, symbol: str) -> "Chord":
        match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", symbol)
        if not match or match[2] not in _QUALITIES:
            raise ValueError(f"unknown chord: {symbol}")
        root, bass = (midi(f"{name}0") % 12 for name in (match[1], match[3] or match[1]))
        return cls(root, _QUALITIES[match[2]], bass)

    @property
    def tones(self) -> set[int]:
        """As pitch classes: C is 0."""
        return {(self.root + interval) % 12 for interval in (0, *self.intervals)}

    def voicing(self, lowest: int) -> list[int]:
        """Folded into one octave, so that each voice moves little from chord to chord."""
        # A major seventh would rub against the root, which the bass has anyway.
        tones = self.tones - {self.root} if 11 in self.intervals else self.tones
        return sorted(above(lowest, tone) for tone in tones)

    def degree(self, name: str, lowest: int) -> int:
        """1 is the bass note and 8 its octave. 3, 5 and 7 are above it, if there is room."""
        bass = above(lowest, self.bass)
        if name in "18":
            return bass + 12 * (name == "8")
        third, fifth, seventh, *_ = (*self.intervals, 0)
        return above(
            min(bass + 1, lowest + 3), self.root + {"3": third, "5": fifth, "7": seventh}[name]
        )

    def under(self, note: int) -> int:
        """The nearest chord tone that is a third to a sixth below a note, and is no tritone."""
        return next(
            note - gap
            for gap in (3, 4, 8, 9, 5, 7, 12)
            if (note - gap) % 12 in self.tones or gap == 12
        )


def above(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % 12
