"""Every bundled sound's file, and how to write it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import soundfile

from game.paths import RESOURCES
from tools.sound.ambience import AMBIENCES
from tools.sound.effects import EFFECTS
from tools.sound.music.mixing import render
from tools.sound.synth import RATE, Wave
from tools.sound.tunes import STINGS, TUNES
from tools.sound.tunes.packs import PACK_TUNES

PACKS = RESOURCES / "packs"

# About 90 kbit/s, and 80 for the packs, which have many tunes.
_VORBIS_COMPRESSION, _PACKS_COMPRESSION = 0.75, 0.84

FILES: dict[str, Callable[[], Wave]] = {
    **{
        f"{name}{f'.{take + 1}' if take else ''}.flac": partial(effect.render, take)
        for name, effect in EFFECTS.items()
        for take in range(len(effect.recipes))
    },
    **{f"{name}.ogg": partial(render, sting) for name, sting in STINGS.items()},
    **{f"ambience/{name}.ogg": ambience.render for name, ambience in AMBIENCES.items()},
    **{f"music/{name}.ogg": partial(render, tune) for name, tune in TUNES.items()},
}
PACK_FILES = {name: partial(render, tune) for name, tune in PACK_TUNES.items()}


def write(path: Path, wave: Wave) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    compression = _VORBIS_COMPRESSION if path.suffix == ".ogg" else 1
    if path.is_relative_to(PACKS):
        compression = _PACKS_COMPRESSION
    with soundfile.SoundFile(path, "w", RATE, wave.ndim, compression_level=compression) as file:
        # libsndfile's Vorbis encoder overflows the stack if it is given a whole tune at once.
        for start in range(0, wave.shape[-1], RATE):
            file.write(wave[..., start : start + RATE].T)
