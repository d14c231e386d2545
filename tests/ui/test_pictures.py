"""Users' pictures, as they are drawn."""

import json
import math
import shutil
from pathlib import Path

import pytest
from PIL import Image

from game import load_level
from game.files import FileError
from tests.support import packs

SAMPLES = Path(__file__).parents[1] / "samples" / "pictures"


@pytest.fixture
def skin(window, tricade_home):
    """Reads a skin whose car is this picture."""
    from game.ui.drawing.skin_files import read_skin

    def read(picture):
        folder = tricade_home / "skins" / "mine"
        folder.mkdir(parents=True)
        shutil.copy(picture, folder)
        sprites = {"car": {"images": [picture.name]}}
        (folder / "skin.json").write_text(json.dumps({"format": 1, "sprites": sprites}))
        return read_skin("mine")

    return read


def test_a_grounds_picture_tiles_its_lane(start):
    hands = start()
    hands.go.play(load_level(SAMPLES / "ground-image.json"))
    hands.words()
    screen = hands.shell.canvas.photograph((0, 0, 0, 255))
    with Image.open(SAMPLES / "snow.png") as tile:
        snow = bytes(tile.getpixel((0, 0))[:3])
    cell = screen.width / 13
    for x in (0.5 * cell, 1.5 * cell, 12.5 * cell):
        column = [bytes(screen.getpixel((int(x), y))) for y in range(screen.height)]
        assert 1.8 * cell < column.count(snow) <= math.ceil(2 * cell)


@pytest.mark.parametrize(("sprite", "lane"), [("tar", {"ground": "tar"}), ("road", {})])
def test_a_lane_is_tiled_though_its_sprite_does_not_ask_for_it(start, tmp_path, sprite, lane):
    hands = start()

    def shown(**fit):
        sprites = {sprite: {"images": ["tar.png"], **fit}}
        level = packs.level("Tar", {"type": "road", **lane}, sprites=sprites)
        packs.write_folder(tmp_path, {"tar.json": level, "tar.png": packs.picture("magenta")})
        hands.go.play(load_level(tmp_path / "tar.json"))
        hands.words()
        screen = hands.shell.canvas.photograph((0, 0, 0, 255)).convert("RGB")
        return [y for y in range(screen.height) if screen.getpixel((40, y)) == (255, 0, 255)]

    assert shown() == shown(fit="tile") != []


@pytest.mark.parametrize("name", ["car.jpg", "car.webp"])
def test_a_skin_takes_jpeg_and_webp(skin, tmp_path, name):
    from game.ui.drawing.textures import Art

    Image.new("RGB", (160, 80), "red").save(tmp_path / name)
    clip = Art(skin(tmp_path / name), pytest.fail).clip("car")
    assert (clip.width, clip.height) == (40, 20)


def test_a_skin_with_a_picture_past_the_limit_is_refused(skin):
    with pytest.raises(FileError, match="limit of 500 million pixels"):
        skin(SAMPLES / "max.gif")


def test_an_animation_that_was_shrunk_to_save_memory_keeps_its_size(skin, tmp_path, monkeypatch):
    from game.ui.drawing.textures import Art

    monkeypatch.setattr("game.pictures.loading._KEPT_PIXELS", 6400)
    first, second = (Image.new("RGB", (160, 80), colour) for colour in ("red", "blue"))
    first.save(tmp_path / "car.gif", save_all=True, append_images=[second])
    clip = Art(skin(tmp_path / "car.gif"), pytest.fail).clip("car")
    assert (clip.width, clip.height, clip.texture(0, 4).size) == (40, 20, (80, 40))
