from hashlib import sha256
from random import Random

import pytest

from game.draw.method import Entrant, fingerprint, winners


def by_the_book(entrants, seed):
    """The method as the docs give it, with every ticket laid out."""
    tickets = [name for name, count in sorted(entrants) for _ in range(count)]
    for k in range(1, len(entrants) + 1):
        winner = tickets[int(sha256(f"{seed}:{k}".encode()).hexdigest(), 16) % len(tickets)]
        tickets = [name for name in tickets if name != winner]
        yield winner


@pytest.mark.parametrize("size", [1, 2, 3, 7, 8, 9, 31, 64, 100])
def test_everyone_wins_in_the_order_that_the_method_gives(size):
    random = Random(size)
    entrants = [
        Entrant(f"{random.choice('aZé王😀')}{n}", random.randint(1, 9)) for n in range(size)
    ]
    assert list(winners(entrants, "grün")) == list(by_the_book(entrants, "grün"))


def test_a_fingerprint_depends_on_names_and_tickets_but_not_on_their_order():
    ann, bo = Entrant("Ann", 2), Entrant("Bo", 1)
    assert fingerprint([bo, ann]) == sha256(b"2 Ann\n1 Bo\n").hexdigest()
