"""One clock of play time. It is stored, so that closing the app does not start it over."""

from dataclasses import dataclass, field, replace
from datetime import date

from kidsplay.core.documents import Document
from kidsplay.core.store import Store
from kidsplay.core.text import N_

WARNING_SECONDS = 120
EARLIEST_REAL_DAY = date(2020, 1, 1).toordinal()


@dataclass(frozen=True)
class TimePlayed:
    day: int = 0
    seconds: int = 0
    limit: int | None = None  # the one that these seconds were counted against; release 0.1.0 stored none
    finishing: bool = False  # the child has been told to finish, so nothing new begins
    timestamp: int = 0  # the wall clock's, when this was saved


TIME_PLAYED = Document("playtime", N_("Today's play time"), TimePlayed)


@dataclass(frozen=True)
class Allowance:
    """Any other date starts afresh, an earlier one too, so a clock that was wrong holds nobody back."""

    store: Store
    child: int | None  # None is the device's, which all share who have no limit of their own
    limit: int  # in seconds; 0 is none
    today: int
    timestamp: float = field(default=0, compare=False)

    @property
    def played(self) -> TimePlayed:
        played = self.store.load(TIME_PLAYED, self.child)
        # A device whose clock is never set begins the same day of 1970 each time that it is switched on.
        restarted = self.today < EARLIEST_REAL_DAY and self.timestamp < played.timestamp
        return played if played.day == self.today and not restarted else TimePlayed(self.today)

    @property
    def left(self) -> int:
        return self.limit - self.played.seconds

    @property
    def used_up(self) -> bool:
        return self.limit > 0 and self.left <= 0

    @property
    def nearly_up(self) -> bool:
        return self.limit > 0 and self.left <= WARNING_SECONDS

    @property
    def over(self) -> bool:
        return self.used_up or (self.limit > 0 and self.played.finishing)

    def follow_limit(self) -> bool:
        """A changed limit ends a rest, and keeps what was played today. Returns whether it has changed."""
        played = self.store.load(TIME_PLAYED, self.child)
        if played == TimePlayed() or played.limit == self.limit:
            return False
        if played.limit is None and self.limit:
            self._save(played)
            return False
        self.set(self.played.seconds if self.limit else 0)
        return True

    def set(self, seconds: int) -> None:
        self._save(TimePlayed(self.today, seconds))

    def spend(self, seconds: int) -> None:
        if self.limit and not self.used_up:
            self._save(replace(self.played, seconds=self.played.seconds + seconds))

    def finish(self) -> None:
        self._save(replace(self.played, finishing=True))

    def _save(self, played: TimePlayed) -> None:
        self.store.save(
            TIME_PLAYED, replace(played, limit=self.limit, timestamp=int(self.timestamp)), self.child
        )
