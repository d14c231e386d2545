"""A shooting range: prefabs whose numbers stay put, however the bundled ones are balanced."""

from tests.support.games import column, shooter, start, wave

# As tall as the field allows, so it is always in the line of fire.
WALL = {"extends": "scout", "collider": {"height": 4.5}, "bounty": 5, "charger": False}
PREFABS = {
    "wall": WALL,
    "hero": {"weapon": {"cooldown": 0.25, "speed": 22, "spread": 6}},
}


def firing_range(*waves, prefabs=None, **keys):
    """A small field, with a wall to shoot at unless waves are given."""
    waves = waves or [wave(column("wall"))]
    return start(shooter(*waves, width=14, height=5, prefabs=PREFABS | (prefabs or {}), **keys))
