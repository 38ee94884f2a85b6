"""Finds the voices and assets: inside the package when installed, beside it in a checkout."""

import os
import tomllib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kidsplay.core.language import FIRST_LANGUAGE, Language, Languages

if TYPE_CHECKING:
    import zipfile

APK_VARIABLE = "KIDSPLAY_APK"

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


def read_resource(file: Path) -> bytes:
    """Raises OSError."""
    return _found(file).read_bytes()


def has_resource(file: Path) -> bool:
    return _found(file).is_file()


def _found(file: Path) -> "Path | zipfile.Path":
    """Thousands of clips would slow Android's first start, so they are not unpacked from the APK."""
    if (apk := os.environ.get(APK_VARIABLE)) and file.is_relative_to(_ROOT) and not file.exists():
        return _assets_in(apk) / file.relative_to(_ROOT).as_posix()
    return file


@cache
def _assets_in(apk: str) -> "zipfile.Path":
    import zipfile

    return zipfile.Path(apk, "assets/")
