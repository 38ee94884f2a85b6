"""What a child has played and learned, day by day."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from kidsplay.core.documents import Document, highest
from kidsplay.core.text import N_
from kidsplay.teaching.skills import Skill

KEPT_DAYS = 180  # on which the child played
MAKING = "making"  # coloring, stickers and free play. Other activities are a game's or a subject's id.

Day = Annotated[int, Meta(ge=1, le=3_652_059)]  # the ordinal of a date
_Key = tuple[int, str, int]


@dataclass(frozen=True)
class History:
    # Day, activity, seconds, and which run of the app. By that, two tablets' minutes add up, but only once.
    played: tuple[tuple[Day, str, Annotated[int, Meta(ge=0)], int], ...] = ()
    learned: Mapping[str, Day] = field(default_factory=dict)  # when each skill was first known

    def after_playing(self, activity: str, seconds: int, today: int, run: int = 0) -> "History":
        times = Counter(self._times())
        times[today, activity, run] += seconds
        return replace(self, played=_latest(times, today))

    def _times(self) -> dict[_Key, int]:
        return {(day, what, run): spent for day, what, spent, run in self.played}

    def after_learning(self, skills: Iterable[Skill], today: int) -> "History":
        return replace(self, learned={**{str(skill): today for skill in skills}, **self.learned})

    def merged(self, other: "History") -> "History":
        played = _latest(highest(self._times(), other._times()))
        return History(played, highest(self.learned, other.learned, lambda day: -day))


def _latest(times: Mapping[_Key, int], *also: int) -> tuple[tuple[int, str, int, int], ...]:
    """By the days played, not by the date, so that a wrong clock erases nothing."""
    kept = {*also, *sorted({day for day, _, _ in times})[-KEPT_DAYS:]}
    return tuple((day, what, spent, run) for (day, what, run), spent in sorted(times.items()) if day in kept)


HISTORY = Document("history", N_("A child's history"), History, merge=History.merged)
