"""The short, seeded soak."""

import subprocess
import sys
from pathlib import Path

import pytest

from tools.soak import Trend, fuzz, games, kills

ROOT = Path(__file__).resolve().parents[2]


def soak(*arguments):
    command = [sys.executable, "-m", "tools.soak", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_steady_growth_is_told_from_a_cache_that_fills():
    assert not Trend("leak", range(100, 200), slack=5).is_flat
    assert Trend("cache", [min(n, 30) for n in range(100)], slack=0).is_flat


def test_bots_play_every_game():
    assert soak("games", "--ticks=1000").count("1,000 ticks") == len(games.programmes())


def test_kills_lose_nothing_that_was_saved():
    assert soak("kills", "--kills=1").count("still open") == len(kills.STORES)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap on memory")
def test_damaged_files_are_taken_or_refused():
    assert soak("fuzz", "--files=5").count("5 damaged files") == len(fuzz.READERS)


@pytest.mark.usefixtures("display")
def test_random_input_breaks_no_screen():
    assert "EditorScreen" in soak("screens", "--seconds=0", "--gestures=6")
