import random

import pytest
from PIL import Image, ImageDraw

from game.pictures import load


def scene(*shapes, background="white"):
    picture = Image.new("RGB", (96, 64), background)
    for colour, area in shapes:
        picture.paste(colour, area)
    return picture


def opacities(path, point):
    return [frame.getpixel(point)[3] for frame in load(path, cut_out=True).frames]


def test_a_plain_background_is_removed_and_cropped_only_when_asked(gif, letters):
    rows = ["......", ".rrr..", ".r.r..", ".rrrb.", "......"]
    path = gif((6, 5), (rows, {}))
    assert letters(load(path, crop=True)) == [rows]
    assert letters(load(path, crop=True, cut_out=True)) == [["rrr ", "r.r ", "rrrb"]]


def test_a_figure_that_touches_every_side_is_cut_out(saved):
    path = saved(scene(("red", (36, 0, 60, 64)), ("red", (0, 24, 96, 40))))
    assert opacities(path, (5, 5)) + opacities(path, (48, 0)) == [0, 255]


def test_a_figure_on_a_strip_of_ground_is_cut_out(saved):
    path = saved(scene(("green", (0, 58, 96, 64)), ("red", (30, 20, 60, 58))))
    assert opacities(path, (5, 5)) + opacities(path, (40, 40)) == [0, 255]


def test_a_dithered_background_with_specks_is_removed(saved):
    picture = scene(("black", (32, 16, 64, 48)), background=(130, 180, 230)).convert("P")
    picture.putpixel((8, 8), 0)
    path = saved(picture, name="dithered.gif")
    assert load(path, cut_out=True).frames[0].getbbox() == (32, 16, 64, 48)
    assert max(load(path, cut_out=True, crop=True).frames[0].size) <= 40


def test_a_pale_figure_on_a_clean_background_is_kept(saved):
    path = saved(scene(((240, 240, 240), (30, 20, 60, 40))))
    assert load(path, cut_out=True).frames[0].getbbox() == (30, 20, 60, 40)


def test_a_gap_between_legs_is_cleared_when_they_close(saved):
    body = ("black", (20, 10, 70, 50))
    apart, together = (
        scene(body, ("white", (35, 30, 55, 50))),
        scene(body, ("white", (35, 30, 55, 45))),
    )
    assert opacities(saved(apart, together), (45, 35)) == [0, 0]


def test_a_white_eye_is_kept_even_on_a_figure_that_moves(saved):
    frames = [
        scene(("black", (x, 10, x + 30, 50)), ("white", (x + 10, 20, x + 20, 30))) for x in (5, 55)
    ]
    path = saved(*frames)
    assert (opacities(path, (20, 25)), opacities(path, (70, 25))) == ([255, 0], [0, 255])


def test_a_smooth_edge_fades_out_rather_than_leaving_a_halo(saved):
    large = Image.new("RGB", (512, 512), "white")
    ImageDraw.Draw(large).ellipse((90, 90, 420, 420), "black")
    frame = load(saved(large.reduce(8)), cut_out=True).frames[0]
    pale = [opacity for _, (red, _, _, opacity) in frame.getcolors() if red > 200]
    assert 0 < max(pale) < 64


@pytest.mark.parametrize(
    "picture",
    [
        Image.linear_gradient("L"),
        Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(64 * 64 * 3)),
        scene(("green", (0, 32, 96, 64)), background="skyblue"),
        scene(),
    ],
    ids=["gradient", "noise", "landscape", "one colour"],
)
def test_a_picture_with_no_figure_on_a_plain_background_is_left_alone(saved, picture):
    assert load(saved(picture), cut_out=True, crop=True).frames == (picture.convert("RGBA"),)


def test_a_picture_that_is_cut_out_already_is_left_alone(gif, letters):
    rows = [" ....", "..r..", "....."]
    assert letters(load(gif((5, 3), (rows, {})), cut_out=True)) == [rows]


def test_a_figure_may_enter_after_the_first_frame(saved):
    path = saved(scene(), scene(("red", (30, 20, 60, 40))))
    assert opacities(path, (40, 30)) == [0, 255]
