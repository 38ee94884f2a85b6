"""Who is at the screen, and what they are doing."""

from collections.abc import Sequence

from kidsplay.core.family import Child
from kidsplay.core.store import Store


class Company:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.seated: Sequence[int | None] = ()  # children's ids, and None for a guest
        self.turn: int | None = None  # a place in `seated`
        self.activity = ""  # as the history names it

    @property
    def present(self) -> Sequence[Child | None]:
        """Until somebody has sat down, it may be anybody."""
        return [None if id is None else self._store.child(id) for id in self.seated] or self.anybody

    @property
    def anybody(self) -> Sequence[Child | None]:
        return (*self._store.children(), None)
