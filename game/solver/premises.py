"""What must be true of a level before a failed search of its tape proves anything."""

from game.levels.layout import box_of
from game.levels.level import Level
from game.levels.models.frogger import FroggerSpec
from game.levels.prefabs import Definition, references
from game.sim.units import CELL

_GOALS = {"goal", "home"}
_COLLECTED = {"bonus", "friend"}
# With any of these in play, a tape of the traffic is not the whole story.
_MEDDLING = {"weapon", "boost", "steering", "velocity"}
# The interact systems work these, and are not run for anything on the tape.
_INTERACTIVE = {"sensor", "hopper", "bounds", "gallop"}


def tape_tells_all(spec: FroggerSpec, level: Level) -> bool:
    """Whether hopping is all that the frog can do, and nothing that it does changes the traffic."""
    cast = level.definitions
    in_lanes: set[str] = set()
    for lane in spec.lanes:
        travellers = {lane.prefab, *([lane.swap.spawn] if lane.swap else [])} - {""}
        # What is carried goes when its carrier is collected.
        if lane.carry and any(_tags(cast[name]) & _COLLECTED for name in travellers):
            return False
        in_lanes |= {*travellers, *lane.visitors, *([lane.carry.spawn] if lane.carry else [])}
    in_lanes |= {other for name in in_lanes for *_, other in references(cast[name])}
    others = in_lanes | (set(spec.prefabs) - {spec.player})
    return _only_hops(cast[spec.player]) and all(
        _is_passive(cast[name], is_goal=name in _GOALS - in_lanes) for name in others
    )


def _only_hops(player: Definition) -> bool:
    # Grace after a death would carry it through a lane that cannot be stood on.
    has_grace = player.get("lives", {}).get("grace")
    return not ({*_MEDDLING, "cycle"} & set(player) or has_grace or box_of(player).height >= CELL)


def _is_passive(definition: Definition, *, is_goal: bool) -> bool:
    """Whether it keeps to its lane whatever the frog does, and ends the game only as a goal."""
    tags = _tags(definition)
    return not (
        (_MEDDLING | _INTERACTIVE) & set(definition)
        or box_of(definition).height > CELL
        # An enemy goes when it is run into.
        or "enemy" in tags
        or (tags & _COLLECTED and (len(tags) > 1 or "stretchy" in definition))
        or {"goal" in tags, "objective" in definition} != {is_goal}
    )


def _tags(definition: Definition) -> set[str]:
    phases = definition.get("cycle", {}).get("phases", [])
    return {box_of(definition).tag, *(phase.get("tag", "none") for phase in phases)}
