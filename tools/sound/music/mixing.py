"""Plays a written tune, and mixes it in stereo."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from tools.sound import meters
from tools.sound.instruments import Instrument
from tools.sound.music.score import Part, Section, Tune
from tools.sound.synth import (
    Wave,
    band,
    fade,
    gain,
    hertz,
    layer,
    mix,
    panned,
    reverberation,
    samples,
    wrap,
)

# In LUFS. A sting is louder than the tune that it ends.
TUNE_LOUDNESS = -21
STING_LOUDNESS = -18

_LOOSENESS = 0.006  # Seconds by which a player may be late.
_DETUNING = 0.06  # Semitones, each way, between two copies of a note.


def render(tune: Tune) -> Wave:
    starts = np.cumsum([0, *map(tune.seconds_of, tune.sections)])
    whole = mix(zip(starts, (render_section(tune, each) for each in tune.sections), strict=False))
    if tune.loops:
        whole = band(wrap(whole, tune.seconds), 38, 13_000)
    else:
        whole = fade(band(whole, 38, 13_000)[:, : samples(tune.seconds + 0.5)], 0.004, 0.5)
        # Vorbis smears an attack backwards, and would start with a click.
        whole = mix([(0.012, whole)])
    return whole * gain((TUNE_LOUDNESS if tune.loops else STING_LOUDNESS) - meters.loudness(whole))


def render_section(tune: Tune, section: Section) -> Wave:
    stems = [(part.player, _stem(tune, section, part)) for part in section.parts]
    sent = layer(*(player.room * stem.sum(axis=0) for player, stem in stems))
    whole = layer(*(stem for _, stem in stems), reverberation(sent, tune.room))
    return gain(section.level) * whole


def _stem(tune: Tune, section: Section, part: Part) -> Wave:
    """One part, scaled so that its 80th-percentile loudness is its player's level."""
    stem = mix(_played(tune, section, part))
    powers = meters.block_powers(stem)
    typical = np.percentile(powers[powers > powers.max() / 30], 80)
    stem *= gain(part.player.level) / np.sqrt(typical)
    if not (echo := part.player.echo):
        return stem
    delay, middle = 0.75 * 60 / tune.tempo, stem.mean(axis=0)
    repeats = [(n * delay, panned(middle * echo**n, 0.8 * (-1) ** n)) for n in (1, 2, 3)]
    return mix([(0, stem), *repeats])


def _played(tune: Tune, section: Section, part: Part) -> Iterator[tuple[float, Wave]]:
    player = part.player
    chance = np.random.RandomState(len(part.bars))
    for start, length, pitches, force in tune.notes(section, part):
        begins = tune.time(start)
        seconds = round(0.94 * (tune.time(start + length) - begins), 3)
        stress = 1 if start % tune.steps == 0 else 0.88 if start % 1 == 0 else 0.75
        strength = force * stress * chance.uniform(0.92, 1.08)
        begins += chance.uniform(0, _LOOSENESS)
        # An off-beat is strummed upwards.
        voices = list(pitches[:: -1 if start % tune.steps else 1])
        copies: list[float] = [*voices]
        if player.width and len(voices) == 1:
            # The copies are unequal, so that they never cancel out in mono.
            copies, strength = [voices[0] - _DETUNING, voices[0] + _DETUNING], 0.8 * strength
        places = np.linspace(-1, 1, len(copies)) * player.width
        for order, (pitch, place) in enumerate(zip(copies, places, strict=True)):
            wave = strength * _sounded(player.instrument, pitch, seconds)
            wave *= 0.6 if order >= len(voices) else 1
            yield begins + order * player.strum, panned(wave, player.pan + place)


@lru_cache(maxsize=512)
def _sounded(instrument: Instrument, pitch: float, seconds: float) -> Wave:
    return instrument(hertz(pitch), seconds)
