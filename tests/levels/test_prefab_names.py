"""A prefab that is bundled later never changes a level that already used its name."""

from game.games import level_from_data


def level_with(name, prefab):
    lanes = [{"type": "goal"}, {"type": "grass", "spawn": name}, {"type": "grass"}]
    data = {"format": 1, "game": "frogger", "name": "Old", "prefabs": {name: prefab}}
    return level_from_data(data | {"columns": 9, "lanes": lanes}, "old")


def test_a_level_s_own_prefab_takes_nothing_from_a_newer_one_of_that_name():
    own, unique = (level_with(name, {"sprite": "fly"}) for name in ("gate", "midge"))
    assert own.prefabs["gate"] == unique.prefabs["midge"]
    assert ['add `"extends": "gate"`' in each.message for each in own.warnings] == [True]


def test_extending_its_own_name_changes_the_bundled_one():
    level = level_with("lamp", {"extends": "lamp", "sprite": "fly"})
    assert level.definitions["lamp"]["collider"] == level.library["lamp"]["collider"]
    assert level.warnings == ()


def test_the_name_alone_still_changes_one_of_the_oldest():
    level = level_with("bush", {"sprite": "fly"})
    assert level.definitions["bush"]["collider"]["tag"] == "solid"
    assert level.warnings == ()
