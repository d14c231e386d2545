"""A figure fills its box, however the picture lays it out."""

from pathlib import Path

import pytest
from PIL import Image

from game.pictures import load

SAMPLES = Path(__file__).parents[1] / "samples" / "pictures"


def as_horse(path, **options):
    return load(path, (120, 90), **{"crop": True, "cut_out": True} | options)


def blocks(size, *areas):
    picture = Image.new("RGBA", size)
    for area in areas:
        picture.paste("red", area)
    return picture


def test_a_figure_that_crosses_the_picture_is_followed():
    frames = as_horse(SAMPLES / "travelling.gif").frames
    assert len(frames) == 12
    for left, top, right, bottom in (frame.getbbox() for frame in frames):
        assert right - left > 110
        assert bottom - top > 75


def test_it_is_not_shown_coming_in_or_gone(saved):
    spans = [(0, 4), (10, 30), (40, 60), (80, 100), (97, 100)]
    frames = [blocks((100, 30), (left, 5, right, 20)) for left, right in spans]
    animation = as_horse(saved(*frames, blocks((100, 30)), duration=[20, 30, 40, 50, 60, 70]))
    assert animation.delays == (30, 40, 50)
    assert animation.frames == (Image.new("RGBA", (120, 90), "red"),) * 3


def test_a_travelling_figure_keeps_its_bounce(saved):
    low, high = blocks((100, 30), (10, 9, 30, 21)), blocks((100, 30), (60, 6, 80, 18))
    boxes = [frame.getbbox() for frame in as_horse(saved(low, high)).frames]
    assert boxes == [(0, 18, 120, 90), (0, 0, 120, 72)]


def test_a_figure_that_grows_on_the_spot_is_not_followed(saved):
    small, large = blocks((60, 60), (10, 10, 14, 14)), blocks((60, 60), (10, 10, 50, 40))
    assert as_horse(saved(small, large)).frames[0].getbbox() == (0, 0, 12, 12)


def test_a_strip_gives_its_frames():
    animation = as_horse(SAMPLES / "strip.png")
    assert animation.delays == (100,) * 8
    assert all(frame.getbbox()[2] - frame.getbbox()[0] > 110 for frame in animation.frames)
    assert animation.frames[0] != animation.frames[1]


def test_a_strip_on_a_plain_background_does_too(saved):
    paper = Image.new("RGBA", (768, 64), "white")
    with Image.open(SAMPLES / "strip.png") as strip:
        paper.alpha_composite(strip)
    assert len(as_horse(saved(paper.convert("RGB"), name="strip.jpg")).frames) == 8


def test_a_row_of_figures_stays_whole_in_a_long_box_or_uncropped():
    assert len(load(SAMPLES / "strip.png", (600, 90), crop=True).frames) == 1
    assert len(as_horse(SAMPLES / "strip.png", crop=False).frames) == 1


@pytest.mark.parametrize("areas", [[(0, 5, 240, 25)], [(2, 2, 38, 28), (50, 20, 70, 28)]])
def test_a_long_picture_of_one_thing_is_no_strip(saved, areas):
    assert len(as_horse(saved(blocks((240, 30), *areas))).frames) == 1


def test_a_large_animation_is_kept_within_64_mb(gif):
    animation = load(gif((2000, 1000), *[(["r"], {})] * 10))
    width, height = animation.frames[0].size
    assert 60 < width * height * 4 * len(animation.frames) / 2**20 <= 64
    assert width / animation.scale == pytest.approx(2000)
