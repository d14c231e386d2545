"""Records what the game sends to the sound card, and measures it. Needs OpenAL Soft.

Every scene plays in real time, in a process of its own, with both volumes at their highest.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from game import sounds
from game.frame import capture
from game.games import bot_for, load_level
from game.playtest.bots import INSTANT
from game.simulation import OpenSimulation
from game.storage.settings import VOLUMES, Settings
from game.ui.games import view_of
from game.ui.systems import soundscape
from tools.sound import meters
from tools.sound.render import PACK_FILES, PACKS
from tools.sound.synth import RATE, Wave, rms

if TYPE_CHECKING:
    from game.ui.systems.audio import Audio

LEVELS = ("frogger/19-last-crossing", "shooter/12-leviathan", "race/derby-5-gold-cup")
TUNES = sounds.tunes() | {name: PACKS / name for name in PACK_FILES}
_LONGEST_GAME = 150
# With no limiter and in floating point, so that clipping shows as a sample beyond 1.
_CONFIGURATION = """[general]
drivers=wave
frequency=44100
channels=stereo
stereo-mode=speakers
sample-type=float32
output-limiter=false
[wave]
file={file}
"""


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.sound.measure", description=__doc__)
    parser.add_argument("starts", nargs="*", metavar="START", help="such as boss or starfall")
    parser.add_argument("--play", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play(options.play)
    else:
        starts = tuple(options.starts) or ""
        _measure([scene for scene in (*TUNES, *LEVELS) if scene.startswith(starts)])


def _measure(scenes: list[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{number}.wav") for number in range(len(scenes))]
        players = list(map(_start_recording, scenes, files))
        reports = [player.communicate()[0] for player in players]
        for scene, file, report in zip(scenes, files, reports, strict=True):
            wave = _recording(file)
            figures = _of_any(wave) | (_of_tune(wave, scene) if scene not in LEVELS else {})
            print(f"{scene}: {json.dumps(figures | json.loads(report))}")


def _start_recording(scene: str, file: Path) -> "subprocess.Popen[bytes]":
    configuration = file.with_suffix(".conf")
    configuration.write_text(_CONFIGURATION.format(file=file), "utf-8")
    variables = {
        "ALSOFT_CONF": str(configuration),
        "ALSOFT_DRIVERS": "wave",
        "ARCADE_HEADLESS": "1",
    }
    command = [sys.executable, "-m", "tools.sound.measure", "--play", scene]
    return subprocess.Popen(command, env=os.environ | variables, stdout=subprocess.PIPE)


def _recording(file: Path) -> Wave:
    data = file.read_bytes().partition(b"data")[2][4:]
    return np.frombuffer(data[: len(data) // 8 * 8], "<f4").reshape(-1, 2).T.astype(np.float64)


def _of_any(wave: Wave) -> dict[str, float]:
    return {
        "seconds": round(wave.shape[1] / RATE),
        "LUFS": round(meters.loudness(wave), 1),
        "loudest LUFS": round(meters.loudest_moment(wave), 1),
        "peak dB": round(meters.peak(wave), 1),
        "clipped": int((np.abs(wave) >= 1).sum()),
    }


def _of_tune(wave: Wave, name: str) -> dict[str, float]:
    """Finds the tune's second second in the recording, and again one turn later."""
    tune = np.concatenate(list(sounds.load(TUNES[name]).chunks()))[::2] / 32_768
    first, again = (_find(tune[RATE : 2 * RATE], wave[0], after) - RATE for after in (0, len(tune)))
    return {
        "slipped samples": again - first - len(tune),
        "seam": round(meters.seam(wave, again), 2),
    }


def _find(part: Wave, wave: Wave, after: int) -> int:
    searched = wave[after : after + 1_000_000]
    size = 1 << 21
    matches = np.fft.irfft(np.fft.rfft(searched, size) * np.fft.rfft(part, size).conj())
    # The tune may repeat a phrase, so only an exact match will do.
    for place in map(int, np.argsort(-matches)[:200]):
        found = searched[place : place + len(part)]
        if len(found) == len(part) and rms(found / rms(found) - part / rms(part)) < 0.1:
            return after + place
    raise LookupError("the tune is not in the recording")


def play(scene: str) -> None:
    # This sets pyglet up as the game has it, and opens the sound device.
    import arcade  # noqa: F401

    from game.ui.systems.audio import Audio

    audio = Audio(Settings(music_volume=VOLUMES[-1], effects_volume=VOLUMES[-1]))
    if scene in LEVELS:
        tick, seconds = _game(scene, audio), float(_LONGEST_GAME)
    else:
        tick, seconds = lambda: True, sounds.load(TUNES[scene]).seconds + 8
        audio.tune(TUNES[scene])
    begun, costs, quiet = time.monotonic(), [], 0
    while time.monotonic() < begun + seconds and quiet < 240:
        quiet += not tick()
        before = time.thread_time()
        audio.update()
        costs.append(time.thread_time() - before)
        time.sleep(max(0, begun + len(costs) / 60 - time.monotonic()))
    audio.close()
    print(json.dumps({"slowest update ms": round(1000 * max(costs), 1)}))


def _game(name: str, audio: "Audio") -> Callable[[], bool]:
    """A function that lets a bot play one tick, and says whether the game goes on."""
    sim = OpenSimulation(load_level(name), 1)
    bot = bot_for(sim, INSTANT, 1)
    view = view_of(sim.level.game).for_level(sim.level)

    def tick() -> bool:
        if sim.playing:
            events, frame = sim.step(bot.act()), capture(sim.world)
            view.soundscape.hear(audio, events, frame, None, view.subject(frame))
            audio.tune(soundscape.tune(frame, view.tune, sim.level.media) if sim.playing else "")
        return sim.playing

    return tick


if __name__ == "__main__":
    main()
