"""Luck as a pure function of a seed, so that it travels with a saved game.

`random` promises no stable shuffle across Python versions; a hash does.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


def roll(seed: int, occasion: object, sides: int = 2**63) -> int:
    """A number below `sides` that is always the same for one seed and occasion."""
    return int.from_bytes(blake2b(f"{seed}/{occasion}".encode(), digest_size=8).digest()) % sides


def shuffled(items: Iterable[T], seed: int, occasion: object) -> tuple[T, ...]:
    order = sorted(enumerate(items), key=lambda item: roll(seed, f"{occasion}/{item[0]}"))
    return tuple(item for _, item in order)
