"""The parents' limit on play time. It is stored, so that closing the app does not start it over."""

from dataclasses import dataclass, replace

from kidsplay.core.beats import beat
from kidsplay.core.documents import Document
from kidsplay.core.lines import line
from kidsplay.core.settings import Settings
from kidsplay.core.store import Store
from kidsplay.core.text import N_
from kidsplay.flow.host import Host

TICK_SECONDS = 15
WARNING_SECONDS = 120
WALKED_AWAY_SECONDS = 60
NOT_PLAY = ("gate", "parents", "rest", "attract")  # screens


@dataclass(frozen=True)
class TimePlayed:
    day: int = 0
    seconds: int = 0
    limit: int | None = None  # the one that these seconds were counted against; release 0.1.0 stored none
    finishing: bool = False  # the child has been told to finish, so nothing new begins


TIME_PLAYED = Document("playtime", N_("Today's play time"), TimePlayed)


class Playtime:
    """A new day starts afresh, but a rest once begun lasts until an adult ends it or changes the limit."""

    def __init__(self, host: Host, store: Store) -> None:
        self._host, self._store = host, store
        self._limit = 0  # in seconds; 0 is none

    @property
    def used_up(self) -> bool:
        """What has no end of its own, such as free play, stops now."""
        return self._limit > 0 and self._played().seconds >= self._limit

    @property
    def over(self) -> bool:
        """Nothing new begins."""
        return self.used_up or (self._limit > 0 and self._played().finishing)

    def apply(self, settings: Settings) -> None:
        minutes = settings.play_minutes
        self._limit, played = 60 * minutes, self._store.load(TIME_PLAYED)
        if played == TimePlayed() or played.limit == self._limit:
            return
        if played.limit is None and minutes:
            self._store.save(TIME_PLAYED, replace(played, limit=self._limit))
        else:
            today = played.day == self._host.clock.today()
            self._set(played.seconds if today and minutes else 0)

    def start_over(self) -> None:
        self._set(0)

    def allow(self, minutes: int) -> None:
        """So many more from now."""
        self._set(self._limit - 60 * minutes)

    def stop_if_nearly_up(self) -> None:
        """For the end of a game, when the few minutes that are left would only begin another."""
        if self._limit and (played := self._played()).seconds >= self._limit - WARNING_SECONDS:
            self._host.drop_news()
            self._store.save(TIME_PLAYED, replace(played, finishing=True))

    async def count(self) -> None:
        """Runs for as long as the app does. Only time in which somebody is playing counts."""
        host = self._host
        while True:
            await host.clock.sleep(TICK_SECONDS)
            playing = host.idle_seconds < WALKED_AWAY_SECONDS and host.screen not in NOT_PLAY
            if self._limit and playing and not self.used_up:
                played = self._played()
                played = replace(played, seconds=played.seconds + TICK_SECONDS, limit=self._limit)
                self._store.save(TIME_PLAYED, played)
                if played.seconds >= self._limit - WARNING_SECONDS and not played.finishing:
                    host.announce(beat(line("app.time_soon")), self.stop_if_nearly_up)

    def _played(self) -> TimePlayed:
        played, today = self._store.load(TIME_PLAYED), self._host.clock.today()
        if played.day == today or played.finishing or played.seconds >= self._limit:
            return played
        return TimePlayed(today)

    def _set(self, seconds: int) -> None:
        self._host.drop_news()
        self._store.save(TIME_PLAYED, TimePlayed(self._host.clock.today(), seconds, self._limit))
