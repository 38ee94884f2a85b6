"""Reads a child's history by the week."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from kidsplay.teaching.history import History

WEEKS = 8


@dataclass(frozen=True)
class Week:
    monday: date
    minutes: Mapping[str, int]  # by activity, the longest first
    days: int  # on which the child played

    @property
    def total(self) -> int:
        """Of the rounded minutes, so that what an adult reads adds up."""
        return sum(self.minutes.values())


def weeks_of(history: History, today: date) -> tuple[Week, ...]:
    """The oldest first, and this week last."""
    monday = today - timedelta(today.weekday())
    return tuple(_week(history, monday - timedelta(weeks=ago), today) for ago in reversed(range(WEEKS)))


def last_played(history: History, today: date) -> date | None:
    days = [day for day, _, spent, _ in history.played if spent and day <= today.toordinal()]
    return date.fromordinal(max(days)) if days else None


def _week(history: History, monday: date, today: date) -> Week:
    # A day after today was written by a wrong clock.
    span = range(monday.toordinal(), min(monday.toordinal() + 6, today.toordinal()) + 1)
    seconds, days = Counter[str](), set()
    for day, activity, spent, _ in history.played:
        if spent and day in span:
            seconds[activity] += spent
            days.add(day)
    minutes = {activity: max(1, (spent + 30) // 60) for activity, spent in seconds.most_common()}
    return Week(monday, minutes, len(days))
