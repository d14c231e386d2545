from functools import cache
from itertools import pairwise, permutations
from random import Random

import pytest

from game import load_level
from game.together import cup as rules
from game.together.cup import LENGTHS, Cup

_load = cache(load_level)


@pytest.fixture(autouse=True)
def levels_are_read_once(monkeypatch):
    monkeypatch.setattr(rules, "load_level", _load)


def played(players, *orders):
    cup = Cup(players, 5, 1)
    for order in orders:
        cup.finish(None, {seat: place for place, seat in enumerate(order, 1)})
    return cup


@pytest.mark.parametrize("rounds", LENGTHS)
def test_the_games_take_turns_and_no_level_comes_twice(rounds):
    for seed in range(10):
        levels = Cup(4, rounds, seed).levels
        assert len({each.id for each in levels}) == rounds
        assert len({each.game for each in levels}) == 3
        assert all(a.game != b.game for a, b in pairwise(levels))


def test_four_players_get_4_2_1_and_0_and_twice_that_in_the_final():
    cup = played(4, *[(1, 2, 3, 4)] * 5)
    assert cup.awards[0] == {1: 4, 2: 2, 3: 1, 4: 0}
    assert cup.awards[4] == {1: 8, 2: 4, 3: 2, 4: 0}
    assert cup.is_over


@pytest.mark.parametrize("players", [3, 4])
def test_anyone_can_still_take_the_cup_in_the_final(players):
    orders, chance = list(permutations(range(1, players + 1))), Random(1)
    for history in ([orders[0]] * 4, *(chance.choices(orders, k=4) for _ in range(6))):
        champions = {played(players, *history, final).table()[0].seat for final in orders}
        assert len(champions) == players


def test_a_runaway_leader_who_comes_second_in_the_final_keeps_the_cup():
    assert played(4, *[(1, 2, 3, 4)] * 4, (4, 1, 2, 3)).table()[0].seat == 1


def test_of_two_players_one_who_is_far_behind_must_win_a_play_off_too():
    history = [*[(1, 2)] * 4, (2, 1)]
    assert not played(2, *history).is_over
    for order in [(1, 2), (2, 1)]:
        cup = played(2, *history, order)
        assert (cup.is_over, cup.table()[0].seat) == (True, order[0])
