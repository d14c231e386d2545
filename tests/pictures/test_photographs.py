"""JPEG and WebP, and the frame for a picture that cannot be cut out."""

import pytest
from PIL import ExifTags, Image

from game.files import FileError
from game.pictures import load


def scenery(size=(90, 60)):
    grey = Image.linear_gradient("L")
    return Image.merge("RGB", (grey, grey.rotate(90), grey.rotate(180))).resize(size)


@pytest.mark.parametrize("name", ["a.jpg", "a.webp"])
@pytest.mark.parametrize(
    ("orientation", "size", "corner"),
    [
        (1, (48, 32), (0, 0)),
        (2, (48, 32), (-1, 0)),
        (3, (48, 32), (-1, -1)),
        (6, (32, 48), (-1, 0)),
        (8, (32, 48), (0, -1)),
        (99, (48, 32), (0, 0)),
    ],
)
def test_a_photograph_stands_as_the_camera_was_held(saved, name, orientation, size, corner):
    stored = Image.new("L", (48, 32))
    stored.paste(255, (0, 0, 16, 16))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    (frame,) = load(saved(stored, name=name, exif=exif)).frames
    assert frame.size == size
    assert frame.getpixel(corner)[0] > 240


@pytest.mark.parametrize("name", ["a.jpg", "a.webp"])
@pytest.mark.parametrize("exif", [b"nonsense", b"II*\0\xff\xff\xff\xff", b"MM\0*\0\0\0\x08\xff"])
def test_damaged_metadata_does_no_harm(saved, name, exif):
    assert load(saved(scenery(), name=name, exif=b"Exif\0\0" + exif)).frames[0].size == (90, 60)


@pytest.mark.parametrize("mode", ["RGB", "CMYK", "L"])
@pytest.mark.parametrize("progressive", [False, True])
def test_each_kind_of_jpeg_keeps_its_colour(saved, mode, progressive):
    picture = Image.new("RGB", (8, 8), (200, 60, 20)).convert(mode)
    (frame,) = load(saved(picture, name="a.jpg", progressive=progressive)).frames
    expected = picture.convert("RGBA").getpixel((0, 0))
    assert frame.getpixel((4, 4)) == pytest.approx(expected, abs=3)


def test_a_phones_largest_photograph_is_read_at_half_size(saved):
    assert load(saved(Image.new("L", (8192, 16)), name="a.jpg")).frames[0].size == (4096, 8)
    with pytest.raises(FileError, match="limit of 8,192 pixels"):
        load(saved(Image.new("L", (8193, 16)), name="a.jpg"))


def test_a_jpeg_that_repeats_its_scans_is_refused(saved):
    path = saved(scenery(), name="a.jpg", progressive=True)
    data = path.read_bytes()[:-2]
    path.write_bytes(data + data[data.rindex(b"\xff\xda") :] * 100 + b"\xff\xd9")
    with pytest.raises(FileError, match="100 progressive scans"):
        load(path)


def test_an_animated_webp_keeps_its_timing_and_transparency(saved, letters):
    frames = [Image.new("RGBA", (2, 1)) for _ in range(2)]
    frames[0].putpixel((0, 0), (255, 0, 0, 255))
    frames[1].putpixel((1, 0), (0, 0, 255, 255))
    animation = load(saved(*frames, name="a.webp", lossless=True, duration=[40, 70]))
    assert (letters(animation), animation.delays) == ([["r "], [" b"]], (40, 70))


def test_a_jpeg_on_a_plain_background_is_cut_out(saved):
    picture = Image.new("RGB", (200, 200), "white")
    picture.paste("brown", (60, 60, 140, 100))
    picture.paste("brown", (60, 60, 80, 140))
    (frame,) = load(saved(picture, name="a.jpg"), (80, 80), crop=True, cut_out=True).frames
    assert [frame.getpixel(at)[3] for at in ((20, 20), (60, 65))] == [255, 0]


def test_a_photograph_that_cannot_be_cut_out_gets_a_frame(saved):
    path = saved(scenery())
    plain, framed = (load(path, (90, 60), cut_out=each).frames[0] for each in (False, True))
    assert plain == scenery().convert("RGBA")
    assert framed.getpixel((0, 0))[3] == 0
    assert framed.getpixel((45, 1)) == framed.getpixel((88, 30)) == (255, 255, 255, 255)
    assert framed.getpixel((45, 30)) == plain.getpixel((45, 30))


def test_a_drawing_that_fills_its_box_gets_none(gif, letters):
    rows = ["rgbr", "brgb", "gbrg"]
    assert letters(load(gif((4, 3), (rows, {})), (4, 3), cut_out=True)) == [rows]
