import random
import signal
import struct
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from game import limits
from game.files import FileError
from game.pictures import inspect, load
from game.pictures.decoding import open_picture

SAMPLES = Path(__file__).parents[1] / "samples" / "pictures"


def refusal(path):
    with pytest.raises(FileError) as inspected:
        inspect(path)
    with pytest.raises(FileError) as loaded:
        load(path)
    assert str(inspected.value) == str(loaded.value)
    assert inspected.value.path == path
    return inspected.value.reason


def noise(side, seed=0):
    return Image.frombytes("L", (side, side), random.Random(seed).randbytes(side * side))


def test_a_missing_file_is_named(tmp_path):
    assert refusal(tmp_path / "gone.gif") == "there is no such file"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "damaged"),
        (b"RIFF\n\0\0\0WEBPVP8 ", "damaged"),
        (b"\0\0\0\x18ftypmp42", "video"),
        (b"\n<!DOCTYPE html><svg>", "HTML"),
        (b"<?xml?>\n<svg>", "SVG"),
        (b"Comet", "not a PNG, GIF, JPEG or WebP"),
        (b"GIF89a\1\0\1\0\0\0\0;", "damaged"),
    ],
)
def test_a_file_that_is_no_picture_is_called_what_it_is(tmp_path, content, cause):
    (tmp_path / "horse.gif").write_bytes(content)
    assert cause in refusal(tmp_path / "horse.gif")


@pytest.mark.parametrize("name", ["horse.gif", "horse.png", "horse.webp"])
def test_a_download_that_stopped_in_the_last_frame_is_refused(saved, name):
    path = saved(noise(32, 1), noise(32, 2), name=name)
    path.write_bytes(path.read_bytes()[:-200])
    assert "cut short" in refusal(path)


@pytest.mark.parametrize("name", ["horse.gif", "horse.png"])
def test_the_limit_on_a_side_is_exact(saved, name):
    assert load(saved(Image.new("L", (4096, 1)), name=name)).frames[0].size == (4096, 1)
    assert "limit of 4,096 pixels" in refusal(saved(Image.new("L", (1, 4097)), name=name))


def test_a_vast_png_is_refused_from_its_header(tmp_path):
    path = tmp_path / "vast.png"
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + struct.pack(">I4s2I", 13, b"IHDR", 90_000, 90_000))
    assert "90,000 × 90,000" in refusal(path)


def test_the_limit_on_frames_is_exact(gif):
    assert len(load(gif((1, 1), *[(["r"], {})] * 1000)).frames) == 1000
    assert "limit of 1,000 frames" in refusal(gif((1, 1), *[(["r"], {})] * 1001))


def test_a_file_may_weigh_as_much_as_the_limit_and_no_more(gif, letters):
    path = gif((1, 1), (["r"], {}), (["g"], {}))
    with path.open("ab", buffering=0) as file:
        file.truncate(limits.IMAGE_BYTES)
        assert letters(load(path)) == [["r"], ["g"]]
        file.write(b"\0")
    assert "limit of 50 MB" in refusal(path)


@pytest.mark.parametrize("name", ["horse.gif", "horse.png", "horse.webp", "horse.jpg"])
@settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(damage=st.dictionaries(st.integers(0, 999), st.integers(0, 255), min_size=1, max_size=3))
def test_whatever_passes_inspection_loads(saved, name, damage):
    path = saved(noise(4, 1), *[noise(4, 2)] * (name != "horse.jpg"), name=name)
    data = bytearray(path.read_bytes())
    for at, byte in damage.items():
        data[at % len(data)] = byte
    path.write_bytes(data)
    try:
        inspect(path)
    except FileError:
        return
    assert max(load(path, (20, 20), crop=True, cut_out=True).frames[0].size) == 20


def test_a_small_file_of_vast_frames_is_refused_from_its_headers():
    assert "1,000 frames of 4,096 × 4,096, over the limit of 500 million pixels" in refusal(
        SAMPLES / "max.gif"
    )


def test_the_limit_on_pixels_is_exact(gif):
    inspect(gif((1000, 1000), *[(["r"], {})] * 500))
    assert "500 million pixels" in refusal(gif((1000, 1000), *[(["r"], {})] * 501))


@pytest.mark.parametrize("name", ["horse.png", "horse.webp"])
def test_every_kind_of_animation_has_the_limit_on_pixels(saved, monkeypatch, name):
    monkeypatch.setattr(limits, "IMAGE_PIXELS", 2 * 32 * 32 - 1)
    assert "2 frames of 32 × 32" in refusal(saved(noise(32, 1), noise(32, 2), name=name))


@pytest.mark.parametrize("options", [{}, {"lossless": True}, {"exif": b"Exif\0\0II*\0"}])
def test_each_kind_of_webp_has_the_limit_on_a_side(saved, options):
    inspect(saved(Image.new("L", (4096, 3)), name="a.webp", **options))
    assert "3 × 4,097" in refusal(saved(Image.new("L", (3, 4097)), name="a.webp", **options))


def test_ctrl_c_stops_a_load_though_the_window_would_put_it_off(gif):
    heard = []

    def put_off(*_):
        heard.append(True)

    before = signal.signal(signal.SIGINT, put_off)
    try:
        with pytest.raises(KeyboardInterrupt), open_picture(gif((1, 1), (["r"], {}))):
            signal.raise_signal(signal.SIGINT)
        assert heard == [True]
        assert signal.getsignal(signal.SIGINT) is put_off
    finally:
        signal.signal(signal.SIGINT, before)
