"""How winners follow from a list and a seed. Other people's scripts repeat this, so it is fixed."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from typing import NamedTuple


class Entrant(NamedTuple):
    name: str
    """In Unicode NFC, single-spaced, and unlike any other in the draw."""
    tickets: int


def fresh_seed() -> str:
    return "-".join(secrets.token_hex(2) for _ in range(4))


def fingerprint(entrants: Iterable[Entrant]) -> str:
    """The same for the same people and tickets, in whatever order they are listed."""
    lines = "".join(f"{tickets} {name}\n" for name, tickets in sorted(entrants))
    return sha256(lines.encode()).hexdigest()


def winners(entrants: Iterable[Entrant], seed: str) -> Iterator[str]:
    """Every entrant, in the order in which they win."""
    ordered = sorted(entrants)
    drum = _Drum([each.tickets for each in ordered])
    for k in range(1, len(ordered) + 1):
        ticket = int.from_bytes(sha256(f"{seed}:{k}".encode()).digest(), "big") % drum.total
        holder = drum.holder_of(ticket)
        drum.take(holder, ordered[holder].tickets)
        yield ordered[holder].name


class _Drum:
    """Running totals of tickets, as a Fenwick tree: a winner costs log n steps and not n."""

    def __init__(self, tickets: Sequence[int]) -> None:
        self.total = sum(tickets)
        self._sums = [0, *tickets]
        for node in range(1, len(self._sums)):
            if (parent := node + (node & -node)) < len(self._sums):
                self._sums[parent] += self._sums[node]

    def holder_of(self, ticket: int) -> int:
        passed = 0
        for bit in reversed(range(len(self._sums).bit_length())):
            node = passed + (1 << bit)
            if node < len(self._sums) and self._sums[node] <= ticket:
                passed, ticket = node, ticket - self._sums[node]
        return passed

    def take(self, holder: int, tickets: int) -> None:
        self.total -= tickets
        node = holder + 1
        while node < len(self._sums):
            self._sums[node] -= tickets
            node += node & -node
