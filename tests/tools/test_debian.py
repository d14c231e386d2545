import sys

import pytest

from tools.devkit import SetupError, debian

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


@pytest.fixture
def apt_log(tmp_path, monkeypatch):
    """A Debian that has libgl1, once had xvfb, and has never heard of anything else."""
    scripts = {
        "dpkg-query": "echo libgl1 installed; echo xvfb config-files; exit 1",
        "apt-get": 'echo "$@" >> "$0.log"; exit ${APT_STATUS:-0}',
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr("os.geteuid", lambda: 0)
    return tmp_path / "apt-get.log"


def test_root_installs_only_what_is_missing(apt_log):
    debian.install(["libgl1", "xvfb", "xdotool"])
    update, install = apt_log.read_text().splitlines()
    assert update.endswith(" update")
    assert install.endswith(" install --yes --no-install-recommends xvfb xdotool")


def test_apt_is_left_alone_when_nothing_is_missing(apt_log):
    debian.install(["libgl1"])
    assert not apt_log.exists()


def test_other_users_are_given_the_line_to_run(apt_log, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    with pytest.raises(SetupError, match=r"sudo apt-get install xvfb$"):
        debian.install(["libgl1", "xvfb"])
    assert not apt_log.exists()


def test_a_failed_install_is_reported(apt_log, monkeypatch):
    monkeypatch.setenv("APT_STATUS", "100")
    with pytest.raises(SetupError, match="xvfb"):
        debian.install(["xvfb"])


def test_other_systems_are_left_alone(apt_log):
    apt_log.with_name("dpkg-query").unlink()
    debian.install(["xvfb"])
    assert not apt_log.exists()
