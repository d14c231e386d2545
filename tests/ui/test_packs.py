"""A pack in the window."""

import pytest
from PIL import Image

from game import load_level, sounds
from game.games import GAMES, load_pack, read_replay
from game.levels.catalog import installed_packs
from game.packs.installing import install, remove
from game.replay.file import write_replay
from game.replay.replay import verify
from game.replay.timeline import record
from tests.support import packs
from tests.support.packs import level, picture, write_folder, write_zip


def winter(**changes):
    """With a sprite that no skin has."""
    sprites = {
        "grass": {"images": ["snow.png"], "fit": "tile"},
        "gritter": {"images": ["art/plough.png"]},
    }
    prefabs = {"plough": {"extends": "truck", "sprite": "gritter"}}
    return packs.winter(**{"sprites": sprites, "prefabs": prefabs} | changes)


@pytest.fixture
def folder(tmp_path):
    return write_folder(tmp_path / "winter", winter())


def drawn(stage, sprite):
    """The file that the sprite is drawn from."""
    folder, spec = stage.art.skin.sprites[sprite]
    return folder / spec.images[0]


def test_a_packs_level_has_its_look_and_sound_and_no_verdict(hands, folder):
    hands.go.play(load_level(folder / "ploughs.json"))
    hands.press("ENTER")
    stage = hands.screen.attempt.stage
    assert drawn(stage, "gritter") == folder / "art/plough.png"
    assert not [key for key in stage.art.skin.sprites if key.startswith("seam.grass.")]
    assert stage.art.clip("frog") is hands.shell.art.clip("frog")
    assert hands.screen.tune == folder / "winter.wav"
    assert hands.screen.sounds == {"hop": folder / "crunch.wav"}
    assert not hands.screen._file.shows_verdict


@pytest.mark.parametrize("skin", ["classic", "contrast"])
def test_a_plain_skin_draws_what_the_packs_sprites_stand_for(hands, folder, skin):
    sprites = {"slush": {"images": ["snow.png"], "fit": "tile"}}
    slushy = level("Slush", {"type": "road", "ground": "slush"}, sprites=sprites)
    hands.shell.change(skin=skin)
    hands.go.play(load_level(write_folder(folder, {"slush.json": slushy}) / "slush.json"))
    own, shown = hands.shell.art.skin.sprites, hands.screen.attempt.stage.art.skin.sprites
    assert [shown[each] for each in ("gritter", "slush", "grass")] == [
        own[each] for each in ("truck", "road", "grass")
    ]


def test_saving_pack_json_or_a_picture_shows_at_once(hands, folder):
    hands.go.play(load_level(folder / "ploughs.json"))
    assert hands.screen.attempt.stage.art.clip("gritter").width == 57
    write_folder(folder, {"art/plough.png": picture("red", (240, 84))})
    hands.wait(20)
    assert hands.screen.attempt.stage.art.clip("gritter").width == 60
    write_folder(folder, {"pack.json": winter(autor="x")["pack.json"]})
    hands.wait(20)
    assert hands.says("pack.json has 1 error")
    write_folder(folder, {"pack.json": winter(music="crunch.wav")["pack.json"]})
    hands.wait(20)
    assert hands.screen.level.media.music == folder / "crunch.wav"
    assert not hands.says("error")


def test_a_replay_verifies_without_its_pack_and_has_its_art_with_it(hands, tmp_path):
    files = winter() | {
        "ploughs.json": level(
            "P",
            {"type": "road", "spawn": "plough"},
            {"type": "road"},
            prefabs={"car": {"image": "snow.png"}},
        )
    }
    pack = install(GAMES, write_zip(tmp_path / "a.tricade", files)).pack
    file = tmp_path / "a.replay"
    write_replay(record(load_level(pack.folder / "ploughs.json"), 1, bytes(90)), file)
    faster = winter(prefabs={"plough": {"extends": "car", "sprite": "gritter"}})["pack.json"]
    install(GAMES, write_zip(tmp_path / "b.tricade", files | {"pack.json": faster}))

    hands.go.watch(replay := read_replay(file))
    assert verify(replay).differs_at is None
    assert drawn(hands.screen._playback.stage, "gritter") == pack.folder / "art/plough.png"
    assert replay.level.image_files == {pack.folder / "snow.png"}

    remove(pack.folder)
    hands.go.watch(replay := read_replay(file))
    assert verify(replay).differs_at is None
    stage = hands.screen._playback.stage
    assert drawn(stage, "gritter") == drawn(stage, "truck")
    assert replay.level.files == set()


def drop(hands, *files):
    hands.window.on_file_drop(1, 1, list(map(str, files)))
    hands.wait()


def test_a_pack_is_made_from_dropped_files_exported_and_installed(hands, folder, tmp_path):
    hands.go.title()
    hands.go.new_pack()
    hands.fill("name", "Snow")
    hands.click("frogger")
    drop(hands, *(folder / each for each in ("snow.png", "art/plough.png", "crunch.wav")))
    answers = {"A ground, redrawn": "grass", "A new thing": "truck", "A sound effect": "hop"}
    for purpose, option in answers.items():
        hands.click(purpose)
        hands.click(("option", option))
        hands.wait()
    hands.fill("ending", "Thaw.")
    hands.click("New level")
    hands.press("ENTER", "ESCAPE")
    hands.click(("↑", "level-2.json"))
    hands.click("Export")
    hands.fill("text", str(tmp_path / "snow"))
    hands.wait_until(lambda: "Exported" in hands.title)
    hands.press("ENTER")

    drop(hands, tmp_path / "snow.tricade")
    hands.wait_until(lambda: "Installing" not in hands.title)
    spec = load_pack(*installed_packs()).spec
    assert (spec.levels, spec.ending) == (["level-2.json", "01-first.json"], "Thaw.")
    assert (list(spec.sprites), list(spec.sounds)) == (["grass", "plough_2"], ["hop"])


def test_a_dropped_pack_that_is_refused_says_why(hands, tmp_path):
    hands.go.title()
    drop(hands, write_zip(tmp_path / "a.tricade", winter() | {"../evil.txt": b""}))
    hands.wait_until(lambda: "Nothing was installed" in hands.title)
    assert hands.says("../evil.txt")
    assert installed_packs() == []


@pytest.mark.parametrize(
    "changes",
    [{"levels": 3}, {"sprites": [1]}, {"cover": "gone.png"}, {"levels": ["gone.json", 4]}],
)
def test_the_pack_editor_opens_a_broken_pack(hands, folder, changes):
    hands.go.edit_pack(write_folder(folder, winter(**changes)))
    hands.wait(3)
    hands.fill("author", "Me")
    assert '"Me"' in (folder / "pack.json").read_text()


def test_the_level_editor_takes_a_tune_and_tells_of_a_broken_pack(hands, folder):
    hands.go.edit_file(folder / "thaw.json")
    drop(hands, folder / "crunch.wav")
    assert hands.screen.bench.level.media.music == folder / "crunch.wav"
    hands.wait(30)
    write_folder(folder, {"pack.json": winter(name="")["pack.json"]})
    hands.wait(30)
    assert hands.says("pack.json, line 3")


def test_a_packs_picture_is_redrawn_by_its_name_or_on_its_row(hands, folder, tmp_path):
    def colour():
        (file,) = load_pack(folder).spec.sprites["grass"].images
        with Image.open(folder / file) as picture:
            return picture.convert("RGB").getpixel((2, 2))

    for name, paint in (("Grass.png", "red"), ("other.png", "blue")):
        Image.new("RGB", (9, 9), paint).save(tmp_path / name)
    hands.go.edit_pack(folder)
    drop(hands, tmp_path / "Grass.png")
    hands.click("grass, redrawn")
    assert colour() == (255, 0, 0)
    hands.window.on_file_drop(*hands.spot(("sprites", "grass")), [str(tmp_path / "other.png")])
    assert colour() == (0, 0, 255)


def test_the_first_ground_on_offer_is_grass(hands, folder):
    hands.go.edit_pack(folder)
    drop(hands, folder / "snow.png")
    hands.click("A ground, redrawn")
    assert hands.screen.gui.focus == ("option", "grass")


def test_a_shared_prefab_is_changed_from_a_level(hands, folder):
    name = next(iter(load_pack(folder).prefabs))
    hands.go.edit_file(folder / "thaw.json")
    for button in ("+ Prefab", ("option", name), "Change it"):
        hands.click(button)
    hands.screen.bench.set(("prefabs", name, "collider", "height"), 0.5)
    hands.click("Give to pack")
    assert load_pack(folder).prefabs[name]["collider"]["height"] == 0.5


@pytest.mark.parametrize(
    ("game", "first"), [("frogger", "hop"), ("shooter", "fire"), ("race", "jump")]
)
def test_a_games_own_sounds_are_offered_first(hands, folder, game, first):
    assert hands.shell.view_of(game).cues.keys() <= sounds.effects().keys()
    hands.go.title()
    hands.go.new_pack()
    hands.click(game)
    drop(hands, folder / "crunch.wav")
    hands.click("A sound effect")
    assert hands.screen.gui.focus == ("option", first)


@pytest.mark.parametrize("size", [(90, 300), (900, 100)])
def test_a_cover_of_another_shape_is_cropped_to_fill_its_card(hands, tmp_path, size):
    from game.ui.screens.packs.covers import Cover

    files = winter(cover="cover.png") | {"cover.png": picture("red", size)}
    pack, canvas = load_pack(write_folder(tmp_path / "winter", files)), hands.shell.canvas
    canvas.begin(160, 90)
    Cover(pack).draw(hands.shell, canvas.area)
    assert canvas.photograph(None).getcolors() == [(160 * 90, (255, 0, 0))]
