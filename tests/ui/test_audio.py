import pytest

from game import load_level
from game.storage.settings import Settings


@pytest.fixture
def audio(window):
    from game.ui.systems import audio

    return audio


def test_voices_are_capped(audio):
    player = audio.Audio(Settings())
    for _ in range(300):
        player.play("fire")
    assert player.voices == audio.MOST_VOICES
    player.close()


def test_a_fault_in_the_driver_leaves_a_silent_game(hands, audio, monkeypatch):
    def fail():
        raise OSError("the headphones were pulled out")

    monkeypatch.setattr("pyglet.media.Player", fail)
    hands.shell.audio = audio.Audio(Settings())
    hands.go.play(load_level("shooter/classic"))
    hands.window.press("SPACE")
    for _ in range(3):
        hands.window.frame(1 / 60)
    assert (hands.frame.tick, hands.shell.audio.voices) == (3, 0)


def test_sounds_that_are_cut_short_leave_no_buffers_behind(audio, monkeypatch):
    from pyglet.media.drivers.openal import interface

    made, make = [], interface.OpenALBuffer
    monkeypatch.setattr(interface, "OpenALBuffer", lambda name: made.append(name) or make(name))
    player = audio.Audio(Settings())
    for count in range(200):
        player.play("win")
        player.tune(["race", "menu"][count // 10 % 2])
        player.update()
    assert (player.voices, len(made) < 50) == (audio.MOST_VOICES, True)
    player.close()
