"""One sound on its way to the speakers, through pyglet."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import pyglet
from pyglet.media.codecs import AudioData, AudioFormat
from pyglet.media.drivers.base import AbstractAudioPlayer

from game.files import FileError
from game.sounds import Sound
from game.ui.systems.panning import balanced

# To keep in step with a video, pyglet drops or repeats samples when the sound card's clock drifts
# from the computer's or the pitch is changed. That clicks, and there is no video.
AbstractAudioPlayer.audio_desync_time_minor = 1e9
AbstractAudioPlayer.audio_desync_time_critical = 1e9

_BYTES_IN_A_FRAME = 4
_SMALLEST_VOLUME_STEP = 0.002
_SHORT_SECONDS = 1


class Voice:
    """Silent until it has a volume. `balance` is the share kept of the left and right channels."""

    def __init__(
        self, sound: Sound, balance: tuple[float, float], pitch: float = 1, loops: bool = False
    ) -> None:
        # A player's own looping leaves a gap.
        if loops or sound.seconds > _SHORT_SECONDS:
            chunks = balanced(sound.looped() if loops else sound.chunks(), balance)
        else:
            chunks = iter([_whole(sound, balance)])
        self._player = pyglet.media.Player()
        self._player.pitch = pitch
        self._player.queue(_Stream(chunks, sound.rate))
        self._volume = 0.0

    def set_volume(self, volume: float) -> None:
        """At zero it pauses, and later goes on from the same place."""
        if not volume and self._volume:
            self._player.pause()
        elif abs(volume - self._volume) >= _SMALLEST_VOLUME_STEP:
            self._player.volume = volume
            if not self._volume:
                self._player.play()
        else:
            return
        self._volume = volume

    def stop(self) -> None:
        # Deleting a player leaks whatever OpenAL has yet to play. Seeking hands that back first.
        self._player.pause()
        self._player.seek(0)
        self._player.delete()


@lru_cache(128)
def _whole(sound: Sound, balance: tuple[float, float]) -> bytes:
    """Decoding and panning a frequent effect each time would hold the frame up."""
    samples = bytearray()
    with suppress(FileError):
        for chunk in balanced(sound.chunks(), balance):
            samples += chunk
    return bytes(samples)


class _Stream(pyglet.media.StreamingSource):
    """pyglet reads this from its own thread, so a long sound is decoded there as it plays."""

    def __init__(self, chunks: Iterator[bytes], rate: int) -> None:
        self.audio_format: Any = AudioFormat(channels=2, sample_size=16, sample_rate=rate)
        self._chunks = chunks
        self._ready = bytearray()

    def is_precise(self) -> bool:
        return True

    def seek(self, timestamp: float) -> None:
        """Asked only of a sound that is over."""

    def get_audio_data(self, num_bytes: int, compensation_time: float = 0.0) -> Any:
        size = int(num_bytes) // _BYTES_IN_A_FRAME * _BYTES_IN_A_FRAME
        # An error would end pyglet's thread, and every sound with it. A damaged sound just stops.
        with suppress(StopIteration, FileError):
            while len(self._ready) < size:
                self._ready += next(self._chunks)
        data = bytes(self._ready[:size])
        del self._ready[:size]
        return AudioData(data, len(data)) if data else None
