"""A language is a folder of `voices/`. The settings name the one in effect by its code."""

import gettext
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

# The code's own text is in this, and so is all that release 0.1.0 stored.
FIRST_LANGUAGE = "en"


@dataclass(frozen=True)
class Language:
    """The folder, and what its `language.toml` says."""

    folder: Path
    name: str
    tag: str
    three_letter_tag: str
    espeak_voice: str
    windows_ids: list[str] = field(hash=False)
    vosk_url: str
    vosk_sha256: str

    @property
    def code(self) -> str:
        return self.folder.name

    def catalog(self) -> gettext.NullTranslations:
        """Text for adults, from `LC_MESSAGES/adults.mo`. Without that file it stays as the code has it."""
        catalog = gettext.translation("adults", self.folder.parent, [self.code], fallback=True)
        catalog.add_fallback(_Trademarks(self.folder))
        return catalog


class _Trademarks(gettext.NullTranslations):
    """A key of `names.toml` is translated as its name."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._names: dict[str, str] = tomllib.loads((folder / "names.toml").read_text("utf-8"))["names"]

    def gettext(self, message: str) -> str:
        return self._names.get(message, message)


class Languages(dict[str, Language]):
    """By code. One that is not installed, as from a later release's backup, is the first language."""

    def __missing__(self, code: str) -> Language:
        return self[FIRST_LANGUAGE]

    def spoken_in(self, locale: str) -> Language:
        """For a system's name, such as "es_MX.UTF-8" or "es-419"."""
        return self[re.split(r"[^a-z]", locale.lower())[0]]


def kept_as(key: str, language: str) -> str:
    """The stored key of something that is kept for each language."""
    return key if language == FIRST_LANGUAGE else f"{key}@{language}"
