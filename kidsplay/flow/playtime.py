"""The parents' limit on play time. It is stored, so that closing the app does not start it over."""

from collections.abc import Callable

from kidsplay.core.beats import beat
from kidsplay.core.lines import line
from kidsplay.core.store import Store
from kidsplay.flow.host import Host

DOCUMENT, FORMAT = "playtime", 1
TICK_SECONDS = 15
WARNING_SECONDS = 120
WALKED_AWAY_SECONDS = 60


class Playtime:
    def __init__(self, host: Host, store: Store, limit_minutes: Callable[[], int]) -> None:
        self._host, self._store, self._limit_minutes = host, store, limit_minutes
        self._warned = False

    @property
    def used_up(self) -> bool:
        return 0 < 60 * self._limit_minutes() <= self._played()

    def start_over(self) -> None:
        self._warned = False
        self._host.drop_news()
        self._save(0)

    async def count(self) -> None:
        """Runs for as long as the app does. Only time in which somebody is playing counts."""
        host = self._host
        while True:
            await host.clock.sleep(TICK_SECONDS)
            limit = 60 * self._limit_minutes()
            if limit and not self.used_up and host.idle_seconds < WALKED_AWAY_SECONDS:
                played = self._played() + TICK_SECONDS
                self._save(played)
                warned, self._warned = self._warned, played >= limit - WARNING_SECONDS
                if self._warned and not warned:
                    host.announce(beat(line("app.time_soon")))

    def _played(self) -> int:
        document = self._store.document(DOCUMENT) or {}
        seconds = int(document.get("seconds", 0))
        # A new day starts afresh, but a rest once begun lasts until an adult ends it.
        resting = seconds >= 60 * self._limit_minutes()
        return seconds if resting or document.get("day") == self._host.clock.today() else 0

    def _save(self, seconds: int) -> None:
        self._store.save_document(
            DOCUMENT, {"format": FORMAT, "day": self._host.clock.today(), "seconds": seconds}
        )
