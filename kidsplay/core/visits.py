"""How much a public kiosk is used: totals by day, with nothing about any person and no time of day."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kidsplay.core.documents import Day, Document
from kidsplay.core.text import N_

KEPT_DAYS = 1100  # on which somebody came
VISIT, FINISHED, LESSON = "visit", "finished", "lesson"  # a game that is begun is counted under its id


@dataclass(frozen=True)
class Visits:
    # The day last counted is last, so a wrong clock pushes out only one day.
    days: Mapping[Day, Mapping[str, int]] = field(default_factory=dict)

    def counting(self, what: str, today: int) -> "Visits":
        days = dict(self.days)
        counts = days.pop(today, {})
        days[today] = {**counts, what: counts.get(what, 0) + 1}
        return Visits(dict(list(days.items())[-KEPT_DAYS:]))


VISITS = Document(
    "visits",
    N_("The kiosk's counts"),
    Visits,
    unfold=lambda stored: {"days": dict(stored["days"])},
    fold=lambda fields: {"days": list(fields["days"].items())},
)
