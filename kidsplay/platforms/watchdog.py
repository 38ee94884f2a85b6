"""Tells systemd that the app is alive, so that a hung one is restarted. Outside systemd it does nothing."""

import os
import socket
from collections.abc import MutableMapping
from contextlib import suppress
from typing import Self


class Watchdog:
    def __init__(self, address: str | None) -> None:
        self._address = address

    @classmethod
    def from_environment(cls, environment: MutableMapping[str, str] = os.environ) -> Self:
        """Takes the socket out of the environment, so that no child process can answer for the app."""
        address = environment.pop("NOTIFY_SOCKET", "")
        if not address.startswith(("/", "@")) or not hasattr(socket, "AF_UNIX"):
            return cls(None)
        # A leading "@" stands for Linux's abstract namespace.
        return cls("\0" + address[1:] if address.startswith("@") else address)

    def ready(self) -> None:
        self._send(b"READY=1")

    def beat(self) -> None:
        """Call this from the UI thread: that is the one whose hang a child would see."""
        self._send(b"WATCHDOG=1")

    def _send(self, message: bytes) -> None:
        if self._address is None:
            return
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(message, self._address)
