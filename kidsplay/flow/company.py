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
        self.admitted = 0  # guests and grown-ups whom an adult has let in while a child rests

    @property
    def portraits(self) -> Sequence[int | None]:
        """Of those who have sat down. With no child set up, everybody is a guest and there are none."""
        if not self.seated or all(child.grown_up for child in self._store.children()):
            return ()
        return [child.portrait if child else None for child in self.present]

    @property
    def present(self) -> Sequence[Child | None]:
        """Until somebody has sat down, it may be anybody."""
        return [None if id is None else self._store.child(id) for id in self.seated] or self.anybody

    @property
    def anybody(self) -> Sequence[Child | None]:
        return (*self._store.children(), None)
