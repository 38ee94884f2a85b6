"""Keeps unexpected errors for the adult, in a file of bounded size."""

import time
import traceback
from collections.abc import Callable
from pathlib import Path

from kidsplay.core.text import tr

HEADER = "kidsplay errors, format 1\n"
LARGEST = 200_000


class ErrorLog:
    def __init__(self, data_dir: Path, tell: Callable[[str], None]) -> None:
        self._file, self._tell = data_dir / "errors.log", tell

    def write(self, error: BaseException) -> None:
        entry = f"\n{time.strftime('%Y-%m-%d %H:%M:%S')}\n{_describe(error)}"
        try:
            old = self._file.read_text(encoding="utf-8", errors="replace") if self._file.exists() else ""
            self._file.write_text(HEADER + (old.removeprefix(HEADER) + entry)[-LARGEST:], encoding="utf-8")
            details = tr("The details are in {file}.", file=self._file)
        except OSError:
            details = entry
        self._tell(
            tr("Recovered from an unexpected {name}. {details}", name=type(error).__name__, details=details)
        )


def _describe(error: BaseException) -> str:
    """Where and what kind, but never the message: it may hold the name of a child who is later removed."""
    inner = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"{frames}{type(error).__name__}\n{''.join(map(_describe, inner))}"
