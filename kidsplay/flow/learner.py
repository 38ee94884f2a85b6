"""One child's mastery and stickers, saved as they change."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from kidsplay.core.family import Document
from kidsplay.flow.session import Session
from kidsplay.teaching.mastery import DOCUMENT as MASTERY
from kidsplay.teaching.mastery import Attempt, Mastery
from kidsplay.teaching.stickers import DOCUMENT as STICKERS
from kidsplay.teaching.stickers import Album

T = TypeVar("T")


class Learner:
    """`child` is a child's id. With None it is a guest, who is remembered in `memory` or not at all."""

    def __init__(
        self, session: Session, child: int | None, memory: dict[str, Document] | None = None
    ) -> None:
        self._session, self._child, self._memory = session, child, {} if memory is None else memory
        self.mastery = self._load(MASTERY, Mastery.from_document)
        self.album = self._load(STICKERS, Album.from_document)

    @property
    def today(self) -> int:
        return self._session.host.clock.today()

    def note(self, attempts: Iterable[Attempt] = (), met: Iterable[str] = ()) -> None:
        """Take in unaided first answers, and skills that were only shown."""
        mastery = self.mastery.met(met)
        for attempt in attempts:
            mastery = mastery.after(attempt, self.today)
        self._keep(mastery)

    def finish(self, lesson: str, sticker: str) -> None:
        self._keep(self.mastery.played(lesson))
        self.album = self.album.adding(sticker)
        self._save(STICKERS, self.album.to_document())

    def _keep(self, mastery: Mastery) -> None:
        if mastery != self.mastery:
            self.mastery = mastery
            self._save(MASTERY, mastery.to_document())

    def _save(self, kind: str, document: Document) -> None:
        if self._child is None:
            self._memory[kind] = document
        else:
            self._session.store.save_document(kind, document, self._child)

    def _load(self, kind: str, read: Callable[[Document | None], T]) -> T:
        store = self._session.store
        document = self._memory.get(kind) if self._child is None else store.document(kind, self._child)
        try:
            return read(document)
        except ValueError:
            self._save(f"{kind}-unread", document or {})
            self._session.host.stage.notice(
                f"This child's saved {kind} could not be read, and starts afresh. A copy was kept."
            )
            return read(None)
