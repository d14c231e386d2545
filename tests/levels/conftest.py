import json

import pytest

from game import LevelError, load_level


@pytest.fixture
def load(tmp_path):
    """Save a level, given as data, text or bytes, and load it."""

    def save_and_load(level):
        text = level if isinstance(level, str | bytes) else json.dumps(level)
        path = tmp_path / "level.json"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_level(path)

    return save_and_load


@pytest.fixture
def problems(load):
    """A level's errors and warnings."""

    def of(level):
        try:
            return load(level).warnings
        except LevelError as error:
            return error.problems

    return of
