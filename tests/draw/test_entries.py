"""From the rows of a list to entrants."""

from pathlib import Path

import pytest

from game import limits
from game.draw.entries import Entry, Repeats, gather
from game.names.sheets import NamesError

A, B = Path("a.png"), Path("b.png")
ROWS = [
    Entry("Ann  Lee", 1),
    Entry("Bo", 2, picture=B),
    Entry("bo", 3),
    Entry("ann lee", 4, picture=A),
    Entry("Cy", 0, picture=A),
    Entry("ANN LEE", 5, picture=B),
]


@pytest.mark.parametrize(
    ("repeats", "tickets", "pictures"),
    [
        (Repeats.ADD, {"Ann Lee": 10, "Bo": 5}, {"Ann Lee": A, "Bo": B}),
        (Repeats.ONCE, {"Ann Lee": 1, "Bo": 2}, {"Ann Lee": A, "Bo": B}),
        (
            Repeats.APART,
            {"Ann Lee (1)": 1, "Ann Lee (2)": 4, "Ann Lee (3)": 5, "Bo (1)": 2, "Bo (2)": 3},
            {"Ann Lee (2)": A, "Ann Lee (3)": B, "Bo (1)": B},
        ),
    ],
)
def test_a_repeated_name_keeps_its_first_place_and_picture(repeats, tickets, pictures):
    pool = gather(ROWS, repeats)
    assert (pool.entrants, pool.pictures) == (tuple(tickets.items()), pictures)
    assert [[row.tickets for row in rows] for rows in pool.repeated] == [[1, 4, 5], [2, 3]]
    assert pool.ticketless == [ROWS[4]]


def test_added_tickets_are_held_to_the_limit():
    with pytest.raises(NamesError, match='"Ann" has 1,000,001 tickets, over the limit'):
        gather([Entry("Ann", limits.TICKETS), Entry("ann")])
