"""The app as the kiosk's unit runs it: no window manager, no --size, and a listener in systemd's place."""

import os
import socket
import subprocess
import sys

from tools.harness.drive import x_display


def test_it_fills_the_screen_and_keeps_the_watchdog_fed(tmp_path):
    address = str(tmp_path / "s")
    command = [sys.executable, "-m", "kidsplay", "--kiosk", "--no-mic", "--data-dir", tmp_path]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd, x_display((1024, 600)) as display:
        systemd.bind(address)
        systemd.settimeout(60)
        devices = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        environment = os.environ | devices | {"NOTIFY_SOCKET": address}
        with subprocess.Popen(command, env=environment) as app:
            try:
                assert [systemd.recv(64) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
                ask = ["xdotool", "getwindowfocus", "-f", "getwindowgeometry", "--shell"]
                geometry = subprocess.check_output(ask, env=environment, text=True).split()
            finally:
                app.kill()
    assert {"X=0", "Y=0", "WIDTH=1024", "HEIGHT=600"} <= set(geometry)
