"""The settings that a child can have for themselves. None follows the device."""

from collections.abc import Collection
from dataclasses import dataclass, fields, replace
from typing import Annotated

from msgspec import Meta

from kidsplay.core.documents import Document
from kidsplay.core.merge_rules import Latest
from kidsplay.core.settings import Settings
from kidsplay.core.text import N_


@dataclass(frozen=True)
class Needs:
    """Each is named for its setting."""

    language: str | None = None
    color_blind: bool | None = None
    reduced_motion: bool | None = None
    picture_prompts: bool | None = None
    one_switch: bool | None = None
    scan_seconds: Annotated[float, Meta(ge=0.5, le=30)] | None = None
    scan_aloud: bool | None = None
    play_minutes: Annotated[int, Meta(ge=0, le=24 * 60)] | None = None

    def over(self, device: Settings) -> Settings:
        return replace(device, **{name: value for name, value in vars(self).items() if value is not None})


PERSONAL = tuple(each.name for each in fields(Needs))
NEEDS = Document("needs", N_("A child's own settings"), Needs, merge_rules=dict.fromkeys(PERSONAL, Latest()))


def for_all(device: Settings, table: Collection[Needs], turn: Needs | None = None) -> Settings:
    """One screen serves the whole table, so it gives all the help that anyone there needs.

    The language follows the turn, and so does the ring's voice, which closes the ear.
    """
    each = [needs.over(device) for needs in table] or [device]
    scanning = [settings for settings in each if settings.one_switch]
    spoken_to = scanning if turn is None else [turn.over(device)]
    spoken = {settings.language for settings in (each if turn is None else [turn.over(device)])}
    language = spoken.pop() if len(spoken) == 1 else device.language
    return replace(
        device,
        language=language,
        vosk_model=device.vosk_model if language == device.language else None,  # a model knows one language
        color_blind=any(settings.color_blind for settings in each),
        reduced_motion=any(settings.reduced_motion for settings in each),
        picture_prompts=any(settings.picture_prompts for settings in each),
        one_switch=bool(scanning),
        scan_seconds=max(settings.scan_seconds for settings in scanning or each),
        scan_aloud=any(settings.one_switch and settings.scan_aloud for settings in spoken_to),
    )
