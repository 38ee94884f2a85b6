"""One child's mastery and stickers, saved as they change."""

from collections.abc import Iterable, Sequence

from kidsplay.core.player import Player
from kidsplay.flow.ports import Clock
from kidsplay.teaching import ladder
from kidsplay.teaching.history import HISTORY
from kidsplay.teaching.mastery import MASTERY, Attempt, Mastery
from kidsplay.teaching.path import TRAIL, LessonPath, LessonResult, Trail
from kidsplay.teaching.place import Place
from kidsplay.teaching.script import Lesson, Subject
from kidsplay.teaching.skills import Skill
from kidsplay.teaching.stickers import ALBUM, Album


class Learner:
    """The records are read afresh each time, or a save would undo what an import has brought meanwhile."""

    def __init__(self, player: Player, clock: Clock) -> None:
        self.player, self.records, self._clock = player, player.records, clock

    @property
    def age(self) -> int:
        return self.player.child.age if self.player.child else 0

    @property
    def ring_talks(self) -> bool:
        return self.player.settings.one_switch and self.player.settings.scan_aloud

    @property
    def today(self) -> int:
        return self._clock.today()

    @property
    def mastery(self) -> Mastery:
        return self.records.load(MASTERY).in_language(self.player.language)

    @property
    def album(self) -> Album:
        return self.records.load(ALBUM)

    @property
    def trail(self) -> Trail:
        return self.records.load(TRAIL)

    def place(self, subject: Subject) -> Place:
        return Place(subject, self.mastery, self.age, self.today)

    def path(self, lessons: Sequence[Lesson]) -> LessonPath:
        return LessonPath(lessons, self.place(lessons[0].subject), self.trail)

    def note(self, attempts: Iterable[Attempt] = (), met: Iterable[Skill] = ()) -> None:
        """Take in unaided first answers, and skills that were only shown. A grown-up has no progress."""
        before = self.mastery
        after = before.met(met)
        for attempt in attempts:
            after = ladder.after(after, attempt, self.today)
        if after == before or self.player.grown_up:
            return
        if new := [each for each in after.records if after.knows(each) and not before.knows(each)]:
            stored = (skill.stored_for(self.player.language) for skill in new)
            self.records.save(HISTORY, self.records.load(HISTORY).after_learning(stored, self.today))
        self.records.save(MASTERY, after.stored_for(self.player.language))

    def finish(self, lesson: str, result: LessonResult) -> None:
        self.records.save(MASTERY, self.records.load(MASTERY).played(lesson))
        self.records.save(TRAIL, self.trail.after(lesson, result))

    def earn_sticker(self, seed: int) -> str:
        album = self.album
        sticker = album.next_sticker(seed)
        self.records.save(ALBUM, album.adding(sticker))
        return sticker
