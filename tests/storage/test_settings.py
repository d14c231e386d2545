import json
from dataclasses import asdict, replace

import pytest

from game.storage.settings import Settings, SettingsStore

SAMPLE = Settings(3, 0, True, "contrast", True, True, 75, False, 30, {"up": "I"})


def test_a_first_run_has_defaults_and_writes_nothing(tmp_path, told):
    store = SettingsStore(tmp_path / "new", told.append)
    assert store.current == Settings(8, 6, False, "toybox", False, False, 100, True, 12, {})
    assert (told, list(tmp_path.iterdir())) == ([], [])


def test_every_field_is_saved(tmp_path):
    SettingsStore(tmp_path / "new", pytest.fail).change(**asdict(SAMPLE))
    assert SettingsStore(tmp_path / "new", pytest.fail).current == SAMPLE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_version_1_opens_in_any_encoding(version_1, encoding):
    path = version_1 / "settings.json"
    text = path.read_text("utf-8").replace("contrast", "café").replace(": 75", ": 75.0")
    path.write_text(text, encoding, newline="\r\n")
    current = SettingsStore(version_1, pytest.fail).current
    assert repr(current) == repr(replace(SAMPLE, skin="café"))


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("effects_volume", 11),
        ("effects_volume", True),
        ("music_volume", -1),
        ("music_volume", float("nan")),
        ("full_screen", 1),
        ("skin", ""),
        ("speed", 60),
        ("ghost", None),
        ("race_seconds", 2),
        ("race_seconds", 121),
        ("race_seconds", 4.5),
        ("keys", ["I"]),
    ],
)
def test_one_bad_value_falls_back_and_the_rest_is_kept(tmp_path, told, name, value):
    (tmp_path / "settings.json").write_text(json.dumps(asdict(SAMPLE) | {name: value}))
    store = SettingsStore(tmp_path, told.append)
    store.change()
    assert store.current == replace(SAMPLE, **{name: getattr(Settings(), name)})
    [sentence] = told
    assert sentence.startswith(f"In settings.json, {name} must be ")


def test_one_bad_binding_leaves_the_others(tmp_path, told):
    (tmp_path / "settings.json").write_text('{"keys": {"up": "I", "down": 5}}')
    assert SettingsStore(tmp_path, told.append).current.keys == {"up": "I"}
    assert "the key for 'down'" in told[0]


def test_two_copies_and_unknown_keys_do_not_undo_each_other(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"note": [1, null]}')
    first, second = SettingsStore(tmp_path, pytest.fail), SettingsStore(tmp_path, pytest.fail)
    first.change(speed=50)
    second.change(ghost=False)
    saved = json.loads(path.read_text())
    assert saved == {"version": 1, "note": [1, None], "speed": 50, "ghost": False}
    assert second.current == Settings(speed=50, ghost=False)


def test_a_bad_change_is_refused(version_1, told):
    store = SettingsStore(version_1, told.append)
    store.change(race_seconds=500)
    assert store.current == SAMPLE
    assert "from 3 to 120" in told[0]
    with pytest.raises(TypeError, match="sped"):
        store.change(sped=50)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"speed": 50,,}', "line 2 is not valid JSON"),
        ("[]", "not a JSON object"),
        ('{"version": "one"}', "version is not a number"),
        pytest.param("[" * 100_000, "too large", id="endless"),
        pytest.param('{"a": ' + "[" * 40 + "]" * 40 + "}", "nested too deeply", id="deep"),
    ],
)
def test_the_notice_of_damage_names_the_cause(tmp_path, told, text, cause):
    (tmp_path / "settings.json").write_text(text)
    assert SettingsStore(tmp_path, told.append).current == Settings()
    assert cause in told[0]
