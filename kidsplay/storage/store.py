"""The `Store` of `core`, as queries."""

import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from sqlite3 import Connection
from typing import TypeVar

from kidsplay.core.documents import SET_ASIDE, Document, Unreadable
from kidsplay.core.family import MOST_CHILDREN, Child, SavedGame
from kidsplay.core.limits import check_room_for_a_child, checked_child
from kidsplay.core.profiles import PROFILE, Person, Profile, new_id
from kidsplay.core.replicas import Author, Replica
from kidsplay.core.roster import ROSTER
from kidsplay.core.settings import Settings
from kidsplay.core.store import Changes, Refused
from kidsplay.core.text import tr
from kidsplay.storage import records, troubles
from kidsplay.storage.database import Database, Work
from kidsplay.storage.schema import TABLES

T = TypeVar("T")
R = TypeVar("R")

_THE_APP = 0  # the owner of documents that are no child's


class SqlStore:
    """Nothing is cached, so two copies of the app on one folder see each other's changes.

    A change may have to wait for the disk and run again later, on a file that the other copy has changed
    meanwhile. So each does its best with whatever it finds, and none refuses.
    """

    def __init__(self, database: Database) -> None:
        self._database, self._author = database, Author()
        self._held: list[Work[object]] | None = None  # within `all_or_nothing`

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
        self.put(Changes(settings=settings))

    def profile(self, child: Child) -> Profile:
        """A child whose profile was lost gets a new id."""
        if not self.load(PROFILE, child.id).ids:
            self._write(child.id, PROFILE.name, PROFILE.encode(Profile.new(child, self._typed_group())))
        return self.load(PROFILE, child.id).describing(child)

    def person(self, child: Child) -> Person:
        profile = self.profile(child)
        documents = self._database.read(lambda db: records.documents_of(db, child.id))
        replica = replace(self._replica(PROFILE, child.id), value=profile)
        return Person(child, documents | {PROFILE.name: replica.encode()})

    def put(self, changes: Changes) -> bool:
        before = vars(self.settings())
        after = vars(changes.settings) if changes.settings else {}
        settings = [(name, records.to_json(value)) for name, value in after.items() if value != before[name]]
        new_ids = self._new_ids()

        def put(db: Connection) -> None:
            db.executemany("REPLACE INTO settings VALUES (?, ?)", settings)
            for id, heir in (dict.fromkeys(changes.removed) | dict(changes.joined)).items():
                _delete_child(db, id, heir)
            _write_people(db, changes.people, new_ids(db))
            if changes.roster:
                records.write_documents(db, _THE_APP, {ROSTER.name: ROSTER.encode(changes.roster)})

        self._database.erase(put) if changes.removed else self._database.write(put)
        return self._database.saving

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        held = self._held = []
        try:
            yield
        finally:
            self._held = None
        self._database.write(lambda db: [change(db) for change in held])

    def children(self) -> tuple[Child, ...]:
        return self._children("ORDER BY id")

    def child(self, id: int) -> Child | None:
        return next(iter(self._children("WHERE id = ?", id)), None)

    def add_child(self, name: str, age: int) -> Child:
        child = checked_child(Child(0, name, age, portrait=0))
        check_room_for_a_child(len(self._rows("SELECT id FROM children")))
        person = Person(child, {PROFILE.name: PROFILE.encode(Profile.new(child, self._typed_group()))})
        new_ids = self._new_ids()

        def add(db: Connection) -> int:
            _write_people(db, [person], id := new_ids(db))
            return id

        return self._children("WHERE id = ?", self._database.write(add))[0]

    def save_child(self, child: Child) -> None:
        """A child who has been removed stays removed."""
        child = checked_child(child)
        if self._rows("SELECT 1 FROM children WHERE portrait = ? AND id != ?", child.portrait, child.id):
            raise Refused(tr("Another child has that portrait."))
        before = self.child(child.id)
        if before and before != child:
            profile = self.profile(before).after_editing(before, child)
            body = self._replica(PROFILE, child.id).edited(profile, self._author).encode()
            self.put(Changes([Person(child, {PROFILE.name: body})]))

    def remove_child(self, id: int) -> None:
        child = self.child(id)
        roster = self.load(ROSTER).removing(self.person(child), self._author) if child else None
        self.put(Changes(removed=[id], roster=roster))

    def erase_everything(self) -> None:
        def erase(db: Connection) -> None:
            for table in TABLES:
                db.execute(f"DELETE FROM {table}")

        self._database.erase(erase)

    def erase(self, document: Document[T]) -> None:
        self._database.erase(lambda db: records.write_documents(db, _THE_APP, {document.name: b""}))

    def forget_visitors(self) -> None:
        """The family's file has none, so no kiosk's reset can erase a child."""

    def save_game(self, game: SavedGame) -> None:
        self._write_or_hold(lambda db: _save_game(db, game), ("game", game.id))

    def erase_games(self) -> None:
        self._database.erase(lambda db: db.execute("DELETE FROM games"))

    def keep_only(self, game: SavedGame) -> None:
        """Replace all games with this one, in one step."""

        def keep(db: Connection) -> None:
            db.execute("DELETE FROM games")
            _save_game(db, game)

        self._database.write(keep, "games")

    def drop_game(self, id: str) -> None:
        self._write_or_hold(lambda db: db.execute("DELETE FROM games WHERE id = ?", (id,)), ("game", id))

    def last_game(self) -> SavedGame | None:
        return next(iter(self._games("ORDER BY recency DESC LIMIT 1")), None)

    def games_of(self, game: str, group: str) -> tuple[SavedGame, ...]:
        """The most recently played first."""
        # The plus stops SQLite from walking through all games by recency.
        return self._games("AND game = ? AND players = ? ORDER BY +recency DESC", game, group)

    def set_game_aside(self, id: str) -> None:
        self._run("UPDATE games SET aside = 1 WHERE id = ?", id)

    def load(self, document: Document[T], child: int | None = None) -> T:
        return self._decoded(document, child, document.decode)

    def read(self, document: Document[T], child: int | None = None) -> T:
        """Raises Unreadable, where `load` would start afresh."""
        return document.decode(self._body(document, child))

    def save(self, document: Document[T], value: T, child: int | None = None) -> bool:
        """A lesson that ends after its child was removed stores nothing."""
        if child and document.merge_rules:
            body = self._replica(document, child).edited(value, self._author).encode()
        else:
            body = document.encode(value)
        self._write(child, document.name, body)
        return self._database.saving

    def names_of_documents(self, child: int) -> list[str]:
        return [str(row[0]) for row in self._rows("SELECT kind FROM documents WHERE child = ?", child)]

    def discard(self, document: Document[T], child: int) -> None:
        self._write(child, document.name, b"")

    def _body(self, document: Document[T], child: int | None) -> bytes | None:
        query = "SELECT CAST(body AS BLOB) FROM documents WHERE child = ? AND kind = ?"
        return next((row[0] for row in self._rows(query, child or _THE_APP, document.name)), None)

    def _replica(self, document: Document[T], child: int) -> Replica[T]:
        return self._decoded(document, child, partial(Replica.decode, document))

    def _decoded(self, document: Document[T], child: int | None, decode: Callable[[bytes | None], R]) -> R:
        try:
            return decode(self._body(document, child))
        except Unreadable:
            self._run(
                "UPDATE OR REPLACE documents SET kind = kind || ? WHERE child = ? AND kind = ?",
                SET_ASIDE,
                child or _THE_APP,
                document.name,
            )
            self._database.tell_once(troubles.bad_document(document.title))
            return decode(None)

    def _write(self, child: int | None, name: str, body: bytes) -> None:
        def write(db: Connection) -> None:
            if child is None or _is_child(db, child):
                records.write_documents(db, child or _THE_APP, {name: body})

        self._write_or_hold(write, ("document", name, child))

    def _write_or_hold(self, change: Work[object], replaces: Hashable) -> None:
        if self._held is None:
            self._database.write(change, replaces)
        else:
            self._held.append(change)

    def _typed_group(self) -> str:
        if not (roster := self.load(ROSTER)).typed_group:
            self.save(ROSTER, roster := replace(roster, typed_group=new_id()))
        return roster.typed_group

    def _new_ids(self) -> Callable[[Connection], int]:
        """A function that gives one change its first free id, and the same again if the change is retried."""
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


def _write_people(db: Connection, people: Sequence[Person], first_new_id: int) -> None:
    known = [person for person in people if _is_child(db, person.child.id)]
    newcomers = enumerate((person for person in people if not person.child.id), first_new_id)
    # Out of the table first, so that two can trade portraits.
    db.executemany("DELETE FROM children WHERE id = ?", [(person.child.id,) for person in known])
    for id, person in (*((person.child.id, person) for person in known), *newcomers):
        _write_child(db, "INSERT", replace(person.child, id=id))
        records.write_documents(db, id, person.documents)


def _delete_child(db: Connection, id: int, heir: int | None) -> None:
    """`heir` is the child whom this one is joined to. With none, the games played alone go too."""
    db.execute("DELETE FROM children WHERE id = ?", (id,))
    db.execute("DELETE FROM documents WHERE child = ?", (id,))
    if heir is None:
        db.execute("DELETE FROM games WHERE players = ?", (str(id),))
    games = db.execute("SELECT * FROM games WHERE ',' || players || ',' LIKE ?", (f"%,{id},%",))
    for stored in games.fetchall():
        try:
            game = records.game_from(stored)
        except Unreadable:
            db.execute("DELETE FROM games WHERE id = ?", (stored["id"],))
            continue
        taker = None if any(seat.child == heir for seat in game.seats) else heir
        seats = tuple(replace(seat, child=taker) if seat.child == id else seat for seat in game.seats)
        row = records.game_row(replace(game, seats=seats))
        db.execute("UPDATE games SET players = :players, body = :body WHERE id = :id", row)


def _save_game(db: Connection, game: SavedGame) -> None:
    db.execute(
        """REPLACE INTO games VALUES (:id, :game, :players,
        (SELECT coalesce(max(recency), 0) + 1 FROM games WHERE aside = 0), 0, :body)""",
        records.game_row(_with_guests_for_unknown_children(db, game)),
    )


def _with_guests_for_unknown_children(db: Connection, game: SavedGame) -> SavedGame:
    """The seat of a child who is not stored, or no longer, is a guest's."""
    seats = (seat if _is_child(db, seat.child) else replace(seat, child=None) for seat in game.seats)
    return replace(game, seats=tuple(seats))


def _is_child(db: Connection, id: int | None) -> bool:
    return bool(db.execute("SELECT 1 FROM children WHERE id = ?", (id,)).fetchall())


def _next_id(db: Connection) -> int:
    used = db.execute("SELECT seq FROM sqlite_sequence UNION SELECT max(id) FROM children").fetchall()
    return 1 + max((row[0] for row in used if isinstance(row[0], int)), default=0)
