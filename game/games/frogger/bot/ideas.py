"""The mechanics that the bot can be told to ignore."""

from game.mechanics.ice import ICE

LILIES = "lilies"
"""It takes them never to sink."""
BELTS = "belts"
"""It takes them to stand still."""
PRESSES = "presses"
"""It sees one only when it is down."""
HEADLIGHTS = "headlights"
"""In the dark, it sees only what is in its own light."""
CHASER = "chaser"
"""It rests on calm lanes, as there is time to when nothing follows."""

TAKEN_FOR_GROUND = {"ice": ICE, "keys": "key", "switches": "switch", "pipes": "pipe"}
"""The rest, each with the tag that it leaves off its chart."""
