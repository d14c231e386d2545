"""What a player sees when Tricade cannot start, or crashes."""

import errno
import os
import subprocess
import sys
import time
from unittest.mock import Mock

import pytest

from game import crash
from game.cli import dialog
from game.cli.run import run
from tests.support.desktop import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's desktop")

# Python runs this as it starts. pyglet then meets what it would if the library were not installed.
HIDE_LIBRARY = """
import ctypes
load = ctypes.CDLL.__init__
def refuse(self, name, *args, **kwargs):
    if name == "{0}" or str(name).rpartition("/")[2].startswith("lib{0}.so"):
        raise OSError(name)
    load(self, name, *args, **kwargs)
ctypes.CDLL.__init__ = refuse
"""


def only_sentence(game):
    status, stdout, stderr = game.wait()
    assert (status, stdout, stderr.count("\n")) == (1, "", 1), stderr
    return stderr


@pytest.fixture
def broken_solver(monkeypatch):
    monkeypatch.setattr("game.playtest.solve.solve", lambda *_: 1 / 0)


@pytest.fixture
def boxes(monkeypatch):
    """The message boxes shown by a Tricade that has no console."""
    shown = []
    monkeypatch.setattr(dialog, "is_needed", lambda: True)
    monkeypatch.setattr(dialog, "show", shown.append)
    return shown


def status_of(*arguments):
    with pytest.raises(SystemExit) as ending:
        run(list(map(str, arguments)))
    return ending.value.code


def test_no_display_is_one_sentence_even_with_no_sound_card(launch):
    game = launch(env={"DISPLAY": None, "ALSOFT_DRIVERS": None})
    assert "found no display" in only_sentence(game)


def test_old_opengl_is_one_sentence(launch):
    game = launch("frogger", env={"MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert "needs OpenGL 3.3" in only_sentence(game)


def test_no_driver_for_a_preview_is_one_sentence(launch, tmp_path):
    no_vendors = {"__EGL_VENDOR_LIBRARY_DIRS": tmp_path}
    game = launch("preview", "race/classic", "--out", tmp_path / "a.png", env=no_vendors)
    assert "needs OpenGL 3.3" in only_sentence(game)


@pytest.mark.parametrize(
    ("library", "package"), [("GL", "libgl1"), ("fontconfig", "libfontconfig1")]
)
def test_a_missing_library_is_one_sentence_naming_its_package(launch, tmp_path, library, package):
    (tmp_path / "sitecustomize.py").write_text(HIDE_LIBRARY.format(library))
    game = launch("shooter", env={"PYTHONPATH": f"{tmp_path}:{ROOT}"})
    assert f"sudo apt install {package})" in only_sentence(game)


def test_a_crash_says_where_its_log_is(broken_solver, boxes, tricade_home, capsys):
    assert status_of("solve", "frogger/classic", "--seed", 41) == 1
    (log,) = (tricade_home / "logs").iterdir()
    assert boxes == [f"Tricade has crashed. The details are in {log}"]
    assert capsys.readouterr().err == f"{boxes[0]}\n"
    for fact in ("level: frogger/classic\n", "seed: 41\n", "ZeroDivisionError"):
        assert fact in log.read_text("utf-8")


@pytest.mark.parametrize("error", [BrokenPipeError(errno.EPIPE, "closed"), EOFError()], ids=repr)
def test_an_error_that_typer_would_hide_is_a_crash(error, boxes, tricade_home, monkeypatch):
    monkeypatch.setattr("game.playtest.solve.solve", Mock(side_effect=error))
    assert status_of("solve", "frogger/classic") == 1
    (log,) = (tricade_home / "logs").iterdir()
    assert boxes == [f"Tricade has crashed. The details are in {log}"]
    assert type(error).__name__ in log.read_text("utf-8")


def test_the_log_goes_elsewhere_when_the_users_folder_cannot_be_made(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TRICADE_HOME", str(tmp_path / "file"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert crash.write_log(ValueError("why")).parent == tmp_path


def test_a_dropped_file_that_is_no_level_is_explained(boxes, tmp_path):
    (tmp_path / "notes.txt").write_text("milk")
    assert status_of(tmp_path / "notes.txt") == 1
    assert "notes.txt:1:1" in boxes[0]


def test_two_dropped_files_are_explained(boxes):
    assert status_of("a.json", "b.json") == 2
    assert "one file at a time" in boxes[0]


def test_a_program_with_no_console_needs_a_box(monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert dialog.is_needed()


@linux_only
def test_errors_that_a_script_keeps_need_no_box(tmp_path, monkeypatch):
    with (tmp_path / "errors.txt").open("w") as errors:
        monkeypatch.setattr(sys, "stderr", errors)
        assert not dialog.is_needed()


@linux_only
def test_a_desktop_launch_shows_its_error_in_a_box(tmp_path):
    zenity, shown = tmp_path / "zenity", tmp_path / "zenity.txt"
    zenity.write_text('#!/bin/sh\necho "$@" > "$0.tmp"; mv "$0.tmp" "$0.txt"\n')
    zenity.chmod(0o755)
    nowhere = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    command = [sys.executable, "-m", "game", "<b>gone.json"]
    variables = os.environ | {"PATH": f"{tmp_path}:{os.defpath}"}
    assert subprocess.run(command, env=variables, cwd=ROOT, **nowhere).returncode == 1
    for _ in range(600):
        if shown.exists():
            break
        time.sleep(0.05)
    assert "--no-markup --title=Tricade --text=<b>gone.json" in shown.read_text()
