"""Which picture files a level may name."""

import json
import os

import pytest
from PIL import Image

from game import LevelError, load_level
from game.games.race.variations import classic_race
from tests.levels.drafts import race


@pytest.fixture
def check(tmp_path):
    """The problems of a level in `pack/`, beside which lies `private/holiday.png`."""
    for folder in ("pack/art", "private"):
        (tmp_path / folder).mkdir(parents=True)
    for file in ("pack/art/pony.png", "private/holiday.png"):
        Image.new("RGB", (4, 4)).save(tmp_path / file)

    def problems(image):
        path = tmp_path / "pack" / "level.json"
        path.write_text(json.dumps(race({"image": str(image)})))
        try:
            found = load_level(path).warnings
        except LevelError as error:
            found = error.problems
        return [f"{each.severity}: {each.message}" for each in found]

    return problems


@pytest.mark.parametrize("name", ["a.jpg", "a.JPEG", "a.webp"])
def test_jpeg_and_webp_pass_and_are_suggested(check, tmp_path, name):
    Image.new("RGB", (4, 4)).save(tmp_path / "pack" / name)
    assert check(name) == []
    assert check("a.png")[0].endswith(f"did you mean `{name}`?")


@pytest.mark.parametrize("image", ["art/pony.png", "../pack/art/pony.png"])
def test_an_image_inside_the_folder_passes(check, image):
    assert check(image) == []


def test_an_image_outside_the_folder_gets_a_warning(check, tmp_path):
    for image in ("../private/holiday.png", tmp_path / "private" / "holiday.png"):
        (problem,) = check(image)
        assert problem.startswith("warning")
        assert "outside the level's folder" in problem


def test_nothing_outside_the_folder_is_suggested(check, tmp_path):
    assert check("art/ponny.png")[0].endswith("did you mean `pony.png`?")
    for image in ("../private/holidy.png", tmp_path / "private" / "holidy.png"):
        assert check(image)[0].endswith("there is no such file")


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_link_out_of_the_folder_counts_as_outside(check, tmp_path):
    (tmp_path / "pack" / "link").symlink_to(tmp_path / "private")
    assert "outside the level's folder" in check("link/holiday.png")[0]
    assert check("link/holidy.png")[0].endswith("there is no such file")


def test_a_picture_given_by_a_flag_may_be_anywhere(tmp_path):
    Image.new("RGB", (4, 4)).save(tmp_path / "pony.png")
    assert classic_race(images=[tmp_path / "pony.png"]).warnings == ()


@pytest.mark.skipif(os.name == "nt", reason="Windows keeps no pipes in folders")
def test_a_pipe_is_not_opened(check, tmp_path):
    os.mkfifo(tmp_path / "pack" / "pipe.png")
    assert check("pipe.png")[0].endswith("this is a pipe or a device, not a picture file")
