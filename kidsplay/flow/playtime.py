"""Counts the time that is played: against the parents' limits, and into each child's history."""

import secrets
from collections.abc import Iterable

from kidsplay.core.beats import Beats
from kidsplay.core.family import Child
from kidsplay.core.settings import Settings
from kidsplay.core.store import Store
from kidsplay.flow.allowance import Allowance
from kidsplay.flow.host import Host
from kidsplay.flow.preferences import Preferences
from kidsplay.flow.time_warnings import TimeWarnings, Users

TICK_SECONDS = 15
WALKED_AWAY_SECONDS = 60


class Playtime:
    def __init__(self, host: Host, store: Store, preferences: Preferences, in_a_class: bool) -> None:
        self._host, self._store, self._preferences = host, store, preferences
        self._company = preferences.company
        self._in_a_class = in_a_class  # where the device's limit is each child's, and only guests share it
        self._run = secrets.randbelow(1 << 24)
        self._warnings = TimeWarnings(preferences)
        host.take_news = self._take_warning

    @property
    def used_up(self) -> bool:
        """What has no end of its own, such as free play, stops now."""
        return self._holds_back(each.used_up for each in self._running())

    @property
    def over(self) -> bool:
        """Nothing new begins."""
        return self._holds_back(each.over for each in self._running())

    @property
    def somebody_rests(self) -> bool:
        return any(each.over for each in self._allowances(self._company.anybody))

    @property
    def a_child_rests(self) -> bool:
        """On a limit of their own, so that the guests may still have time."""
        children = (child for child in self._store.children() if not child.grown_up)
        return any(each.over and each.child is not None for each in self._allowances(children))

    def is_over_for(self, child: Child | None) -> bool:
        return any(each.over for each in self._allowances([child]))

    def apply(self, settings: Settings) -> None:
        if [each for each in self._running() if each.follow_limit()]:
            self._warnings.clear()
        self.show_time_left()

    def start_over(self) -> None:
        """For those who are resting."""
        everybody = self._allowances(self._company.anybody)
        for each in [each for each in everybody if each.over] or self._allowances([None]):
            each.set(0)
        self._changed()

    def forget_guests(self) -> None:
        for each in self._allowances([None]):
            each.set(0)
        self._changed()

    def allow(self, minutes: int) -> None:
        """So many more from now, for those who are resting."""
        for each in self._allowances(self._company.anybody):
            if each.over:
                each.set(each.limit - 60 * minutes)
        self._changed()

    def stop_if_nearly_up(self) -> None:
        """For the end of a game, when the few minutes that are left would only begin another."""
        for each in self._running():
            if each.nearly_up:
                each.finish()
                self._warnings.drop(each)

    async def count(self) -> None:
        """Runs for as long as the app does. Only time in which somebody is playing counts."""
        host = self._host
        while True:
            await host.clock.sleep(TICK_SECONDS)
            if host.idle_seconds < WALKED_AWAY_SECONDS and host.at_play:
                self._spend()
                self._write_history()

    def _spend(self) -> None:
        # Before anybody has sat down, only the device's time runs.
        for each in self._running() if self._company.seated else self._allowances([None]):
            was_over = each.over
            each.spend(TICK_SECONDS)
            if each.nearly_up and not was_over:
                self._warnings.add(each)
        if self._warnings.due_on_a_menu(self._running()):
            self._host.break_in_on_a_menu()
        self.show_time_left()

    def _take_warning(self, on_a_menu: bool) -> Beats:
        if not self._warnings.pending:  # as before nearly every question, so this must be quick
            return ()
        take = self._warnings.take_on_a_menu if on_a_menu else self._warnings.take_in_play
        return take(self._running())

    def _write_history(self) -> None:
        from kidsplay.teaching.history import HISTORY  # not before the first screen

        activity, today = self._company.activity, self._host.clock.today()
        for child in self._company.present if activity else ():
            if child and not child.grown_up:
                history = self._store.load(HISTORY, child.id).after_playing(
                    activity, TICK_SECONDS, today, self._run
                )
                self._store.save(HISTORY, history, child.id)

    def _holds_back(self, each_one: Iterable[bool]) -> bool:
        """A table stops with its first child, but the menus stay open for as long as anybody may play."""
        return any(each_one) if self._company.seated else all(each_one)

    def _running(self) -> Users:
        present = self._company.present
        # A grown-up who plays along adds no clock.
        return self._allowances([each for each in present if not (each and each.grown_up)] or present)

    def _allowances(self, children: Iterable[Child | None]) -> Users:
        today, timestamp = self._host.clock.today(), self._host.clock.timestamp()
        users: dict[Allowance, list[Child | None]] = {}
        for child in children:
            own = self._preferences.needs_of(child).play_minutes
            minutes = self._preferences.device.play_minutes if own is None else own
            is_shared = own is None and not self._in_a_class
            owner = None if child is None or is_shared else child.id
            users.setdefault(Allowance(self._store, owner, 60 * minutes, today, timestamp), []).append(child)
        return users

    def _changed(self) -> None:
        self._warnings.clear()
        self.show_time_left()

    def show_time_left(self) -> None:
        running = self._running()
        shares = [0 if each.over else each.left / each.limit for each in running if each.limit]
        known = self._company.seated or len(running) == 1
        self._host.stage.show_time_left(min(shares) if shares and known else None)
