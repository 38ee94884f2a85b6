"""What the app needs from storage."""

from typing import Protocol

from kidsplay.core.family import Child, Document, SavedGame
from kidsplay.core.settings import Settings


class Refused(Exception):
    """A request past a stated limit, such as a name's length. The message is for the adult."""


class Store(Protocol):
    """No method fails on a bad disk: the store carries on in memory and tells the adult."""

    def settings(self) -> Settings: ...
    def save_settings(self, settings: Settings) -> None: ...

    def children(self) -> tuple[Child, ...]: ...
    def child(self, id: int) -> Child | None: ...
    def add_child(self, name: str, age: int) -> Child: ...
    def save_child(self, child: Child) -> None: ...

    def remove_child(self, id: int) -> None:
        """Leave no trace. In a game shared with others, the child's seat becomes a guest's."""

    def erase_everything(self) -> None: ...

    def save_game(self, game: SavedGame) -> None:
        """Durable when this returns. It becomes the last game."""

    def drop_game(self, id: str) -> None: ...
    def last_game(self) -> SavedGame | None: ...
    def games_of(self, game: str, group: str) -> tuple[SavedGame, ...]: ...

    def set_game_aside(self, id: str) -> None:
        """Keep a game that will not open, but never offer it again."""

    def document(self, kind: str, child: int | None = None) -> Document | None:
        """A child's mastery, stickers or voice features; with no child, a note of the app's own."""

    def save_document(self, kind: str, document: Document, child: int | None = None) -> None: ...
