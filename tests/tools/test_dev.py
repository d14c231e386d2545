import re
import subprocess
import sys
import tomllib

import pytest

from tools.devkit import ROOT, SetupError, commands, debian

SCRIPT = ROOT / "tools" / "dev.py"


@pytest.fixture
def handed_over(monkeypatch):
    """What would have run, and where, had everything been installed."""
    calls = []
    monkeypatch.setattr(debian, "install", lambda packages: None)
    monkeypatch.setattr(commands._VENV, "prepare", lambda extras: None)
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def record(*arguments):
        calls.append((arguments[-1][3:], commands.Path.cwd()))
        return subprocess.CompletedProcess(arguments, 0)

    monkeypatch.setattr(commands.os, "execv", record)
    monkeypatch.setattr(commands.subprocess, "run", record)
    return calls


def test_help_needs_only_the_standard_library(tmp_path):
    command = [sys.executable, "-S", "-E", SCRIPT, "--help"]
    listed = subprocess.check_output(command, cwd=tmp_path, text=True)
    assert re.findall(r"^  (\w+)", listed, re.MULTILINE) == list(commands.COMMANDS)


@pytest.mark.parametrize("arguments", [[], ["dance"], ["run"], ["lint", "--fix"]])
def test_wrong_usage_runs_nothing(arguments, handed_over, capsys):
    assert commands.main(arguments) == 2
    assert "Usage:" in capsys.readouterr().err
    assert handed_over == []


def test_play_keeps_its_arguments_and_working_directory(handed_over, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands.main(["play", "race", "Ann Lee", "--help"])
    assert handed_over[0] == (["game", "race", "Ann Lee", "--help"], tmp_path)


def test_tests_run_from_the_checkout_unless_given_a_path(handed_over, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "test_mine.py").touch()
    commands.main(["test", "test_mine.py::test_one"])
    assert handed_over[-1][1] == tmp_path
    commands.main(["test", "-k", "frog"])
    assert handed_over[-1] == (["pytest", "--numprocesses=2", "-k", "frog"], ROOT)


def test_missing_system_packages_stop_the_tests_but_not_play(handed_over, monkeypatch, capsys):
    def refuse(packages):
        raise SetupError("sudo apt-get install")

    monkeypatch.setattr(debian, "install", refuse)
    assert commands.main(["test"]) == 1
    assert handed_over == []
    assert commands.main(["play"]) == 0
    assert capsys.readouterr().err.count("sudo apt-get install") == 2


def test_every_requirement_is_pinned():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    wanted = {re.match(r"[\w-]+", each)[0] for each in [*project["dependencies"], *extras]}
    pins = (ROOT / "tools" / "constraints.txt").read_text("utf-8").lower().replace("_", "-")
    assert wanted - set(re.findall(r"^([\w-]+)==[\d.]+$", pins, re.MULTILINE)) == set()
