import os
import subprocess
import sys
from itertools import islice

import numpy as np
import pytest
import soundfile

from game import limits, sounds
from game.files import FileError

KINDS = {
    "wav": ("WAV", "PCM_16"),
    "8-bit wav": ("WAV", "PCM_U8"),
    "24-bit wav": ("WAVEX", "PCM_24"),
    "float wav": ("WAV", "FLOAT"),
    "rf64": ("RF64", "PCM_16"),
    "ogg": ("OGG", "VORBIS"),
    "mp3": ("MP3", "MPEG_LAYER_III"),
    "flac": ("FLAC", "PCM_16"),
    "24-bit flac": ("FLAC", "PCM_24"),
}
COMMON = ["wav", "ogg", "mp3", "flac"]


def sine(seconds, rate=44_100):
    return 0.5 * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)


def samples(chunks):
    return np.concatenate([np.array(chunk) for chunk in chunks]).reshape(-1, 2) / 32_768


@pytest.fixture
def save(tmp_path):
    def save(kind, wave=None, rate=44_100):
        path = tmp_path / "żaba 蛙.sound"
        container, subtype = KINDS.get(kind, kind)
        wave = sine(2, rate) if wave is None else wave
        with path.open("wb") as file:
            soundfile.write(file, wave, rate, subtype, format=container)
        return path

    return save


def reason(path):
    with pytest.raises(FileError) as error:
        sounds.inspect(path)
    assert error.value.path == path
    return error.value.reason


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("rate", [22_050, 48_000])
def test_each_format_gives_the_same_sound_whatever_its_suffix(save, kind, rate):
    path = save(kind, rate=rate)
    assert sounds.inspect(path) == 2
    sound = sounds.load(path)
    error = samples(sound.chunks()) - sine(2, rate)[:, None]
    assert (sound.rate, np.sqrt(np.mean(error**2)) < 0.01) == (rate, True)


def test_left_stays_left(save):
    path = save("flac", np.stack([sine(1), 0 * sine(1)], axis=1))
    assert np.abs(samples(sounds.load(path).chunks())).max(axis=0).round(2).tolist() == [0.5, 0]


@pytest.mark.parametrize("kind", ["mp3", "flac"])
def test_a_tag_with_a_cover_is_passed_over(save, kind):
    path = save(kind)
    path.write_bytes(b"ID3\3\0\0\0\1\0\0" + bytes(1 << 14) + path.read_bytes())
    assert sounds.inspect(path) == 2


def test_a_wav_recorded_through_a_pipe_is_read_to_its_end(save):
    path = save("wav")
    data = path.read_bytes()
    path.write_bytes(data[:4] + b"\xff" * 4 + data[8:40] + b"\xff" * 4 + data[44:])
    assert sounds.inspect(path) == 2


@pytest.mark.parametrize("kind", COMMON)
def test_a_loop_goes_round_to_the_exact_sample(save, kind):
    sound = sounds.load(save(kind, sine(0.5)))
    once = samples(sound.chunks())
    looped = samples(islice(sound.looped(), 12))
    assert len(once) == 22_050
    tolerance = 0 if kind in ("wav", "flac") else 0.2
    np.testing.assert_allclose(looped[: 3 * len(once)], np.tile(once, (3, 1)), atol=tolerance)


@pytest.mark.parametrize("kind", COMMON)
def test_a_loop_that_was_cut_in_the_middle_of_a_wave_does_not_click(save, kind):
    sound = sounds.load(save(kind, sine(0.5)[:-25]))
    assert np.abs(np.diff(samples(sound.chunks())[[-1, 0], 0])) > 0.3
    assert np.abs(np.diff(samples(islice(sound.looped(), 8))[:, 0])).max() < 0.12


def test_a_loop_of_three_samples_comes_in_long_chunks(save):
    chunks = list(islice(sounds.load(save("wav", np.array([0.25, 0.5, 0]))).looped(), 2))
    assert samples(chunks)[:, 0].tolist() == [0.25, 0.5, 0] * 2_730


def test_an_empty_sound_is_refused_and_its_loop_ends(save):
    path = save("wav", np.zeros(0))
    assert reason(path) == "the file holds no sound: its length is zero"
    assert list(sounds.load(path).looped()) == []


@pytest.mark.parametrize("kind", COMMON)
@pytest.mark.parametrize("share", [0.01, 0.5, 0.9])
def test_a_download_that_was_cut_short_is_refused(save, kind, share):
    path = save(kind)
    data = path.read_bytes()
    path.write_bytes(data[: int(share * len(data))])
    assert reason(path) == "the sound is damaged or cut short; save or download it again"


@pytest.mark.parametrize("kind", COMMON)
def test_damage_gives_a_message_or_a_sound_and_no_other_error(save, kind):
    path = save(kind, sine(0.3))
    whole, chance, refused = path.read_bytes(), np.random.RandomState(1), 0
    for _ in range(60):
        data = bytearray(whole)
        data[chance.randint(chance.choice([60, len(data)]))] ^= chance.randint(1, 256)
        path.write_bytes(data)
        try:
            assert 0 < sounds.inspect(path) < 10
        except FileError:
            refused += 1
    assert refused == 60 if kind == "ogg" else refused > 0


def test_ten_minutes_is_the_limit(save):
    assert sounds.inspect(save("flac", np.zeros(600 * 4_000), 4_000)) == 600
    path = save("flac", np.zeros(600 * 4_000 + 1), 4_000)
    assert reason(path) == "the sound lasts 10:01, over the limit of 10 minutes"


def test_a_header_with_no_length_does_not_get_round_the_limit(save):
    path = save("flac", np.zeros(601 * 4_000), 4_000)
    data = path.read_bytes()
    path.write_bytes(data[:22] + bytes(4) + data[26:])
    assert reason(path) == "the sound is over the limit of 10 minutes"


def test_the_other_limits_are_named(save, monkeypatch):
    assert reason(save("wav", np.zeros((9, 9)))) == "it has 9 channels, over the limit of 8"
    assert "sample rate is 384,000 Hz" in reason(save("wav", np.zeros(9), 384_000))
    monkeypatch.setattr(limits, "SOUND_BYTES", limits.MEGABYTE)
    assert reason(save("wav", sine(20))) == "the file is over the limit of 1 MB"


def test_other_kinds_of_sound_are_named(save):
    assert reason(save(("OGG", "OPUS"), rate=48_000)).startswith("this is Ogg Opus sound, not a")
    assert reason(save(("AIFF", "PCM_16"))).startswith("this is AIFF sound, not a WAV")


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "the file is empty"),
        (b"\0\0\0\x20ftypM4A ", "AAC or M4A"),
        (b"MThd\0\0\0\6", "MIDI"),
        (b"<!DOCTYPE html><p>Sign in", "an HTML web page"),
        (b"\xff\xfeh\0o\0p\0", "this is not a WAV, Ogg Vorbis, MP3 or FLAC sound"),
    ],
)
def test_what_is_no_sound_is_named(tmp_path, data, words):
    (tmp_path / "hop.mp3").write_bytes(data)
    assert words in reason(tmp_path / "hop.mp3")


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    assert reason(tmp_path / "none.ogg") == "there is no such file"
    assert reason(tmp_path) == "this is a folder, not a file"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe.wav")
    assert reason(tmp_path / "pipe.wav") == "this is a pipe or a device, not a sound file"


def test_the_decoder_is_imported_on_first_use_and_no_window_library_ever():
    script = """
import sys
from game import sounds
print("miniaudio" in sys.modules, end=" ")
sounds.inspect(sounds.effects()["hop"][0])
print(sorted({"arcade", "miniaudio", "pyglet"} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "False ['miniaudio']\n"
