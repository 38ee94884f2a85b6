"""How hearing says that it cannot work."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kidsplay.core.text import tr


class Unavailable(Exception):
    """Something that hearing needs is missing or broken. The message tells an adult how to mend it."""


@contextmanager
def loading(file: Path) -> Iterator[None]:
    """Turns any failure with a file that came with the app into `Unavailable`: the remedy is the same."""
    try:
        yield
    except Unavailable:
        raise
    except Exception as error:  # a damaged file can raise anything
        raise Unavailable(tr("{file} cannot be read. Install kidsplay again.", file=file)) from error
