"""What must be true of a level before a failed search of its tape proves anything.

A proof assumes nothing: each component and tag in play must be in some mechanic's `Premises`.
"""

from collections.abc import Iterable, Iterator

from game.ecs.components import Lives
from game.ecs.prefabs import part_of
from game.ecs.units import CELL
from game.games.frogger.model import FroggerSpec
from game.games.frogger.scouting.rehearsal import FIXTURES, LASTING
from game.games.frogger.setup import lane_plan
from game.levels.level import Level
from game.levels.prefabs import box_of, tags_of, with_references
from game.mechanics.belts import BELT
from game.mechanics.checkpoints import CHECKPOINT
from game.mechanics.goals import GOAL
from game.mechanics.hazards import hazards
from game.mechanics.ice import ICE
from game.mechanics.lanes import LanePlan
from game.mechanics.lilies import Sinker
from game.mechanics.objectives import Objective
from game.mechanics.pipes import Pipe
from game.mechanics.players import PLAYER
from game.mechanics.riding import WATER
from game.mechanics.spawning import Stretchy
from game.schedule import MECHANICS

_DECLARED = MECHANICS.premises
_ON_PLAYER = set(_DECLARED.on_player)
TIMED = set(_DECLARED.timed)
_WORKED = {*FIXTURES, *LASTING}
_PASSIVE = {*_DECLARED.steady, *TIMED, *_WORKED}
_COLLECTED = set(_DECLARED.collected)
_TAGS = {*_DECLARED.tags, *_COLLECTED}


class Assumptions:
    """The prefabs that a level has in play, and what they let the solver prove."""

    def __init__(self, spec: FroggerSpec, level: Level) -> None:
        self._level, self._player = level, spec.player
        self._plans = [lane_plan(lane, spec, level.definitions) for lane in spec.lanes]
        self._goals = {prefab for prefab, _ in self._plans[0].props}
        self._recurring = self._with_references(
            name for plan in self._plans for name in _in_lane(plan)
        )
        self._others = self._recurring | self._with_references(
            name for plan in self._plans for name in (plan.ground, *dict(plan.placed))
        )

    @property
    def tape_tells_all(self) -> bool:
        """Whether the frog can only hop, and what it changes is all in the search's states."""
        cast = self._level.definitions
        props = {name for plan in self._plans[1:] for name, _ in plan.props}
        in_play = self._with_references([*self._goals, *props])
        # What is carried goes when its carrier is collected.
        carriers = (name for plan in self._plans for name in _carriers(plan))
        return (
            self._only_hops()
            and not any(map(self._is_worked, self._recurring | in_play))
            and all(map(self._only_sinks_into_water, self._plans))
            and not any(tags_of(cast[name]) & _COLLECTED for name in carriers)
            and all(self._is_passive(name, is_goal=False) for name in self._others)
            and all(self._is_passive(name, is_goal=name in self._goals) for name in in_play)
        )

    @property
    def rests_on_cells(self) -> bool:
        """Whether the frog is safe only at the middle of a cell, of the board or of a float."""
        cast = self._level.definitions
        underfoot = {tag for tag, row in MECHANICS.rows[PLAYER].items() if row.underfoot}
        harmful = (cast[name] for name in self._others if tags_of(cast[name]) & hazards(MECHANICS))
        return all(tags_of(cast[plan.ground]) <= underfoot for plan in self._plans) and all(
            box_of(each).width + box_of(cast[self._player]).width >= CELL for each in harmful
        )

    def lanes_to_stand_in(self, start: int) -> list[int]:
        """The numbers of lanes that every frog from that lane must last in from hop to hop."""
        kinds = {kind for name in self._others for kind, _ in self._level.prefabs[name]}
        tags = {tag for name in self._others for tag in tags_of(self._level.definitions[name])}
        # A pipe passes lanes by, and at the end of a slide a frog can hop at once.
        if Pipe in kinds or ICE in tags or not self.rests_on_cells:
            return []
        return [
            number
            for number, plan in enumerate(self._plans[1 : start - 1], 2)
            if not any(map(self._is_worked, (plan.ground, *dict(plan.placed))))
        ]

    def _is_worked(self, name: str) -> bool:
        """Whether the search must hold it in one place, to know what the frog does with it."""
        kinds, tags = dict(self._level.prefabs[name]), tags_of(self._level.definitions[name])
        return bool(kinds.keys() & _WORKED or tags & {CHECKPOINT, BELT})

    def _only_sinks_into_water(self, plan: LanePlan) -> bool:
        """Whether only water is under its lilies, so that sinking one never helps a later life."""
        names = (plan.ground, *dict(plan.placed))
        if not any(Sinker in dict(self._level.prefabs[name]) for name in names):
            return True
        return tags_of(self._level.definitions[plan.ground]) == {WATER} and not any(
            tags_of(self._level.definitions[name]) - {"hazard"} for name in _in_lane(plan)
        )

    def _only_hops(self) -> bool:
        bundle = self._level.prefabs[self._player]
        # Grace after a death would carry it through a lane that cannot be stood on.
        has_grace = (part_of(bundle, Lives) or Lives()).grace
        is_tall = box_of(self._level.definitions[self._player]).height >= CELL
        return dict(bundle).keys() <= _ON_PLAYER and not (has_grace or is_tall)

    def _is_passive(self, name: str, *, is_goal: bool) -> bool:
        """Whether it keeps to its lane whatever the frog does, and ends the game only as a goal."""
        definition, kinds = self._level.definitions[name], dict(self._level.prefabs[name]).keys()
        tags = tags_of(definition)
        # Collecting it would also take away whatever else it is, or has riding on it.
        matters_once_collected = tags & _COLLECTED and (len(tags) > 1 or Stretchy in kinds)
        return (
            kinds <= _PASSIVE
            and tags <= _TAGS
            and box_of(definition).height <= CELL
            and not matters_once_collected
            # The search holds what lasts, and there no time passes for it.
            and not (kinds & set(LASTING) and kinds & TIMED)
            and (GOAL in tags) == (Objective in kinds) == is_goal
        )

    def _with_references(self, names: Iterable[str]) -> set[str]:
        return set(with_references(names, self._level.definitions))


def _in_lane(plan: LanePlan) -> Iterator[str]:
    yield from plan.visitors
    if traffic := plan.traffic:
        yield traffic.prefab
        yield from (extra.prefab for extra in (traffic.swap, traffic.carry) if extra)


def _carriers(plan: LanePlan) -> list[str]:
    traffic = plan.traffic
    if not (traffic and traffic.carry):
        return []
    return [traffic.prefab, *([traffic.swap.prefab] if traffic.swap else [])]
