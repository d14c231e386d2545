"""Opens a sound file and decodes it a piece at a time. Whatever is wrong becomes a message.

miniaudio is imported on first use, as it would add to the start-up of every command.
"""

from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from game import limits
from game.files import FileError, read_bytes, refuse_pipe_or_device
from game.sounds.formats import DAMAGED, FormatError, recognise
from game.sounds.joining import joined

_FRAMES_IN_A_CHUNK = 8_192
# An MP3's header may count its encoder's padding, which the decoder drops.
_PADDING_FRAMES = 3 * 1_152


@dataclass(frozen=True, slots=True)
class Sound:
    """A file's bytes, still encoded, and what its header says of them."""

    path: Path
    rate: int
    channels: int
    frames: int
    data: bytes = field(repr=False)

    @property
    def seconds(self) -> float:
        return self.frames / self.rate

    def chunks(self) -> Iterator["array[int]"]:
        """16-bit samples at the sound's own rate, left and right in turn."""
        import miniaudio

        with _explained(self.path):
            yield from miniaudio.stream_memory(
                self.data, nchannels=2, sample_rate=self.rate, frames_to_read=_FRAMES_IN_A_CHUNK
            )

    def looped(self) -> Iterator["array[int]"]:
        """The same for ever: the first sample follows the last."""
        end = array("h")
        while True:
            chunks = self.chunks()
            if (first := next(chunks, None)) is None:
                return
            # Starting the decoder again takes longer than a very short sound lasts.
            first *= max(1, _FRAMES_IN_A_CHUNK // len(first))
            for chunk in chain([joined(end, first)], chunks):
                end = (end + chunk)[-_FRAMES_IN_A_CHUNK:]
                yield chunk


def load(path: Path) -> Sound:
    """Read the file and check its header, without decoding it."""
    import miniaudio

    refuse_pipe_or_device(path, "sound")
    data = read_bytes(path, limits.SOUND_BYTES)
    with _explained(path):
        header = getattr(miniaudio, f"{recognise(data)}_get_info")(data)
        sound = Sound(path, header.sample_rate, header.nchannels, header.num_frames, data)
        _check_limits(sound)
    return sound


def inspect(path: Path) -> float:
    """Decode the whole file and give its length in seconds, or raise FileError."""
    sound, frames = load(path), 0
    with _explained(path):
        for chunk in sound.chunks():
            frames += len(chunk) // 2
            # A header may give no length, or a wrong one.
            if frames > 60 * limits.SOUND_MINUTES * sound.rate:
                raise FormatError(f"the sound is over the limit of {limits.SOUND_MINUTES} minutes")
        if frames < sound.frames - _PADDING_FRAMES:
            raise FormatError(DAMAGED)
        if not frames:
            raise FormatError("the file holds no sound: its length is zero")
    return frames / sound.rate


def _check_limits(sound: Sound) -> None:
    lowest, highest = limits.SOUND_RATES
    if not lowest <= sound.rate <= highest:
        raise FormatError(
            f"its sample rate is {sound.rate:,} Hz; it must be from {lowest:,} to {highest:,}"
        )
    if sound.channels > limits.SOUND_CHANNELS:
        raise FormatError(
            f"it has {sound.channels} channels, over the limit of {limits.SOUND_CHANNELS}"
        )
    if sound.seconds > 60 * limits.SOUND_MINUTES:
        minutes, seconds = divmod(-(-sound.frames // sound.rate), 60)
        raise FormatError(
            f"the sound lasts {minutes}:{seconds:02}, "
            f"over the limit of {limits.SOUND_MINUTES} minutes"
        )


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    import miniaudio

    try:
        yield
    except FormatError as error:
        raise FileError(path, str(error)) from None
    except (miniaudio.MiniaudioError, ZeroDivisionError):
        raise FileError(path, DAMAGED) from None
