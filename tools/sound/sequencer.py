"""Turns a written tune into a seamless loop."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tools.sound import instruments
from tools.sound.instruments import Instrument, notes
from tools.sound.synth import Wave, band, gain, hertz, mix, reverberate, rms, samples, wrap

LOUDNESS = -25.5  # RMS in dBFS.

_DRUMS = {
    "kick": instruments.thud(75, 0.14),
    "snare": 0.9 * instruments.snare(),
    "tss": 0.3 * instruments.shaker(),
    "clip": 0.6 * instruments.woodblock(840),
    "clop": 0.7 * instruments.woodblock(590),
}
_BARS_IN_A_PHRASE = 4


@dataclass(frozen=True, slots=True)
class Section:
    """Bars are written in steps, as `notes` reads them, and end at "|" or a line's end.

    `harmony` and `bass` are one-bar patterns of 1, 3, 5 and 8: the root, third, fifth and octave of
    the bar's chord.
    """

    lead: Instrument
    melody: str
    chords: str
    harmony: str
    bass: str
    drums: str

    def bars(self) -> list[tuple[str, str]]:
        lines = self.melody.strip().replace("|", "\n").splitlines()
        return list(zip(lines, self.chords.split(), strict=True))


@dataclass(frozen=True, slots=True)
class Tune:
    step: float  # Seconds.
    accompanist: Instrument
    fill: str  # The drums in the last bar of each phrase.
    sections: tuple[Section, ...]
    swing: float = 0  # The part of a step by which every second one is late.

    def render(self) -> Wave:
        bar_seconds = self.step * len(self.fill.split())
        bars = [(section, *bar) for section in self.sections for bar in section.bars()]
        dry = mix(
            (number * bar_seconds + start, wave)
            for number, bar in enumerate(bars)
            for start, wave in self._bar(*bar, ends_phrase=(number + 1) % _BARS_IN_A_PHRASE == 0)
        )
        loop = band(wrap(reverberate(dry, 0.9, 0.3), len(bars) * bar_seconds), 50, 6_500)
        return _start_at_zero(loop) * (gain(LOUDNESS) / rms(loop))

    def _bar(
        self, section: Section, melody: str, chord: str, ends_phrase: bool
    ) -> Iterator[tuple[float, Wave]]:
        for start, note, seconds in self._timed(melody):
            yield start, section.lead(hertz(note), seconds)
        for start, degree, seconds in self._timed(section.harmony):
            # Folding the chord into one octave keeps it under the melody and its changes smooth.
            pitch = _in_octave_from("G3", _chord_pitch(chord, degree))
            yield start + 0.006, 0.26 * self.accompanist(pitch, seconds)
        root = _chord_pitch(chord, "1")
        for start, degree, seconds in self._timed(section.bass):
            pitch = _in_octave_from("E2", root) * _chord_pitch(chord, degree) / root
            yield start, 0.5 * instruments.bass(pitch, seconds)
        for start, drum, _ in self._timed(self.fill if ends_phrase else section.drums):
            yield start, 0.5 * _DRUMS[drum]

    def _timed(self, bar: str) -> Iterator[tuple[float, str, float]]:
        if len(bar.split()) != len(self.fill.split()):
            raise ValueError(f"this bar has the wrong number of steps: {bar}")
        for step, names, length in notes(bar):
            start, end = (self.step * (at + self.swing * (at % 2)) for at in (step, step + length))
            for name in names.split("+"):
                yield start, name, end - start


def _chord_pitch(chord: str, degree: str) -> float:
    semitones = {"1": 0, "3": 3 if chord.endswith("m") else 4, "5": 7, "8": 12}[degree]
    return hertz(chord.removesuffix("m") + "3") * 2 ** (semitones / 12)


def _in_octave_from(lowest: str, pitch: float) -> float:
    semitones = round(12 * float(np.log2(pitch / hertz(lowest))))
    return hertz(lowest) * 2 ** (semitones % 12 / 12)


def _start_at_zero(loop: Wave) -> Wave:
    """Move the seam back to a gentle zero crossing, so that the first play starts with no click."""
    tail = np.abs(loop[-samples(0.03) :])
    return np.roll(loop, len(tail) - 1 - int(np.argmin(tail[:-1] + tail[1:])))
