import pytest
from PIL import Image

from game.pictures import Animation


@pytest.mark.parametrize(
    ("milliseconds", "index"),
    [(0, 0), (99.9, 0), (100, 1), (119, 1), (120, 2), (170, 0), (1801, 1), (-1e-30, 2)],
)
def test_each_frame_shows_for_its_own_delay_and_then_they_loop(milliseconds, index):
    animation = Animation((Image.new("RGBA", (1, 1)),) * 3, (100, 20, 50))
    assert animation.index_at(milliseconds) == index
