import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.pictures import load

PEAK_GROWTH = """
import re, sys
from pathlib import Path
from game.pictures import load

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]) // 1024

before = peak()
print(len(load(Path(sys.argv[1]), (240, 160)).frames), peak() - before)
"""


def test_cropping_keeps_what_any_frame_shows(gif, letters):
    path = gif((9, 9), (["r "], {"offset": (2, 3), "disposal": 2}), ([" g"], {"offset": (3, 4)}))
    assert letters(load(path, crop=True)) == [["r  ", "   "], ["   ", "  g"]]


def test_an_empty_picture_is_left_whole(gif, letters):
    assert letters(load(gif((2, 1), (["  "], {})), crop=True, cut_out=True)) == [["  "]]


def test_flipping_mirrors_left_and_right(gif, letters):
    assert letters(load(gif((2, 2), (["rg", "b "], {})), flip=True)) == [["gr", " b"]]


@pytest.mark.parametrize(
    ("size", "fitted"),
    [((900, 300), (60, 20)), ((300, 900), (13, 40)), ((6, 6), (40, 40)), ((4000, 1), (60, 1))],
)
def test_a_picture_fits_the_box_without_distortion(saved, size, fitted):
    assert load(saved(Image.new("RGB", size)), (60, 40)).frames[0].size == fitted


def test_enlarged_pixel_art_stays_crisp(gif, letters):
    assert letters(load(gif((2, 1), (["rb"], {})), (6, 6))) == [["rrrbbb"] * 3]


def test_a_small_figure_on_a_large_canvas_loses_no_detail(gif, letters):
    figure = ["rbrb", "brbr"]
    path = gif((1920, 1080), (figure, {"offset": (901, 503)}))
    assert letters(load(path, (4, 4), crop=True)) == [figure]


def test_a_hidden_colour_does_not_bleed_into_a_shrunken_edge(saved):
    picture = Image.new("RGBA", (100, 100), (0, 255, 0, 0))
    picture.paste("red", (33, 33, 66, 66))
    frame = load(saved(picture), (10, 10)).frames[0]
    assert {pixel[1] for _, pixel in frame.getcolors() if pixel[3]} == {0}


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_two_hundred_full_hd_frames_add_under_100_mb(gif):
    path = gif((1920, 1080), *[(["rg"], {"offset": (9 * step, step)}) for step in range(200)])
    command = [sys.executable, "-c", PEAK_GROWTH, str(path)]
    frames, megabytes = subprocess.check_output(command, cwd=Path(__file__).parents[2]).split()
    assert int(frames) == 200
    assert int(megabytes) < 100
