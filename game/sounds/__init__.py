"""WAV, Ogg Vorbis, MP3 and FLAC files as samples. Nothing here needs a window or a sound card."""

from game.sounds.catalog import effects, tunes
from game.sounds.loading import Sound, inspect, load

__all__ = ["Sound", "effects", "inspect", "load", "tunes"]
