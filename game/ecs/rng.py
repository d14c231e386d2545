"""Randomness with no state: a draw depends only on its stream and its number in that stream."""

from hashlib import blake2b

SEEDS = 2**64
_MASK = SEEDS - 1


def stream(seed: int, *name: str | int) -> int:
    """A stream of its own for one user of the seed, so that no user disturbs another."""
    return int.from_bytes(blake2b(repr((seed, *name)).encode(), digest_size=8).digest())


def roll(stream: int, draw: int, least: int, most: int) -> int:
    """A whole number from `least` to `most` inclusive, mixed as SplitMix64 does."""
    bits = (stream + draw * 0x9E3779B97F4A7C15) & _MASK
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
    return least + (bits ^ (bits >> 31)) % (most - least + 1)
