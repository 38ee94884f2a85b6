"""The parents' PIN, which is only ever stored as a salted, slow hash."""

import hashlib
import hmac
import os
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta

from kidsplay.core.documents import Document
from kidsplay.core.text import N_

PIN_LENGTHS = range(4, 9)
_SCHEME = "pbkdf2-sha256"
_ROUNDS = 200_000
_MOST_ROUNDS = 10_000_000  # a damaged hash must not freeze the app


@dataclass(frozen=True)
class Guesses:
    wrong: Annotated[int, Meta(ge=0)] = 0


# It outlives a kiosk's reset, or waiting for one would speed up guessing.
GUESSES = Document("gate", N_("The count of wrong PINs"), Guesses)


def hash_pin(pin: str) -> str:
    salt = os.urandom(16)
    return f"{_SCHEME}${_ROUNDS}${salt.hex()}${_digest(pin, salt, _ROUNDS).hex()}"


def pin_matches(pin: str, pin_hash: str) -> bool:
    """False also when `pin_hash` is not one of ours."""
    try:
        scheme, rounds, salt, digest = pin_hash.split("$")
        if scheme != _SCHEME or int(rounds) > _MOST_ROUNDS:
            return False
        return hmac.compare_digest(_digest(pin, bytes.fromhex(salt), int(rounds)), bytes.fromhex(digest))
    except ValueError:
        return False


def _digest(pin: str, salt: bytes, rounds: int) -> bytes:
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt, rounds)
