"""Counts the time that is played: against the parents' limits, and into each child's history."""

import secrets
from collections.abc import Iterable

from kidsplay.core.beats import News
from kidsplay.core.player import Company, Player
from kidsplay.core.store import Store
from kidsplay.flow.allowance import Allowance
from kidsplay.flow.host import Host
from kidsplay.flow.host.presence import Presence
from kidsplay.flow.players import Players
from kidsplay.flow.ports import Clock, Stage
from kidsplay.flow.time_warnings import TimeWarnings, Users

TICK_SECONDS = 15
WALKED_AWAY_SECONDS = 60


class Playtime:
    def __init__(
        self,
        host: Host,
        stage: Stage,
        clock: Clock,
        presence: Presence,
        store: Store,
        players: Players,
        in_a_class: bool,
    ) -> None:
        self.admitted = 0  # guests and grown-ups whom an adult has let in while a child rests
        self._host, self._stage, self._clock, self._presence = host, stage, clock, presence
        self._store, self._players = store, players
        self._in_a_class = in_a_class  # where the device's limit is each child's, and only guests share it
        self._run = secrets.randbelow(1 << 24)
        self._warnings = TimeWarnings()
        host.next_news, host.time_is_over = self._next_warning, lambda: self.over
        players.follow(self._follow_limits)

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
        return bool(self.resting())

    @property
    def a_child_rests(self) -> bool:
        """On a limit of their own, so that the guests may still have time."""
        children = (player for player in self._players.everybody() if not player.grown_up)
        return any(each.over and each.child is not None for each in self._allowances(children))

    def must_rest(self, player: Player) -> bool:
        return not player.grown_up and any(each.over for each in self._allowances([player]))

    def resting(self) -> Users:
        """Each clock that is over, and who shares it."""
        return {
            each: users for each, users in self._allowances(self._players.everybody()).items() if each.over
        }

    def start_over(self, whose: Iterable[Allowance] = ()) -> None:
        """By default for all who are resting."""
        self._set_played(dict.fromkeys(whose or self.resting() or self._guests(), 0))

    def forget_guests(self) -> None:
        self._set_played(dict.fromkeys(self._guests(), 0))

    def allow(self, minutes: int, whose: Iterable[Allowance]) -> None:
        """So many more from now."""
        self._set_played({each: each.limit - 60 * minutes for each in whose})

    def stop_if_nearly_up(self) -> None:
        """For the end of a game, when the few minutes that are left would only begin another."""
        for each in self._running():
            if each.nearly_up:
                each.finish()
                self._warnings.drop(each)

    async def count(self) -> None:
        """Runs for as long as the app does. Only time in which somebody is playing counts."""
        while True:
            await self._clock.sleep(TICK_SECONDS)
            scene = self._host.scene
            if self._presence.idle_seconds < WALKED_AWAY_SECONDS and scene and scene.is_play:
                self._spend()
                self._write_history()

    def show_time_left(self) -> None:
        running = self._running()
        shares = [0 if each.over else each.left / each.limit for each in running if each.limit]
        known = self._seated or len(running) == 1
        self._stage.show_time_left(min(shares) if shares and known else None)

    @property
    def _seated(self) -> bool:
        return self._players.company.seated

    def _follow_limits(self, _: Company) -> None:
        changed = [each.follow_limit() for each in self._running()]
        if any(changed):
            self._warnings.clear()
        self.show_time_left()

    def _spend(self) -> None:
        menus_were_open = not self.over
        # Before anybody has sat down, only the device's time runs.
        for each in self._running() if self._seated else self._guests():
            was_over = each.over
            each.spend(TICK_SECONDS)
            if each.nearly_up and not was_over:
                self._warnings.add(each)
        if (menus_were_open and self.over) or self._warnings.due_on_a_menu(self._running(), self._seated):
            self._host.interrupt(only_a_menu=True)  # which may never come to a next question
        self.show_time_left()

    def _next_warning(self, on_a_menu: bool, to: Player | None) -> News | None:
        if not self._warnings.pending:  # as before nearly every question, so this must be quick
            return None
        if on_a_menu:
            return self._warnings.on_a_menu(self._running(), self._seated)
        return self._warnings.in_play(self._running(), to)

    def _write_history(self) -> None:
        from kidsplay.teaching.history import HISTORY  # not before the first screen

        company, today = self._players.company, self._clock.today()
        for player in company.players if company.activity else ():
            if player.child and not player.grown_up:
                history = player.records.load(HISTORY)
                player.records.save(
                    HISTORY, history.after_playing(company.activity, TICK_SECONDS, today, self._run)
                )

    def _holds_back(self, each_one: Iterable[bool]) -> bool:
        """A table stops with its first child, but the menus stay open for as long as anybody may play."""
        return any(each_one) if self._seated else all(each_one)

    def _running(self) -> Users:
        present = self._players.company.players if self._seated else self._players.everybody()
        # A grown-up who plays along adds no clock.
        return self._allowances([each for each in present if not each.grown_up] or present)

    def _guests(self) -> Users:
        return self._allowances([self._players.of(None)])

    def _allowances(self, players: Iterable[Player]) -> Users:
        today, timestamp = self._clock.today(), self._clock.timestamp()
        users: dict[Allowance, list[Player]] = {}
        for player in players:
            owner = player.id if player.has_own_limit or self._in_a_class else None
            allowance = Allowance(self._store, owner, 60 * player.settings.play_minutes, today, timestamp)
            users.setdefault(allowance, []).append(player)
        return users

    def _set_played(self, seconds: dict[Allowance, int]) -> None:
        for allowance, played in seconds.items():
            allowance.set(played)
        self._warnings.clear()
        self.show_time_left()
