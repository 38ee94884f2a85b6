"""A language is a folder of `voices/`. The wiring loads one, and hands it to all that speak or listen."""

import gettext
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Language:
    """The folder, and what its `language.toml` says."""

    folder: Path
    tag: str
    three_letter_tag: str
    espeak_voice: str
    windows_ids: list[str]
    vosk_url: str
    vosk_sha256: str

    def catalog(self) -> gettext.NullTranslations:
        """Text for adults, from `LC_MESSAGES/adults.mo`. Without that file it stays as the code has it."""
        return gettext.translation("adults", self.folder.parent, [self.folder.name], fallback=True)
