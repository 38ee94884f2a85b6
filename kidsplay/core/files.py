"""Files that an adult brings in or takes out."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

from kidsplay.core.text import N_, tr


class BadFile(Exception):
    """A file cannot be read, understood or saved. The message is one line for the adult."""


@dataclass(frozen=True)
class OpenedFile:
    path: Path  # only a name where the system hides the folder
    content: bytes


@dataclass(frozen=True)
class FileKind:
    title: str  # as in "too large for a settings file"
    endings: tuple[str, ...]  # in lowercase
    most_bytes: int
    media_type: str = "*/*"  # for a picker that knows no endings

    def read(self, path: Path, stream: BinaryIO) -> OpenedFile:
        """Raises BadFile or OSError."""
        content = stream.read(self.most_bytes + 1)
        if len(content) > self.most_bytes:
            raise self.too_large(path)
        return OpenedFile(path, content)

    def too_large(self, path: Path) -> BadFile:
        size = f"{self.most_bytes >> 20} MiB" if self.most_bytes >> 20 else f"{self.most_bytes >> 10} KiB"
        message = N_("{path} is too large for {kind} (over {size}).")
        return BadFile(tr(message, path=path, kind=tr(self.title), size=size))

    def open(self, path: Path) -> OpenedFile:
        """Raises BadFile."""
        with explained(UNREADABLE, path), path.open("rb") as stream:
            return self.read(path, stream)


def file_name(*parts: str) -> str:
    """The words of `parts`, joined by hyphens, without an ending.

    Only letters and digits are safe on every system. Combining marks, such as Hindi's vowel signs, belong to
    their letters, though `\\w` does not match them.
    """
    runs = groupby(unicodedata.normalize("NFC", " ".join(parts)), _is_part_of_a_word)
    return "-".join("".join(run) for is_word, run in runs if is_word)


def _is_part_of_a_word(character: str) -> bool:
    is_variation_selector = "\ufe00" <= character <= "\ufe0f"  # a mark, but of an emoji that is left out
    return unicodedata.category(character)[0] in "LMN" and not is_variation_selector


UNREADABLE = N_("{path} cannot be read: {reason}.")
UNWRITABLE = N_("{path} cannot be saved: {reason}.")


@contextmanager
def explained(message: str, path: Path, *errors: type[Exception]) -> Iterator[None]:
    """Turns an OSError, or one of `errors`, into a BadFile."""
    expected: tuple[type[Exception], ...] = (OSError, *errors)
    try:
        yield
    except expected as error:
        reason = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise BadFile(tr(message, path=path, reason=reason)) from None
