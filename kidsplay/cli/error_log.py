"""Keeps unexpected errors for the adult, in a file of bounded size."""

import re
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from kidsplay.core.text import tr

NAME, HEADER = "errors.log", "kidsplay errors, format 1\n"
LARGEST = 200_000
ERRORS_TOLD, FRAMES_TOLD = 3, 3
_TIME = re.compile(r"^(\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)$", re.MULTILINE)
_FRAME = re.compile(r'^  File "(?:.*[/\\])?(.*)", line (\d+), in (.*)$', re.MULTILINE)
_KIND = re.compile(r"^\w+$", re.MULTILINE)


class ErrorLog:
    def __init__(self, data_dir: Path, tell: Callable[[str], None]) -> None:
        self._file, self._tell = data_dir / NAME, tell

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


def latest_errors(data_dir: Path) -> list[str]:
    """A line for each, with no folder in it. On a tablet, the file itself is out of an adult's reach."""
    try:
        _, *parts = _TIME.split((data_dir / NAME).read_text(encoding="utf-8", errors="replace"))
    except OSError:
        return []
    lines = []
    for when, entry in list(zip(parts[::2], parts[1::2], strict=True))[-ERRORS_TOLD:]:
        frames = (
            f"{file}:{line} {function}" for file, line, function in _FRAME.findall(entry)[-FRAMES_TOLD:]
        )
        lines.append(f"{when} {', '.join(_KIND.findall(entry))}: {' > '.join(frames)}")
    return lines


def _describe(error: BaseException) -> str:
    """Where and what kind, but never the message: it may hold the name of a child who is later removed."""
    inner = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    frames = "".join(traceback.format_tb(error.__traceback__))
    return f"{frames}{type(error).__name__}\n{''.join(map(_describe, inner))}"
