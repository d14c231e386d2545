"""Measurements of the committed sounds."""

import itertools
import wave

import numpy as np
import pytest

from game.paths import RESOURCES
from tools.sound.render import write_all
from tools.sound.synth import wrap

FOLDER = RESOURCES / "sounds"
RATE = 22_050
RAPID = ["hop", "fire", "hit", "volley"]
EFFECTS = [
    *RAPID,
    *("hurt", "hurt-water", "hurt-time", "home", "bonus", "escort", "signal", "hurry", "bump"),
    *("destroy", "warn", "charge", "wave", "boss", "phase", "power", "shield", "life"),
    *("jump", "stumble", "winded", "finish", "win", "lose", "count", "go", "camera", "medal"),
    *("move", "select", "error"),
]
TUNES = ["music/menu", "music/frogger", "music/shooter", "music/race"]


def load(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32_768


def peak(sound):
    return 20 * np.log10(max(np.abs(sound).max(), 1e-9))


def level(sound):
    return 10 * np.log10(np.mean(sound**2))


def loudness(sound):
    """The level of the loudest tenth of a second: about how the ear judges a short sound."""
    window = RATE // 10
    energy = np.cumsum(np.pad(sound, window) ** 2)
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def share(sound, low, high):
    power = np.abs(np.fft.rfft(sound)) ** 2
    frequency = np.fft.rfftfreq(len(sound), 1 / RATE)
    return power[(low <= frequency) & (frequency < high)].sum() / power.sum()


def fingerprint(sound):
    """A coarse spectrogram of the first second, as a vector of length 1."""
    frames = np.pad(sound, (0, RATE))[: 40 * 512].reshape(40, 512)
    spectra = np.abs(np.fft.rfft(frames * np.hanning(512))).ravel()
    return spectra / np.linalg.norm(spectra)


def test_the_folder_holds_every_sound_and_nothing_else_in_under_4_2_megabytes():
    files = {path for path in FOLDER.rglob("*") if path.is_file()}
    assert files == {FOLDER / f"{name}.wav" for name in EFFECTS + TUNES}
    assert sum(path.stat().st_size for path in files) < 4_200_000


def test_the_files_are_what_the_tool_writes(tmp_path):
    write_all(tmp_path)
    for name in EFFECTS + TUNES:
        # Another processor may round a sample the other way.
        np.testing.assert_allclose(load(name, tmp_path), load(name), atol=1 / 32_768, err_msg=name)


@pytest.mark.parametrize("name", EFFECTS + TUNES)
def test_a_sound_has_no_offset_and_is_neither_shrill_nor_lost_on_small_speakers(name):
    sound = load(name)
    assert abs(sound.mean()) < 1 / 32_768
    assert share(sound, 4_000, RATE) < 0.05
    assert share(sound, 200, 4_000) > 0.6


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_leaves_headroom_and_is_within_the_loudness_band(name):
    sound = load(name)
    assert peak(sound) <= -6
    assert -26.5 < loudness(sound) < -16.5


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_promptly_and_has_no_click_at_either_end(name):
    sound = load(name)
    millisecond = RATE // 1000
    assert peak(sound[:millisecond]) < -60
    assert peak(sound[-millisecond:]) < -60
    assert peak(sound[: 30 * millisecond]) > peak(sound) - 15


@pytest.mark.parametrize("name", RAPID)
def test_an_effect_that_repeats_quickly_is_short_and_gentle(name):
    sound = load(name)
    assert len(sound) / RATE < 0.12
    assert loudness(sound) < -22.5


def test_no_two_effects_are_alike():
    prints = {name: fingerprint(load(name)) for name in EFFECTS}
    pairs = itertools.combinations(EFFECTS, 2)
    assert [(one, other) for one, other in pairs if prints[one] @ prints[other] > 0.8] == []


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_leaves_headroom_and_keeps_an_even_level(name):
    sound = load(name)
    assert 16 <= len(sound) / RATE <= 24
    assert peak(sound) <= -9
    assert np.ptp([level(quarter) for quarter in np.array_split(sound, 4)]) < 3


def test_the_tunes_are_within_a_decibel_of_each_other():
    assert np.ptp([level(load(name)) for name in TUNES]) < 1


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_starts_and_loops_with_no_click_or_gap(name):
    sound = load(name)
    assert peak(sound[:1]) < -50
    around_seam = np.concatenate([sound[-200:], sound[:200]])
    # A click is a sharp bend in the wave, so the seam must bend no more than its surroundings.
    bends = np.abs(np.diff(around_seam, 2))
    assert bends[198:200].max() <= np.delete(bends, [198, 199]).max()
    assert level(sound[-RATE // 10 :]) > -45


def test_what_rings_past_the_end_of_a_loop_sounds_over_its_start():
    assert wrap(np.array([1.0, 2, 3, 10, 20]), 3 / RATE).tolist() == [11, 22, 3]
