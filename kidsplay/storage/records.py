"""Values to rows and back. Of a setting's or a child's row, whatever can be read is kept."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from typing import Any

import msgspec

from kidsplay.core.documents import Json, Unreadable
from kidsplay.core.family import Child, SavedGame
from kidsplay.core.limits import USUAL_AGE, checked_child
from kidsplay.core.salvage import salvaged
from kidsplay.core.settings import Settings
from kidsplay.core.text import tr


def to_json(value: object) -> str:
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":"))


def from_json(text: Any) -> Any:
    """Raises Unreadable."""
    try:
        return json.loads(text)
    except (ValueError, TypeError, RecursionError) as error:
        raise Unreadable from error


def settings_from(rows: Iterable[sqlite3.Row]) -> tuple[Settings, list[str]]:
    """The settings, and the names of unreadable ones. Those have their defaults, as missing ones do."""
    values, garbled = {}, []
    for name, text in rows:
        try:
            values[name] = from_json(text)
        except Unreadable:
            garbled.append(name)
    settings, refused = salvaged(Settings(), values)
    return settings, garbled + refused


def child_row(child: Child) -> Json:
    return dict(msgspec.to_builtins(child))


def child_from(row: sqlite3.Row) -> tuple[Child, list[str]]:
    """The child, and the names of unreadable columns. Those have placeholders."""
    return salvaged(
        Child(row["id"], tr("Child {number}", number=row["id"]), USUAL_AGE, 0), dict(row), checked_child
    )


def documents_of(db: sqlite3.Connection, owner: int) -> dict[str, bytes]:
    rows = db.execute("SELECT kind, CAST(body AS BLOB) FROM documents WHERE child = ?", (owner,))
    return {str(name): body for name, body in rows}


def write_documents(db: sqlite3.Connection, owner: int, documents: Mapping[str, bytes]) -> None:
    """A document with an empty body is deleted."""
    for name, body in documents.items():
        if body:
            db.execute("REPLACE INTO documents VALUES (?, ?, CAST(? AS TEXT))", (owner, name, body))
        else:
            db.execute("DELETE FROM documents WHERE child = ? AND kind = ?", (owner, name))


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
