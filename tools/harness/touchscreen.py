"""An X server with a multi-touch screen, whose touches reach the app as a real screen's do.

Xorg's `inputtest` driver takes them from a socket, in the messages of xf86-input-inputtest-protocol.h.
"""

import socket
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CONFIGURATION = """
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "memory"
  Driver "dummy"
  VideoRam 32768
EndSection
Section "Monitor"
  Identifier "any"
  HorizSync 5-200
  VertRefresh 5-200
  Modeline "only" 83.5 {width} 1352 1480 1680 {height} 803 809 831
EndSection
Section "Screen"
  Identifier "screen"
  Device "memory"
  Monitor "any"
  DefaultDepth 24
  SubSection "Display"
    Modes "only"
    Virtual {width} {height}
  EndSubSection
EndSection
Section "InputDevice"
  Identifier "glass"
  Driver "inputtest"
  Option "DeviceType" "Touch"
  Option "TouchCount" "10"
  Option "SocketPath" "{socket}"
EndSection
Section "ServerLayout"
  Identifier "layout"
  Screen "screen"
  InputDevice "glass" "CorePointer"
EndSection
"""
SIZE = 1280, 800  # the timings above are for this
GREETING, TOUCH = struct.pack("IIHH", 12, 0, 1, 1), struct.Struct("=IIIII8s4x128d")
DOWN, MOVE, UP = 18, 19, 20
FULL_SCALE = 65_535
PATIENCE_SECONDS = 60


class Touchscreen:
    """Places are in pixels. Each finger is a number of the caller's choosing."""

    def __init__(self, display: str, glass: socket.socket) -> None:
        self.display, self._glass = display, glass

    def down(self, finger: int, x: float, y: float) -> None:
        self._send(finger, DOWN, x, y)

    def move(self, finger: int, x: float, y: float) -> None:
        self._send(finger, MOVE, x, y)

    def up(self, finger: int, x: float, y: float) -> None:
        self._send(finger, UP, x, y)

    def tap(self, x: float, y: float) -> None:
        self.down(1, x, y)
        self.up(1, x, y)

    def _send(self, finger: int, kind: int, x: float, y: float) -> None:
        across, down = x / SIZE[0] * FULL_SCALE, y / SIZE[1] * FULL_SCALE
        self._glass.sendall(TOUCH.pack(TOUCH.size, 6, finger, kind, 0, b"\3", across, down, *[0] * 126))


@contextmanager
def touchscreen() -> Iterator[Touchscreen]:
    with tempfile.TemporaryDirectory() as name, socket.socket(socket.AF_UNIX) as glass:
        folder = Path(name)
        (folder / "xorg.conf").write_text(
            CONFIGURATION.format(width=SIZE[0], height=SIZE[1], socket=folder / "s")
        )
        command = ["/usr/lib/xorg/Xorg", "-displayfd", "1", "-config", f"{folder}/xorg.conf"]
        command += ["-logfile", f"{folder}/log", "-nolisten", "tcp", "-noreset", "-novtswitch", "-sharevts"]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as server:
            try:
                deadline = time.monotonic() + PATIENCE_SECONDS
                while glass.connect_ex(str(folder / "s")):
                    if server.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError(f"Xorg did not start:\n{(folder / 'log').read_text()}")
                    time.sleep(0.02)
                glass.sendall(GREETING)
                glass.recv(len(GREETING))
                assert server.stdout is not None
                yield Touchscreen(f":{server.stdout.readline().strip()}", glass)
            finally:
                server.terminate()
