"""The app recovers from any exception, so a run can look well though it was not. Its log tells."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def errors_in(data_dir: Path) -> str:
    file = data_dir / "errors.log"
    return file.read_text(encoding="utf-8") if file.exists() else ""


@contextmanager
def watching_for_errors(data_dir: Path, expected: bool) -> Iterator[None]:
    """Fails if the app logged an error, or if it was expected to and did not."""
    before = errors_in(data_dir)
    try:
        yield
    finally:
        # Even after another failure, whose cause this is likely to be.
        if (errors := errors_in(data_dir)) != before and not expected:
            raise AssertionError(f"the app swallowed an error:\n{errors}")
    if expected and errors == before:
        raise AssertionError("the app logged no error, though one was expected")
