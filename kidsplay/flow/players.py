"""Looks players up, and knows which of them are at the screen."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from kidsplay.core.documents import Document
from kidsplay.core.family import Child, labels
from kidsplay.core.needs import NEEDS
from kidsplay.core.player import Company, Player, Records, UnsavedRecords
from kidsplay.core.store import Store
from kidsplay.core.text import tr
from kidsplay.flow.preferences import Preferences

T = TypeVar("T")


@dataclass(frozen=True)
class _StoredRecords:
    store: Store
    child: int

    def load(self, document: Document[T]) -> T:
        return self.store.load(document, self.child)

    def save(self, document: Document[T], value: T) -> None:
        self.store.save(document, value, self.child)

    def discard(self, document: Document[T]) -> None:
        self.store.discard(document, self.child)

    def names(self) -> list[str]:
        return self.store.names_of_documents(self.child)


class Players:
    """A `Player` is read from the store once, when they sit down, and again only after an adult's change."""

    def __init__(self, store: Store, preferences: Preferences) -> None:
        self._store, self._preferences = store, preferences
        self._guests_records = UnsavedRecords()
        self._followers: list[Callable[[Company], None]] = []
        self.company = Company(preferences.device, ())
        preferences.follow(lambda _: self._look_up_again(self.company))

    def follow(self, apply: Callable[[Company], None]) -> None:
        """`apply` is given the company now, and after every change to it or to the settings."""
        self._followers.append(apply)
        apply(self.company)

    def of(self, child: Child | None) -> Player:
        """None is a guest."""
        records: Records = self._guests_records if child is None else _StoredRecords(self._store, child.id)
        device = self._preferences.device
        coached = not (child and child.grown_up) and (device.teach or bool(child and child.coached))
        needs = records.load(NEEDS)
        settings = replace(needs.over(device), rule=self._preferences.rule_of(child), teach=coached)
        return Player(child, settings, records, has_own_limit=needs.play_minutes is not None)

    def with_id(self, id: int | None) -> Player:
        """A child who has been removed is a guest."""
        return self.of(None if id is None else self._store.child(id))

    def everybody(self) -> tuple[Player, ...]:
        """Every child, and a guest."""
        return tuple(map(self.of, (*self._store.children(), None)))

    def labels(self) -> dict[int | None, str]:
        """What to call each in writing, by their id."""
        return {None: tr("Guest")} | labels(self._store.children())

    def change_needs(self, player: Player, **changes: Any) -> None:
        player.records.save(NEEDS, replace(player.needs, **changes))
        self._look_up_again(self.company)

    def seat(self, players: Sequence[Player], activity: str = "") -> None:
        """From now on the needs and the play time are theirs. With none, they are anybody's."""
        has_children = any(not child.grown_up for child in self._store.children())
        portraits = tuple(player.portrait for player in players if has_children)
        present = tuple(players) or self.everybody()
        self.company = Company(self._preferences.device, present, bool(players), activity, portraits)
        for apply in self._followers:
            apply(self.company)

    @contextmanager
    def seated_meanwhile(self, *players: Player) -> Iterator[None]:
        """For a moment the screen is theirs, or anybody's. Afterward all is as it was."""
        before = self.company
        self.seat(players)
        try:
            yield
        finally:
            self._look_up_again(before)

    def forget_guests(self) -> None:
        self._guests_records = UnsavedRecords()

    def _look_up_again(self, company: Company) -> None:
        self.seat([self.with_id(player.id) for player in company.players if company.seated], company.activity)
