"""A mechanic has one home, and so has a game."""

import ast
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

from game import schedule
from game.games import GAMES
from game.levels.ruleset import bundled_library

ROOT = Path(__file__).parents[1]
CODE = ROOT / "game"
RULE_FILES = sorted(
    [*CODE.glob("ecs/*.py"), *CODE.glob("mechanics/*.py"), CODE / "schedule.py", CODE / "frame.py"]
)

# A tag says what something does, so those that share a prefab's name are fine. So are these cues.
CUES = {"gate", "home", "life", "shield", "sign", "signal"}
PREFABS = {*bundled_library(GAMES)} - {*schedule.MECHANICS.tags, *CUES}
CREATURES = {"frog", "frogger", "hero", "horse", "car", "truck", "scout", "brute", "turtle"}


def names_in(source, strings, words=()):
    """Which of these strings the code holds, and which of these words are in its identifiers."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant):
            found |= {node.value} & set(strings)
        for field in ("id", "attr", "name", "arg"):
            found |= set(str(getattr(node, field, "")).lower().split("_")) & set(words)
    return found


@pytest.mark.parametrize("path", RULE_FILES, ids=lambda path: path.stem)
def test_no_system_names_a_game_or_a_kind_of_creature(path):
    assert names_in(path.read_text(encoding="utf-8"), {*GAMES, *PREFABS}, CREATURES) == set()


def test_that_check_sees_a_special_case():
    source = 'is_frog = kind == "log" or game == "race"'
    assert names_in(source, {*GAMES, *PREFABS}, CREATURES) == {"frog", "log", "race"}


def test_every_system_is_in_the_schedule_once_and_says_what_it_does():
    modules = [
        sys.modules[f"game.mechanics.{path.stem}"] for path in CODE.glob("mechanics/[!_]*.py")
    ]
    systems = [
        function
        for module in modules
        for name, function in inspect.getmembers(module, inspect.isfunction)
        if function.__module__ == module.__name__
        and not name.startswith("_")
        and function.__annotations__.keys() == {"world", "return"}
        and function.__annotations__["return"] is None
    ]
    assert sorted(systems, key=id) == sorted(schedule.SCHEDULE, key=id)
    assert [each.__name__ for each in systems if not each.__doc__] == []


def test_every_mechanic_that_declares_anything_is_listed():
    modules = [each for name, each in sys.modules.items() if name.startswith("game.mechanics.")]
    kind = type(schedule.MECHANICS.all[0])
    declared = {id(v) for each in modules for v in vars(each).values() if isinstance(v, kind)}
    assert declared == set(map(id, schedule.MECHANICS.all))


def test_playing_recording_and_solving_never_import_arcade():
    script = """
import sys
import game.replay.shelf, game.playtest.workers, game.games.race.standings, game.games.daily
from game import Action, Simulation, load_level
for name in ("frogger", "shooter", "race"):
    sim = Simulation(load_level(name + "/classic"), seed=1)
    sim.step(Action.UP), sim.frame(), sim.digest()
print(sorted({"arcade", "pyglet", "esper"} & set(sys.modules)))
"""
    command = [sys.executable, "-c", script]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert result.stdout.strip() == "['esper']"
