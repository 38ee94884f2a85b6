"""Finds and opens the neural models, with as little memory and as few threads as will do."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from kidsplay.core.text import tr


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


def open_model(model: Path) -> Any:
    """An onnxruntime session on one thread, which gives up a little speed for much less memory."""
    onnxruntime = _library()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_cpu_mem_arena = False
    for entry in (
        "disable_prepacking",
        "use_memory_mapped_ort_model",
        "use_ort_model_bytes_for_initializers",
    ):
        options.add_session_config_entry(f"session.{entry}", "1")
    with reading(model):
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _library() -> Any:
    try:
        import onnxruntime
    except ImportError as error:
        advice = tr("Install kidsplay again.")
        if "DLL" in str(error):
            advice = tr("Install Microsoft's Visual C++ Redistributable, which has the missing DLL.")
        raise Unavailable(
            tr(
                "ONNX Runtime, which listening needs, cannot be loaded ({error}). {advice}",
                error=error,
                advice=advice,
            )
        ) from error
    # On Windows it ignores the environment variable that `kidsplay/__init__.py` sets.
    onnxruntime.disable_telemetry_events()
    return onnxruntime
