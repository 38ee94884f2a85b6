"""Keeping what can be read of a setting's or a child's values, from a database or a backup."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec

from kidsplay.core.documents import Json
from kidsplay.core.store import Refused

T = TypeVar("T")


def salvaged(fallback: T, values: Json, check: Callable[[T], T] = lambda value: value) -> tuple[T, list[str]]:
    """`fallback` with each of the values that its field can take, and the names of the others."""

    def changed(record: T, changes: Json) -> T:
        # Not strict, since SQLite has no booleans.
        return check(msgspec.convert(msgspec.to_builtins(record) | changes, type(record), strict=False))

    with suppress(msgspec.ValidationError, Refused):
        return changed(fallback, values), []
    record, refused = fallback, []
    for name, value in values.items():
        try:
            record = changed(record, {name: value})
        except (msgspec.ValidationError, Refused):
            refused.append(name)
    return record, refused
