from datetime import date, timedelta

import pytest

from game import load_level
from game.games import GAMES
from game.games.daily import challenge


@pytest.mark.parametrize("game", ["frogger", "shooter", "race"])
def test_each_day_has_one_playable_challenge_of_its_own(game):
    days = [date(2030, 1, 1) + timedelta(days) for days in range(30)]
    challenges = [challenge(GAMES[game], day) for day in days]
    assert challenges == [challenge(GAMES[game], day) for day in days]
    assert len({seed for _, seed in challenges}) == 30
    levels = [load_level(name) for name in {name for name, _ in challenges}]
    assert {(level.game, level.is_played) for level in levels} == {(game, True)}
