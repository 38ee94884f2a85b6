"""What a child has played and learned, day by day."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from kidsplay.core.documents import Day, Document
from kidsplay.core.merge_rules import Union
from kidsplay.core.text import N_
from kidsplay.teaching.skills import Skill

KEPT_DAYS = 180  # on which the child played
MAKING = "making"  # coloring, stickers and free play. Other activities are a game's or a subject's id.

# Day, activity, seconds, and a random id of the app's run, so that merging counts each run's time once.
Played = tuple[tuple[Day, str, Annotated[int, Meta(ge=0, le=10**7)], int], ...]
_Times = Counter[tuple[int, str, int]]


@dataclass(frozen=True)
class History:
    played: Played = ()
    learned: Mapping[str, Day] = field(default_factory=dict)  # when each skill was first known

    def after_playing(self, activity: str, seconds: int, today: int, run: int = 0) -> "History":
        times = _times(self.played)
        times[today, activity, run] += seconds
        # Days that a wrong clock has put in the future push out none of the real ones.
        past, future = ([day for day in _days(times) if (day > today) == ahead] for ahead in (False, True))
        return replace(self, played=_on_days(times, {*past[-KEPT_DAYS:], *future[:KEPT_DAYS]}))

    def after_learning(self, skills: Iterable[Skill], today: int) -> "History":
        return replace(self, learned=_earliest({str(skill): today for skill in skills}, self.learned))


def _times(played: Played) -> _Times:
    return Counter({(day, what, run): spent for day, what, spent, run in played})


def _days(times: _Times) -> list[int]:
    return sorted({day for day, _, _ in times})


def _on_days(times: _Times, days: set[int]) -> Played:
    return tuple((day, what, spent, run) for (day, what, run), spent in sorted(times.items()) if day in days)


def _all_played(ours: Played, theirs: Played) -> Played:
    times = _times(ours) | _times(theirs)  # the higher of each
    return _on_days(times, set(_days(times)[-2 * KEPT_DAYS :]))


def _earliest(ours: Mapping[str, int], theirs: Mapping[str, int]) -> Mapping[str, int]:
    return {skill: min(day, ours.get(skill, day)) for skill, day in {**ours, **theirs}.items()}


HISTORY = Document(
    "history",
    N_("A child's history"),
    History,
    merge_rules={"played": Union(_all_played), "learned": Union(_earliest)},
)
