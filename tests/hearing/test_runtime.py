"""ONNX Runtime through its C API."""

import ctypes
import gc
import sys

import numpy as np
import pytest

from kidsplay.hearing.builtin.moonshine import Encoder, encoder_path
from kidsplay.hearing.errors import Unavailable
from kidsplay.hearing.runtime import locations
from kidsplay.hearing.runtime.c_api import Library
from kidsplay.hearing.runtime.loader import open_model
from kidsplay.hearing.runtime.locations import LIBRARY_VARIABLE
from tests.hearing.helpers import LIBRARY


def bytes_allocated():
    """By malloc's own count. The resident size also moves with how its heap happens to lie."""
    libc = ctypes.CDLL(None)
    libc.mallinfo2.restype = type(
        "Info", (ctypes.Structure,), {"_fields_": [("counts", ctypes.c_size_t * 10)]}
    )
    gc.collect()
    *_, mapped, _, _, in_heap, _, _ = libc.mallinfo2().counts
    return mapped + in_heap


@pytest.mark.linux
def test_running_and_reopening_hold_on_to_no_memory():
    def after(openings):
        for _ in range(openings):
            Encoder().features(np.zeros(32_000, np.float32))
        return bytes_allocated()

    before = after(2)
    assert after(8) - before < 500_000


def test_an_error_in_the_library_comes_back_in_words():
    with pytest.raises(RuntimeError, match="no_such_input"):
        open_model(encoder_path()).run(["last_hidden_state"], {"no_such_input": np.array([1])})


def test_telemetry_is_switched_off_by_the_call_that_windows_heeds(monkeypatch):
    calls, call = [], Library.call
    monkeypatch.setattr(Library, "call", lambda *arguments: (calls.append(arguments[1]), call(*arguments)))
    Library(LIBRARY)
    assert calls[:2] == ["CreateEnv", "DisableTelemetryEvents"]


@pytest.mark.parametrize("name", ["libnothing.so", "libm.so.6"])
def test_a_wrong_library_is_named_and_not_blamed_on_the_model(name, monkeypatch):
    monkeypatch.setenv(LIBRARY_VARIABLE, name)
    with pytest.raises(Unavailable, match=f"ONNX Runtime.*{name}.*Install kidsplay again"):
        Encoder()


@pytest.mark.linux
def test_on_windows_a_library_that_is_there_and_does_not_load_lacks_a_dll(tmp_path, monkeypatch):
    (tmp_path / "capi").mkdir()
    (tmp_path / "capi" / "onnxruntime.dll").touch()
    monkeypatch.setattr(locations, "package_folder", lambda _: tmp_path)
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(Unavailable, match=r"onnxruntime\.dll.*Visual C\+\+"):
        open_model(tmp_path)
