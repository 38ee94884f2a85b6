"""The parts that every screen of one run shares. Each owns its state; this only holds them together."""

import itertools
import random
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from kidsplay.core.family import Child
from kidsplay.core.language import Language, Languages
from kidsplay.core.luck import roll
from kidsplay.core.settings import Settings
from kidsplay.core.store import Store
from kidsplay.core.text import use_catalog
from kidsplay.flow.host import Host, WentHome
from kidsplay.flow.playtime import Playtime
from kidsplay.flow.ports import Device
from kidsplay.flow.preferences import Preferences
from kidsplay.flow.tally import Tally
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
class Session:
    host: Host
    store: Store
    preferences: Preferences
    playtime: Playtime
    seeds: Iterator[int]
    data_dir: Path
    kiosk: bool
    device: Device
    languages: Languages
    welcome: Welcome
    public: bool  # a kiosk for visitors, as opposed to a classroom's, which keeps its children
    tally: Tally
    in_play: InPlay = field(default_factory=InPlay)
    guest_documents: dict[str, Any] = field(default_factory=dict)  # never stored

    @classmethod
    def begin(
        cls,
        host: Host,
        store: Store,
        preferences: Preferences,
        seed: int | None,
        data_dir: Path,
        kiosk: bool,
        device: Device,
        languages: Languages,
    ) -> "Session":
        public = kiosk and not preferences.settings.kiosk_shows_children
        playtime = Playtime(host, store, preferences, in_a_class=kiosk and not public)
        preferences.follow(lambda _: use_catalog(languages[preferences.device.language].catalog()))
        preferences.follow(host.apply)
        preferences.follow(playtime.apply)
        preferences.follow(lambda _: host.show_players(preferences.company.portraits))
        return cls(
            host,
            store,
            preferences,
            playtime,
            seeds_from(seed),
            data_dir,
            kiosk,
            device,
            languages,
            Welcome(store, kiosk),
            public,
            Tally(store, host.clock, public),
        )

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def language(self) -> Language:
        """The device's, which adults read."""
        return self.languages[self.preferences.device.language]

    def language_of(self, child: Child | None) -> Language:
        return self.languages[self.preferences.needs_of(child).over(self.preferences.device).language]

    @contextmanager
    def attending(self, child: int) -> Iterator[None]:
        """For a moment in the corner, the screen is this child's."""
        company = self.preferences.company
        before = company.seated, company.activity, company.turn
        self.seat((child,))
        try:
            yield
        finally:
            self.seat(*before)

    def seat(self, children: Sequence[int | None], activity: str = "", turn: int | None = None) -> None:
        """From now on the needs and the play time are these children's. With none, they are anybody's."""
        company = self.preferences.company
        changed = (company.seated, company.turn) != (children, turn)
        company.seated, company.turn, company.activity = children, turn, activity
        if changed:
            self.preferences.reload()

    def clear_the_table(self) -> None:
        self.preferences.company.admitted = 0
        self.seat(())

    def forget_visitors(self) -> None:
        """A kiosk's reset: the next child finds everything as it was at launch.

        A classroom's forgets only what guests have earned and made.
        """
        self.store.forget_visitors()
        self.guest_documents.clear()
        self.clear_the_table()
        self.host.narrator.start_over()
        self.playtime.forget_guests()
        if self.public:
            self.tally.leave()
            self.host.narrator.forget_names()
            self.preferences.restore_overrides()


Activity = Callable[[Session], Awaitable[None]]


class Handover(WentHome):
    """Other children have taken the screen. Their activity begins in place of the home screen."""

    def __init__(self, activity: Activity) -> None:
        super().__init__()
        self.activity = activity


class Quit(Exception):
    """An adult has asked to close the app."""
