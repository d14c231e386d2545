"""A pack's sprites are limited in the memory that they take together."""

import io

import pytest
from PIL import Image

from game import LevelError, limits, pictures
from game.games import GAMES, load_pack
from game.levels.catalog import bundled_packs, installed_packs
from game.packs.checking import check_pack
from game.packs.contents import folder_contents
from game.packs.installing import install
from game.packs.sprite_memory import sprite_memory
from tests.support.packs import level, picture, write_folder, write_zip


def sprites(*files):
    return {f"sprite{n}": {"images": [file]} for n, file in enumerate(files)}


def pack_of(shared, own, **files):
    manifest = {"format": 1, "name": "Heavy", "levels": ["in/a.json"], "sprites": sprites(*shared)}
    return {"pack.json": manifest, "in/a.json": level("A", sprites=sprites(*own)), **files}


def memory_of(folder):
    return sprite_memory(GAMES, load_pack(folder), [each.path for each in folder_contents(folder)])


def saved(first, kind, *rest):
    file = io.BytesIO()
    first.save(file, kind, save_all=bool(rest), append_images=rest)
    return file.getvalue()


def test_a_still_counts_for_each_sprite_and_an_animation_once(tmp_path):
    red, blue = (Image.new("RGB", (10, 20), colour) for colour in ("red", "blue"))
    art = {"a.png": picture(size=(30, 10)), "b.gif": saved(red, "GIF", blue), "in/a.png": picture()}
    art |= {"unused.png": picture(), "broken.png": b"no picture"}
    shared = ["a.png", "./a.png", "b.gif", "b.gif", "broken.png", "missing.png"]
    folder = write_folder(tmp_path, pack_of(shared, ["a.png"], **art))
    assert memory_of(folder) == {"a.png": 2 * 1_200, "b.gif": 1_600, "in/a.png": 57_600}
    assert sum(len(each.tobytes()) for each in pictures.load(folder / "b.gif").frames) == 1_600


def test_a_file_outside_the_pack_is_not_opened(tmp_path):
    (tmp_path / "outside.png").write_bytes(picture())
    assert not memory_of(write_folder(tmp_path / "pack", pack_of([], ["../../outside.png"])))


def test_a_pack_over_the_limit_is_refused_with_nothing_decoded(tmp_path, monkeypatch):
    decoded = []
    monkeypatch.setattr(pictures, "inspect", decoded.append)
    art = {"big.png": saved(Image.new("1", (4_096, 4_096)), "PNG"), "in/dot.png": picture()}
    files = pack_of(16 * ["big.png"], ["dot.png"], **art)
    message = "take 1025 MB, over the limit of 1024 MB; `big.png` takes the most, 1024 MB"
    with pytest.raises(LevelError, match=message):
        check_pack(GAMES, write_folder(tmp_path / "over", files))
    with pytest.raises(LevelError, match=rf"heavy\.tricade.*{message}"):
        install(GAMES, write_zip(tmp_path / "heavy.tricade", files))
    assert (decoded, installed_packs()) == ([], [])
    at_the_limit = write_folder(tmp_path / "at", pack_of(16 * ["big.png"], [], **art))
    assert check_pack(GAMES, at_the_limit).pack.name == "Heavy"


def test_the_bundled_packs_are_far_below_the_limit():
    largest = max(memory_of(load_pack(each).folder).total() for each in bundled_packs())
    assert 0 < largest < limits.PACK_SPRITE_BYTES / 10
