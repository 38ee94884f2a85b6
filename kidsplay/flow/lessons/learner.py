"""One child's mastery and stickers, saved as they change."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, TypeVar

from kidsplay.core.documents import Document
from kidsplay.core.ear import VOICE, Voiceprints
from kidsplay.core.visits import LESSON
from kidsplay.flow.session import Session
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import MASTERY, Attempt, Mastery
from kidsplay.teaching.path import TRAIL, Path, Trail, Visit
from kidsplay.teaching.script import OLDEST, YOUNGEST, Lesson
from kidsplay.teaching.skills import Skill
from kidsplay.teaching.stickers import ALBUM, Album

T = TypeVar("T")


class Learner:
    """`child` is a child's id. With None it is a guest, who is remembered in `memory` or not at all."""

    def __init__(self, session: Session, child: int | None, memory: dict[str, Any] | None = None) -> None:
        self._session, self._child, self._memory = session, child, {} if memory is None else memory
        self._language = session.language_of(None if child is None else session.store.child(child)).code
        self.is_guest = child is None

    @cached_property
    def age(self) -> int:
        """Within the ages that the lessons tell apart."""
        child = None if self._child is None else self._session.store.child(self._child)
        return min(max(child.age, YOUNGEST), OLDEST) if child else YOUNGEST

    # These are read afresh each time, or a save would undo what an import has brought meanwhile.
    @property
    def mastery(self) -> Mastery:
        return self.load(MASTERY).in_language(self._language)

    @property
    def album(self) -> Album:
        return self.load(ALBUM)

    @property
    def trail(self) -> Trail:
        return self.load(TRAIL)

    def take_up(self, activity: str) -> None:
        self._session.seat((self._child,), activity)

    def path(self, lessons: Sequence[Lesson]) -> Path:
        return Path(lessons, self.mastery, self.trail, self.age)

    @property
    def today(self) -> int:
        return self._session.host.clock.today()

    @cached_property
    def voiceprints(self) -> Voiceprints:
        return self.load(VOICE).in_language(self._language)

    def note(self, attempts: Iterable[Attempt] = (), met: Iterable[Skill] = ()) -> None:
        """Take in unaided first answers, and skills that were only shown."""
        mastery = self.mastery.met(met)
        for attempt in attempts:
            mastery = mastery.after(attempt, self.today)
        self._keep(mastery)

    def finish(self, lesson: str, visit: Visit) -> None:
        self._keep(self.mastery.played(lesson))
        self.save(TRAIL, self.trail.after(lesson, visit))
        self._session.tally.count(LESSON)

    def earn_sticker(self, seed: int) -> str:
        sticker = self.album.next_sticker(seed)
        self.save(ALBUM, self.album.adding(sticker))
        return sticker

    def _keep(self, mastery: Mastery) -> None:
        if mastery != (before := self.mastery):
            if new := [
                each.in_language(self._language)
                for each in mastery.records
                if mastery.knows(each) and not before.knows(each)
            ]:
                self.save(HISTORY, self.load(HISTORY).after_learning(new, self.today))
            self.save(MASTERY, mastery.in_language(self._language))

    def save(self, document: Document[T], value: T) -> None:
        if self._child is None:
            self._memory[document.name] = value
        else:
            self._session.store.save(document, value, self._child)

    def load(self, document: Document[T]) -> T:
        if self._child is None:
            return self._memory.get(document.name) or document.shape()
        return self._session.store.load(document, self._child)

    def discard(self, document: Document[T]) -> None:
        if self._child is None:
            self._memory.pop(document.name, None)
        else:
            self._session.store.discard(document, self._child)

    def names_of_documents(self) -> list[str]:
        return (
            list(self._memory) if self._child is None else self._session.store.names_of_documents(self._child)
        )
