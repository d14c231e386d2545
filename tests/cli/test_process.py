"""What only a whole process shows: its imports, its streams and Ctrl-C."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from PIL import Image

from tests.support.desktop import ROOT

posix_only = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
PATIENCE = 60

WINDOWLESS = """
import sys
from game.cli import main
for line in sys.argv[1:]:
    sys.argv[1:] = line.split()
    try:
        main()
    except SystemExit as ending:
        assert ending.code == 0, line
print(sorted({"arcade", "pyglet", "PIL", "rich", "multiprocessing"} & set(sys.modules)))
"""


def environment(**changes):
    return os.environ | {"PYTHONPATH": str(ROOT)} | changes


def libraries_loaded_by(folder, *lines):
    command = [sys.executable, "-c", WINDOWLESS, *lines]
    ending = subprocess.run(command, cwd=folder, env=environment(), capture_output=True)
    assert ending.returncode == 0, ending.stderr
    return ending.stdout.splitlines()[-1].decode()


@contextmanager
def started(*arguments, **variables):
    with subprocess.Popen(
        [sys.executable, "-m", "game", *arguments],
        env=environment(**variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)


def wait_until(look):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def test_commands_that_draw_nothing_never_import_arcade(tmp_path):
    loaded = libraries_loaded_by(
        tmp_path,
        *("--help", "levels", "schema", "new frogger a.json", "race --headless --csv a.csv"),
        *("solve a.json --seed 1 --bots 1 --out a.replay", "replay a.replay --verify"),
    )
    assert "arcade" not in loaded
    assert "pyglet" not in loaded


def test_check_loads_no_library_that_it_can_do_without(tmp_path):
    assert libraries_loaded_by(tmp_path, "check frogger/classic") == "[]"


@posix_only
@pytest.mark.parametrize("busy_for", [0.05, 1], ids=["as workers start", "as they work"])
def test_ctrl_c_gives_130_and_leaves_nothing_running(busy_for):
    with started("solve", "race/classic", "--seeds", "20000") as process:
        family = psutil.Process(process.pid)
        wait_until(lambda: any(each.cpu_times().user > busy_for for each in family.children()))
        workers = family.children(recursive=True)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=PATIENCE)
        assert (process.returncode, out) == (130, b"")
        assert b"Traceback" not in err
        wait_until(lambda: not any(map(is_alive, workers)))


@posix_only
def test_piped_output_is_utf_8_whatever_the_code_page():
    with started("race", "--headless", "Zoë", "马", PYTHONIOENCODING="cp1252") as process:
        out, err = process.communicate(timeout=PATIENCE)
        assert (process.returncode, err) == (0, b"")
        assert {"Zoë", "马"} <= set(out.decode().split())
    with started("race", "--names", "马.txt", PYTHONIOENCODING="cp1252") as process:
        assert process.communicate(timeout=PATIENCE)[1].decode().startswith("马.txt: ")


@posix_only
@pytest.mark.parametrize("command", ["schema", "--help"])
def test_a_reader_that_stops_early_causes_no_crash(command):
    with started(command) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform != "linux", reason="writes to /dev/full")
@pytest.mark.parametrize("command", ["schema", "--version", "--help"])
def test_a_full_disk_on_standard_output_is_one_sentence(command):
    with Path("/dev/full").open("w") as full:
        ending = subprocess.run(
            [sys.executable, "-m", "game", command],
            env=environment(),
            stdout=full,
            stderr=subprocess.PIPE,
        )
    assert ending.returncode == 1
    assert ending.stderr == b"Cannot write to standard output: No space left on device.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it needs a display")
def test_a_preview_needs_no_display(tmp_path):
    out = tmp_path / "level.png"
    with started("preview", "frogger/classic", "--out", out, "--seed", "3", DISPLAY="") as process:
        _, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, err.decode()) == (0, f"Wrote {out} with seed 3.\n")
    with Image.open(out) as picture:
        assert len(set(picture.convert("L").tobytes())) > 50
