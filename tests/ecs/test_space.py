from random import Random

import pytest

from game.ecs.components import Collider, Position
from game.ecs.space import Space
from game.ecs.units import CELL


@pytest.mark.parametrize("count", [5, 300])
def test_the_grid_finds_what_looking_at_every_pair_finds(count):
    random = Random(count)

    def body():
        # Half cells make boxes that only just touch common.
        x, y = (random.randint(-12, 12) * CELL // 2 for _ in range(2))
        width, height = (random.randint(1, 5) * CELL for _ in range(2))
        return Position(x, y), Collider(width, height, random.choice(["enemy", "bonus"]))

    bodies = [(entity, body()) for entity in range(count)]
    space = Space()
    space.refresh(bodies, [])
    for at, box in (body() for _ in range(100)):
        assert {entity for entity, _ in space.touching(at.x, at.y, box, ["enemy"])} == {
            entity
            for entity, (place, other) in bodies
            if other.tag == "enemy"
            and abs(place.x - at.x) <= (box.width + other.width) / 2
            and abs(place.y - at.y) <= (box.height + other.height) / 2
        }


def test_a_body_is_found_by_the_tag_that_it_has_at_the_latest_survey():
    box = Collider(tag="enemy")
    bodies, laned, space = [(1, (Position(), box))], [], Space()
    space.refresh(bodies, laned)
    box.tag = "bonus"
    space.refresh(bodies, laned)
    assert space.touching(0, 0, Collider(), ["bonus"]) == bodies


def test_the_extent_of_some_tags_covers_their_bodies_and_no_others():
    places = [(2, 1, "enemy"), (9, 3, "target"), (40, 1, "bonus")]
    bodies = [(x, (Position(x * CELL), Collider(n * CELL, CELL, tag))) for x, n, tag in places]
    space = Space()
    space.refresh(bodies, [])
    left, right = space.extent(["enemy", "target"])
    assert left <= 1.5 * CELL
    assert 10.5 * CELL <= right < 39 * CELL
