"""Everything that one run of the app shares between its screens."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from kidsplay.core.choices import SCAN_SECONDS, Choice
from kidsplay.core.luck import roll
from kidsplay.core.settings import Settings
from kidsplay.core.store import Store
from kidsplay.flow.host import Host
from kidsplay.flow.playtime import Playtime


@dataclass
class Session:
    host: Host
    store: Store
    data_dir: Path
    # Settings fixed by flags and the settings file. They win over the stored ones and are never stored.
    overrides: Mapping[str, Any] = field(default_factory=dict)
    kiosk: bool = False
    seed: int | None = None
    rule_for_all: bool = False  # `--rule` wins over a child's own rule too
    settings: Settings = field(init=False)
    playtime: Playtime = field(init=False)
    playing: str | None = field(
        init=False, default=None
    )  # the id of the saved game to go back to after an error
    guest_documents: dict[str, Any] = field(init=False, default_factory=dict)  # never stored
    _seeds_given: int = field(init=False, default=0)

    def __post_init__(self) -> None:
        self._first_overrides = self.overrides
        self.playtime = Playtime(self.host, self.store)
        self.reload_settings()

    def reload_settings(self) -> None:
        self.settings = replace(self.store.settings(), **self.overrides)
        self.host.stage.apply(self.settings)
        self.host.narrator.apply(self.settings)
        self.host.listener.apply(self.settings)
        self.playtime.set_limit(self.settings.play_minutes)

    def forget_visitors(self) -> None:
        """A kiosk's reset: the next child finds everything as it was at launch."""
        self.store.erase_everything()
        self.overrides, self.playing = self._first_overrides, None
        self.guest_documents.clear()
        self.playtime.start_over()
        self.host.narrator.forget_names()
        self.host.narrator.start_over()
        self.reload_settings()

    def change_settings(self, **changes: Any) -> None:
        """Store a parent's change. It also lifts an override, which would otherwise hide it."""
        self.overrides = {key: value for key, value in self.overrides.items() if key not in changes}
        self.store.save_settings(replace(self.store.settings(), **changes))
        self.reload_settings()

    def scanning_seconds(self, choices: Sequence[Choice]) -> float:
        """A child with one switch must wait for the ring to reach the answer, and that is not silence."""
        return SCAN_SECONDS * (len(choices) + 1) * self.settings.one_switch

    def next_seed(self) -> int:
        """For a new game or lesson. The first is `--seed` itself, so that it matches `simulate`."""
        self._seeds_given += 1
        if self.seed is None:
            return random.SystemRandom().getrandbits(62)
        return self.seed if self._seeds_given == 1 else roll(self.seed, self._seeds_given)
