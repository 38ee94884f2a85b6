"""The `Store` of `core`, as queries."""

from dataclasses import replace
from sqlite3 import Connection

from kidsplay.core.family import MOST_CHILDREN, Child, Document, SavedGame
from kidsplay.core.limits import check_room_for_a_child, checked_child
from kidsplay.core.settings import Settings
from kidsplay.core.store import Refused
from kidsplay.storage import records
from kidsplay.storage.database import Database

_THE_APP = 0  # the owner of documents that are no child's


class SqlStore:
    """Nothing is cached, so two copies of the app on one folder see each other's changes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def close(self) -> None:
        self._database.close()

    def settings(self) -> Settings:
        return self._database.read(read_settings)

    def save_settings(self, settings: Settings) -> None:
        rows = records.settings_rows(settings)
        self._database.write(
            lambda db: db.executemany("REPLACE INTO settings VALUES (?, ?)", rows), "settings"
        )

    def children(self) -> tuple[Child, ...]:
        return self._children("ORDER BY id")

    def child(self, id: int) -> Child | None:
        return next(iter(self._children("WHERE id = ?", id)), None)

    def add_child(self, name: str, age: int) -> Child:
        child = checked_child(Child(0, name, age, portrait=0))

        def add(db: Connection) -> Child:
            nonlocal child
            # A change that had to wait for the disk runs again, and must give the same child.
            if not child.id:
                child = replace(child, portrait=_free_portrait(db), id=_next_id(db))
            db.execute(
                """INSERT INTO children
                VALUES (:id, :name, :age, :portrait, :say_as, :name_accepted, :rule, :coached)""",
                records.child_row(child),
            )
            return child

        return self._database.write(add)

    def save_child(self, child: Child) -> None:
        """A child who has been removed stays removed."""
        row = records.child_row(checked_child(child))

        def save(db: Connection) -> None:
            if db.execute("SELECT 1 FROM children WHERE portrait = :portrait AND id != :id", row).fetchall():
                raise Refused("Another child has that portrait.")
            db.execute(
                """UPDATE children SET name = :name, age = :age, portrait = :portrait, say_as = :say_as,
                name_accepted = :name_accepted, rule = :rule, coached = :coached WHERE id = :id""",
                row,
            )

        self._database.write(save)

    def remove_child(self, id: int) -> None:
        def remove(db: Connection) -> None:
            db.execute("DELETE FROM children WHERE id = ?", (id,))
            db.execute("DELETE FROM documents WHERE child = ?", (id,))
            db.execute("DELETE FROM games WHERE players = ?", (str(id),))
            shared = db.execute("SELECT * FROM games WHERE ',' || players || ',' LIKE ?", (f"%,{id},%",))
            for game in map(records.game_from, shared.fetchall()):
                row = records.game_row(_without_strangers(db, game))
                db.execute("UPDATE games SET players = :players, body = :body WHERE id = :id", row)

        self._database.erase(remove)

    def erase_everything(self) -> None:
        def erase(db: Connection) -> None:
            for table in records.DECODERS:
                db.execute(f"DELETE FROM {table}")

        self._database.erase(erase)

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
        self._database.write(lambda db: db.execute("UPDATE games SET aside = 1 WHERE id = ?", (id,)))

    def document(self, kind: str, child: int | None = None) -> Document | None:
        def read(db: Connection) -> Document | None:
            rows = db.execute(
                "SELECT * FROM documents WHERE child = ? AND kind = ?", (child or _THE_APP, kind)
            )
            return next(map(records.document_from, rows.fetchall()), None)

        return self._database.read(read)

    def save_document(self, kind: str, document: Document, child: int | None = None) -> None:
        """A lesson that ends after its child was removed stores nothing."""
        row = (child or _THE_APP, kind, records.to_json(document))

        def save(db: Connection) -> None:
            if child is None or _is_child(db, child):
                db.execute("REPLACE INTO documents VALUES (?, ?, ?)", row)

        self._database.write(save, ("document", kind, child))

    def _children(self, clause: str, *values: object) -> tuple[Child, ...]:
        query = f"SELECT * FROM children {clause}"
        return self._database.read(
            lambda db: tuple(map(records.child_from, db.execute(query, values).fetchall()))
        )

    def _games(self, clause: str, *values: object) -> tuple[SavedGame, ...]:
        query = f"SELECT * FROM games WHERE aside = 0 {clause}"
        return self._database.read(
            lambda db: tuple(map(records.game_from, db.execute(query, values).fetchall()))
        )


def read_settings(db: Connection) -> Settings:
    return records.settings_from(db.execute("SELECT name, value FROM settings").fetchall())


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


def _free_portrait(db: Connection) -> int:
    taken = {row[0] for row in db.execute("SELECT portrait FROM children")}
    check_room_for_a_child(len(taken))
    return min(set(range(MOST_CHILDREN)) - taken)


def _next_id(db: Connection) -> int:
    used = db.execute("SELECT seq FROM sqlite_sequence UNION SELECT max(id) FROM children").fetchall()
    return 1 + max((row[0] for row in used if isinstance(row[0], int)), default=0)
