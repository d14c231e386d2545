"""A pack's folder: what its levels get from it, and what `check` says of it."""

import os
import pickle
import re
from pathlib import Path

import pytest

from game import LevelError, Simulation, load_level
from game.games import GAMES, bundled_levels, load_pack
from game.levels.catalog import bundled_packs
from game.packs.checking import check_pack
from game.sounds import tunes
from tests.support.packs import level, picture, sound, winter, write_folder
from tools.reference import DOCS

TRUCK = {"extends": "truck", "sprite": "plough"}


def problems(folder):
    with pytest.raises(LevelError) as caught:
        check_pack(GAMES, folder)
    return [each for each in caught.value.problems if each.severity == "error"]


def test_a_level_gets_its_packs_prefabs_and_its_place(tmp_path):
    loaded = load_level(write_folder(tmp_path, winter()) / "ploughs.json")
    assert (loaded.pack.name, loaded.number, loaded.warnings) == ("Winter", 2, ())
    for each in (loaded, pickle.loads(pickle.dumps(loaded))):
        assert "plough" in {thing.kind for thing in Simulation(each, 1).frame().things}
        assert each.content == loaded.content


def test_a_level_deeper_in_the_folder_finds_a_shared_prefabs_image(tmp_path):
    files = winter(prefabs={"plough": {"extends": "truck", "image": "art/plough.png"}})
    write_folder(tmp_path, files | {"more/deep.json": files["ploughs.json"]})
    loaded = load_level(tmp_path / "more/deep.json")
    assert [each.resolve() for each in loaded.image_files] == [tmp_path / "art/plough.png"]


def test_a_levels_own_look_and_sound_go_over_its_packs(tmp_path):
    own = {
        "sprites": {"Road": {"images": ["snow.png"]}},
        "sounds": {"win": "a.wav"},
        "music": "Race",
    }
    icy = level("Icy", {"type": "road", "ground": "grass"}, **own)
    loaded = load_level(write_folder(tmp_path, winter() | {"icy.json": icy}) / "icy.json")
    assert [list(sheet) for sheet in loaded.media.sheets] == [["grass", "plough"], ["road"]]
    assert loaded.media.sounds == {"hop": tmp_path / "crunch.wav", "win": tmp_path / "a.wav"}
    assert loaded.media.music == tunes()["race"]
    scenery = Simulation(loaded, 1).frame().scenery
    assert [each.look.sprite for each in scenery if each.kind == "road"] == ["grass"]


def test_a_level_that_is_called_pack_json_is_still_a_level(tmp_path):
    write_folder(tmp_path, {"pack.json": level("One"), "two.json": level("Two")})
    assert [load_level(each).pack for each in sorted(tmp_path.iterdir())] == [None, None]


@pytest.mark.parametrize(
    ("prefabs", "changed"),
    [
        ({"plough": TRUCK | {"collider": {"width": 2.5}}}, [False, True]),
        ({"plough": {"extends": "sled"}, "sled": {"extends": "car"}}, [False, True]),
        ({"plough": TRUCK, "frog": {"collider": {"width": 0.9}}}, [True, True]),
        ({"plough": TRUCK, "goal": {"collider": {"width": 0.5}}}, [True, True]),
        ({"plough": TRUCK, "truck": {"collider": {"width": 3}}}, [False, True]),
        ({"plough": TRUCK, "log": {"collider": {"width": 2}}}, [False, False]),
        ({"plough": TRUCK, "sled": {"extends": "car"}}, [False, False]),
        ({"plough": {"extends": "truck", "image": "snow.png"}}, [False, False]),
        ({"plough": TRUCK, "frog": {"sprite": "plough"}}, [False, False]),
    ],
)
def test_a_shared_prefab_counts_for_the_levels_whose_play_it_changes(tmp_path, prefabs, changed):
    def contents(files):
        return [
            load_level(each).content for each in load_pack(write_folder(tmp_path, files)).levels
        ]

    pairs = zip(contents(winter()), contents(winter(prefabs=prefabs)), strict=True)
    assert [before != after for before, after in pairs] == changed


def test_looks_and_sounds_do_not_change_a_levels_fingerprint(tmp_path):
    dressed = level("B", {"type": "road", "ground": "grass"}, music="race", sounds={"hop": "a.wav"})
    write_folder(tmp_path, {"a.json": level("A", {"type": "road"}), "b.json": dressed})
    assert load_level(tmp_path / "a.json").content == load_level(tmp_path / "b.json").content


@pytest.mark.parametrize(
    ("changes", "field", "words"),
    [
        ({"autor": "x"}, "autor", "did you mean `author`?"),
        ({"format": 2}, "format", "upgrade Tricade"),
        ({"levels": []}, "levels", "at least 1"),
        ({"levels": ["thaw.json", "Thaw.json"]}, "levels[1]", "is level 1 already"),
        ({"levels": ["thow.json"]}, "levels[0]", "did you mean `thaw.json`?"),
        ({"levels": ["../thaw.json"]}, "levels[0]", "`..`"),
        ({"levels": [f"{n}.json" for n in range(201)]}, "levels", "limit of 200"),
        ({"cover": "Snow.PNG"}, "cover", "it is spelt `snow.png`"),
        ({"cover": "C:\\snow.png"}, "cover", "absolute"),
        ({"cover": "crunch.wav"}, "cover", "cannot be used"),
        ({"music": "/tmp/a.ogg"}, "music", "absolute"),
        ({"music": "frogga"}, "music", "did you mean `frogger`?"),
        ({"sounds": {"hop": "snow.png"}}, "sounds.hop", "cannot be used"),
        ({"sprites": {"a": {"images": ["snow.png"], "fit": "til"}}}, "sprites.a.fit", "`tile`"),
        ({"sprites": {"a": {"images": ["..\\a.png"]}}}, "sprites.a.images[0]", "`..`"),
        ({"prefabs": {"plough": {"extends": "truk"}}}, "prefabs.plough.extends", "`truck`"),
        ({"prefabs": {"plough": {"image": "../a.png"}}}, "prefabs.plough.image.file", "`..`"),
    ],
)
def test_one_mistake_in_pack_json_gets_one_error_at_its_place(tmp_path, changes, field, words):
    (problem,) = problems(write_folder(tmp_path, winter(**changes)))
    assert (Path(problem.file).name, problem.field) == ("pack.json", field)
    assert words in problem.message
    assert problem.line > 1


NEEDS_LINKS = pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")


@pytest.mark.parametrize(
    "keys",
    [
        {"prefabs": {"car": {"image": "../outside.png"}}},
        {"sprites": {"car": {"images": ["../outside.png"]}}},
        {"music": "../outside.wav"},
        pytest.param({"sounds": {"hop": "link.wav"}}, marks=NEEDS_LINKS),
        pytest.param({"prefabs": {"car": {"image": "up/outside.png"}}}, marks=NEEDS_LINKS),
    ],
)
def test_a_level_in_a_pack_reads_nothing_outside_it(tmp_path, keys):
    write_folder(tmp_path, {"outside.png": picture(), "outside.wav": sound()})
    folder = write_folder(tmp_path / "winter", winter() | {"thaw.json": level("Thaw", **keys)})
    if os.name != "nt":
        (folder / "link.wav").symlink_to(tmp_path / "outside.wav")
        (folder / "up").symlink_to(tmp_path)
    with pytest.raises(LevelError, match=r"stay inside the pack|it is a link"):
        load_level(folder / "thaw.json")


def test_the_example_in_the_docs_is_a_sound_pack(tmp_path):
    text = re.search(r"```js\n(.*?)```", (DOCS / "packs.md").read_text("utf-8"), re.DOTALL)[1]
    pack = load_pack(write_folder(tmp_path, {"pack.json": text.encode()}))
    assert (pack.name, pack.warnings) == ("Winter", ())


def test_check_warns_of_what_a_designer_would_not_notice(tmp_path):
    files = winter(sounds={"hopp": "crunch.wav"}) | {"spare.json": level("Spare")}
    write_folder(tmp_path, files | {"ploughs.json": level("Twin", {"type": "grass"})})
    cue, twin, spare = map(str, check_pack(GAMES, tmp_path).warnings)
    assert "did you mean `hop`?" in cue
    assert "plays the same as `thaw.json`" in twin
    assert "spare.json:1:1: warning: it is not in the `levels`" in spare


@pytest.mark.parametrize("name", bundled_packs())
def test_a_bundled_pack_passes_the_checks_that_any_pack_must(name):
    checked = check_pack(GAMES, bundled_packs()[name])
    assert (checked.warnings, checked.left_out) == ([], [])
    ids = [each.id for each in checked.levels]
    assert ids == [each for each in bundled_levels() if each in ids] == list(load_pack(name).levels)
