"""Fixtures for tests that open a real window."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

from tools.desktop import screen
from tools.desktop.game import Game

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def display():
    must_run = sys.platform == "linux" and os.environ.get("CI")
    if not screen.is_available() and not must_run:
        pytest.skip("window tests need Linux, with Xvfb and xdotool")
    with screen.virtual_screen() as name:
        yield name


@pytest.fixture
def launch(display):
    """Starts `python -m game ARGS`. In `env`, None takes a variable away."""
    with ExitStack() as games:

        def start(*arguments, env=None, cwd=None):
            variables = {
                **os.environ,
                "ARCADE_HEADLESS": None,
                "PYTHONPATH": str(ROOT),
                "DISPLAY": display,
                "ALSOFT_DRIVERS": "null",
                **(env or {}),
            }
            kept = {name: str(value) for name, value in variables.items() if value is not None}
            command = [sys.executable, "-m", "game", *map(str, arguments)]
            return games.enter_context(Game(command, display, kept, cwd))

        yield start
