"""Every switch shows the value that is in force, and a click turns that the other way."""

import json

import pytest

from game.ecs.parts import PARTS
from game.ecs.prefabs import part_of
from game.editor.document import Document
from game.editor.workbench import Workbench
from game.games import GAMES
from game.levels.schema import schema_at
from game.simulation import OpenSimulation
from tests.levels.drafts import frogger, race, scouts, shooter

LEVELS = {"frogger": frogger(), "shooter": shooter(scouts(fire={})), "race": race()}
SPAWNS = shooter() | {"waves": [{"spawns": [{"at": 0, "spawn": "scout", "fire": {}}]}]}


def switches(game, path=()):
    """Found in the schema, so that a new one is tested unasked."""
    schema = schema_at(GAMES[game], path)
    if schema.get("type") == "boolean":
        yield path
    keys = ["own"] if path == ("prefabs",) else schema.get("properties", ())
    for key in [0] if schema.get("type") == "array" else keys:
        yield from switches(game, (*path, key))


# A later round's lane has a lane's own fields, but must keep its homes.
OF_LEVELS = [
    (game, path) for game in GAMES for path in switches(game) if not {"prefabs", "later"} & {*path}
]
OF_PREFABS = [path for path in switches("shooter") if path[0] == "prefabs" and 0 not in path]
IN_LISTS = [path for path in switches("shooter") if path[0] == "prefabs" and 0 in path]


def in_force(level, path):
    if path[0] == "prefabs":
        return follow(part_of(level.prefabs[path[1]], PARTS[path[2]]), path[3:])
    if "fire" in path:
        with OpenSimulation(level, 1) as sim:
            for _ in range(300):
                sim.step()
                for _, (weapon, _) in sim.world.query(PARTS["weapon"], PARTS["objective"]):
                    return getattr(weapon, path[-1])
    return follow(level.spec, path)


def follow(value, path):
    for key in path:
        value = value[key] if isinstance(key, int) else getattr(value, key)
    return value


def click_twice(data, path, folder):
    """Returns what was written after each click."""
    bench = Workbench(GAMES, Document.create(folder / "level.json", json.dumps(data)))
    bench.selection = bench.part_for(path)
    shown, written = [], []
    for _ in range(3):
        assert not bench.errors
        [field] = [each for each in bench.fields if each.path == path]
        assert field.kind == "switch"
        assert field.is_on is in_force(bench.level, path)
        shown.append(field.is_on)
        bench.set(path, field.toggled)
        bench.refresh()
        written.append(bench.document.get(path))
    assert shown[0] is not shown[1] is not shown[2]
    return written[:2]


@pytest.mark.parametrize(("game", "path"), OF_LEVELS, ids=str)
def test_a_levels_switch(game, path, tmp_path):
    level = SPAWNS if "spawns" in path else LEVELS[game]
    assert click_twice(level, path, tmp_path) in ([True, None], [False, None])


@pytest.mark.parametrize("enemy", ["scout", "gunner", "sprayer"])
@pytest.mark.parametrize("key", ["aimed", "automatic"])
def test_a_columns_weapon_switch_starts_from_its_enemys(enemy, key, tmp_path):
    path = ("waves", 0, "columns", 0, "fire", key)
    click_twice(shooter(scouts(spawn=enemy, fire={})), path, tmp_path)


@pytest.mark.parametrize("path", OF_PREFABS, ids=str)
@pytest.mark.parametrize("inherited", [None, True, False])
@pytest.mark.parametrize("own", ["nothing", None, True, False, "no"])
def test_a_prefabs_switch(path, inherited, own, tmp_path):
    component, key = path[2:]
    prefabs = {
        "parent": {component: {key: inherited}},
        "own": {"extends": "parent", component: {} if own == "nothing" else {key: own}},
    }
    click_twice(LEVELS["shooter"] | {"prefabs": prefabs}, path, tmp_path)


@pytest.mark.parametrize("path", IN_LISTS, ids=str)
def test_a_switch_in_a_prefabs_list_takes_nothing_from_its_parents(path, tmp_path):
    component, items, _, key = path[2:]
    item = {"prefab": "scout"} if items == "mounts" else {}
    prefabs = {
        "parent": {"extends": "scout", component: {items: [item | {key: True}]}},
        "own": {"extends": "parent", component: {items: [item]}},
    }
    click_twice(LEVELS["shooter"] | {"prefabs": prefabs}, path, tmp_path)


@pytest.mark.parametrize("key", ["crop", "cut_out"])
def test_an_images_switches_that_start_on_write_false(key, tmp_path):
    path = ("prefabs", "own", "image", key)
    assert path in OF_PREFABS
    level = LEVELS["race"] | {"prefabs": {"own": {"image": {}}}}
    assert click_twice(level, path, tmp_path) == [False, None]
