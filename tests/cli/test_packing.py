from pathlib import Path

import jsonschema
import pytest

from game.ui import launch
from tests.support.packs import winter, write_folder, write_zip


def test_a_new_pack_is_checked_zipped_installed_listed_and_removed(tricade):
    assert tricade("new", "pack", "deep-space", "--game", "shooter").status == 0
    assert tricade("new", "pack", "deep-space").status == 1
    assert tricade("check", "deep-space") == (0, "", "Checked 1 pack: all fine.\n")
    assert tricade("pack", "deep-space").out == "Wrote deep-space.tricade, with 1 level.\n"
    assert tricade("check", "deep-space.tricade", "--json").json == []
    assert tricade("install", "deep-space.tricade").out.startswith("Installed Deep space: 1 level")
    rows = tricade("levels", "--json").json
    assert (rows[0]["pack"], rows[-1]["pack"], rows[-1]["game"]) == (None, "Deep space", "shooter")
    assert tricade("check", rows[-1]["id"], "deep space").status == 0
    assert "did you mean `Deep space`?" in tricade("remove", "Deep spice").err
    assert tricade("remove", "deep space").status == 0
    assert tricade("check", rows[-1]["id"]).status == 1


def test_a_broken_pack_is_not_zipped_and_its_fault_is_told_once(tricade):
    write_folder(Path("w"), winter(autor="x"))
    assert tricade("pack", "w", "--out", "w.tricade").status == 1
    assert not Path("w.tricade").exists()
    (problem,) = tricade("check", "w/thaw.json", "w/ploughs.json", "--json").json
    assert (problem["field"], problem["column"]) == ("autor", 2)


@pytest.mark.parametrize("name", ["w", "w/pack.json", "w.tricade"])
def test_a_pack_is_played_from_its_first_level(tricade, monkeypatch, name):
    write_folder(Path("w"), winter())
    write_zip(Path("w.tricade"), winter())
    played = []
    monkeypatch.setattr(launch, "play", lambda level, *_: played.append(level.name))
    assert (tricade("play", name).status, played) == (0, ["Thaw"])
    assert tricade("remove", "Winter").status == 1


@pytest.mark.parametrize("command", ["check", "play", "pack", "install"])
def test_a_pack_json_that_cannot_be_parsed_is_named(tricade, command):
    write_folder(Path("w"), winter() | {"pack.json": b""})
    ending = tricade(command, "w")
    assert ending.status == 1
    assert "pack.json:1:1: error:" in ending.out + ending.err


def test_a_pack_dropped_on_the_program_is_installed_and_opened(tricade, monkeypatch):
    opened = []
    monkeypatch.setattr(launch, "open_pack", lambda pack, *_: opened.append(pack.name))
    assert tricade(write_zip(Path("W.TRICADE"), winter())).status == 0
    assert opened == ["Winter"]
    assert tricade("remove", "Winter").status == 0


def test_the_schema_covers_pack_json(tricade):
    schema = jsonschema.Draft7Validator(tricade("schema").json)
    assert schema.is_valid(winter()["pack.json"])
    assert not schema.is_valid(winter(sounds=["crunch.wav"])["pack.json"])
