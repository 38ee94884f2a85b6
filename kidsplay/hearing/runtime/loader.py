"""Loads ONNX Runtime and opens a model in it, or tells an adult why it cannot."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from kidsplay.core.text import tr
from kidsplay.hearing.errors import Unavailable, loading
from kidsplay.hearing.runtime.c_api import Library, Model
from kidsplay.hearing.runtime.locations import library_name
from kidsplay.hearing.runtime.ort_file import with_outputs


def open_model(file: Path, outputs: Sequence[str] = ()) -> Model:
    """`outputs` names inner values of an `.ort` model, to be given in place of its own outputs."""
    library = _load_library(library_name())
    with loading(file):
        return Model(library, with_outputs(file, outputs) if outputs else np.memmap(file, mode="r"))


@cache
def _load_library(name: str) -> Library:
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
