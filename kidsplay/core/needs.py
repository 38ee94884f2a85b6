"""The settings that a child can have for themselves. None follows the device."""

from dataclasses import dataclass, fields, replace

from kidsplay.core.documents import Document
from kidsplay.core.merge_rules import Latest
from kidsplay.core.settings import PlayMinutes, ScanSeconds, Settings
from kidsplay.core.text import N_


@dataclass(frozen=True)
class Needs:
    """Each is named for its setting."""

    language: str | None = None
    color_blind: bool | None = None
    reduced_motion: bool | None = None
    picture_prompts: bool | None = None
    one_switch: bool | None = None
    scan_seconds: ScanSeconds | None = None
    scan_aloud: bool | None = None
    play_minutes: PlayMinutes | None = None

    def over(self, device: Settings) -> Settings:
        return replace(device, **{name: value for name, value in vars(self).items() if value is not None})


PERSONAL = tuple(each.name for each in fields(Needs))
NEEDS = Document("needs", N_("A child's own settings"), Needs, merge_rules=dict.fromkeys(PERSONAL, Latest()))
