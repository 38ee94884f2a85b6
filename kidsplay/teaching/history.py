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


@dataclass(frozen=True)
class History:
    played: tuple[tuple[Day, str, Annotated[int, Meta(ge=0)]], ...] = ()  # day, activity and seconds
    learned: Mapping[str, Day] = field(default_factory=dict)  # when each skill was first known

    def after_playing(self, activity: str, seconds: int, today: int) -> "History":
        times = Counter({(day, what): spent for day, what, spent in self.played})
        times[today, activity] += seconds
        # By the days played, not by the date, so that a wrong clock erases nothing.
        kept = {today, *sorted({day for day, _ in times})[-KEPT_DAYS:]}
        return replace(
            self, played=tuple((*key, spent) for key, spent in sorted(times.items()) if key[0] in kept)
        )

    def after_learning(self, skills: Iterable[Skill], today: int) -> "History":
        return replace(self, learned={**{str(skill): today for skill in skills}, **self.learned})

    def merged(self, other: "History") -> "History":
        ours, theirs = ({(day, what): spent for day, what, spent in each.played} for each in (self, other))
        times = highest(ours, theirs)
        kept = set(sorted({day for day, _ in times})[-KEPT_DAYS:])
        return History(
            tuple((*key, spent) for key, spent in sorted(times.items()) if key[0] in kept),
            highest(self.learned, other.learned, lambda day: -day),
        )


HISTORY = Document("history", N_("A child's history"), History, merge=History.merged)
