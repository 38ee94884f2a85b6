"""Finds and opens the neural models, with as little memory and as few threads as will do."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from kidsplay.core.text import tr


class Unavailable(Exception):
    """Something that hearing needs is missing or broken. The message tells an adult how to mend it."""


def package_folder(package: str) -> Path:
    """Where a package is installed, found without running it."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise Unavailable(
            tr("Listening needs the Python package {package}. Install kidsplay again.", package=package)
        )
    return Path(spec.origin).parent


def open_model(model: Path | bytes, frugal: bool = True) -> Any:
    """An onnxruntime session on one thread. `frugal` gives up a little speed for much less memory."""
    onnxruntime = _library()
    try:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.inter_op_num_threads = 1
        options.log_severity_level = 3
        if frugal:
            options.enable_cpu_mem_arena = False
            options.add_session_config_entry("session.disable_prepacking", "1")
            options.add_session_config_entry("session.use_memory_mapped_ort_model", "1")
            options.add_session_config_entry("session.use_ort_model_bytes_for_initializers", "1")
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        name = model if isinstance(model, Path) else "in memory"
        raise Unavailable(
            tr("The speech model {name} cannot be opened. Install kidsplay again.", name=name)
        ) from error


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
