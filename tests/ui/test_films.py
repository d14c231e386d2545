"""Copying opaque pictures, and trimming clear edges, must look the same as drawing them."""

import pytest
from PIL import Image, ImageChops, ImageStat

from game.ui.drawing.rect import Rect

MAGENTA = (255, 0, 255, 255)
WIDTH, HEIGHT = 400, 240


@pytest.fixture
def canvas(hands):
    from game.ui.drawing.canvas import Canvas

    return Canvas()


def to_texture(image):
    from game.ui.drawing import textures

    return textures.to_texture(image)


@pytest.fixture
def tile(hands):
    """Each corner has its own colour, so a copy that is turned over shows."""
    image = Image.new("RGBA", (2, 2))
    image.putdata([(250, 0, 0, 255), (0, 250, 0, 255), (0, 0, 250, 255), (250, 250, 0, 255)])
    return to_texture(image.resize((64, 64), Image.Resampling.BILINEAR))


def tiled(canvas, tile, is_opaque, rows=3, columns=4, way=1, clip=None, drop=0):
    canvas.begin(WIDTH, HEIGHT, 1)
    canvas.layer(clip)
    with canvas.opaque(is_opaque):
        for row in range(rows):
            for column in range(columns):
                x, y = 110 * column + 35, 80 * row + 40
                canvas.picture(tile, x, y, 110 * way, 80, tint=(255, 200, 255, 255))
    canvas.layers[-1].drop = drop
    return canvas.photograph(MAGENTA)


@pytest.mark.parametrize(
    "how",
    [
        {},
        {"way": -1},
        {"rows": 2},
        {"columns": 3},
        {"clip": Rect(30, 20, 200, 100)},
        {"clip": Rect(30, 20, 200, 100), "drop": 25},
        {"drop": 25},
    ],
)
def test_a_copy_looks_as_the_drawing_does_and_the_rest_is_cleared(canvas, tile, how):
    drawn = tiled(canvas, tile, False, **how)
    tiled(canvas, tile, False, way=-how.get("way", 1))
    copied = tiled(canvas, tile, True, **how)
    assert canvas._compositor._tiles._films
    assert max(high for _, high in ImageChops.difference(drawn, copied).getextrema()) <= 2


def test_tiles_between_pixels_leave_no_gap(canvas, tile):
    for slide in (0, 0.3, 0.5, 0.8):
        canvas.begin(WIDTH, HEIGHT, 1)
        with canvas.opaque():
            for row in range(5):
                for column in range(8):
                    canvas.picture(tile, 67.4 * column - slide, 59.3 * row - slide, 67.4, 59.3)
        canvas.layers[-1].clip = Rect(0, 0, WIDTH, HEIGHT - 1)
        picture = canvas.photograph(MAGENTA).crop((0, 0, WIDTH, HEIGHT - 1))
        assert MAGENTA[:3] not in {colour for _, colour in picture.getcolors(WIDTH * HEIGHT)}


def test_the_window_gets_the_same_picture_as_a_film(hands, canvas, tile):
    window = hands.window
    canvas.begin(*window.get_framebuffer_size(), 1)
    canvas.layer(Rect(10, 30, 300, 150))
    with canvas.opaque():
        canvas.picture(tile, 100, 80, 200, 160)
    canvas.picture(tile, 250, 150, 64, 64, 30)
    filmed = canvas.photograph(MAGENTA)
    for show in (canvas.flush, canvas.show_film):
        window.clear()
        show(MAGENTA)
        viewport = (0, 0, *filmed.size)
        shown = Image.frombytes(
            "RGBA", filmed.size, window.ctx.screen.read(viewport=viewport, components=4)
        )
        shown = shown.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        assert max(ImageStat.Stat(ImageChops.difference(filmed, shown)).sum) < 500


def test_films_of_sizes_that_have_gone_are_let_go(canvas, tile):
    for side in range(100, 200):
        canvas.begin(WIDTH, HEIGHT, 1)
        with canvas.opaque():
            canvas.picture(tile, 100, 100, side, side)
        canvas.photograph(MAGENTA)
    kept = canvas._compositor._tiles._films.values()
    assert sum(each.size[0] * each.size[1] for each in kept) <= 4 * WIDTH * HEIGHT


def test_a_sprite_with_clear_edges_keeps_its_place_and_size(canvas):
    image = Image.new("RGBA", (40, 40), (255, 255, 255, 0))
    image.paste("white", (5, 20, 15, 35))
    canvas.begin(WIDTH, HEIGHT, 1)
    canvas.picture(to_texture(image), 100, 100, 160, 160)
    lit = canvas.photograph((0, 0, 0, 255)).convert("L").point(lambda level: level > 127)
    assert lit.getbbox() == pytest.approx((40, 100, 80, 160), abs=2)
