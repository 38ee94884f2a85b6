"""What the app asks of a compositor. `scripts/check-installers wayland` asks a real one."""

import socket
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest

from kidsplay.ui import wayland
from kidsplay.ui.wayland import IdleInhibitor

COMPOSITOR = struct.pack("=4I16sI", 2, 36 << 16, 7, 14, b"wl_compositor", 4)
MANAGER = struct.pack("=4I28sI", 2, 48 << 16, 9, 28, b"zwp_idle_inhibit_manager_v1", 1)
THAT_IS_ALL = struct.pack("=3I", 3, 12 << 16, 0)
CREATE_INHIBITOR = struct.pack("=4I", 5, 16 << 16 | 1, 7, 6)


@pytest.mark.parametrize(
    ("offers", "inhibited"),
    [(COMPOSITOR + MANAGER + THAT_IS_ALL, True), (COMPOSITOR + THAT_IS_ALL, False), (MANAGER[:14], False)],
    ids=["able", "unable", "hanging up"],
)
def test_it_asks_once_and_lets_go_at_rest(tmp_path, monkeypatch, offers, inhibited):
    def serve():
        with compositor.accept()[0] as client:
            client.settimeout(30)
            client.sendall(offers)
            client.shutdown(socket.SHUT_WR)
            return client.makefile("rb").read()

    monkeypatch.setattr(wayland, "_PATIENCE_SECONDS", 30)
    with socket.socket(socket.AF_UNIX) as compositor, ThreadPoolExecutor() as pool:
        compositor.bind(str(tmp_path / "w"))
        compositor.listen()
        compositor.settimeout(30)
        asked = pool.submit(serve)
        inhibitor = IdleInhibitor({"XDG_RUNTIME_DIR": str(tmp_path), "WAYLAND_DISPLAY": "w"})
        for awake in (False, True, True, False):
            inhibitor.hold(awake)
        assert asked.result().count(CREATE_INHIBITOR) == inhibited
