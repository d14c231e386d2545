"""A level may reach each limit, and is refused past it with the limit named."""

import json

import pytest
from PIL import Image

from game import LevelError, limits
from tests.levels.drafts import frogger, race, scouts, shooter

SIZED = {
    "2 MB": (limits.TEXT_BYTES, lambda size: json.dumps(frogger()).ljust(size)),
    "3 to 200": (limits.COLUMNS, lambda size: frogger(columns=size)),
    "500 lanes": (limits.LANES, lambda size: frogger(*[{"type": "road"}] * (size - 2))),
    "1,000 horses": (limits.HORSES, lambda size: race(*[{}] * size)),
    "200 characters": (limits.NAME_LENGTH, lambda size: race({"name": "x" * size})),
}
CROWDED = {
    "frogger": frogger(*[{"type": "road", "pattern": "X."}] * 300, columns=200),
    "shooter": shooter(waves=[{"bonus": True, "columns": [scouts(count=10_001)] * 2}]),
    "race": race({"player": True}, *[{}] * 999, hurdles=list(range(1, 40))),
}


@pytest.mark.parametrize("named", SIZED)
def test_a_limit_is_exact_and_is_named(load, named):
    most, level_of = SIZED[named]
    assert load(level_of(most)).warnings == ()
    with pytest.raises(LevelError, match=f"over the limit.* {named}"):
        load(level_of(most + 1))


def test_deep_nesting_is_refused(load):
    with pytest.raises(LevelError, match="over the limit of 32 deep"):
        load('{"notes": ' + "[" * 100_000)


@pytest.mark.parametrize("game", CROWDED)
def test_too_many_entities_are_refused(load, game):
    with pytest.raises(LevelError, match="alive at once, over the limit of 20,000"):
        load(CROWDED[game])


def test_an_image_over_a_limit_is_refused_where_the_level_names_it(problems, tmp_path):
    Image.new("L", (limits.IMAGE_SIDE + 1, 1)).save(tmp_path / "wide.png")
    frames = [Image.new("L", (1, 1), number % 2 * 255) for number in range(limits.IMAGE_FRAMES + 1)]
    frames[0].save(tmp_path / "long.gif", save_all=True, append_images=frames[1:])
    with (tmp_path / "heavy.gif").open("wb") as file:
        file.truncate(limits.IMAGE_BYTES + 1)
    found = problems(race(*({"image": name} for name in ("wide.png", "long.gif", "heavy.gif"))))
    assert [(each.field, each.message.partition("limit of ")[2]) for each in found] == [
        ("horses[0].image", "4,096 pixels a side"),
        ("horses[1].image", "1,000 frames"),
        ("horses[2].image", "50 MB"),
    ]
