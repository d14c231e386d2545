import json
import weakref

import pytest
from PIL import Image

from game import load_level
from game.ecs.units import PIXEL
from game.errors import UserError
from game.games import GAMES
from game.levels.prefabs import box_of
from game.levels.ruleset import bundled_library
from game.paths import RESOURCES
from game.ui.drawing.skin_checks import checked
from game.ui.drawing.skin_files import read_skin

SKINS = ["toybox", "classic", "contrast"]
HARMFUL = ("player", "hazard", "enemy", "bullet")


@pytest.fixture
def art_of(window):
    from game.ui.drawing.textures import Art

    return lambda name: Art(read_skin(name), pytest.fail)


def write_skin(home, **keys):
    folder = home / "skins" / "Mine"
    folder.mkdir(parents=True)
    Image.new("RGBA", (120, 120), "purple").save(folder / "frog.png")
    (folder / "skin.json").write_text(json.dumps({"format": 1} | keys), encoding="utf-16")


@pytest.mark.parametrize("name", SKINS)
def test_a_bundled_skin_passes_a_users_checks_and_draws_every_prefab(name):
    path = RESOURCES / "skins" / name / "skin.json"
    sprites = checked(path.read_text(encoding="utf-8"), path)["sprites"]
    assert {each["sprite"]["name"] for each in bundled_library(GAMES).values()} <= set(sprites)


@pytest.mark.parametrize("name", SKINS)
def test_no_harmful_hit_box_is_larger_than_its_picture(art_of, name):
    art, too_large = art_of(name), []
    for prefab, definition in bundled_library(GAMES).items():
        box = box_of(definition)
        if box.tag in HARMFUL and "stretchy" not in definition:
            clip = art.clip(definition["sprite"]["name"])
            image = clip.texture(0, 2).image
            left, top, right, foot = image.getchannel("A").getbbox()
            unit = PIXEL * clip.width / image.width
            if (
                box.width > (right - left) * unit + PIXEL
                or box.height > (foot - top) * unit + PIXEL
            ):
                too_large.append(prefab)
    assert too_large == []


def test_a_users_skin_redraws_some_sprites_and_inherits_the_rest(hands, tricade_home):
    write_skin(
        tricade_home, sprites={"frog": {"images": ["frog.png"]}}, colours={"panel": "#102030"}
    )
    hands.shell.change(skin="mine")
    hands.go.play(load_level("frogger/classic"))
    hands.shell.compose(640, 360)
    colours = {each for _, each in hands.shell.canvas.photograph((0, 0, 0, 255)).getcolors(10**6)}
    assert {(128, 0, 128), (16, 32, 48)} <= colours
    assert (hands.shell.art.has("car"), hands.shell.art.has("frog.hop")) == (True, False)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"sprites": {"frog": {"images": ["toad.png"]}}}, "toad.png"),
        ({"colours": {"panel": "blue"}}, r"skin.json:1:\d+: error: colours.panel"),
        ({"extends": "mine"}, "cycle"),
        ({"format": 2}, "upgrade"),
    ],
)
def test_a_fault_in_a_users_skin_is_named(tricade_home, keys, message):
    write_skin(tricade_home, **keys)
    with pytest.raises(UserError, match=message):
        read_skin("mine")


@pytest.mark.parametrize("name", ["classic", "contrast"])
def test_a_flat_skin_has_its_own_version_of_every_panel_and_icon(name):
    wanted = {key for key in read_skin("toybox").sprites if key.startswith(("ui.", "icon."))}
    assert {read_skin(name).sprites[key][0].name for key in wanted} == {name}


@pytest.mark.parametrize(("colours", "is_drawn"), [({}, True), ({"panel": "#102030"}, False)])
def test_a_skin_with_its_own_colours_and_no_panels_gets_flat_ones(tricade_home, colours, is_drawn):
    write_skin(tricade_home, colours=colours)
    sprites = read_skin("mine").sprites
    assert ("ui.button" in sprites, "icon.play" in sprites) == (is_drawn, True)


def test_a_clip_that_released_its_originals_draws_as_before(art_of):
    kept, released = art_of("toybox"), art_of("toybox")
    original = weakref.ref(released.clip("frog.hop").originals()[1])
    released.release_originals()
    assert original() is None
    before, after = kept.clip("frog.hop"), released.clip("frog.hop")
    assert (after.frames, after.frame_at(0.05)) == (before.frames, before.frame_at(0.05))
    assert after.texture(1, 2).image == before.texture(1, 2).image


def test_a_users_picture_is_kept_though_its_file_goes(art_of, tricade_home):
    write_skin(tricade_home, sprites={"frog": {"images": ["frog.png"]}})
    art = art_of("mine")
    frog = art.clip("frog")
    (tricade_home / "skins" / "Mine" / "frog.png").unlink()
    art.release_originals()
    assert frog.texture(0, 1).image.getpixel((5, 5)) == (128, 0, 128, 255)
