import pytest

from game.ui import launch


@pytest.mark.parametrize("command", [["frogger"], ["shooter"], ["play", "together"]])
def test_players_opens_the_join_screen_with_that_many_seats(tricade, monkeypatch, command):
    seats = []
    monkeypatch.setattr(launch, "join", lambda level, players, *_: seats.append(players))
    assert (tricade(*command, "--players", "3").status, seats) == (0, [3])


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ("frogger --players 5", "limit of 4 players"),
        ("shooter --players 0", "the least is 1"),
        ("play race/classic --players 2", "cannot seat 2 players: it is pure chance"),
    ],
)
def test_too_many_or_too_few_are_refused_before_a_window_opens(tricade, arguments, why):
    ending = tricade(*arguments.split())
    assert (ending.status > 0, why in ending.err) == (True, True)
