"""A kiosk's store: all in memory, except what must survive a crash."""

from typing import TypeVar

from kidsplay.core.documents import Document
from kidsplay.core.family import SavedGame
from kidsplay.core.pin import GUESSES
from kidsplay.core.settings import Settings
from kidsplay.core.visits import VISITS
from kidsplay.storage.database import Database
from kidsplay.storage.store import SqlStore

T = TypeVar("T")

_LASTING = (GUESSES.name, VISITS.name)


class VisitorStore(SqlStore):
    """`disk` holds the running game, the counts of visits and of wrong PINs, and nothing else."""

    def __init__(self, disk: SqlStore, settings: Settings) -> None:
        super().__init__(Database())
        self._disk, self._first_settings = disk, settings
        self.save_settings(settings)
        if running := disk.last_game():
            super().save_game(running)

    def close(self) -> None:
        self._disk.close()
        super().close()

    def forget_visitors(self) -> None:
        self.erase_everything()

    def erase(self, document: Document[T]) -> None:
        self._disk.erase(document)
        super().erase(document)

    def erase_everything(self) -> None:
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

    def load(self, document: Document[T], child: int | None = None) -> T:
        return self._disk.load(document) if document.name in _LASTING else super().load(document, child)

    def save(self, document: Document[T], value: T, child: int | None = None) -> bool:
        if document.name in _LASTING:
            return self._disk.save(document, value)
        return super().save(document, value, child)
