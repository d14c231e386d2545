"""What to tell a player who has just lost a life."""

import math

from game.ecs.events import Event
from game.frame import Frame

# By the event's detail: the words, and the state that the player's sprite is left in.
_CAUSES = {
    "water": ("Drowned", "drowned"),
    "edge": ("Swept away", "drowned"),
    "pit": ("Missed the goal", "dazed"),
    "time": ("Out of time", "dazed"),
    "behind": ("Left behind", "dazed"),
    "shot": ("Shot down", "squashed"),
}
_CULPRITS = {
    "snake": ("Bitten by a snake", "dazed"),
    "jaws": ("Eaten by a crocodile", "drowned"),
    "lurker": ("Eaten by a crocodile", "drowned"),
    "home": ("That home is taken", "dazed"),
}


def cause_of(hurt: Event, before: Frame) -> tuple[str, str]:
    if hurt.detail in _CAUSES:
        return _CAUSES[hurt.detail]
    suspects = [thing for thing in before.things if thing.look.tag == hurt.detail]
    if not suspects:
        return "Hit", "squashed"
    culprit = min(
        suspects,
        key=lambda it: math.hypot(
            max(it.x - hurt.x, hurt.x - it.x - it.width, 0), 2 * (it.centre[1] - hurt.y)
        ),
    )
    name = culprit.kind.replace("_", " ")
    hit = f"Hit by {'an' if name[:1] in 'aeiou' else 'a'} {name}"
    return _CULPRITS.get(culprit.look.sprite, (hit, "squashed"))
