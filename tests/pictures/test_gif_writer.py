import pytest
from PIL import Image, ImageChops, ImageStat

from game.pictures import load, write_gif


def shot(step):
    frame = Image.new("RGBA", (64, 48), "navy")
    frame.paste("gold", (step, 10, step + 8, 18))
    return frame


@pytest.fixture
def path(tmp_path):
    return tmp_path / "out.gif"


def test_a_gif_plays_back_exactly_and_loops(path):
    write_gif(path, map(shot, range(5)), 50)
    animation = load(path)
    assert animation.frames == tuple(map(shot, range(5)))
    assert animation.delays == (50,) * 5
    with Image.open(path) as image:
        assert (image.info["loop"], image.n_frames) == (0, 5)


def test_a_pause_becomes_one_long_frame(path):
    write_gif(path, map(shot, [0, 1, 1, 1, 2]), 50)
    assert load(path).delays == (50, 150, 50)


@pytest.mark.parametrize("milliseconds", [8, 17, 33])
def test_any_rate_keeps_true_time_in_a_browser(path, milliseconds):
    write_gif(path, map(shot, range(50)), milliseconds)
    assert sum(load(path).delays) == pytest.approx(50 * milliseconds, abs=10)


def test_a_pause_is_cut_to_the_longest_that_a_gif_can_state(path):
    write_gif(path, [shot(0)] * 3, 300_000)
    assert load(path).delays == (655_350,)


@pytest.mark.parametrize("count", [1, 50, 51, 130])
def test_a_gif_of_any_length_keeps_each_frame_and_its_colours(path, count):
    frames = [Image.new("RGBA", (6, 6), (n // 50 * 100, n % 2 * 255, 0)) for n in range(count)]
    write_gif(path, frames, 50)
    animation = load(path)
    assert (animation.frames, animation.delays) == (tuple(frames), (50,) * count)
    assert path.read_bytes().count(b"NETSCAPE") == 1


def test_a_colourful_background_is_stored_once_and_looks_right(path):
    grey = Image.linear_gradient("L")
    background = Image.merge("RGB", (grey, grey.rotate(90), grey))
    write_gif(path, [background], 50)
    alone = path.stat().st_size

    def frames():
        for step in range(20):
            background.paste(shot(step))
            yield background

    write_gif(path, frames(), 50)
    assert path.stat().st_size < alone + 20 * 900  # Each frame has a palette of up to 768 bytes.
    error = ImageChops.difference(load(path).frames[-1].convert("RGB"), background)
    assert max(ImageStat.Stat(error).mean) < 6


@pytest.mark.parametrize("frames", [[], [shot(0), Image.new("RGB", (1, 1))]])
def test_a_failure_leaves_the_old_file_whole(path, frames):
    path.write_bytes(b"old")
    with pytest.raises(ValueError, match="frame"):
        write_gif(path, frames, 50)
    assert path.read_bytes() == b"old"
