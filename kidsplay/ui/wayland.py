"""Keeps a Wayland desktop from blanking its screen.

SDL runs on Xwayland there, and asks X and D-Bus. Raspberry Pi OS heeds only the idle-inhibit protocol.
Its six requests are written out here, since no library serves. pywayland has no wheel for arm64.
python-wayland 1.0 is an alpha whose thread polls 1,000 times a second. libwayland-client leaves this protocol
to generated C, so through ctypes it would need longer tables than all of this.
"""

import os
import socket
import struct
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

_PATIENCE_SECONDS = 0.5
_HEADER = struct.Struct("=II")  # the object; then the message's size and opcode, in 16 bits each
# A client numbers its objects in the order in which it makes them.
_DISPLAY, _REGISTRY, _ALL_LISTED, _COMPOSITOR, _MANAGER, _SURFACE, _INHIBITOR = range(1, 8)
_INTERFACES = {_COMPOSITOR: b"wl_compositor\0", _MANAGER: b"zwp_idle_inhibit_manager_v1\0"}


class IdleInhibitor:
    """Does nothing on any other desktop."""

    def __init__(self, environment: Mapping[str, str] = os.environ) -> None:
        name = environment.get("WAYLAND_DISPLAY")
        self._address = Path(environment.get("XDG_RUNTIME_DIR", ""), name) if name else None
        self._connection: socket.socket | None = None

    def hold(self, awake: bool) -> None:
        if self._connection and not awake:
            self._connection.close()  # which destroys all that was made through it
            self._connection = None
        elif awake and self._address and not self._connection and sys.platform == "linux":
            self._connection = socket.socket(socket.AF_UNIX)
            self._connection.settimeout(_PATIENCE_SECONDS)
            with suppress(OSError, KeyError, struct.error):  # it is gone, lacks the protocol, or hung up
                self._connection.connect(str(self._address))
                _inhibit(self._connection)


def _inhibit(connection: socket.socket) -> None:
    def request(target: int, opcode: int, *arguments: int | bytes) -> None:
        body = b"".join(map(_encoded, arguments))
        connection.sendall(_HEADER.pack(target, (_HEADER.size + len(body)) << 16 | opcode) + body)

    request(_DISPLAY, 1, _REGISTRY)  # get_registry
    request(_DISPLAY, 0, _ALL_LISTED)  # sync
    offered = _globals(connection)
    for new_object, interface in _INTERFACES.items():
        request(_REGISTRY, 0, offered[interface], interface, 1, new_object)  # bind, at version 1
    request(_COMPOSITOR, 0, _SURFACE)  # create_surface; it is never shown
    request(_MANAGER, 1, _INHIBITOR, _SURFACE)  # create_inhibitor


def _encoded(argument: int | bytes) -> bytes:
    if isinstance(argument, int):
        return struct.pack("=I", argument)
    return _encoded(len(argument)) + argument + bytes(-len(argument) % 4)


def _globals(connection: socket.socket) -> dict[bytes, int]:
    """The compositor's number for each interface that it offers."""
    offered: dict[bytes, int] = {}
    with connection.makefile("rb") as events:
        while True:
            sender, size_and_opcode = _HEADER.unpack(events.read(_HEADER.size))
            size, opcode = divmod(size_and_opcode, 1 << 16)
            body = events.read(size - _HEADER.size)
            if sender == _ALL_LISTED:
                return offered
            if (sender, opcode) == (_REGISTRY, 0):
                number, length = struct.unpack_from("=II", body)
                offered[body[8 : 8 + length]] = number
