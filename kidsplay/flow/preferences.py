"""The device's settings in effect: the stored ones, under the settings file and the flags."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from kidsplay.core.family import Child
from kidsplay.core.seats import Rule
from kidsplay.core.settings import Settings
from kidsplay.core.store import Store


class Preferences:
    """`overrides` are never stored. With `rule_for_all`, their rule wins over a child's own too."""

    def __init__(self, store: Store, overrides: Mapping[str, Any], rule_for_all: bool = False) -> None:
        self._store, self._rule_for_all = store, rule_for_all
        self._overrides = self._first_overrides = overrides
        self._followers: list[Callable[[Settings], None]] = []
        self.reload()

    def follow(self, apply: Callable[[Settings], None]) -> None:
        """`apply` is given the settings now, and after every change."""
        self._followers.append(apply)
        apply(self.device)

    def is_overridden(self, name: str) -> bool:
        return name in self._overrides

    def rule_of(self, child: Child | None) -> Rule:
        if child and child.grown_up:
            return Rule.CLASSIC
        if child is None or child.rule is None or (self._rule_for_all and self.is_overridden("rule")):
            return self.device.rule
        return child.rule

    def change(self, **changes: Any) -> None:
        """Store a parent's change. It also lifts an override, which would otherwise hide it."""
        self._overrides = {name: value for name, value in self._overrides.items() if name not in changes}
        self._store.save_settings(replace(self._store.settings(), **changes))
        self.reload()

    def restore_overrides(self) -> None:
        self._overrides = self._first_overrides
        self.reload()

    def reload(self) -> None:
        self.device = replace(self._store.settings(), **self._overrides)
        for apply in self._followers:
            apply(self.device)
