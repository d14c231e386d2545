import ast
import os
import subprocess
import sys

import pytest

from tools.dev import SUPPORTED
from tools.devkit import ROOT, pythons

SCRIPT = ROOT / "tools" / "dev.py"
THIS = "{}.{}".format(*sys.version_info)

scripts = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """A machine with no Python to be found, no uv and no network. Programs can be added."""
    folder = tmp_path / "mes programmes"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("PYENV_ROOT", str(folder))
    monkeypatch.setattr(pythons, "_OWN_UV", folder / "own")

    def add(name, script=f'exec "{sys.executable}" "$@"'):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path

    return add


def started_by(version, *arguments):
    pretend = (
        f"import runpy, sys; sys.version_info = {version}; "
        "del sys.argv[0]; runpy.run_path(sys.argv[0], run_name='__main__')"
    )
    command = [sys.executable, "-c", pretend, SCRIPT, *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@scripts
@pytest.mark.parametrize("version", [(3, 8), (3, 10), (3, 14)])
def test_an_unsupported_python_hands_over_its_arguments_and_status(version, programs):
    programs(f"python{THIS}")
    assert started_by(version, "--help").stdout.startswith("Usage:")
    done = started_by(version, "dance")
    assert done.returncode == 2
    assert f"so it is using {sys._base_executable}\n" in done.stderr


@scripts
@pytest.mark.parametrize("version", [(2, 7), (3, 14)])
def test_advice_comes_only_when_there_is_no_python_to_be_had(version, programs):
    programs("uv", "exit 2")
    done = started_by(version, "play")
    assert done.returncode == 1
    assert done.stderr.startswith("Tricade needs Python 3.11, 3.12 or 3.13")


@scripts
def test_a_name_with_no_python_or_the_wrong_one_behind_it_is_passed_over(programs, capfd):
    programs("python3.13", "echo 'pyenv: command not found' >&2; exit 127")
    programs("python3.12", "printf '3.14 /elsewhere'")
    programs("versions/3.11.9/bin/python3.11", "printf '3.11 /été/Python 3'")
    assert pythons.find(SUPPORTED) == "/été/Python 3"
    assert capfd.readouterr() == ("", "")


def test_windows_is_asked_through_its_launcher(programs, monkeypatch):
    def answer(command, **_):
        if command[:2] != ["py", "-3.12"]:
            raise subprocess.CalledProcessError(103, command)
        return os.fsencode("3.12 C:\\Zoé\\python.exe")

    monkeypatch.setattr(pythons.sys, "platform", "win32")
    monkeypatch.setattr(pythons.subprocess, "check_output", answer)
    assert pythons.find(SUPPORTED) == "C:\\Zoé\\python.exe"


@scripts
def test_uv_is_asked_last(programs):
    programs("uv", 'printf "3.13 $*"')
    assert pythons.find(SUPPORTED).startswith("run --no-project --python >=3.11,<=3.13.99 python")
    programs("python3", "printf '3.12 /usr/bin/python3'")
    assert pythons.find(SUPPORTED) == "/usr/bin/python3"


@scripts
def test_pip_fetches_uv_once_if_there_is_none(programs, monkeypatch):
    installs = []

    def pip(command, **_):
        installs.append(command[-1])
        programs("own/bin/uv", "printf '3.13 /downloaded'")

    monkeypatch.setattr(pythons.subprocess, "call", pip)
    assert [pythons.find(SUPPORTED) for _ in range(2)] == ["/downloaded"] * 2
    assert installs == ["uv"]


@scripts
def test_nothing_is_found_if_pip_fails(programs, monkeypatch):
    monkeypatch.setattr(pythons.subprocess, "call", lambda *_, **__: 1)
    assert pythons.find(SUPPORTED) is None


@pytest.mark.parametrize(
    ("name", "oldest"), [("dev.py", 4), ("devkit/__init__.py", 7), ("devkit/pythons.py", 7)]
)
def test_an_old_python_can_read_what_it_is_given(name, oldest):
    tree = ast.parse((ROOT / "tools" / name).read_text("utf-8"), feature_version=(3, oldest))
    assert oldest >= 6 or not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
