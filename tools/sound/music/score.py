"""A written tune, and how its notation becomes notes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from tools.sound.instruments import Instrument, timed
from tools.sound.music.chords import Chord, above
from tools.sound.synth import Wave, midi

_FORCES = {"!": 1.35, "?": 0.5}


@dataclass(frozen=True, slots=True)
class Player:
    """An instrument and its place in the mix."""

    instrument: Instrument
    level: float = 0  # Decibels. Every part is measured and set to this, and the melody's is 0.
    pan: float = 0
    room: float = 0.3  # The share that goes to the reverberation.
    lowest: str = "G3"  # The foot of the octave in which it plays chords and their degrees.
    width: float = 0  # How far apart a chord's notes, or two copies of one note, are placed.
    echo: float = 0  # The strength of its first repeat, three sixteenths later.
    strum: float = 0  # Seconds between a chord's notes.
    is_pitched: bool = True

    def __call__(self, bars: str, last: str = "", octave: int = 0, under: bool = False) -> "Part":
        return Part(self, bars, last, octave, under)


def drum(sound: Callable[[], Wave], level: float, pan: float = 0, room: float = 0.15) -> Player:
    hit = cache(sound)
    return Player(lambda *_: hit(), level, pan, room, is_pitched=False)


@dataclass(frozen=True, slots=True)
class Part:
    """Bars end at "|" or a line's end, and repeat until the section is full."""

    player: Player
    bars: str
    last: str = ""  # Takes the place of the section's last bars: a fill or a second ending.
    octave: int = 0
    under: bool = False  # Plays a harmony below the written notes, and not the notes themselves.


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    chords: str  # A word a bar. "," divides the bar evenly.
    parts: Sequence[Part]
    transpose: int = 0  # Semitones.
    level: float = 0  # Decibels.

    def chord_at(self, bar: float) -> Chord:
        bars = self.chords.split()
        shared = bars[int(bar) % len(bars)].split(",")
        return Chord.read(shared[int(bar % 1 * len(shared))])


class Note(NamedTuple):
    start: float  # In steps from the section's start.
    length: float
    pitches: tuple[int, ...]  # MIDI numbers.
    force: float


@dataclass(frozen=True, slots=True)
class Tune:
    tempo: float  # Beats a minute.
    sections: Sequence[Section]
    beats: int = 4  # In a bar.
    steps: int = 2  # In a beat.
    swing: float = 0  # The part of a step by which every second one is late.
    room: float = 1.4  # Seconds of reverberation.
    loops: bool = True

    @property
    def bar_steps(self) -> int:
        return self.beats * self.steps

    @property
    def seconds(self) -> float:
        return sum(map(self.seconds_of, self.sections))

    def seconds_of(self, section: Section) -> float:
        return self.time(len(section.chords.split()) * self.bar_steps)

    def time(self, step: float) -> float:
        lateness = self.swing * (1 - abs(step % 2 - 1))
        return (step + lateness) * 60 / self.tempo / self.steps

    def notes(self, section: Section, part: Part) -> Iterator[Note]:
        for start, word, length in timed(" ".join(self._bars(section, part))):
            force = _FORCES.get(word[-1], 1)
            chord, coming = (
                section.chord_at(at / self.bar_steps) for at in (start, start + length)
            )
            pitches = [
                pitch
                for name in word.rstrip("!?").split("+")
                for pitch in _pitches(name, part.player, chord, coming)
            ]
            if part.under:
                pitches = [chord.under(pitch) for pitch in pitches]
            shift = 12 * part.octave + section.transpose
            yield Note(start, length, tuple(pitch + shift for pitch in pitches), force)

    def _bars(self, section: Section, part: Part) -> list[str]:
        count, bars, last = len(section.chords.split()), _split(part.bars), _split(part.last)
        for bar in bars + last:
            if bar != "." and len(bar.split()) != self.bar_steps:
                raise ValueError(f"{section.name}: this bar needs {self.bar_steps} steps: {bar}")
        if count % len(bars) and len(bars) + len(last) != count:
            raise ValueError(f"{section.name}: {len(bars)} bars do not fill {count}: {bars[0]} …")
        played = [*islice(cycle(bars), count - len(last)), *last]
        return [". " * self.bar_steps if bar == "." else bar for bar in played]


def _split(bars: str) -> list[str]:
    return [bar.strip() for bar in bars.replace("|", "\n").splitlines() if bar.strip()]


def _pitches(name: str, player: Player, chord: Chord, coming: Chord) -> list[int]:
    lowest = midi(player.lowest)
    voicing = chord.voicing(lowest)
    if name == "x":
        return voicing if player.is_pitched else [0]
    if name in "abcdef":
        octave, place = divmod("abcdef".index(name), len(voicing))
        return [voicing[place] + 12 * octave]
    if name == ">":
        return [above(lowest, coming.bass) - 1]
    return [chord.degree(name, lowest) if name in "13578" else midi(name)]
