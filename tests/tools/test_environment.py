import subprocess
import venv

import pytest

from tools.devkit import SetupError
from tools.devkit.environment import Environment

PROJECT = """
[project]
dependencies = ["arcade"]
optional-dependencies = { test = ["pytest"] }
"""


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """Its environments are real, but have no pip."""
    create = venv.create
    monkeypatch.setattr(
        venv, "create", lambda path, **how: create(path, **how | {"with_pip": False})
    )
    folder = tmp_path / "mon dépôt"
    (folder / "tools").mkdir(parents=True)
    (folder / "tools" / "constraints.txt").write_text("arcade==1")
    (folder / "pyproject.toml").write_text(PROJECT)
    return folder


@pytest.fixture
def installs(monkeypatch):
    calls = []
    monkeypatch.setattr(Environment, "_install", lambda self, wanted: calls.append(wanted))
    return calls


def test_each_package_is_installed_once_and_only_when_needed(checkout, installs):
    for extras in ([], [], ["test"], [], ["test"]):
        Environment(checkout).prepare(extras)
    assert installs == [["arcade"], ["pytest"]]


def test_the_checkout_can_be_imported_from_anywhere(checkout, installs, tmp_path):
    (checkout / "mine.py").write_text("print('found')")
    environment = Environment(checkout)
    environment.prepare([])
    command = [environment.program("python"), "-m", "mine"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True) == "found\n"


@pytest.mark.parametrize("change", ["pins", "python"])
def test_a_change_remakes_the_environment(checkout, installs, change, monkeypatch):
    Environment(checkout).prepare([])
    (checkout / ".venv" / "stale").touch()
    if change == "pins":
        (checkout / "tools" / "constraints.txt").write_text("arcade==2")
    else:
        monkeypatch.setattr("sys.version", "3.13.99")
    Environment(checkout).prepare([])
    assert installs == [["arcade"], ["arcade"]]
    assert not (checkout / ".venv" / "stale").exists()


def test_an_environment_made_by_hand_is_not_emptied(checkout, installs):
    (checkout / ".venv").mkdir()
    (checkout / ".venv" / "mine").touch()
    Environment(checkout).prepare([])
    assert (checkout / ".venv" / "mine").exists()


def test_a_failed_install_is_tried_again(checkout, capfd):
    for _ in range(2):
        with pytest.raises(SetupError, match="pip could not install"):
            Environment(checkout).prepare([])
