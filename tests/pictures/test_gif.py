import pytest
from PIL import Image

from game.pictures import load


def test_missing_zero_and_tiny_delays_play_as_a_tenth_of_a_second(gif):
    options = [{"duration": 250}, {}, {"disposal": 1}, {"duration": 10}, {"duration": 20}]
    path = gif((1, 1), *[(["r"], option) for option in options])
    assert load(path).delays == (250, 100, 100, 100, 20)


def test_canvas_that_no_frame_covers_is_transparent(gif, letters):
    assert letters(load(gif((3, 1), (["r"], {"offset": (1, 0)})))) == [[" r "]]


@pytest.mark.parametrize(("disposal", "last"), [(0, "bgr"), (1, "bgr"), (2, "b r"), (3, "brr")])
def test_a_frame_is_kept_cleared_or_undone_as_it_asks(gif, letters, disposal, last):
    middle = (["g"], {"offset": (1, 0), "disposal": disposal})
    path = gif((3, 1), (["rrr"], {}), middle, (["b"], {}))
    assert letters(load(path)) == [["rrr"], ["rgr"], [last]]


def test_a_disposal_does_not_carry_over_to_the_next_frame(gif, letters):
    path = gif((2, 1), (["r"], {"disposal": 2}), (["g"], {"duration": 50}), ([" b"], {}))
    assert letters(load(path)) == [["r "], ["g "], ["gb"]]


def test_the_canvas_grows_for_the_first_frame_and_clips_the_others(gif, letters):
    path = gif((0, 0), (["rr"], {}), (["gg"], {"offset": (1, 0)}), (["b"], {"offset": (9, 9)}))
    assert letters(load(path)) == [["rr"], ["rg"], ["rg"]]


@pytest.mark.parametrize("ending", [b"", b"\0;", b";trailing text"])
def test_an_untidy_ending_is_accepted(gif, letters, ending):
    path = gif((1, 1), (["r"], {}), (["g"], {}))
    path.write_bytes(path.read_bytes()[:-1] + ending)
    assert letters(load(path)) == [["r"], ["g"]]


def test_an_interlaced_still_with_a_comment_and_a_shared_palette_is_read(saved):
    greys = Image.linear_gradient("L")
    path = saved(greys, name="still.gif", interlace=True, comment="x" * 600)
    assert load(path).frames == (greys.convert("RGBA"),)
