"""Finds the voices and assets: inside the package when installed, beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE.parent if (_PACKAGE.parent / "voices" / "en").is_dir() else _PACKAGE / "data"

VOICES = _ROOT / "voices"
ASSETS = _ROOT / "assets"
