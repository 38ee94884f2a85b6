"""Values to rows and back. A row that does not decode raises `Damaged`."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, fields
from typing import Any

from kidsplay.core.family import Child, Document, SavedGame
from kidsplay.core.seats import Rule, Seat
from kidsplay.core.settings import Settings
from kidsplay.storage.schema import Damaged

Row = sqlite3.Row


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def settings_rows(settings: Settings) -> list[tuple[str, str]]:
    values = asdict(settings) | {"rule": settings.rule.value}
    return [(name, to_json(value)) for name, value in values.items()]


def settings_from(rows: Iterable[Row]) -> Settings:
    """A setting that the file lacks has its default, so adding one needs no migration."""
    defaults = {field.name: field.default for field in fields(Settings)}
    values: dict[str, Any] = {}
    with _decoding():
        for row in rows:
            if (name := row["name"]) in defaults:
                values[name] = _setting(json.loads(row["value"]), defaults[name])
    return Settings(**values)


def _setting(value: Any, default: object) -> object:
    value = tuple(value) if isinstance(value, list) else value
    if isinstance(default, Rule):
        return Rule(value)
    if default is None:
        return _typed(value, str, tuple, type(None))
    return _typed(value, int, float) if isinstance(default, float) else _typed(value, type(default))


def child_row(child: Child) -> dict[str, object]:
    return asdict(child) | {"rule": None if child.rule is None else child.rule.value}


def child_from(row: Row) -> Child:
    with _decoding():
        return Child(
            id=row["id"],
            name=_typed(row["name"], str),
            age=_typed(row["age"], int),
            portrait=_typed(row["portrait"], int),
            say_as=_typed(row["say_as"], str),
            name_accepted=bool(row["name_accepted"]),
            rule=None if row["rule"] is None else Rule(row["rule"]),
            coached=bool(row["coached"]),
        )


def game_row(game: SavedGame) -> dict[str, object]:
    # No name or portrait, so that a removed child is in no game.
    seats = [
        {"piece": s.piece, "friend": s.friend, "away": s.away, "child": s.child, "rule": s.rule.value}
        for s in game.seats
    ]
    body = {
        "variant": game.variant,
        "seats": seats,
        "state": game.state,
        "turns": game.turns,
        "before_child": game.before_child,
        "failures": game.failures,
    }
    return {"id": game.id, "game": game.game, "players": game.group, "body": to_json(body)}


def game_from(row: Row) -> SavedGame:
    with _decoding():
        body = json.loads(row["body"])
        return SavedGame(
            id=row["id"],
            game=row["game"],
            variant=_typed(body["variant"], str),
            seats=tuple(
                Seat(s["piece"], s["friend"], s["away"], s["child"], Rule(s["rule"])) for s in body["seats"]
            ),
            state=_typed(body["state"], dict),
            turns=_typed(body["turns"], int),
            before_child=_typed(body["before_child"], dict, type(None)),
            failures=_typed(body["failures"], int),
        )


def document_from(row: Row) -> Document:
    with _decoding():
        document: Document = _typed(json.loads(row["body"]), dict)
    return document


DECODERS: dict[str, Callable[[Row], object]] = {
    "settings": lambda row: settings_from([row]),
    "children": child_from,
    "games": game_from,
    "documents": document_from,
}


def _typed(value: Any, *kinds: type) -> Any:
    if not isinstance(value, kinds):
        raise Damaged
    return value


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise Damaged from error
