"""A kiosk's store: all in memory, except what must survive a crash."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from kidsplay.core.family import Document, SavedGame
from kidsplay.core.pin import GUESSES_DOCUMENT
from kidsplay.core.settings import Settings
from kidsplay.storage import files, troubles
from kidsplay.storage.database import Database
from kidsplay.storage.rescue import copy_in_memory
from kidsplay.storage.schema import MIGRATIONS, NewerFormat, check_header, format_of
from kidsplay.storage.store import SqlStore, read_settings


class VisitorStore(SqlStore):
    """`disk` holds the running game and the gate's count of wrong guesses, and nothing else."""

    def __init__(self, disk: SqlStore, settings: Settings) -> None:
        super().__init__(Database())
        self._disk, self._first_settings = disk, settings
        self.save_settings(settings)
        if running := disk.last_game():
            super().save_game(running)

    def close(self) -> None:
        self._disk.close()
        super().close()

    def erase_everything(self) -> None:
        """The kiosk's reset."""
        super().erase_everything()
        self.save_settings(self._first_settings)
        self._disk.erase_games()

    def save_game(self, game: SavedGame) -> None:
        super().save_game(game)
        self._disk.keep_only(game)

    def drop_game(self, id: str) -> None:
        super().drop_game(id)
        self._disk.drop_game(id)

    def set_game_aside(self, id: str) -> None:
        super().set_game_aside(id)
        self._disk.set_game_aside(id)

    def document(self, kind: str, child: int | None = None) -> Document | None:
        return self._disk.document(kind) if kind == GUESSES_DOCUMENT else super().document(kind, child)

    def save_document(self, kind: str, document: Document, child: int | None = None) -> None:
        if kind == GUESSES_DOCUMENT:
            self._disk.save_document(kind, document)
        else:
            super().save_document(kind, document, child)


def family_settings(file: Path, on_trouble: Callable[[str], None]) -> Settings:
    """Read without creating, migrating or setting aside the family's file."""
    if not files.is_file(file):
        return Settings()
    try:
        check_header(file)
        with closing(files.connect(file, "ro")) as db:
            if format_of(db) == len(MIGRATIONS):
                return read_settings(db)
    except (OSError, NewerFormat, *files.DATABASE_ERRORS) as error:
        # A full or read-only disk is no cause for alarm: the rescue reads those.
        if files.is_damage(error) or isinstance(error, OSError | NewerFormat):
            on_trouble(troubles.settings_unreadable(file))
    # Even so, whatever can be read counts: the PIN may be among it.
    with closing(copy_in_memory(file, ["settings"])) as copy:
        return read_settings(copy)
