"""Measurements of the committed sounds, as the game decodes them."""

import itertools
from functools import cache

import numpy as np
import pytest

from game import sounds
from game.sounds.catalog import FOLDER
from tools.sound import meters
from tools.sound.ambience import AMBIENCES
from tools.sound.effects import EFFECTS
from tools.sound.music import review
from tools.sound.music.mixing import render_section
from tools.sound.render import FILES, PACKS
from tools.sound.synth import RATE, samples
from tools.sound.tunes import STINGS, TUNES
from tools.sound.tunes.packs import PACK_TUNES

STEPS = ["hop", "hop-grass", "hop-road", "hop-wood", "hop-shell", "hop-metal"]
STEPS += ["hop-mud", "hop-snow", "hop-ice", "hop-leaf", "hop-rubber"]
WEAPONS = ["fire-scatter", "fire-lance", "fire-seeker"]
RAPID = [*STEPS, *WEAPONS, "graze", "clink", "fire", "hit", "volley", "move"]


@cache
def load(path):
    sound = sounds.load(path)
    assert sound.rate == RATE
    return np.concatenate([np.array(each) for each in sound.chunks()]).reshape(-1, 2).T


def takes(name):
    return [load(path)[0] / 32_768 for path in sounds.effects()[name]]


def tune(name):
    return load(sounds.tunes()[name]) / np.float32(32_768)


def loudest_tenth(sound):
    """In dBFS: about how the ear judges a short sound."""
    window = RATE // 10
    energy = np.cumsum(np.pad(sound, window) ** 2)
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def share(sound, low, high):
    power = np.abs(np.fft.rfft(sound, 1 << len(sound).bit_length())) ** 2
    frequency = np.linspace(0, RATE / 2, len(power))
    return power[(low <= frequency) & (frequency < high)].sum() / power.sum()


def fingerprint(sound):
    """A coarse spectrogram of the first second, as a vector of length 1."""
    frames = np.pad(sound, (0, RATE))[: 40 * 1024].reshape(40, 1024)
    spectra = np.abs(np.fft.rfft(frames * np.hanning(1024))).ravel()
    return spectra / np.linalg.norm(spectra)


def likeness(one, other):
    length = min(one.shape[-1], other.shape[-1])
    return np.corrcoef(one[..., :length].ravel(), other[..., :length].ravel())[0, 1]


@pytest.fixture(scope="module", autouse=True)
def _free_the_samples():
    yield
    load.cache_clear()


def test_the_folder_holds_every_sound_and_nothing_else_and_no_tune_is_a_megabyte():
    files = {path for path in FOLDER.rglob("*") if path.is_file()}
    assert files == {FOLDER / name for name in FILES}
    assert max(path.stat().st_size for path in files) < 1_000_000


@pytest.mark.parametrize("name", [name for name in FILES if not name.startswith("music/")])
def test_a_file_is_what_the_tool_writes(name):
    written, read = FILES[name](), load(FOLDER / name) / 32_768
    assert sounds.inspect(FOLDER / name) == written.shape[-1] / RATE
    if name.endswith(".flac"):
        np.testing.assert_allclose(read[0], written, atol=2 / 32_768)
    else:
        assert likeness(read, written) > 0.95


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_has_the_length_and_the_opening_of_its_score(name):
    """Rendering all of it would take too long."""
    score = TUNES[name]
    opening = render_section(score, score.sections[0])
    heard = slice(RATE, samples(score.seconds_of(score.sections[0])))
    assert tune(name).shape[1] == samples(score.seconds)
    assert likeness(tune(name)[:, heard], opening[:, heard]) > 0.97


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_has_no_offset_and_is_neither_shrill_nor_lost_on_small_speakers(name):
    for sound in takes(name):
        assert abs(sound.mean()) < 1 / 32_768
        assert share(sound, 4_000, RATE) < 0.05
        assert share(sound, 200, 4_000) > 0.6


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_leaves_headroom_and_is_within_the_loudness_band(name):
    for sound in takes(name):
        assert meters.peak(sound) <= -6
        assert -26.5 < loudest_tenth(sound) < -16.5


@pytest.mark.parametrize("name", [*EFFECTS, *STINGS])
def test_an_effect_starts_promptly_and_has_no_click_at_either_end(name):
    millisecond = RATE // 1000
    for sound in takes(name):
        assert max(meters.peak(sound[:millisecond]), meters.peak(sound[-millisecond:])) < -55
        assert meters.peak(sound[: 35 * millisecond]) > meters.peak(sound) - 15


@pytest.mark.parametrize("name", RAPID)
def test_an_effect_that_repeats_quickly_is_short_and_gentle(name):
    for sound in takes(name):
        assert len(sound) / RATE < 0.12
        assert loudest_tenth(sound) < -22.5


@pytest.mark.parametrize("name", [*RAPID, "bump", "bonus", "charge", "destroy", "jump"])
def test_a_frequent_effect_has_several_takes(name):
    assert len(takes(name)) >= 3
    assert max(likeness(*pair) for pair in itertools.combinations(takes(name), 2)) < 0.8


def test_no_two_effects_are_alike():
    prints = {name: fingerprint(takes(name)[0]) for name in EFFECTS}
    # Footsteps share the frog's spring, and differ in the landing.
    assert [
        (one, other)
        for one, other in itertools.combinations(EFFECTS, 2)
        if prints[one] @ prints[other] > (0.95 if one in STEPS and other in STEPS else 0.8)
    ] == []


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_lasts_a_minute_in_stereo_at_the_common_loudness(name):
    wave = tune(name)
    assert wave.shape[1] >= 60 * RATE
    assert meters.loudness(wave) == pytest.approx(-21, abs=0.5)
    assert meters.peak(wave) < -5
    # Wide, yet whole on one speaker, and not lopsided.
    assert 0.4 < likeness(*wave) < 0.9
    assert abs(20 * np.log10(wave[0].std() / wave[1].std())) < 1.5


@pytest.mark.parametrize("name", TUNES)
def test_a_tunes_sections_differ_in_harmony_and_instruments_but_little_in_loudness(name):
    score = TUNES[name]
    ends = np.cumsum([samples(score.seconds_of(each)) for each in score.sections])
    assert np.ptp([meters.loudness(each) for each in np.split(tune(name), ends[:-1], axis=1)]) < 4.5
    assert len({each.chords for each in score.sections}) >= 5
    assert len({each.parts[0].player.instrument for each in score.sections}) >= 4


@pytest.mark.parametrize("name", [*TUNES, *STINGS])
def test_no_notes_clash(name):
    assert list(review.clashes((TUNES | STINGS)[name])) == []


@pytest.mark.parametrize("name", [name for name in FILES if "/" in name])
def test_a_loop_joins_with_no_click_or_gap(name):
    wave = load(FOLDER / name) / np.float32(32_768)
    chunks = itertools.islice(sounds.load(FOLDER / name).looped(), wave.shape[1] // 8_192 + 3)
    assert meters.seam(np.concatenate(list(chunks)).reshape(-1, 2).T / 1, wave.shape[1]) < 1
    for end in (wave[:, : RATE // 20], wave[:, -RATE // 20 :]):
        assert end.std() > wave.std() / 20


@pytest.mark.parametrize("name", PACK_TUNES)
def test_a_packs_tune_is_a_minute_of_varied_sections_that_loop_at_the_common_loudness(name):
    score, wave = PACK_TUNES[name], load.__wrapped__(PACKS / name) / np.float32(32_768)
    assert wave.shape[1] == samples(score.seconds) >= 60 * RATE
    assert (PACKS / name).stat().st_size < 700_000
    assert meters.loudness(wave) == pytest.approx(-21, abs=0.5)
    assert meters.peak(wave) < -5
    assert meters.seam(wave) < 1
    assert len({each.chords for each in score.sections}) >= 3
    assert len({each.parts[0].player.instrument for each in score.sections}) >= 3
    assert list(review.clashes(score)) == []


@pytest.mark.parametrize("name", AMBIENCES)
def test_an_ambiences_ears_are_unrelated_so_that_they_need_not_keep_in_step(name):
    assert abs(likeness(*load(sounds.effects()[name][0]))) < 0.3
