"""Values to rows and back. Of a setting's or a child's row, whatever can be read is kept."""

import json
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any, TypeVar

import msgspec

from kidsplay.core.documents import Json, Unreadable
from kidsplay.core.family import Child, SavedGame
from kidsplay.core.limits import USUAL_AGE, checked_child
from kidsplay.core.settings import Settings
from kidsplay.core.store import Refused
from kidsplay.core.text import tr

T = TypeVar("T")


def to_json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def from_json(text: Any) -> Any:
    """Raises Unreadable."""
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise Unreadable from error


def settings_from(rows: Iterable[sqlite3.Row]) -> tuple[Settings, list[str]]:
    """Also the names of those that cannot be read. They have their defaults, as missing ones do."""
    values, garbled = {}, []
    for name, text in rows:
        try:
            values[name] = from_json(text)
        except Unreadable:
            garbled.append(name)
    settings, refused = _salvaged(Settings(), values)
    return settings, garbled + refused


def child_row(child: Child) -> Json:
    return dict(msgspec.to_builtins(child))


def child_from(row: sqlite3.Row) -> tuple[Child, list[str]]:
    """Also the columns that cannot be read, which have stand-ins."""
    return _salvaged(
        Child(row["id"], tr("Child {number}", number=row["id"]), USUAL_AGE, 0), dict(row), checked_child
    )


def game_row(game: SavedGame) -> Json:
    body = asdict(game)
    for seat in body["seats"]:
        del seat["name"], seat["portrait"]  # so that a removed child is in no game
    return {"id": body.pop("id"), "game": body.pop("game"), "players": game.group, "body": to_json(body)}


def game_from(row: sqlite3.Row) -> SavedGame:
    """Raises Unreadable."""
    try:
        return msgspec.convert({**from_json(row["body"]), "id": row["id"], "game": row["game"]}, SavedGame)
    except (msgspec.ValidationError, TypeError) as error:
        raise Unreadable from error


def _salvaged(
    fallback: T, values: Json, check: Callable[[T], T] = lambda value: value
) -> tuple[T, list[str]]:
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
