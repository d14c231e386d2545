import threading
import time
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from game import load_level, sounds
from game.storage.settings import Settings


class Desk:
    """An Audio with a clock of its own, and a record of what it gives pyglet."""

    def __init__(self, monkeypatch, settings):
        from game.ui.systems.audio import Audio

        self.now, self.errors, self.players = 0.0, [], []
        monkeypatch.setattr("pyglet.media.Player", self._player)
        self.audio = Audio(settings, self.errors.append, lambda: self.now)

    def _player(self):
        player = SimpleNamespace(volume=1, state="new", seek=lambda _: None)
        player.queue = lambda source: setattr(player, "source", source)
        for method, state in {"play": "playing", "pause": "paused", "delete": "gone"}.items():
            setattr(player, method, lambda state=state: setattr(player, "state", state))
        self.players.append(player)
        return player

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.now += 0.05
            self.audio.update()

    def until(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.001)
            self.audio.update()

    def hear(self, player=None, frames=20_000):
        player = player or self.players[-1]
        data = player.source.get_audio_data(4 * frames).data
        return round(player.volume, 6) * np.frombuffer(data, np.int16).reshape(-1, 2) / 32_768

    def start(self, tune):
        count = len(self.players)
        self.audio.tune(tune)
        self.until(lambda: len(self.players) > count)
        return self.players[-1]


@pytest.fixture
def audio(window):
    from game.ui.systems import audio

    return audio


@pytest.fixture
def desk(audio, monkeypatch):
    desk = Desk(monkeypatch, Settings(music_volume=10, effects_volume=10))
    yield desk
    desk.audio.close()


@pytest.fixture
def steady(tmp_path):
    """Writes a sound whose every sample has one value, by which it can be known."""

    def write(value, frames=100):
        soundfile.write(tmp_path / f"{value}.flac", np.full(frames, value), 48_000)
        return tmp_path / f"{value}.flac"

    return write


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


def test_pyglet_drops_no_samples_when_the_sound_card_drifts(audio):
    from game.ui.systems.voices import Voice

    voice = Voice(sounds.load(sounds.tunes()["menu"]), (1, 1), loops=True)
    voice.set_volume(1)
    drifts = {voice._player._audio_player.get_audio_time_diff(5.0) for _ in range(20)}
    voice.stop()
    assert drifts == {(0, False)}


@pytest.mark.parametrize(("pan", "gains"), [(0, [1, 1]), (-1, [1.41, 0]), (0.5, [0.54, 1.31])])
def test_panning_is_in_the_samples_and_keeps_the_power(desk, audio, steady, pan, gains):
    desk.audio.override({"hop": steady(0.5)})
    desk.audio.play("hop", pan)
    assert desk.hear()[0] / (0.5 * audio.EFFECTS_GAIN) == pytest.approx(gains, abs=0.01)


def test_an_override_covers_the_cues_variants_unless_they_have_their_own(desk, audio, steady):
    desk.audio.override({"hurt": steady(0.25), "hurt-time": steady(0.5), "moo": steady(0.75)})
    heard = {}
    for name in ["hurt", "hurt-water", "hurt-time", "hurt-behind", "moo"]:
        desk.audio.play(name)
        heard[name] = round(desk.hear()[0, 0] / audio.EFFECTS_GAIN, 2)
    assert list(heard.values()) == [0.25, 0.25, 0.5, 0.5, 0.75]
    desk.audio.override({})
    desk.audio.play("hurt")
    assert len(desk.hear()) > 1_000


def test_an_unreadable_override_is_reported_once_and_the_bundled_sound_plays(desk, tmp_path):
    desk.audio.override({"hop": tmp_path / "none.wav"})
    desk.audio.play("hop")
    desk.audio.play("hop")
    assert [error.reason for error in desk.errors] == ["there is no such file"]
    assert [player.state for player in desk.players] == ["playing", "playing"]


def test_an_unreadable_tune_is_reported_once_and_effects_go_on(desk, tmp_path):
    desk.audio.tune(tmp_path / "none.ogg")
    desk.until(lambda: desk.errors)
    desk.wait(1)
    desk.audio.play("hop")
    assert (len(desk.errors), len(desk.players)) == (1, 1)


def test_a_changed_file_is_heard_after_a_reload(desk, steady):
    path = steady(0.25)
    desk.start(path)
    steady(0.5).replace(path)
    desk.audio.reload()
    desk.start(path)
    desk.wait(1)
    assert (desk.players[0].state, desk.hear()[0, 0]) == ("gone", 0.5)


def test_no_frame_waits_for_a_tune_to_be_read(desk, monkeypatch):
    gate, load = threading.Event(), sounds.load
    monkeypatch.setattr(sounds, "load", lambda path: gate.wait(20) and load(path))
    desk.audio.tune("menu")
    desk.wait(1)
    assert desk.players == []
    gate.set()
    desk.until(lambda: desk.players)


def test_a_tune_from_a_file_goes_round_at_its_own_rate(desk, steady):
    player = desk.start(steady(0.25, 10_000))
    desk.wait(1)
    heard = desk.hear(player, 35_000)
    assert (player.source.audio_format.sample_rate, heard.shape) == (48_000, (35_000, 2))
    assert set(heard.ravel()) == {0.25}


def test_one_tune_fades_into_the_next(desk):
    menu = desk.start("menu")
    desk.wait(1)
    race = desk.start("race")
    desk.wait(0.2)
    assert (0.2 < menu.volume < 0.8, 0.2 < race.volume < 0.8) == (True, True)
    desk.wait(1)
    assert (menu.state, race.state, race.volume) == ("paused", "playing", 1)


def test_a_tune_goes_on_from_where_it_faded_unless_that_was_long_ago(desk):
    player = desk.start("race")
    for silence, state in [(5, "playing"), (100, "gone")]:
        desk.audio.tune("")
        desk.wait(silence)
        desk.audio.tune("race")
        desk.wait(0.1)
        assert player.state == state


def test_no_tune_is_started_at_zero_volume_and_a_playing_one_follows_the_setting(desk):
    desk.audio.configure(Settings(music_volume=0))
    desk.audio.tune("menu")
    desk.wait(1)
    assert desk.players == []
    desk.audio.configure(Settings(music_volume=3))
    player = desk.start("menu")
    desk.wait(1)
    assert player.volume == pytest.approx(0.3)


def test_an_ambience_has_a_level_in_each_ear(desk, audio, steady):
    desk.audio.override({"river": steady(0.5)})
    desk.audio.surround({"river": (0.2, 0.8)})
    desk.until(lambda: len(desk.players) == 2)
    desk.wait(1)
    heard = sum(desk.hear(player) for player in desk.players)
    assert heard[0] / (0.5 * audio.EFFECTS_GAIN) == pytest.approx([0.2, 0.8], abs=0.01)


def test_an_ambience_dies_away_when_it_is_no_longer_renewed(desk):
    desk.audio.surround({"river": (1, 1)}, seconds=1)
    desk.until(lambda: len(desk.players) == 2)
    desk.wait(0.9)
    assert {player.state for player in desk.players} == {"playing"}
    desk.wait(1)
    assert {player.state for player in desk.players} == {"paused"}


def test_no_take_is_played_twice_running(desk):
    heard = []
    for _ in range(60):
        desk.audio.play("hop-grass")
        heard.append(desk.hear().tobytes())
    assert len(set(heard)) == 4
    assert all(one != next_one for one, next_one in pairwise(heard))


def test_a_game_on_screen_is_heard_and_falls_silent_when_paused(hands, desk):
    def playing():
        tracks = desk.audio.music.levels | desk.audio.ambience.levels
        return {track.path.stem for track in tracks}

    def run(until):
        def is_reached():
            desk.now += 1 / 60
            hands.window.frame(1 / 60)
            return playing() == until

        desk.until(is_reached)

    hands.shell.audio = desk.audio
    hands.go.play(load_level("frogger/classic"))
    hands.window.press("LEFT")
    run(until={"frogger", "meadow", "traffic"})
    hands.window.press("P")
    run(until=set())
    assert playing() == set()
