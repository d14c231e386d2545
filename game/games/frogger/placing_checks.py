"""Checks of what is placed by a `legend`: that each part has what it needs to make sense."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game import limits
from game.games.frogger.layout import placed_length
from game.games.frogger.model import FroggerSpec, RowSpec
from game.levels.models.legend import placed
from game.levels.prefabs import Definition, tags_of
from game.levels.problems import FieldPath, Finding, Severity
from game.levels.validation.cast import Cast
from game.levels.validation.common import idle_keys
from game.levels.validation.legend import check_legend, check_row
from game.mechanics.checkpoints import CHECKPOINT
from game.mechanics.coins import COIN_TAG, COINS
from game.mechanics.collision import SOLID
from game.mechanics.colours import Colour
from game.wording import counted


class Piece(NamedTuple):
    name: str
    parts: Definition
    lane: RowSpec
    at: FieldPath
    """Where its lane is written."""
    column: int

    @property
    def colour(self) -> str:
        return str(self.parts.get("colour", {}).get("name", Colour().name))

    def fault(self, message: str, severity: Severity = "error") -> Finding:
        return Finding((*self.at, "place"), message, severity, character=self.column)


def check_placing(spec: FroggerSpec, cast: Cast) -> Iterator[Finding]:
    yield from check_legend(spec.legend, cast)
    pieces: dict[int, list[Piece]] = {}
    is_whole = True
    for at, lane in spec.rows():
        unknown = list(check_row(lane.place, spec.legend, (*at, "place")))
        yield from unknown
        named = [(name, cast.get(name), column) for name, column in placed(lane.place, spec.legend)]
        own = [Piece(name, parts, lane, at, column) for name, parts, column in named if parts]
        is_whole &= not unknown and len(own) == len(named)
        pieces[id(lane)] = own
        yield from _check_lane(spec, lane, at, own)
    # With a part missing, these would only repeat that fault in other words.
    if is_whole:
        found = (
            finding
            for lanes in _linked_lanes(spec)
            for finding in _check_links(
                [piece for lane in lanes for piece in pieces[id(lane)]], _recurring(lanes, cast)
            )
        )
        yield from dict.fromkeys(found)
        yield from _check_level(spec, [each for own in pieces.values() for each in own], cast)


def _linked_lanes(spec: FroggerSpec) -> list[list[RowSpec]]:
    """The lanes that are in play together: a round's, or one stretch of an endless level."""
    if not spec.endless:
        return spec.boards()
    stretches: list[list[RowSpec]] = [[]]
    for lane in spec.lanes:
        stretches[-1].append(lane)
        if lane.is_haven:
            stretches.append([])
    return stretches


def _recurring(lanes: Sequence[RowSpec], cast: Cast) -> list[Definition]:
    return [found for lane in lanes for name in lane.recurring if (found := cast.get(name))]


def _check_lane(
    spec: FroggerSpec, lane: RowSpec, at: FieldPath, pieces: list[Piece]
) -> Iterator[Finding]:
    if beyond := [
        each for each in pieces if each.column + placed_length(each.parts) > spec.columns
    ]:
        columns = counted(spec.columns, "column")
        yield beyond[0].fault(f"this `{beyond[0].name}` is off the board, which has {columns}")
    if not any("sign" in each.parts for each in pieces):
        yield from idle_keys(lane, at, ["text"], "without a `sign` in `place`")
    for piece in pieces:
        is_flag = CHECKPOINT in tags_of(piece.parts)
        if "sign" in piece.parts and not lane.text:
            yield piece.fault("this sign says nothing; give its lane a `text`", "warning")
        elif spec.endless and (is_flag or "start" in piece.parts):
            yield piece.fault(f"an endless level starts again on plain grass, not a `{piece.name}`")
        elif is_flag and lane.prefab and lane.cells_a_second:
            yield piece.fault("a frog sent back to this flag would be in the traffic", "warning")


def _check_links(pieces: list[Piece], recurring: list[Definition]) -> Iterator[Finding]:
    """Whatever comes with the traffic may be the missing half of anything."""
    coming = {part for each in recurring for part in each}
    for colour, pipes in _by_colour(pieces, "pipe").items():
        if len(pipes) == 1 and "pipe" not in coming:
            yield pipes[0].fault(f"this is the only {colour} pipe, so it leads nowhere; add one")
        elif len(pipes) > 2:
            yield pipes[2].fault(f"there are {len(pipes)} {colour} pipes; a colour joins only two")
    switches, wired = _by_colour(pieces, "switch"), _by_colour(pieces, "wired")
    for colour, (switch, *_) in switches.items():
        if colour not in wired and "wired" not in coming:
            yield switch.fault(f"there is no {colour} gate or bridge for this switch")
    if "switch" not in coming:
        unswitched = [it for colour in wired if colour not in switches for it in wired[colour]]
        for door in {it.colour: it for it in unswitched[::-1] if "lock" not in it.parts}.values():
            yield door.fault(f"there is no {door.colour} switch for this `{door.name}`")
        yield from _check_keys(pieces, unswitched, coming)


def _check_keys(
    pieces: list[Piece], unswitched: list[Piece], coming: set[str]
) -> Iterator[Finding]:
    locks = [each for each in pieces if "lock" in each.parts]
    needing_keys = [each for each in locks if "wired" not in each.parts] + [
        each for each in unswitched if "lock" in each.parts
    ]
    gates = [each for each in needing_keys if SOLID in tags_of(each.parts)]
    keys = [each for each in pieces if "key" in each.parts]
    if len(gates) > len(keys) and "key" not in coming:
        amounts = f"{counted(len(gates), 'gate')} but {counted(len(keys), 'key')}"
        yield gates[0].fault(f"there are more gates than keys: {amounts}")
    elif keys and not (locks or "lock" in coming):
        yield keys[0].fault("there is no gate for this key", "warning")


def _by_colour(pieces: list[Piece], part: str) -> dict[str, list[Piece]]:
    found: dict[str, list[Piece]] = {}
    for each in pieces:
        if part in each.parts:
            found.setdefault(each.colour, []).append(each)
    return found


def _check_level(spec: FroggerSpec, pieces: list[Piece], cast: Cast) -> Iterator[Finding]:
    starts = [each for each in pieces if "start" in each.parts]
    if later := [each for each in starts if "later" in each.at]:
        yield later[0].fault("the frog starts where it did in the first round; remove this")
    elif len(starts) > limits.PLAYERS:
        yield starts[limits.PLAYERS].fault(f"there are more starts than the {limits.PLAYERS} seats")
    keep_coming = any(
        COIN_TAG in tags_of(each) for each in _recurring([lane for _, lane in spec.rows()], cast)
    )
    coins = sum(COIN_TAG in tags_of(each.parts) for each in pieces)
    has_no_limit = keep_coming or (spec.never_ends and coins)
    for index, goal in enumerate(spec.stars or ()):
        if goal.goal == COINS and has_no_limit and not goal.target:
            yield Finding(("stars", index), "coins keep coming here, so this star needs a `target`")
        elif goal.goal == COINS and not has_no_limit and coins < (goal.target or 1):
            yield Finding(("stars", index), f"the level has only {counted(coins, 'coin')} for this")
