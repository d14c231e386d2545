"""Checks a tune without listening: its clashes, and a picture of its notes and spectrum."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from PIL import Image, ImageDraw

from tools.sound import meters
from tools.sound.music.score import Section, Tune
from tools.sound.synth import RATE, Wave

_WIDTH = 1_800
_ROLL_HEIGHT, _SPECTRUM_HEIGHT = 480, 360
_WINDOW = 4_096
_COLOURS = ("gold", "deepskyblue", "tomato", "springgreen", "violet", "orange", "cyan", "pink")


def clashes(tune: Tune) -> Iterator[str]:
    """Minor seconds and ninths, between two notes or a note and its chord, that outlast a step."""
    for section in tune.sections:
        notes = [note[1:] for note in _pitched(tune, section)]
        found = [
            (max(one[0], other[0]), f"notes {one[2]} and {other[2]}")
            for one, other in combinations(notes, 2)
            if abs(one[2] - other[2]) % 12 == 1
            and min(one[1], other[1]) - max(one[0], other[0]) > 1
        ]
        for start, end, pitch in notes:
            chords = [section.chord_at(at / tune.bar_steps) for at in np.arange(start, end, 0.5)]
            written = pitch - section.transpose
            rubs = [
                (written - 1) % 12 in each.tones and written % 12 not in each.tones
                for each in chords
            ]
            if sum(rubs) > 2:
                found.append((start, f"note {pitch} and the chord"))
        for start, what in sorted(set(found)):
            yield f"{section.name}, bar {start // tune.bar_steps + 1:.0f}: {what}"


def picture(tune: Tune, wave: Wave) -> Image.Image:
    """A piano roll, coloured by part, over a spectrogram from 40 Hz to 16 kHz and the loudness."""
    image = Image.new("RGB", (_WIDTH, _ROLL_HEIGHT + _SPECTRUM_HEIGHT))
    image.paste(spectrogram(wave), (0, _ROLL_HEIGHT))
    draw, scale, begins = ImageDraw.Draw(image), _WIDTH * RATE / wave.shape[1], 0.0
    for section in tune.sections:
        heard = wave[:, round(begins * RATE) : round((begins + tune.seconds_of(section)) * RATE)]
        draw.line([begins * scale, 0, begins * scale, _ROLL_HEIGHT], "grey")
        draw.text((begins * scale + 4, 2), f"{section.name}  {meters.loudness(heard):.1f} LUFS")
        for part, start, end, pitch in reversed(list(_pitched(tune, section))):
            left, right = ((begins + tune.time(at)) * scale for at in (start, end))
            top = (108 - pitch) * 6
            draw.rectangle(
                [left, top, max(left, right - 1), top + 4], _COLOURS[part % len(_COLOURS)]
            )
        begins += tune.seconds_of(section)
    return image


def spectrogram(wave: Wave, width: int = _WIDTH) -> Image.Image:
    mono = np.pad(np.atleast_2d(wave).mean(axis=0), _WINDOW // 2)
    starts = np.linspace(0, len(mono) - _WINDOW, width).astype(int)
    spectra = np.abs(np.fft.rfft(mono[starts[:, None] + np.arange(_WINDOW)] * np.hanning(_WINDOW)))
    rows = np.geomspace(16_000, 40, _SPECTRUM_HEIGHT)
    # Tilted, so that pink noise is even.
    levels = spectra[:, np.round(rows * _WINDOW / RATE).astype(int)].T * np.sqrt(rows)[:, None]
    heat = np.clip(1 + np.log10(levels / levels.max() + 1e-9) / 3, 0, 1)
    return Image.fromarray(np.uint8(255 * np.stack([heat, heat**2, heat**4], axis=-1)))


def _pitched(tune: Tune, section: Section) -> Iterator[tuple[int, float, float, int]]:
    """Each note's part, start, end and pitch."""
    for number, part in enumerate(section.parts):
        if part.player.is_pitched:
            for start, length, pitches, _ in tune.notes(section, part):
                yield from ((number, start, start + length, pitch) for pitch in pitches)
