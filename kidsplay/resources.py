"""Finds the voices and assets: inside the package when installed, beside it in a checkout."""

import tomllib
from functools import cache
from pathlib import Path

from kidsplay.core.language import FIRST_LANGUAGE, Language, Languages

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE.parent if any(_PACKAGE.parent.glob("voices/*/language.toml")) else _PACKAGE / "data"

VOICES = _ROOT / "voices"
ASSETS = _ROOT / "assets"


def load_language(code: str = FIRST_LANGUAGE) -> Language:
    folder = VOICES / code
    return Language(folder, **tomllib.loads((folder / "language.toml").read_text(encoding="utf-8")))


@cache
def languages() -> Languages:
    """Only their names. Lines, clips and the ear load when they are needed."""
    codes = sorted(file.parent.name for file in VOICES.glob("*/language.toml"))
    return Languages({code: load_language(code) for code in codes})
