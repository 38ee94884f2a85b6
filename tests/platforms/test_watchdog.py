import socket
import uuid

import pytest

from kidsplay.platforms.watchdog import Watchdog


@pytest.mark.parametrize("abstract", [False, True])
@pytest.mark.linux
def test_systemd_hears_ready_and_each_beat(tmp_path, abstract):
    name = f"@kidsplay-test-{uuid.uuid4()}" if abstract else str(tmp_path / "s")
    environment = {"NOTIFY_SOCKET": name}
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(name.replace("@", "\0") if abstract else name)
        systemd.settimeout(10)
        watchdog = Watchdog.from_environment(environment)
        watchdog.ready()
        for _ in range(2000):  # more than the socket holds: a listener that stalls must not stall the app
            watchdog.beat()
        assert [systemd.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    watchdog.beat()
    assert environment == {}


def test_outside_systemd_no_socket_is_opened(monkeypatch):
    monkeypatch.setattr(socket, "socket", lambda *_: pytest.fail("opened a socket"))
    watchdog = Watchdog.from_environment({})
    watchdog.ready()
    watchdog.beat()
