import sys

import onnxruntime
import pytest

from kidsplay.hearing.builtin.decoder import Decoder
from kidsplay.hearing.runtime import Unavailable, open_model


def test_telemetry_is_switched_off_by_the_call_that_windows_heeds(monkeypatch):
    calls = []
    monkeypatch.setattr(onnxruntime, "disable_telemetry_events", lambda: calls.append("off"))
    Decoder()
    assert calls == ["off"]


def test_a_missing_dll_is_named_and_not_blamed_on_the_model(tmp_path, monkeypatch):
    (tmp_path / "onnxruntime.py").write_text(
        "raise ImportError('DLL load failed while importing pybind11_state')"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "onnxruntime")
    with pytest.raises(Unavailable, match=r"DLL load failed.*Visual C\+\+"):
        open_model(tmp_path)
