"""The composing kit and the meters."""

import numpy as np
import pytest

from tools.sound import meters
from tools.sound.instruments import timed
from tools.sound.music import Section, Tune, review
from tools.sound.music.mixing import render_section
from tools.sound.synth import RATE, clock, midi, wrap
from tools.sound.tunes import band


def tune(chords, *parts, **options):
    return Tune(120, [Section("test", chords, parts, **options)], beats=2)


def pitches(chords, part, **options):
    score = tune(chords, part, **options)
    return [note.pitches for note in score.notes(score.sections[0], part)]


def named(text):
    return [tuple(map(midi, word.split("+"))) for word in text.split()]


def sine(hertz, seconds=2):
    return np.sin(2 * np.pi * hertz * clock(seconds))


def test_notes_are_held_rested_and_divided():
    assert list(timed("C4 - . D4,E4 -,F4")) == [
        (0, "C4", 2),
        (3, "D4", 0.5),
        (3.5, "E4", 1),
        (4.5, "F4", 0.5),
    ]


def test_patterns_follow_the_chords():
    assert pitches("C,Am7", band.UKULELE("x . x .")) == named("G3+C4+E4 G3+A3+C4+E4")
    assert pitches("F", band.UKULELE("a b c d")) == named("A3 C4 F4 A4")
    assert pitches("G C/G", band.UPRIGHT("1 3 5 >")) == named("G2 B2 D3 F#2 G2 E3 G2 F#2")


def test_a_part_can_be_harmonised_moved_and_given_another_ending():
    assert pitches("C", band.FLUTE("G5 E5 C5 .", under=True)) == named("E5 C5 E4")
    part = band.FLUTE("C5 . . .", last="D5 . . .", octave=-1)
    assert pitches("C C G", part, transpose=2) == named("D4 D4 E4")


@pytest.mark.parametrize(
    ("chords", "bars", "words"),
    [
        ("C", "C5 . .", "test: this bar needs 4 steps: C5 . ."),
        ("C C C", "C5 . . . | .", "2 bars do not fill 3"),
        ("Cminor", "C5 . . .", "unknown chord: Cminor"),
    ],
)
def test_a_slip_in_a_score_is_named(chords, bars, words):
    with pytest.raises(ValueError, match=words):
        pitches(chords, band.FLUTE(bars))


def test_swing_delays_every_second_step():
    score = Tune(60, [], swing=0.2)
    assert [score.time(step) for step in range(4)] == pytest.approx([0, 0.6, 1, 1.6])


def test_a_held_semitone_is_a_clash_and_a_passing_one_is_not():
    chord = band.STRINGS("x - - -")
    assert list(review.clashes(tune("C", band.FLUTE("E5 F5 G5 -"), chord))) == []
    assert list(review.clashes(tune("C", band.FLUTE("F5 - G5 -"), chord))) == [
        "test, bar 1: note 77 and the chord",
        "test, bar 1: notes 77 and 64",
    ]


def test_a_part_is_as_loud_as_its_player_says_whatever_its_instrument():
    def level(player):
        score = tune("C", player("C5 E5 G5 E5"))
        return meters.loudness(render_section(score, score.sections[0]))

    flute, trumpet = (band.behind(each, 0, -6) for each in (band.FLUTE, band.TRUMPET))
    assert level(flute) == pytest.approx(level(trumpet), abs=1.5)
    assert level(band.behind(band.FLUTE, 0, 0)) - level(flute) == pytest.approx(6)


def test_what_rings_past_the_end_of_a_loop_sounds_over_its_start():
    assert wrap(np.array([1.0, 2, 3, 10, 20]), 3 / RATE).tolist() == [11, 22, 3]


def test_the_loudness_meter_reads_the_standards_test_tone_and_leaves_out_silence():
    assert meters.loudness(sine(997)) == pytest.approx(-3.01, abs=0.05)
    assert meters.loudness(np.pad(sine(997, 20), (0, 20 * RATE))) == pytest.approx(-3.01, abs=0.1)


def test_the_seam_meter_tells_a_click_from_a_clean_join():
    assert meters.seam(sine(440)) < 1
    assert meters.seam(sine(440)[:-5]) > 50
