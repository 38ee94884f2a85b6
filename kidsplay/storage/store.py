"""The `Store` of `core`, as queries."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from sqlite3 import Connection
from typing import TypeVar

from kidsplay.core.documents import Document, Unreadable
from kidsplay.core.family import MOST_CHILDREN, Child, SavedGame
from kidsplay.core.identity import IDENTITY, Person
from kidsplay.core.limits import check_room_for_a_child, checked_child
from kidsplay.core.settings import Settings
from kidsplay.core.store import Refused
from kidsplay.core.text import tr
from kidsplay.storage import records, troubles
from kidsplay.storage.database import Database
from kidsplay.storage.schema import TABLES

T = TypeVar("T")

_THE_APP = 0  # the owner of documents that are no child's


class SqlStore:
    """Nothing is cached, so two copies of the app on one folder see each other's changes.

    A change may have to wait for the disk and run again later, on a file that the other copy has changed
    meanwhile. So each does its best with whatever it finds, and none refuses.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def close(self) -> None:
        self._database.close()

    def settings(self) -> Settings:
        settings, unreadable = records.settings_from(self._rows("SELECT name, value FROM settings"))
        for name in unreadable:
            self._run("DELETE FROM settings WHERE name IS ?", name)
        if unreadable:
            self._database.tell_once(troubles.bad_settings(unreadable))
        return settings

    def save_settings(self, settings: Settings) -> None:
        self.put((), settings)

    def people(self) -> tuple[Person, ...]:
        def person(child: Child) -> Person:
            identity = self.load(IDENTITY, child.id)
            query = "SELECT kind, CAST(body AS BLOB) FROM documents WHERE child = ? AND kind != ?"
            return Person(
                child, identity, {row[0]: row[1] for row in self._rows(query, child.id, IDENTITY.name)}
            )

        return tuple(map(person, self.children()))

    def put(self, people: Sequence[Person], settings: Settings | None = None) -> bool:
        before = vars(self.settings())
        after = vars(settings) if settings else {}
        changes = [(name, records.to_json(value)) for name, value in after.items() if value != before[name]]
        new_ids = self._new_ids()

        def put(db: Connection) -> None:
            db.executemany("REPLACE INTO settings VALUES (?, ?)", changes)
            for id, person in enumerate(people, new_ids(db)):
                child = person.child
                if not child.id:
                    child = replace(child, id=id)
                elif not _is_child(db, child.id):
                    continue
                _write_child(db, "REPLACE" if person.child.id else "INSERT", child)
                for name, body in {
                    **person.documents,
                    IDENTITY.name: IDENTITY.encode(person.identity),
                }.items():
                    _write_document(db, child.id, name, body)

        self._database.write(put)
        return self._database.saving

    def children(self) -> tuple[Child, ...]:
        return self._children("ORDER BY id")

    def child(self, id: int) -> Child | None:
        return next(iter(self._children("WHERE id = ?", id)), None)

    def add_child(self, name: str, age: int) -> Child:
        child = checked_child(Child(0, name, age, portrait=0))
        check_room_for_a_child(len(self.children()))
        new_ids = self._new_ids()

        def add(db: Connection) -> int:
            id = new_ids(db)
            _write_child(db, "INSERT", replace(child, id=id))
            return id

        return self._children("WHERE id = ?", self._database.write(add))[0]

    def save_child(self, child: Child) -> None:
        """A child who has been removed stays removed."""
        child = checked_child(child)
        if self._rows("SELECT 1 FROM children WHERE portrait = ? AND id != ?", child.portrait, child.id):
            raise Refused(tr("Another child has that portrait."))
        before = self.child(child.id)
        if before and before != child:
            self.put([Person(child, self.load(IDENTITY, child.id).after_editing(before, child))])

    def remove_child(self, id: int) -> None:
        def remove(db: Connection) -> None:
            db.execute("DELETE FROM children WHERE id = ?", (id,))
            db.execute("DELETE FROM documents WHERE child = ?", (id,))
            db.execute("DELETE FROM games WHERE players = ?", (str(id),))
            shared = db.execute("SELECT * FROM games WHERE ',' || players || ',' LIKE ?", (f"%,{id},%",))
            for stored in shared.fetchall():
                try:
                    row = records.game_row(_without_strangers(db, records.game_from(stored)))
                    db.execute("UPDATE games SET players = :players, body = :body WHERE id = :id", row)
                except Unreadable:
                    db.execute("DELETE FROM games WHERE id = ?", (stored["id"],))

        self._database.erase(remove)

    def erase_everything(self) -> None:
        def erase(db: Connection) -> None:
            for table in TABLES:
                db.execute(f"DELETE FROM {table}")

        self._database.erase(erase)

    def erase(self, document: Document[T]) -> None:
        row = _THE_APP, document.name
        self._database.erase(lambda db: db.execute("DELETE FROM documents WHERE child = ? AND kind = ?", row))

    def forget_visitors(self) -> None:
        """The family's file has none, so no kiosk's reset can erase a child."""

    def save_game(self, game: SavedGame) -> None:
        self._database.write(lambda db: _save_game(db, game), ("game", game.id))

    def erase_games(self) -> None:
        self._database.erase(lambda db: db.execute("DELETE FROM games"))

    def keep_only(self, game: SavedGame) -> None:
        """Replace all games with this one, in one step."""

        def keep(db: Connection) -> None:
            db.execute("DELETE FROM games")
            _save_game(db, game)

        self._database.write(keep, "games")

    def drop_game(self, id: str) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM games WHERE id = ?", (id,)), ("game", id))

    def last_game(self) -> SavedGame | None:
        return next(iter(self._games("ORDER BY recency DESC LIMIT 1")), None)

    def games_of(self, game: str, group: str) -> tuple[SavedGame, ...]:
        """The most recently played first."""
        # The plus stops SQLite from walking through all games by recency.
        return self._games("AND game = ? AND players = ? ORDER BY +recency DESC", game, group)

    def set_game_aside(self, id: str) -> None:
        self._run("UPDATE games SET aside = 1 WHERE id = ?", id)

    def load(self, document: Document[T], child: int | None = None) -> T:
        try:
            return self.read(document, child)
        except Unreadable:
            self._run(
                "UPDATE OR REPLACE documents SET kind = kind || '-unread' WHERE child = ? AND kind = ?",
                child or _THE_APP,
                document.name,
            )
            self._database.tell_once(troubles.bad_document(document.title))
            return document.shape()

    def read(self, document: Document[T], child: int | None = None) -> T:
        """Raises Unreadable, where `load` would start afresh."""
        rows = self._rows(
            "SELECT body FROM documents WHERE child = ? AND kind = ?", child or _THE_APP, document.name
        )
        return document.read(records.from_json(rows[0]["body"])) if rows else document.shape()

    def save(self, document: Document[T], value: T, child: int | None = None) -> bool:
        """A lesson that ends after its child was removed stores nothing."""
        body = document.encode(value)
        if child and document.dated:
            before = self.load(document, child)
            if fields := [name for name in document.dated if getattr(value, name) != getattr(before, name)]:
                self.save(IDENTITY, self.load(IDENTITY, child).after_changing(fields), child)

        def save(db: Connection) -> None:
            if child is None or _is_child(db, child):
                _write_document(db, child or _THE_APP, document.name, body)

        self._database.write(save, ("document", document.name, child))
        return self._database.saving

    def _new_ids(self) -> Callable[[Connection], int]:
        """The first free id, for one change. If that must wait and run again, it gets the same."""
        waiting_id = 0

        def first(db: Connection) -> int:
            nonlocal waiting_id
            if not (waiting_id or self._database.saving):
                # Another copy may give out the file's next id meanwhile, but not one made from the time.
                waiting_id = max(_next_id(db), time.time_ns() // 1000)
            return waiting_id or _next_id(db)

        return first

    def _rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        return self._database.read(lambda db: db.execute(query, values).fetchall())

    def _run(self, statement: str, *values: object) -> None:
        self._database.write(lambda db: db.execute(statement, values))

    def _update(self, child: Child) -> None:
        self._database.write(
            lambda db: _write_child(db, "REPLACE", child) if _is_child(db, child.id) else None
        )

    def _children(self, clause: str, *values: object) -> tuple[Child, ...]:
        def found() -> list[tuple[Child, list[str]]]:
            return [
                records.child_from(row) for row in self._rows(f"SELECT * FROM children {clause}", *values)
            ]

        children = found()
        if damaged := [(child, columns) for child, columns in children if columns]:
            for child, columns in damaged:
                self._update(child)
                self._database.tell_once(troubles.bad_child(columns))
            children = found()
        return tuple(child for child, _ in children)

    def _games(self, clause: str, *values: object) -> tuple[SavedGame, ...]:
        games = []
        for row in self._rows(f"SELECT * FROM games WHERE aside = 0 {clause}", *values):
            try:
                games.append(records.game_from(row))
            except Unreadable:
                self.set_game_aside(row["id"])
                self._database.tell_once(troubles.bad_game())
        return tuple(games)


def _write_child(db: Connection, verb: str, child: Child) -> None:
    """With the first free portrait, if another child has this one."""
    taken = {row[0] for row in db.execute("SELECT portrait FROM children WHERE id != ?", (child.id,))}
    if child.portrait in taken:
        child = replace(child, portrait=min(set(range(MOST_CHILDREN + 1)) - taken))
    db.execute(
        f"""{verb} INTO children
        VALUES (:id, :name, :age, :portrait, :say_as, :name_accepted, :rule, :coached)""",
        records.child_row(child),
    )


def _write_document(db: Connection, owner: int, name: str, body: bytes) -> None:
    db.execute("REPLACE INTO documents VALUES (?, ?, ?)", (owner, name, body.decode()))


def _save_game(db: Connection, game: SavedGame) -> None:
    db.execute(
        """REPLACE INTO games VALUES (:id, :game, :players,
        (SELECT coalesce(max(recency), 0) + 1 FROM games WHERE aside = 0), 0, :body)""",
        records.game_row(_without_strangers(db, game)),
    )


def _without_strangers(db: Connection, game: SavedGame) -> SavedGame:
    """The seat of a child who is not stored, or no longer, is a guest's."""
    seats = (seat if _is_child(db, seat.child) else replace(seat, child=None) for seat in game.seats)
    return replace(game, seats=tuple(seats))


def _is_child(db: Connection, id: int | None) -> bool:
    return bool(db.execute("SELECT 1 FROM children WHERE id = ?", (id,)).fetchall())


def _next_id(db: Connection) -> int:
    used = db.execute("SELECT seq FROM sqlite_sequence UNION SELECT max(id) FROM children").fetchall()
    return 1 + max((row[0] for row in used if isinstance(row[0], int)), default=0)
