"""Follows "Adding a mechanic" of docs/architecture.md, in a copy of the code."""

import json
import re
import shutil
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
EXAMPLES = ROOT / "docs" / "examples"
GUIDE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")

TRIAL = """
import json, pathlib, sys
import game.paths
game.paths.RESOURCES = pathlib.Path(sys.argv[1])
from game import Action, Simulation, load_level
from game.games import solve
from game.playtest.solve import Effort

sim = Simulation(load_level("open.json"), seed=1)
events = [*sim.step(Action.UP), *(each for _ in range(90) for each in sim.step())]
effort = Effort(seconds=1, bots=0, window=False)
found = {name: solve(load_level(f"{name}.json"), 1, effort).verdict for name in sys.argv[2:]}
print(json.dumps({**found, "hurts": [[e.tick, e.detail] for e in events if e.cue == "hurt"]}))
"""


@pytest.fixture
def checkout(tmp_path):
    shutil.copytree(ROOT / "game", tmp_path / "game")
    shutil.copy(EXAMPLES / "geysers.py", tmp_path / "game" / "mechanics")
    schedule = tmp_path / "game" / "schedule.py"
    text = schedule.read_text(encoding="utf-8")
    diff = re.search(r"(?s)```diff\n(.*?)```", GUIDE.partition("## Adding a mechanic")[2])[1]
    for above, line in pairwise(diff.splitlines()):
        if line.startswith("+"):
            text, count = re.subn(rf"(?m)^{re.escape(above[1:])}.*\n", rf"\g<0>{line[1:]}\n", text)
            assert count == 1
    schedule.write_text(text, encoding="utf-8")

    level = json.loads((EXAMPLES / "geysers.json").read_bytes())
    (tmp_path / "open.json").write_text(json.dumps(level))
    level["lanes"].insert(1, {"type": "road", "pattern": "X"})
    (tmp_path / "shut.json").write_text(json.dumps(level))
    return tmp_path


def tried(checkout, *levels):
    command = [sys.executable, "-c", TRIAL, ROOT / "resources", *levels]
    done = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_it_plays_and_the_solver_proves_nothing_until_it_declares_its_premises(checkout):
    assert tried(checkout, "open", "shut") == {
        "hurts": [[90, "steam"]],
        "open": "winnable",
        "shut": "unknown",
    }

    declaration = re.search(r"Mechanic\(contacts=…, (.*)\)", GUIDE)[1]
    file = checkout / "game" / "mechanics" / "geysers.py"
    text = file.read_text(encoding="utf-8").replace("import Contact,", "import Premises, Contact,")
    file.write_text(text.replace("= Mechanic(", f"= Mechanic({declaration}, "), encoding="utf-8")
    assert tried(checkout, "shut")["shut"] == "unwinnable"
