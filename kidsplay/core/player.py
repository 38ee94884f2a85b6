"""Who is playing: one value for each child or guest, and one for all who are at the screen."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Protocol, TypeVar

from kidsplay.core.beats import Beat, Beats, in_language
from kidsplay.core.documents import Document
from kidsplay.core.ear import VOICE, Voiceprints
from kidsplay.core.family import Child
from kidsplay.core.needs import NEEDS, Needs
from kidsplay.core.settings import Settings

T = TypeVar("T")


class Records(Protocol):
    """One player's documents."""

    def load(self, document: Document[T]) -> T: ...
    def save(self, document: Document[T], value: T) -> None: ...
    def discard(self, document: Document[T]) -> None: ...
    def names(self) -> list[str]: ...


class UnsavedRecords:
    """A guest's."""

    def __init__(self) -> None:
        self._values: dict[str, Any] = {}

    def load(self, document: Document[T]) -> T:
        return self._values.get(document.name) or document.shape()

    def save(self, document: Document[T], value: T) -> None:
        self._values[document.name] = value

    def discard(self, document: Document[T]) -> None:
        self._values.pop(document.name, None)

    def names(self) -> list[str]:
        return list(self._values)


@dataclass(frozen=True)
class Player:
    child: Child | None  # None is a guest
    settings: Settings = field(repr=False)  # the device's, under the player's own needs, rule and coach
    records: Records = field(compare=False, repr=False)
    has_own_limit: bool = False  # of play time, and so does not share the device's

    @property
    def id(self) -> int | None:
        return self.child.id if self.child else None

    @property
    def portrait(self) -> int | None:
        return self.child.portrait if self.child else None

    @property
    def grown_up(self) -> bool:
        return bool(self.child and self.child.grown_up)

    @property
    def language(self) -> str:
        return self.settings.language

    @property
    def needs(self) -> Needs:
        """Only what was set for them in particular."""
        return self.records.load(NEEDS)

    @cached_property
    def voiceprints(self) -> Voiceprints:
        return self.records.load(VOICE).in_language(self.language)

    def told(self, *beats: Beat) -> Beats:
        """In this player's language, even while somebody else is being addressed."""
        return in_language(self.language, *beats)


def children_among(players: Sequence[Player]) -> list[Child]:
    """Neither guests nor grown-ups."""
    return [player.child for player in players if player.child and not player.grown_up]


@dataclass(frozen=True)
class Company:
    """Those who have sat down. Until somebody has, it may be anybody: every child, or a guest."""

    device: Settings
    players: tuple[Player, ...]
    seated: bool = False
    activity: str = ""  # as the history names it
    portraits: tuple[int | None, ...] = ()  # to show whose screen it is; none where all are guests anyway

    def addressee(self, named: Player | None) -> Player | None:
        """As they are now, for an adult may have changed their needs. With nobody named, the only one."""
        if named is None:
            return self.players[0] if self.seated and len(self.players) == 1 else None
        if any(each is named for each in self.players):  # guests have no id to tell them apart
            return named
        return next((each for each in self.players if each.id == named.id), named)

    def settings_for(self, addressee: Player | None = None) -> Settings:
        """One screen serves the whole table, so it gives all the help that anyone there needs.

        The language follows the addressee, and so does the ring's voice, which closes the ear.
        """
        each = [player.settings for player in self.players] or [self.device]
        spoken_to = [addressee.settings] if addressee else each
        scanning = [settings for settings in each if settings.one_switch]
        languages = {settings.language for settings in spoken_to}
        language = languages.pop() if len(languages) == 1 else self.device.language
        vosk_model = self.device.vosk_model if language == self.device.language else None  # it knows only one
        return replace(
            self.device,
            language=language,
            vosk_model=vosk_model,
            color_blind=any(settings.color_blind for settings in each),
            reduced_motion=any(settings.reduced_motion for settings in each),
            picture_prompts=any(settings.picture_prompts for settings in each),
            one_switch=bool(scanning),
            scan_seconds=max(settings.scan_seconds for settings in scanning or each),
            scan_aloud=any(settings.one_switch and settings.scan_aloud for settings in spoken_to),
        )
