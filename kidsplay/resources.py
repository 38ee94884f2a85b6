"""Finds the voices and assets: inside the package when installed, beside it in a checkout."""

import tomllib
from pathlib import Path

from kidsplay.core.language import Language

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE.parent if any(_PACKAGE.parent.glob("voices/*/language.toml")) else _PACKAGE / "data"

VOICES = _ROOT / "voices"
ASSETS = _ROOT / "assets"


def load_language(code: str = "en") -> Language:
    folder = VOICES / code
    return Language(folder, **tomllib.loads((folder / "language.toml").read_text(encoding="utf-8")))
