import sys

import pytest

from kidsplay import platforms
from tests.platforms.fake_java import Device

PACKAGE = "kidsplay.platforms.android"


@pytest.fixture
def device(tmp_path, monkeypatch):
    device = Device(tmp_path)
    monkeypatch.setenv("ANDROID_ARGUMENT", str(tmp_path))
    for name, module in device.modules().items():
        monkeypatch.setitem(sys.modules, name, module)
    platforms.current.cache_clear()
    yield device
    platforms.current.cache_clear()
    for name in [name for name in sys.modules if name.startswith(PACKAGE)]:
        del sys.modules[name]
