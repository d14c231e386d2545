import pytest

from game.ecs.mechanic import Contact, Mechanic, Mechanics


def test_two_mechanics_may_not_claim_the_same_contact():
    rivals = [Mechanic(contacts=[Contact("player", "lava", ())]) for _ in range(2)]
    with pytest.raises(ValueError, match="player touching lava"):
        Mechanics(rivals)
