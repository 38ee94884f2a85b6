"""Where ONNX Runtime and the models are installed. The first screen may import this: it loads neither."""

import os
from importlib.util import find_spec
from pathlib import Path

from kidsplay.core.text import tr
from kidsplay.hearing.errors import Unavailable

LIBRARY_VARIABLE = "KIDSPLAY_ONNXRUNTIME"


def package_folder(package: str) -> Path:
    """Where a package is installed, found without importing it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise Unavailable(
            tr("Listening needs the Python package {package}. Install kidsplay again.", package=package)
        )
    return Path(spec.origin).parent


def library_name() -> str:
    """The shared library that the environment names, as it does on Android, or else the wheel's."""
    if named := os.environ.get(LIBRARY_VARIABLE):
        return named
    folder = package_folder("onnxruntime") / "capi"
    # Outside Windows, its name has the version in it.
    return str(next(folder.glob("libonnxruntime.*"), folder / "onnxruntime.dll"))
