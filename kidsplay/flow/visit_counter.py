"""Counts a public kiosk's visits, games and lessons. Anywhere else it counts nothing."""

from kidsplay.core.store import Store
from kidsplay.core.visits import VISIT, VISITS
from kidsplay.flow.ports import Clock


class VisitCounter:
    def __init__(self, store: Store, clock: Clock, public: bool) -> None:
        self._store, self._clock, self._public = store, clock, public
        # A game that outlived a crash belongs to a visit that has been counted.
        self._visited = public and store.last_game() is not None

    def arrive(self) -> None:
        if not self._visited:
            self._visited = True
            self._add(VISIT)

    def leave(self) -> None:
        self._visited = False

    def count(self, what: str) -> None:
        self.arrive()  # the first visitor after a start has not had to wake the kiosk
        self._add(what)

    def _add(self, what: str) -> None:
        if self._public:
            self._store.save(VISITS, self._store.load(VISITS).counting(what, self._clock.today()))
