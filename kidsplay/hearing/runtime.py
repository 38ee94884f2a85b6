"""Finds and opens the neural models, with as little memory and as few threads as will do."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from kidsplay.core.text import tr

if TYPE_CHECKING:
    from kidsplay.hearing.networks.c_api import Library, Model

LIBRARY_VARIABLE = "KIDSPLAY_ONNXRUNTIME"


class Unavailable(Exception):
    """Something that hearing needs is missing or broken. The message tells an adult how to mend it."""


@contextmanager
def reading(file: Path) -> Iterator[None]:
    """Whatever goes wrong with a file that came with the app, there is one remedy."""
    try:
        yield
    except Unavailable:
        raise
    except Exception as error:  # a damaged file can raise anything
        raise Unavailable(tr("{file} cannot be read. Install kidsplay again.", file=file)) from error


def package_folder(package: str) -> Path:
    """Where a package is installed, found without running it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise Unavailable(
            tr("Listening needs the Python package {package}. Install kidsplay again.", package=package)
        )
    return Path(spec.origin).parent


def named_library() -> str | None:
    """The ONNX Runtime that does the heavy work where numpy has no BLAS to do it, as on Android."""
    return os.environ.get(LIBRARY_VARIABLE) or None


def open_model(file: Path, outputs: Sequence[str] = ()) -> "Model":
    """In ONNX Runtime. `outputs` are inner values of an `.ort` model, to be given in place of its own."""
    # The first screen imports this module, and must not wait for numpy.
    import numpy as np

    from kidsplay.hearing.networks.c_api import Model
    from kidsplay.hearing.networks.ort_file import with_outputs

    library = _load(named_library() or _wheels_library())
    with reading(file):
        return Model(library, with_outputs(file, outputs) if outputs else np.memmap(file, mode="r"))


def _wheels_library() -> str:
    folder = package_folder("onnxruntime") / "capi"
    # Outside Windows, its name has the version in it.
    return str(next(folder.glob("libonnxruntime.*"), folder / "onnxruntime.dll"))


@cache
def _load(name: str) -> "Library":
    from kidsplay.hearing.networks.c_api import Library

    try:
        return Library(name)
    except OSError as error:
        advice = tr("Install kidsplay again.")
        if sys.platform == "win32" and Path(name).is_file():
            advice = tr("Install Microsoft's Visual C++ Redistributable, which has the missing DLL.")
        raise Unavailable(
            tr(
                "ONNX Runtime, which listening needs, cannot be loaded ({error}). {advice}",
                error=error,
                advice=advice,
            )
        ) from error
