import ast
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from game.levels.models import GAMES
from game.levels.prefabs import bundled_library
from game.sim import schedule
from game.sim.components.core import Tag

ROOT = Path(__file__).parents[2]
SIM = ROOT / "game/sim"
RULE_FILES = sorted([*SIM.glob("*.py"), *SIM.glob("systems/*.py")])

# A tag says what something does, so those that share a prefab's name are fine. So are these cues.
CUES = {"home", "life", "shield", "signal"}
FORBIDDEN = {*GAMES, *bundled_library()} - {*get_args(Tag), *CUES}
CREATURES = {"frog", "frogger", "hero", "horse", "car", "truck", "scout", "brute", "turtle"}


def names_in(source):
    """The games and creatures that code names, in its strings or its identifiers."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant):
            found |= {node.value} & FORBIDDEN
        for field in ("id", "attr", "name", "arg"):
            found |= set(str(getattr(node, field, "")).lower().split("_")) & CREATURES
    return found


@pytest.mark.parametrize("path", RULE_FILES, ids=lambda path: path.stem)
def test_no_system_names_a_game_or_a_kind_of_creature(path):
    assert names_in(path.read_text(encoding="utf-8")) == set()


def test_that_check_sees_a_special_case():
    assert names_in('is_frog = kind == "log" or game == "race"') == {"frog", "log", "race"}


def test_each_system_is_in_the_schedule_once():
    assert len(set(schedule.SCHEDULE)) == len(schedule.SCHEDULE)
    files = {path.stem for path in SIM.glob("systems/[!_]*.py")}
    assert {system.__module__.rpartition(".")[2] for system in schedule.SCHEDULE} == files


def test_playing_recording_and_solving_never_import_arcade():
    script = """
import sys
import game.replay.shelf, game.solver.workers, game.standings, game.daily
from game import Action, Simulation, load_level
for name in ("frogger", "shooter", "race"):
    sim = Simulation(load_level(name + "/classic"), seed=1)
    sim.step(Action.UP), sim.frame(), sim.digest()
print(sorted({"arcade", "pyglet", "esper"} & set(sys.modules)))
"""
    command = [sys.executable, "-c", script]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert result.stdout.strip() == "['esper']"
