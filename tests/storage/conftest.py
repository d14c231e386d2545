import shutil
from pathlib import Path

import pytest


@pytest.fixture
def told():
    """The sentences shown to the player."""
    return []


@pytest.fixture
def version_1(tmp_path):
    """A folder with a copy of every file as version 1 wrote it."""
    samples = Path(__file__).parents[1] / "samples" / "saves" / "v1"
    return shutil.copytree(samples, tmp_path / "v1")
