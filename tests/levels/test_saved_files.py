"""Levels as people save them, and the format-1 samples, which must load for good."""

import json
import unicodedata
from pathlib import Path

import pytest

from game import Action, LevelError, Simulation, load_level

SAMPLES = Path(__file__).parents[1] / "samples/levels"
CLEAN = SAMPLES / "v1/frogger-road.json"


def course_of(level):
    with Simulation(level, seed=7) as sim:
        digests = []
        for tick in range(120):
            sim.step(Action.UP if tick % 30 == 0 else Action.NONE)
            digests.append(sim.digest())
        return digests


def errors_in(name):
    with pytest.raises(LevelError) as caught:
        load_level(SAMPLES / "inputs" / name)
    return [(each.line, each.field, each.message) for each in caught.value.problems]


@pytest.mark.parametrize(
    ("sample", "name", "kinds"),
    [
        ("frogger-road", "Four roads", {"frog", "car", "truck"}),
        ("frogger-river", "Over the river", {"frog", "car", "truck", "log", "turtle"}),
        ("shooter", "Two waves", {"hero", "scout", "brute"}),
        ("race", "Village stakes", {"horse", "finish"}),
    ],
)
def test_a_format_1_level_loads_as_it_is(sample, name, kinds):
    level = load_level(SAMPLES / f"v1/{sample}.json")
    assert (level.name, level.warnings) == (name, ())
    assert {thing.kind for thing in Simulation(level, seed=1).frame().things} == kinds


@pytest.mark.parametrize("name", ["notepad.json", "commented.json", "letter-case.json"])
def test_an_untidy_file_plays_exactly_as_the_clean_one(name):
    level = load_level(SAMPLES / "inputs" / name)
    assert level.warnings == ()
    assert course_of(level) == course_of(load_level(CLEAN))


def test_a_missing_comma_is_named():
    assert errors_in("missing-comma.json") == [(5, "", "a comma is missing here")]


def test_two_mistakes_come_at_once():
    assert errors_in("two-mistakes.json") == [
        (9, "lanes[1].sped", "`sped` is not a key; did you mean `speed`?"),
        (10, "lanes[2].spawn", "there is no prefab `truk`; did you mean `truck`?"),
    ]


def test_a_repeated_key_is_named():
    ((line, _, message),) = errors_in("repeated-key.json")
    assert line == 9
    assert message.startswith("`speed` is given twice")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_any_encoding_and_line_end_gives_the_same_level(load, encoding, line_end):
    sample = SAMPLES / "v1/race.json"
    text = "// Zoë’s race\n" + sample.read_text("utf-8")
    assert load(text.replace("\n", line_end).encode(encoding)).data == load_level(sample).data


@pytest.mark.parametrize("name", ["café", "Señor", "Zoë", "São João", "Überholspur"])
def test_a_level_that_is_not_unicode_keeps_its_letters_and_names_its_encoding(load, name):
    level = load(CLEAN.read_text("utf-8").replace("Four roads", name).encode("cp1252"))
    (warning,) = level.warnings
    assert level.name == name
    assert name in warning.source_line
    assert "read as cp1252" in warning.message


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ('"columns": 13', '"columns": 13.0'),
        ('"columns": 13', '"columns": " 13 "'),
        ('"columns": 13', "COLUMNS: 13"),
        ('"format": 1', '"format": "1.0"'),
        ('"speed": 1.5', "' Speed ': '1.5'"),
        ("[2, 5]", '["2", 5.0,]'),
        ('"road"', '" Road\u00a0"'),
        ('"road"', '"ｒｏａｄ"'),
        ('"frogger"', "'FROGGER '"),
        ('"XX...."', '" xx.... "'),
    ],
)
def test_a_value_typed_another_way_means_the_same(load, clean, typed):
    text = CLEAN.read_text("utf-8")
    assert clean in text
    assert load(text.replace(clean, typed)).data == load_level(CLEAN).data


def test_a_prefab_is_found_however_its_accents_are_stored(load):
    level = json.loads(CLEAN.read_bytes())
    level["prefabs"] = {unicodedata.normalize("NFD", "Coupé"): {"extends": "car"}}
    level["lanes"][1]["spawn"] = "coupé"
    assert "coupé" in {thing.kind for thing in Simulation(load(level), seed=1).frame().things}


def test_a_level_copied_from_a_chat_is_told_to_lose_its_fence(problems):
    (problem,) = problems(f"\n```json\n{CLEAN.read_text('utf-8')}```\n")
    assert problem.line == 2
    assert "remove the ``` lines" in problem.message


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("frogger/clasic", "did you mean `frogger/classic`?"),
        ("mine", "did you mean `mine.json`?"),
        ("gone.json", "there is no such file"),
        ("folder", "this is a folder"),
        ("binary.json", "not a text file"),
        ("x" * 5_000, "no such file or bundled level"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_level_file_is_explained(tmp_path, monkeypatch, name, words):
    monkeypatch.chdir(tmp_path)
    Path("mine.json").touch()
    Path("folder").mkdir()
    Path("binary.json").write_bytes(bytes(range(256)))
    with pytest.raises(LevelError) as caught:
        load_level(name)
    assert words in str(caught.value)
