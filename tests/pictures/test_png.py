import pytest
from PIL import Image

from game.pictures import load


@pytest.mark.parametrize(
    ("mode", "colour", "options", "expected"),
    [
        ("1", 1, {}, (255, 255, 255, 255)),
        ("L", 90, {}, (90, 90, 90, 255)),
        ("LA", (90, 40), {}, (90, 90, 90, 40)),
        ("I;16", 90 * 257, {}, (90, 90, 90, 255)),
        ("I;16", 90 * 257, {"transparency": 90 * 257}, (90, 90, 90, 0)),
        ("P", (1, 2, 3), {"transparency": b"\x80"}, (1, 2, 3, 128)),
        ("RGB", (1, 2, 3), {"transparency": (1, 2, 3)}, (1, 2, 3, 0)),
        ("RGBA", (1, 2, 3, 4), {}, (1, 2, 3, 4)),
    ],
)
def test_every_mode_becomes_rgba(saved, mode, colour, options, expected):
    animation = load(saved(Image.new(mode, (2, 2), colour), **options))
    assert [frame.getpixel((1, 1)) for frame in animation.frames] == [expected]
    assert animation.delays == (100,)


def test_an_animated_png_plays_without_its_stand_in_picture(saved, letters):
    frames = [Image.new("RGBA", (1, 1), colour) for colour in ("white", "red", "blue")]
    animation = load(saved(*frames, default_image=True, duration=[40, 5]))
    assert letters(animation) == [["r"], ["b"]]
    assert animation.delays == (40, 100)


def test_a_half_transparent_frame_over_an_opaque_one_is_opaque(saved):
    frames = [Image.new("RGBA", (1, 1), each) for each in ((0, 0, 255, 255), (255, 0, 0, 128))]
    over, replacing = (load(saved(*frames, blend=each)).frames[1] for each in (1, 0))
    assert over.getpixel((0, 0)) == (128, 0, 127, 255)
    assert replacing.getpixel((0, 0)) == (255, 0, 0, 128)


@pytest.mark.parametrize(("disposal", "last"), [(0, "gb"), (1, " b"), (2, "rb")])
def test_a_frame_is_disposed_of_as_it_says(saved, letters, disposal, last):
    frames = [Image.new("RGBA", (2, 1)) for _ in range(3)]
    for frame, x, colour in zip(frames, (0, 0, 1), ("red", "lime", "blue"), strict=True):
        frame.paste(colour, (x, 0, x + 1, 1))
    path = saved(*frames, blend=1, disposal=[0, disposal, 0])
    assert letters(load(path)) == [["r "], ["g "], [last]]
