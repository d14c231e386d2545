import pytest
from PIL import Image, ImageDraw

from game import load_level
from game.editor.document import Document
from game.editor.opening import open_for_editing
from game.editor.pack_bench import PackBench
from game.editor.sharing import share_prefab
from game.editor.sprite_making import Template, make_sprite
from game.editor.workbench import Workbench
from game.errors import UserError
from game.games import GAMES, load_pack
from game.packs.checking import check_pack
from game.packs.installing import install
from game.sprites import SpriteSpec
from tests.support.packs import level, picture, sound, winter, write_folder

TRUCK = Template(SpriteSpec([], turn="mirror"), 60, 24)


@pytest.fixture
def bench(tmp_path):
    return PackBench(GAMES, write_folder(tmp_path / "winter", winter()))


def test_levels_are_added_ordered_and_left_out_with_no_file_lost(bench):
    assert bench.new_level("Thaw").name == "thaw-2.json"
    bench.move(2, 0)
    bench.remove(("levels", 1))
    assert load_pack(bench.folder).spec.levels == ["thaw-2.json", "ploughs.json"]
    assert bench.spare_files == ["thaw.json"]
    bench.undo()
    assert load_pack(bench.folder).spec.levels == ["thaw-2.json", "thaw.json", "ploughs.json"]


@pytest.mark.parametrize("name", ["pack", "AUX", "schema", "…", "a/../b"])
def test_any_name_gives_a_level_that_the_pack_can_hold(bench, name):
    bench.new_level(name)
    assert check_pack(GAMES, bench.folder).levels[-1].name == name


def test_a_level_from_elsewhere_brings_its_files(bench, tmp_path):
    data = level("Sleds", {"type": "road"}, prefabs={"car": {"image": "a/sled.png"}}, music="b.wav")
    write_folder(tmp_path, {"My sleds.json": data, "a/sled.png": picture(), "b.wav": sound()})
    bench.add_level(tmp_path / "My sleds.json")
    assert {"my-sleds.json", "a/sled.png", "b.wav"} < set(check_pack(GAMES, bench.folder).files)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda bench: bench.set(("name",), ""), "at least 1 character"),
        (lambda bench: bench.append("thaw.json"), "level 1 already"),
        (lambda bench: bench.add_sound(bench.folder / "snow.png", ("music",)), "snow.png"),
    ],
)
def test_a_change_that_would_break_the_pack_is_refused(bench, change, words):
    before = (bench.folder / "pack.json").read_bytes()
    with pytest.raises(UserError, match=words):
        change(bench)
    assert (bench.folder / "pack.json").read_bytes() == before == bench.document.text.encode()


def test_a_save_by_another_program_is_not_overwritten(bench):
    write_folder(bench.folder, {"pack.json": winter(ending="Theirs.")["pack.json"]})
    bench.set(("author",), "Mine")
    assert (load_pack(bench.folder).ending, load_pack(bench.folder).author) == ("Theirs.", "Mine")


def test_a_new_thing_takes_a_free_name_and_outlives_its_picture(bench):
    name = bench.free_name("Truck", [])
    bench.add_sprite(bench.folder / "snow.png", name, TRUCK, "truck")
    assert bench.pack.prefabs["truck_2"] == {"extends": "truck", "sprite": {"name": "truck_2"}}
    bench.remove(("sprites", name))
    assert bench.pack.prefabs["truck_2"] == {"extends": "truck"}
    assert check_pack(GAMES, bench.folder).left_out == ["art/truck-2.png"]


def test_a_large_animation_is_cut_out_and_made_a_strip_of_the_things_size(tmp_path):
    frames = [Image.new("RGB", (600, 400), "white") for _ in range(2)]
    for frame, colour in zip(frames, ["red", "blue"], strict=True):
        ImageDraw.Draw(frame).ellipse((50, 100, 549, 299), colour)
    frames[0].save(tmp_path / "a.gif", save_all=True, append_images=frames[1:], duration=250)
    data, spec = make_sprite(tmp_path / "a.gif", TRUCK)
    (tmp_path / "a.png").write_bytes(data)
    with Image.open(tmp_path / "a.png") as strip:
        assert (strip.size, spec.frames, spec.fps, spec.turn) == ((480, 96), 2, 4, "mirror")
        assert strip.getpixel((2, 2))[3] == 0
        assert strip.getpixel((360, 48)) == (0, 0, 255, 255)


def test_editing_an_installed_level_works_on_a_copy_of_its_pack(bench):
    installed = install(GAMES, bench.folder).pack
    first, second = (open_for_editing(GAMES, each)[0] for each in installed.levels)
    assert first.parent == second.parent != installed.folder
    assert load_level(second).pack.name == "My Winter"


def editing(bench, **prefabs):
    level = Workbench(GAMES, Document.open(bench.folder / "thaw.json"))
    level.document.set(("prefabs",), prefabs)
    level.refresh()
    return level


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("sled", {"extends": "car", "collider": 3}),
        ("car", {"collider": {"height": 0.5}}),
        ("van", {"extends": "van", "collider": {"height": 0.5}, "light": False}),
        ("van", {"extends": "van", "collider": {"width": None}}),
        ("van", {"extends": "car"}),
    ],
)
def test_a_prefab_given_to_the_pack_is_the_same_in_every_level(bench, name, written):
    bench.set(("prefabs", "van"), {"extends": "truck", "collider": 3})
    level = editing(bench, **{name: written})
    wanted = level.level.definitions[name]
    share_prefab(GAMES, level, name)
    assert level.last_good.spec.prefabs == {}
    assert level.last_good.definitions[name] == wanted
    assert load_level(bench.folder / "ploughs.json").definitions[name] == wanted


def test_a_prefab_is_not_shared_without_what_it_needs(bench):
    level = editing(bench, car={"collider": 2}, sled={"extends": "car"})
    with pytest.raises(UserError, match="needs this level's car"):
        share_prefab(GAMES, level, "sled")
    assert "sled" not in load_pack(bench.folder).prefabs
