"""The parts that every screen of one run shares. Each owns its state; this only holds them together."""

import itertools
import random
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from kidsplay.core.findings import Result
from kidsplay.core.language import Language, Languages
from kidsplay.core.luck import roll
from kidsplay.core.settings import Settings
from kidsplay.core.store import Store
from kidsplay.core.text import use_catalog
from kidsplay.flow.greetings import Greetings
from kidsplay.flow.host import Host, WentHome
from kidsplay.flow.host.listener import Listener
from kidsplay.flow.host.presence import Presence
from kidsplay.flow.players import Players
from kidsplay.flow.playtime import Playtime
from kidsplay.flow.ports import Clock, Device, EventLog, Narrator, Stage
from kidsplay.flow.preferences import Preferences
from kidsplay.flow.visit_counter import VisitCounter
from kidsplay.flow.welcome import Welcome


class InPlay:
    """Which saved game to go back to after an unexpected error, and to blame if that happens again."""

    def __init__(self) -> None:
        self._game: str | None = None

    @contextmanager
    def during(self, game: str | None) -> Iterator[None]:
        """An error leaves the game named, for `interrupted` to find."""
        outer, self._game = self._game, game
        try:
            yield
        except WentHome:
            self._game = outer
            raise
        self._game = outer

    def interrupted(self) -> str | None:
        game, self._game = self._game, None
        return game


def seeds_from(seed: int | None) -> Iterator[int]:
    """One for each new game or lesson. The first is `--seed` itself, so that it matches `simulate`."""
    for number in itertools.count(1):
        if seed is None:
            yield random.SystemRandom().getrandbits(62)
        else:
            yield seed if number == 1 else roll(seed, number)


@dataclass(frozen=True)
class Ports:
    """The devices. A screen speaks to a child only through the host; these are for all else."""

    stage: Stage
    narrator: Narrator
    listener: Listener
    clock: Clock
    log: EventLog


class Session:
    def __init__(
        self,
        ports: Ports,
        store: Store,
        preferences: Preferences,
        seed: int | None,
        data_dir: Path,
        kiosk: bool,
        device: Device,
        languages: Languages,
    ) -> None:
        self.stage, self.narrator, self.listener = ports.stage, ports.narrator, ports.listener
        self.clock, self.log = ports.clock, ports.log
        self.store, self.preferences, self.data_dir = store, preferences, data_dir
        self.kiosk, self.device, self.languages = kiosk, device, languages
        # A kiosk for visitors, as opposed to a classroom's, which keeps its children.
        self.public = kiosk and not preferences.device.kiosk_shows_children
        self.seeds, self.in_play = seeds_from(seed), InPlay()
        # Of "Check this device", by step. Following its advice often outlasts a visit to the corner.
        self.check_results: dict[str, Result] = {}
        self.welcome, self.visit_counter = Welcome(store, kiosk), VisitCounter(store, self.clock, self.public)
        preferences.follow(lambda settings: use_catalog(languages[settings.language].catalog()))
        self.players, self.presence = Players(store, preferences), Presence(self.clock)
        self.host = Host(self.stage, self.narrator, self.listener, self.presence, self.clock, self.log)
        self.players.follow(self.host.apply)
        self.greetings = Greetings(self.players, self.clock)
        in_a_class = kiosk and not self.public
        self.playtime = Playtime(
            self.host, self.stage, self.clock, self.presence, store, self.players, in_a_class
        )

    @property
    def settings(self) -> Settings:
        """Those in effect for the whole table."""
        return self.players.company.settings_for()

    @property
    def language(self) -> Language:
        """The device's, which adults read."""
        return self.languages[self.preferences.device.language]

    def clear_the_table(self) -> None:
        self.playtime.admitted = 0
        self.players.seat(())

    def forget_visitors(self) -> None:
        """A kiosk's reset: the next child finds everything as it was at launch.

        A classroom's forgets only what guests have earned and made.
        """
        self.store.forget_visitors()
        self.players.forget_guests()
        self.clear_the_table()
        self.narrator.start_over()
        self.playtime.forget_guests()
        if self.public:
            self.visit_counter.leave()
            self.narrator.forget_names()
            self.preferences.restore_overrides()


Activity = Callable[[Session], Awaitable[None]]


class Handover(WentHome):
    """Other children have taken the screen. Their activity begins in place of the home screen."""

    def __init__(self, activity: Activity) -> None:
        super().__init__()
        self.activity = activity


class Quit(Exception):
    """An adult has asked to close the app."""
