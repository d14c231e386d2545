import shutil
import subprocess

import pytest

from tools.devkit import SetupError
from tools.wine import machine
from tools.wine.__main__ import parse


def test_steps_run_in_their_own_order_and_the_rest_goes_to_pytest():
    assert parse([]) == (["test", "build", "smoke", "windows"], [])
    assert parse(["build", "test", "--", "-k", "smoke"]) == (["test", "build"], ["-k", "smoke"])


def test_an_unknown_step_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        parse(["dance"])
    assert "choose from test, build" in capsys.readouterr().err


def test_without_micromamba_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SetupError, match="micromamba, which is not on the PATH"):
        machine.Machine(tmp_path, ":0").prepare()


def test_a_folder_is_made_again_only_after_a_change_or_a_failure(tmp_path):
    folder, made = tmp_path / "wheels", []

    def make(pins, fails=False):
        def fill():
            folder.mkdir()
            made.append(pins)
            if fails:
                raise SetupError

        machine.keep(folder, pins, fill)

    make("a==1")
    make("a==1")
    with pytest.raises(SetupError):
        make("a==2", fails=True)
    make("a==2")
    assert made == ["a==1", "a==2", "a==2"]


@pytest.mark.skipif(not shutil.which("git"), reason="git lists the files")
def test_the_copy_follows_the_checkout_but_keeps_its_own_environment(tmp_path):
    checkout, copy = tmp_path / "checkout", tmp_path / "copy"
    ours = [checkout / ".venv/linux", checkout / "game/été.py", checkout / "game/deleted.py"]
    for path in [*ours, copy / ".venv/windows", copy / "game/stale.py"]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    (checkout / ".gitignore").write_text(".venv/")
    subprocess.run(["git", "init", "--quiet", checkout], check=True)
    subprocess.run(["git", "add", "game/deleted.py"], cwd=checkout, check=True)
    (checkout / "game/deleted.py").unlink()
    machine.mirror(checkout, copy)
    copied = {path.relative_to(copy).as_posix() for path in copy.rglob("*") if path.is_file()}
    assert copied == {".gitignore", ".venv/windows", "game/été.py"}
