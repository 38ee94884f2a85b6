"""What the app needs from storage."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from kidsplay.core.documents import Document
from kidsplay.core.family import Child, SavedGame
from kidsplay.core.profiles import Person, Profile
from kidsplay.core.roster import Roster
from kidsplay.core.settings import Settings

T = TypeVar("T")


class Refused(Exception):
    """A request past a stated limit, such as a name's length. The message is for the adult."""


@dataclass(frozen=True)
class Changes:
    """To several children at once."""

    # One with id 0 is added. Documents that are not given stay as they are, and an empty one is deleted.
    people: Sequence[Person] = ()
    joined: Mapping[int, int] = field(default_factory=dict)  # each goes, and leaves their games to the other
    removed: Sequence[int] = ()
    roster: Roster | None = None
    settings: Settings | None = None


class Store(Protocol):
    """No method fails on a bad disk: the store carries on in memory and tells the adult.

    Nor does a bad record fail one: it costs only itself, and the adult is told once.
    """

    def settings(self) -> Settings: ...
    def save_settings(self, settings: Settings) -> None: ...

    def children(self) -> tuple[Child, ...]: ...
    def child(self, id: int) -> Child | None: ...
    def add_child(self, name: str, age: int) -> Child: ...
    def save_child(self, child: Child) -> None: ...

    def remove_child(self, id: int) -> None:
        """Leave only a `Removal`. In a game shared with others, the child's seat becomes a guest's."""

    def erase_everything(self) -> None: ...

    def erase(self, document: Document[T]) -> None:
        """One of the app's own, leaving no trace."""

    def forget_visitors(self) -> None:
        """A kiosk's reset. Only a public kiosk's store has anything to forget."""

    def profile(self, child: Child) -> Profile: ...

    def person(self, child: Child) -> Person:
        """With every picture, so take one child at a time."""

    def put(self, changes: Changes) -> bool:
        """All or nothing, and whether it would outlast a restart."""

    def all_or_nothing(self) -> AbstractContextManager[None]:
        """Games and documents that are saved or dropped within it are stored at its end, in one step.

        Until then they read as before, so save each only once. Do not await within it.
        """

    def save_game(self, game: SavedGame) -> None:
        """Durable when this returns. It becomes the last game."""

    def drop_game(self, id: str) -> None: ...
    def last_game(self) -> SavedGame | None: ...
    def games_of(self, game: str, group: str) -> tuple[SavedGame, ...]: ...

    def set_game_aside(self, id: str) -> None:
        """Keep a game that will not open, but never offer it again."""

    def load(self, document: Document[T], child: int | None = None) -> T:
        """A child's or, with no child, the app's own. An unreadable one is kept aside, and starts afresh."""

    def save(self, document: Document[T], value: T, child: int | None = None) -> bool:
        """Whether it would outlast a restart."""

    def names_of_documents(self, child: int) -> list[str]: ...
    def discard(self, document: Document[T], child: int) -> None: ...
